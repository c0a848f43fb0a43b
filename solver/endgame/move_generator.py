"""Lists the moves of an endgame, for either player and whatever is left of their rack.

The moves of a *strip*, which is a row or a column, are found once, for the rack that the player began with, and then
filtered by the tiles that are left. Strips are numbered rows first. Unlike `find_moves`, this lists every way to use a
blank, as the one that scores most need not be the best. A move's *rank* is its turn to be tried, the lowest first.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import itemgetter

from solver.board.game import Game
from solver.board.grid import EMPTY
from solver.board.spans import BoardLine, spans_in
from solver.board.spelling import spellings
from solver.board.strips import SOME_CROSS_WORD, BoardMaker, LaidTile, RankedMove, Strip, StripBoard, StripMove
from solver.board.weights import SquareWeights
from solver.memo import Memo
from solver.tiles.letters import BLANK, without
from solver.tiles.rack import Rack

NEVER_FORGET = 10**9
"""A size that a `Memo` never reaches. The tables of one search are small, and go when it does."""

# Moves are tried in the order of their scores, less these costs. One that goes out is tried before any other.
_COST_OF_A_POINT_KEPT = 1
_COST_OF_A_TILE_KEPT = 2
_COST_OF_GOING_OUT = -1_000

# Work is counted in steps, which each take about as long as a visit to one node of the search.
_STEPS_TO_SET_UP = 3
"""For a span or a strip, before any of its moves is found."""
_MOVES_A_STEP = 50
"""How many moves are filtered or sorted in one step."""

_RANK = itemgetter(0)


def _leaves(rack: str) -> dict[str, str]:
    """Return a table from each choice of a sorted rack's tiles to the tiles that are then kept."""
    choices = {"".join(tiles) for count in range(len(rack) + 1) for tiles in combinations(rack, count)}
    return {used: without(rack, used) or "" for used in choices}


class MoveGenerator:
    """Lists the moves of one endgame, and counts the work. A `player` is an index into the two racks."""

    def __init__(self, game: Game, boards: BoardMaker, racks: Sequence[str]) -> None:
        """Take the sorted racks that the players begin with."""
        self._game = game
        self._boards = boards
        self._racks = [Rack(rack) for rack in racks]
        self._spellings = [spellings(game.lexicon, rack) for rack in self._racks]
        self._moves_by_span: dict[object, list[StripMove]] = {}
        self._key_bits: dict[tuple[int, str, int], int] = {}
        """For a square with a tile's letter and points, its bit in a board's key."""
        self._points = Memo[str, int](lambda rack: sum(game.tile_set.points(rack)), NEVER_FORGET)
        self._costs = Memo(self._costs_of_keeping, NEVER_FORGET)
        self.leaves = Memo(_leaves, NEVER_FORGET)
        """By a rack, and then by the tiles that a move uses, the tiles that it keeps."""
        self.steps = 0
        """The work that has been done. It limits a search in place of a clock, so that every machine agrees."""

    def _costs_of_keeping(self, rack: str) -> dict[str, int]:
        """Return a table from each choice of a rack's tiles to the cost of keeping the rest."""
        if not self._game.rules.end_rule.counts_leftovers:
            return dict.fromkeys(self.leaves[rack], 0)
        return {
            used: _COST_OF_A_POINT_KEPT * self._points[kept] + _COST_OF_A_TILE_KEPT * len(kept)
            if kept
            else _COST_OF_GOING_OUT
            for used, kept in self.leaves[rack].items()
        }

    def _blank_choices(self, player: int, letters: str) -> Iterator[tuple[tuple[int, ...], str]]:
        """Yield each way in which a player can play some letters: the indexes of the blanks, and the tiles used."""
        rack = self._racks[player]
        for count in range(rack.blanks + 1):
            for blanks in combinations(range(len(letters)), count):
                real = [letter for index, letter in enumerate(letters) if index not in blanks]
                used = BLANK * count + "".join(sorted(real))
                if used in self.leaves[rack.text]:
                    yield blanks, used

    def _of_span(self, player: int, strip: Strip, start: int, end: int, mask: int) -> list[StripMove]:
        """Return the moves that put a word of the mask on one span of a strip."""
        game = self._game
        values = game.tile_set.values
        down, number = divmod(strip.line, game.size)
        cross_points = {}
        for place in range(start, end):
            if cross := strip.crosses[place]:
                _letters_it_takes, cross_points[place] = cross
        line_weights = SquareWeights(game, bool(down), number, strip.letters, strip.points, cross_points)
        base, weights = line_weights.of_span(start, end)
        places = [place for place in range(start, end) if strip.letters[place] == EMPTY]
        base += game.tile_set.bonus_for(len(places))
        filled = sum([1 << self._boards.square(strip.line, place) for place in places])
        moves = []
        for word in game.lexicon.shelf(end - start).words(mask):
            letters = "".join([word[place - start] for place in places])
            for blanks, used in self._blank_choices(player, letters):
                score = base
                laid: list[LaidTile] = []
                for index, (place, letter) in enumerate(zip(places, letters, strict=True)):
                    points = 0 if index in blanks else values.get(letter, 0)
                    score += points * weights[place - start]
                    laid.append((place, letter, points))
                blank_places = tuple([places[index] for index in blanks])
                moves.append(StripMove(score, used, strip.line, start, word, tuple(laid), blank_places, filled))
        self.steps += _STEPS_TO_SET_UP + len(moves)
        return moves

    def key_of(self, move: StripMove) -> int:
        """Return a bit for each tile that a move lays. The sum of some moves' keys tells their board from any other."""
        tiles = ((self._boards.square(move.line, place), letter, points) for place, letter, points in move.laid)
        return sum([1 << self._key_bits.setdefault(tile, len(self._key_bits)) for tile in tiles])

    def _of_first_rack(self, player: int, strip: Strip) -> list[StripMove]:
        """Return the moves in a strip of the rack that a player began with."""
        rack = self._racks[player]
        down, number = divmod(strip.line, self._game.size)
        allowed = {}
        for place, cross in enumerate(strip.crosses):
            if cross:
                takes, _ = cross
                allowed[place] = takes if rack.blanks else "".join(filter(rack.text.__contains__, takes))
        line = BoardLine(bool(down), number, strip.letters, allowed, dict.fromkeys(allowed, SOME_CROSS_WORD))
        moves: list[StripMove] = []
        for _, start, end, _, mask in spans_in(line, self._spellings[player], rack.size):
            # Strips that differ only outside a span share its moves.
            key = player, strip.line, start, strip.letters[start:end], strip.points[start:end], strip.crosses[start:end]
            if key not in self._moves_by_span:
                self._moves_by_span[key] = self._of_span(player, strip, start, end, mask)
            moves += self._moves_by_span[key]
        self.steps += _STEPS_TO_SET_UP + rack.size
        return moves

    def of_strip(self, player: int, rack: str, strip: Strip) -> Sequence[RankedMove]:
        """Return (rank, move) for each move in one strip of what is left of a player's rack."""
        ranked = strip.moves.get(rack)
        if ranked is None:
            every = strip.first_rack_moves[player]
            if every is None:
                every = strip.first_rack_moves[player] = self._of_first_rack(player, strip)
            costs = self._costs[rack]
            playable = [(costs[move.used] - move.score, move) for move in every if move.used in costs]
            # Most strips have no move for most racks, and the empty tuple takes no memory.
            ranked = strip.moves[rack] = playable or ()
            self.steps += len(every) // _MOVES_A_STEP
        return ranked

    def of_board(self, player: int, rack: str, board: StripBoard) -> list[RankedMove]:
        """Return (rank, move) for every move of what is left of a player's rack, the most promising first."""
        moves: list[RankedMove] = []
        for strip in board:
            # Looking here first saves a call for each strip that has not changed.
            ranked = strip.moves.get(rack)
            moves += self.of_strip(player, rack, strip) if ranked is None else ranked
        moves.sort(key=_RANK)
        self.steps += 1 + len(moves) // _MOVES_A_STEP
        return moves
