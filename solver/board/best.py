"""Finds the best moves in a board's spans, without scoring the rest.

A move scores its span's *base*, for the tiles that are there already, and each new tile's points times its square's
*weight* (see `weights.py`). So the span has a *ceiling* that none of its moves can beat: the rack's best tiles on its
heaviest squares. Spans are scored from the highest ceiling down, until none can enter the list.
"""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY
from functools import reduce
from heapq import heappush, heappushpop
from math import inf
from operator import itemgetter, mul, or_

from solver.board.game import Game
from solver.board.grid import EMPTY, Grid, Tile
from solver.board.leaves import LeaveWorth
from solver.board.spans import BoardLine, Span
from solver.board.weights import SquareWeights
from solver.index.shelf import Shelf
from solver.record import Record
from solver.tiles.games import GAMES, USUAL_GAME
from solver.tiles.letters import BLANK, without
from solver.tiles.rack import Rack

# With no more words than this, scoring them all is quicker than narrowing them first.
WORTH_NARROWING = 6
_FIRST = itemgetter(0)
"""Sorts tuples by their first field alone, so that ties keep their order."""


class Placed(Record):
    """A move as the solver works with it: a word on its squares. `Position.as_move` writes it out for a person."""

    first: int
    """Its first square."""
    down: bool
    word: str
    """The whole word, with the letters that were on the board already."""
    blanks: list[int]
    """The places in it where a blank is played."""
    score: int
    leave: str
    _: KW_ONLY
    board_size: int = GAMES[USUAL_GAME].board_size

    @property
    def squares(self) -> range:
        """The squares of the whole word."""
        step = self.board_size if self.down else 1
        return range(self.first, self.first + step * len(self.word), step)

    def tiles(self, grid: Grid) -> list[Tile]:
        """Return the tiles that the move takes from the rack. `grid` is the board before it."""
        lettered = enumerate(zip(self.squares, self.word, strict=True))
        return [Tile(at, letter, place in self.blanks) for place, (at, letter) in lettered if grid.letters[at] == EMPTY]


def placed_of(game: Game, grid: Grid, tiles: Sequence[Tile], down: bool, rack: str) -> Placed:
    """Return the move that lays some tiles from a rack, with the score that this game's tiles and board give it."""
    after = grid.with_tiles(tiles)
    squares = after.word_through(tiles[0].square, down)
    blanks = [squares.index(tile.square) for tile in tiles if tile.is_blank]
    played = "".join(BLANK if tile.is_blank else tile.letter for tile in tiles)
    word = "".join(after.letters[square] for square in squares)
    leave = "".join(sorted(without(rack, played) or ""))
    return Placed(squares[0], down, word, blanks, game.score(grid, tiles, down), leave, board_size=game.size)


def _weights_of(game: Game, line: BoardLine, points: bytes) -> SquareWeights:
    """Return the weights of a line's squares. `points` is what `_board_points` gives."""
    number = line.number
    size = len(line.letters)
    # How far apart neighbouring squares are, along this line and at right angles to it.
    along, aside = (size, 1) if line.down else (1, size)
    cross_points = {
        place: sum(points[place * along + start * aside : place * along + end * aside : aside])
        for place, (_, start, end) in line.crosses.items()
    }
    own_points = points[number * aside :: along][:size]
    return SquareWeights(game, line.down, number, line.letters, own_points, cross_points)


def _board_points(game: Game, grid: Grid) -> bytes:
    """Return the points of the tile on each square, with 0 for a blank or an empty square."""
    values = game.tile_set.values
    to_points = {ord(letter): values.get(letter, 0) for letter in set(grid.letters)}
    points = bytearray(grid.letters.translate(to_points), "ascii")
    for square in grid.blanks:
        points[square] = 0
    return bytes(points)


def narrowed(
    shelf: Shelf, mask: int, squares: Sequence[tuple[int, int]], tiles: Sequence[tuple[int, str]], slack: float
) -> int:
    """Return the words of a mask that could come within `slack` points of their span's ceiling.

    `squares` are the weights and places of the empty squares, the heaviest first. `tiles` are the values and letters
    of the rack, the best first.
    """
    count = len(squares)
    best_value, _ = tiles[0]
    heaviest, place = squares[0]
    lightest, _ = squares[-1]
    # A word that omits one of the best tiles loses at least its lead over a spare tile, on the lightest square.
    spare_value, _ = tiles[count] if count < len(tiles) else (0, "")
    for value, letter in tiles[:count]:
        if (value - spare_value) * lightest <= slack:
            break
        mask &= shelf.with_copies(letter, 1)
    # A word with a lesser tile on the heaviest square loses at least what swapping it with the best tile would gain.
    next_heaviest, _ = squares[1] if count > 1 else (0, 0)
    lead = heaviest - next_heaviest
    if mask and best_value * lead > slack:
        good_enough = [shelf.places[letter][place] for value, letter in tiles if (best_value - value) * lead <= slack]
        mask &= reduce(or_, good_enough)
    return mask


def _with_ceilings(
    game: Game, grid: Grid, spans: Iterable[Span], values: list[int], best_worth: Sequence[float]
) -> list[tuple[float, int, list[int], Span]]:
    """Return (ceiling, base, weights, span) for each span, with the highest ceiling first.

    `values` are those of the rack's tiles, the best first. `best_worth` is the worth of its best leave of each size.
    """
    points = _board_points(game, grid)
    bonus = game.tile_set.bonus
    full_rack = game.tile_set.rack_size
    ceilings = []
    weighed_line = None
    for span in spans:
        line, start, end, empty, _ = span
        if line is not weighed_line:
            weighed_line = line
            of_span = _weights_of(game, line, points).of_span
        base, weights = of_span(start, end)
        if empty == full_rack:
            base += bonus
        ceiling = base + sum(map(mul, sorted(weights, reverse=True), values)) + best_worth[len(values) - empty]
        ceilings.append((ceiling, base, weights, span))
    return sorted(ceilings, key=_FIRST, reverse=True)


def best_moves(
    game: Game, grid: Grid, rack: Rack, spans: Iterable[Span], wanted: float, worth: LeaveWorth | None
) -> list[Placed]:
    """Return the best `wanted` moves of some spans, the best first. `wanted` may be infinite.

    A move's *rank* is its score, or with `worth` its equity. Ties go by score, then across before down, then by the
    square and by the word.
    """
    size = game.size
    held = "".join(sorted(rack.text))
    values = {letter: game.tile_set.values.get(letter, 0) for letter in held}
    tiles = sorted([(values[letter], letter) for letter in held], reverse=True)
    best_worth = worth.best_by_size(held) if worth else [0] * len(held)
    by_ceiling = _with_ceilings(game, grid, spans, [value for value, _ in tiles], best_worth)
    found = []
    # A heap of the best `wanted` ranks so far. Once it is full, its lowest is the rank that a move must reach.
    top_ranks: list[float] = []
    cutoff = -inf
    for ceiling, base, weights, (line, start, end, empty, mask) in by_ceiling:
        if ceiling < cutoff:
            break
        # The real tiles take the heaviest squares, so a blank falls where it loses least, and else on the later copy.
        # A taken square weighs nothing, so the heaviest `empty` of them are the empty ones.
        squares = sorted(zip(weights, range(end - start), strict=True), key=_FIRST, reverse=True)[:empty]
        shelf = game.lexicon.shelves[end - start]
        if mask.bit_count() > WORTH_NARROWING:
            mask = narrowed(shelf, mask, squares, tiles, ceiling - cutoff)
        first = start * size + line.number if line.down else line.number * size + start
        # This runs for every word, so its parts are not functions of their own.
        for word in shelf.words(mask):
            score = base
            leave = held
            for weight, place in squares:
                if (letter := word[place]) in leave:
                    score += weight * values[letter]
                    leave = leave.replace(letter, "", 1)
                else:
                    # A blank is played, and blanks sort first.
                    leave = leave[1:]
            rank = score + worth[leave] if worth else score
            if rank < cutoff:
                continue
            found.append((-rank, -score, line.down, first, word, leave, squares))
            if len(top_ranks) < wanted:
                heappush(top_ranks, rank)
            else:
                heappushpop(top_ranks, rank)
            if len(top_ranks) == wanted:
                cutoff = top_ranks[0]
    found.sort()
    return [
        Placed(first, down, word, blanks_in(word, squares, held), -negated_score, leave, board_size=size)
        for _, negated_score, down, first, word, leave, squares in found[: len(top_ranks)]
    ]


def blanks_in(word: str, squares: Sequence[tuple[int, int]], rack: str) -> list[int]:
    """Return the places in a word that take a blank, when the rack's real tiles go to the heaviest squares."""
    if BLANK not in rack:
        return []
    blanks = []
    for _, place in squares:
        if word[place] not in rack:
            blanks.append(place)
        rack = rack.replace(word[place], "", 1)
    return blanks
