"""The best moves of a board's spans, without scoring the rest.

Each empty square of a span has a weight, so the span has a ceiling: the best tiles on the heaviest squares. Spans are
scored from the highest ceiling down, until none can enter the list.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from heapq import heappush, heappushpop
from math import inf
from operator import itemgetter, mul, or_
from typing import NamedTuple

from solver.board.game import Game
from solver.board.grid import EMPTY, Grid, Tile
from solver.board.leaves import Worth
from solver.board.spans import Line, Span
from solver.board.weights import Weights
from solver.index.shelf import Shelf
from solver.tiles.letters import BLANK
from solver.tiles.rack import Rack

# With fewer words than this, scoring them all is quicker than narrowing them first.
_WORTH_NARROWING = 6


class Placed(NamedTuple):
    """A word in its place."""

    first: int
    """Its first square."""
    down: bool
    word: str
    blanks: list[int]
    """The places in it where a blank is played."""
    score: int
    leave: str
    board_size: int

    @property
    def squares(self) -> range:
        step = self.board_size if self.down else 1
        return range(self.first, self.first + step * len(self.word), step)

    def tiles(self, grid: Grid) -> list[Tile]:
        """Those that go from the rack."""
        lettered = enumerate(zip(self.squares, self.word, strict=True))
        return [Tile(at, letter, place in self.blanks) for place, (at, letter) in lettered if grid.letters[at] == EMPTY]


def _weights_of(game: Game, line: Line, points: bytes) -> Weights:
    number, size = line.number, len(line.letters)
    along, aside = (size, 1) if line.down else (1, size)
    crosses = {
        place: sum(points[place * along + start * aside : place * along + end * aside : aside])
        for place, (_, start, end) in line.crosses.items()
    }
    return Weights(game, line.down, number, line.letters, points[number * aside :: along][:size], crosses)


def _board_points(game: Game, grid: Grid) -> bytes:
    values = game.tile_set.values
    points = bytearray(
        grid.letters.translate({ord(letter): values.get(letter, 0) for letter in set(grid.letters)}), "ascii"
    )
    for square in grid.blanks:
        points[square] = 0
    return bytes(points)


def _narrowed(
    shelf: Shelf, mask: int, squares: Sequence[tuple[int, int]], tiles: Sequence[tuple[int, str]], slack: float
) -> int:
    """The words that could come within `slack` of the ceiling. Squares and tiles are the heaviest first."""
    best = tiles[0][0]
    # Without one of the best tiles, at best the next takes its place on the lightest square.
    spare = tiles[len(squares)][0] if len(squares) < len(tiles) else 0
    for value, letter in tiles[: len(squares)]:
        if (value - spare) * squares[-1][0] <= slack:
            break
        mask &= shelf.with_copies(letter, 1)
    # A lesser tile on the heaviest square at best changes places with the best tile.
    heaviest, place = squares[0]
    lead = heaviest - (squares[1][0] if len(squares) > 1 else 0)
    if mask and best * lead > slack:
        mask &= reduce(or_, [shelf.places[letter][place] for value, letter in tiles if (best - value) * lead <= slack])
    return mask


def _with_ceilings(
    game: Game, grid: Grid, spans: Iterable[Span], values: list[int], best_worth: Sequence[float]
) -> list[tuple[float, int, list[int], Span]]:
    points, bonus, full_rack = _board_points(game, grid), game.tile_set.bonus, game.tile_set.rack_size
    ceilings = []
    last = None
    for span in spans:
        line, start, end, empty, _ = span
        if line is not last:
            last, of_span = line, _weights_of(game, line, points).of_span
        base, weights = of_span(start, end)
        if empty == full_rack:
            base += bonus
        ceiling = base + sum(map(mul, sorted(weights, reverse=True), values)) + best_worth[len(values) - empty]
        ceilings.append((ceiling, base, weights, span))
    return sorted(ceilings, key=itemgetter(0), reverse=True)


def best_moves(
    game: Game, grid: Grid, rack: Rack, spans: Iterable[Span], wanted: float, worth: Worth | None
) -> list[Placed]:
    """By score, or with `worth` by equity. Ties go by score, then across before down, the square, and the word."""
    value_of, held, size = game.tile_set.values, "".join(sorted(rack.text)), game.size
    tiles = sorted([(value_of.get(letter, 0), letter) for letter in held], reverse=True)
    values = {letter: value for value, letter in tiles}
    best_worth = worth.best_by_size(held) if worth else [0] * len(held)
    found = []
    highest: list[float] = []
    enough = -inf
    for ceiling, base, weights, (line, start, end, empty, mask) in _with_ceilings(
        game, grid, spans, [value for value, _ in tiles], best_worth
    ):
        if ceiling < enough:
            break
        # The real tiles take the heaviest squares, so a blank falls where it loses least, and else on the later copy.
        squares = sorted(zip(weights, range(end - start), strict=True), key=itemgetter(0), reverse=True)[:empty]
        shelf = game.lexicon.shelves[end - start]
        hopeful = (
            _narrowed(shelf, mask, squares, tiles, ceiling - enough) if mask.bit_count() > _WORTH_NARROWING else mask
        )
        first = start * size + line.number if line.down else line.number * size + start
        for word in shelf.words(hopeful):
            score, left = base, held
            for weight, place in squares:
                if (letter := word[place]) in left:
                    score += weight * values[letter]
                    left = left.replace(letter, "", 1)
                else:
                    # Blanks sort first.
                    left = left[1:]
            rank = score + worth[left] if worth else score
            if rank < enough:
                continue
            found.append((-rank, -score, line.down, first, word, left, squares))
            if len(highest) < wanted:
                heappush(highest, rank)
            else:
                heappushpop(highest, rank)
            if len(highest) == wanted:
                enough = highest[0]
    found.sort()
    return [
        Placed(first, down, word, _blanks_in(word, squares, held), -negated, left, size)
        for _, negated, down, first, word, left, squares in found[: len(highest)]
    ]


def _blanks_in(word: str, squares: Sequence[tuple[int, int]], left: str) -> list[int]:
    blanks = []
    for _, place in squares if BLANK in left else ():
        if word[place] not in left:
            blanks.append(place)
        left = left.replace(word[place], "", 1)
    return blanks
