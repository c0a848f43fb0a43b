"""The plays of a strip, with every way to use a blank, for either player and whatever is left of their rack."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import itemgetter

from solver.board.game import Game
from solver.board.grid import EMPTY
from solver.board.spans import Line, spans_in
from solver.board.spelling import spellings
from solver.board.weights import Weights
from solver.endgame.board import Board, Boards, Play, Strip
from solver.memo import Memo
from solver.tiles.letters import BLANK, without
from solver.tiles.rack import Rack

# Plays are tried by their scores, less this much for each point and each tile that they keep.
_KEPT_POINT, _KEPT_TILE, _GOING_OUT = 1, 2, 1_000
_NEVER_FORGET = 10**9
# Finding spans needs to know only that there is a cross-word.
_SOME_CROSS = "", 0, 0


def _leaves(rack: str) -> dict[str, str]:
    """By the tiles that are played, those that are kept. All are sorted."""
    some = {"".join(tiles) for count in range(len(rack) + 1) for tiles in combinations(rack, count)}
    return {used: without(rack, used) or "" for used in some}


class Plays:
    """`racks` are the two that the players begin with, sorted."""

    def __init__(self, game: Game, boards: Boards, racks: Sequence[str]) -> None:
        self._game, self._boards, self._racks = game, boards, [Rack(rack) for rack in racks]
        self._spellings = [spellings(game.lexicon, rack) for rack in self._racks]
        self._of_spans: dict[object, list[Play]] = {}
        self._bits: dict[tuple[int, str, int], int] = {}
        self.leaves = Memo(_leaves, _NEVER_FORGET)
        self.points = Memo[str, int](lambda rack: sum(game.tile_set.points(rack)), _NEVER_FORGET)
        self._costs = Memo(self._costs_of_keeping, _NEVER_FORGET)
        self.steps = 0
        """The work that has been done, in units that each take about as long."""

    def _costs_of_keeping(self, rack: str) -> dict[str, int]:
        """By the tiles that are played."""
        if self._game.rules.end == "one more turn":
            return dict.fromkeys(self.leaves[rack], 0)
        return {
            used: _KEPT_POINT * self.points[kept] + _KEPT_TILE * len(kept) if kept else -_GOING_OUT
            for used, kept in self.leaves[rack].items()
        }

    def _ways(self, player: int, letters: str) -> Iterator[tuple[tuple[int, ...], str]]:
        """Each choice of which of these letters are blanks, with the tiles that it uses."""
        rack = self._racks[player]
        for count in range(rack.blanks + 1):
            for blanks in combinations(range(len(letters)), count):
                real = [letter for at, letter in enumerate(letters) if at not in blanks]
                if (used := BLANK * count + "".join(sorted(real))) in self.leaves[rack.text]:
                    yield blanks, used

    def _of_span(self, player: int, strip: Strip, start: int, end: int, mask: int) -> list[Play]:
        game, size, values = self._game, self._game.size, self._game.tile_set.values
        down, number = divmod(strip.line, size)
        cross_points = {place: cross[1] for place in range(start, end) if (cross := strip.crosses[place])}
        base, weights = Weights(game, bool(down), number, strip.letters, strip.points, cross_points).of_span(start, end)
        places = [place for place in range(start, end) if strip.letters[place] == EMPTY]
        squares = [self._boards.square(strip.line, place) for place in places]
        base, filled, plays = base + game.tile_set.bonus_for(len(places)), sum(1 << square for square in squares), []
        for word in game.lexicon.shelf(end - start).words(mask):
            letters = "".join([word[place - start] for place in places])
            for blanks, used in self._ways(player, letters):
                score, laid = base, []
                for at, (place, letter) in enumerate(zip(places, letters, strict=True)):
                    points = 0 if at in blanks else values.get(letter, 0)
                    score += points * weights[place - start]
                    laid.append((place, letter, points))
                blank_places = tuple([places[at] for at in blanks])
                plays.append(Play(score, used, strip.line, start, word, tuple(laid), blank_places, filled))
        self.steps += 3 + len(plays)
        return plays

    def key_of(self, play: Play) -> int:
        """A bit for each tile on each square, so that the sum of some plays' keys tells their board from any other."""
        tiles = ((self._boards.square(play.line, place), letter, points) for place, letter, points in play.laid)
        return sum([1 << self._bits.setdefault(tile, len(self._bits)) for tile in tiles])

    def _of_whole_rack(self, player: int, strip: Strip) -> list[Play]:
        rack, (down, number) = self._racks[player], divmod(strip.line, self._game.size)
        allowed = {
            place: cross[0] if rack.blanks else "".join(filter(rack.text.__contains__, cross[0]))
            for place, cross in enumerate(strip.crosses)
            if cross
        }
        line = Line(bool(down), number, strip.letters, allowed, dict.fromkeys(allowed, _SOME_CROSS))
        plays: list[Play] = []
        for _, start, end, _, mask in spans_in(line, self._spellings[player], rack.size):
            look = (
                player,
                strip.line,
                start,
                strip.letters[start:end],
                strip.points[start:end],
                strip.crosses[start:end],
            )
            if look not in self._of_spans:
                self._of_spans[look] = self._of_span(player, strip, start, end, mask)
            plays += self._of_spans[look]
        self.steps += 3 + rack.size
        return plays

    def of_strip(self, player: int, rack: str, strip: Strip) -> Sequence[tuple[int, Play]]:
        """Each after a number that is lower if it is more promising."""
        if (found := strip.plays.get(rack)) is None:
            if (whole := strip.whole[player]) is None:
                whole = strip.whole[player] = self._of_whole_rack(player, strip)
            costs = self._costs[rack]
            found = strip.plays[rack] = [(costs[play[1]] - play[0], play) for play in whole if play[1] in costs] or ()
            self.steps += len(whole) // 50
        return found

    def of_board(self, player: int, rack: str, board: Board) -> list[tuple[int, Play]]:
        """The most promising first."""
        plays: list[tuple[int, Play]] = []
        for strip in board:
            found = strip.plays.get(rack)
            plays += self.of_strip(player, rack, strip) if found is None else found
        plays.sort(key=itemgetter(0))
        self.steps += 1 + len(plays) // 50
        return plays
