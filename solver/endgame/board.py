"""A board on which a play is cheap to make, and its plays cheap to list.

A play changes only the rows and columns that it touches. So a board is a list of `Strip`s, its rows and then its
columns, and there is one strip for each way that a line can look. A strip remembers its plays, and what each change
makes of it.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solver.board.crosses import fillings
from solver.board.game import Game
from solver.board.grid import EMPTY, Grid

Cross = tuple[str, int] | None
"""For an empty square beside a tile of another line: the letters that it takes, and its cross-word's other points."""
_DEAD: Cross = "", 0


class Play(NamedTuple):
    score: int
    used: str
    """The tiles that leave the rack, sorted."""
    line: int
    start: int
    word: str
    laid: tuple[tuple[int, str, int], ...]
    """Each tile's place in the line, its letter and its points."""
    blanks: tuple[int, ...]
    """Their places in the line."""
    squares: int
    """A bit for each square that it fills."""


class Strip:
    """One row or column, as it stands."""

    __slots__ = ("changed", "crosses", "letters", "line", "plays", "points", "whole")

    def __init__(self, line: int, letters: str, points: tuple[int, ...], crosses: tuple[Cross, ...]) -> None:
        self.line, self.letters, self.points, self.crosses = line, letters, points, crosses
        self.changed: dict[object, tuple[Strip, Sequence[tuple[int, Cross]]]] = {}
        """By change, the strip that it makes and the crosses that it gives to the lines that cross this one."""
        self.whole: list[Sequence[Play] | None] = [None, None]
        """For each player, the plays of the rack that they began with."""
        self.plays: dict[str, Sequence[tuple[int, Play]]] = {}
        """By a rack, its plays, each after its place in the order of trying."""

    def run_through(self, place: int) -> tuple[int, int]:
        """Where the tiles on either side of a square start and end."""
        return self.letters.rfind(EMPTY, 0, place) + 1, (self.letters + EMPTY).index(EMPTY, place + 1)


Board = list[Strip]


class Boards:
    """Makes the boards of one endgame. `letters` are all that are left to play, or None if a blank is."""

    def __init__(self, game: Game, letters: str | None) -> None:
        self._game, self._size, self._letters = game, game.size, letters
        self._strips: dict[object, Strip] = {}

    def _strip(self, *look: Any) -> Strip:
        if look not in self._strips:
            self._strips[look] = Strip(*look)
        return self._strips[look]

    def _cross(self, strip: Strip, place: int) -> Cross:
        start, end = strip.run_through(place)
        if end - start == 1:
            return None
        takes = self._game.lexicon.shelf(end - start).kept(fillings)[strip.letters[start:end]]
        if self._letters is not None:
            takes = "".join(filter(self._letters.__contains__, takes))
        # Squares that take nothing are all alike, which makes more strips the same one.
        return (takes, sum(strip.points[start:end])) if takes else _DEAD

    def of_grid(self, grid: Grid) -> Board:
        size, values = self._size, self._game.tile_set.values
        points = [0 if square in grid.blanks else values.get(letter, 0) for square, letter in enumerate(grid.letters)]
        rows = [tuple(points[start : start + size]) for start in range(0, size**2, size)]
        looks = zip(grid.lines(False) + grid.lines(True), [*rows, *zip(*rows, strict=True)], strict=True)
        bare = [Strip(line, letters, worth, ()) for line, (letters, worth) in enumerate(looks)]
        board = []
        for strip in bare:
            crossing, place = (bare[size:], strip.line) if strip.line < size else (bare[:size], strip.line - size)
            crosses = (self._cross(other, place) if other.letters[place] == EMPTY else None for other in crossing)
            board.append(self._strip(strip.line, strip.letters, strip.points, tuple(crosses)))
        return board

    def _with_tiles(self, strip: Strip, laid: Sequence[tuple[int, str, int]]) -> tuple[Strip, list[tuple[int, Cross]]]:
        letters, points, crosses = list(strip.letters), list(strip.points), list(strip.crosses)
        for place, letter, worth in laid:
            letters[place], points[place], crosses[place] = letter, worth, None
        after = self._strip(strip.line, "".join(letters), tuple(points), tuple(crosses))
        start, end = after.run_through(laid[0][0])
        return after, [(place, self._cross(after, place)) for place in (start - 1, end) if 0 <= place < self._size]

    def _with_cross(self, strip: Strip, change: tuple[int, Cross]) -> tuple[Strip, tuple[()]]:
        place, cross = change
        crosses = (*strip.crosses[:place], cross, *strip.crosses[place + 1 :])
        return self._strip(strip.line, strip.letters, strip.points, crosses), ()

    def after(self, before: Board, play: Play) -> Board:
        board, size = before[:], self._size
        others, number = (size, play.line) if play.line < size else (0, play.line - size)
        self._lay(board, play.line, play.laid, others, number)
        for place, letter, points in play.laid:
            self._lay(board, others + place, ((number, letter, points),), size - others, place)
        return board

    def _lay(self, board: Board, line: int, laid: Sequence[tuple[int, str, int]], others: int, number: int) -> None:
        """`others` is the first of the lines that cross this one, each at its place `number`."""
        strip = board[line]
        if laid not in strip.changed:
            strip.changed[laid] = self._with_tiles(strip, laid)
        board[line], ends = strip.changed[laid]
        for place, cross in ends:
            beyond, change = board[others + place], (number, cross)
            if change not in beyond.changed:
                beyond.changed[change] = self._with_cross(beyond, change)
            board[others + place] = beyond.changed[change][0]

    def square(self, line: int, place: int) -> int:
        size = self._size
        return line * size + place if line < size else place * size + line - size

    def zone(self, board: Board, play: Play) -> int:
        """A bit for each square of its words and at their ends. Tiles anywhere else change nothing for it."""
        size = self._size
        others, number = (size, play.line) if play.line < size else (0, play.line - size)
        runs = [(play.line, play.start, play.start + len(play.word))]
        runs += [(others + place, *board[others + place].run_through(number)) for place, _, _ in play.laid]
        zone = 0
        for line, start, end in runs:
            for place in range(max(0, start - 1), min(size, end + 1)):
                zone |= 1 << self.square(line, place)
        return zone
