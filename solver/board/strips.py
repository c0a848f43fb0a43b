"""The board of a search or a simulation, on which a move is cheap to make and the moves are cheap to list.

A move changes only the rows and columns that it touches. So a board is a list of *strips*, its rows and then its
columns, and boards share one strip for each way that a line can look. A strip remembers its moves, and what each
change makes of it. Here a `line` is an index into that list.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from solver.board.crosses import fillings
from solver.board.game import Game
from solver.board.grid import EMPTY, Grid

CrossCheck = tuple[str, int] | None
"""The letters that a square takes and the points of its cross-word's other tiles, or None if it makes no cross-word."""
LaidTile = tuple[int, str, int]
"""A new tile's place in its line, its letter and its points."""
_TAKES_NOTHING: CrossCheck = "", 0
SOME_CROSS_WORD = "", 0, 0
"""Stands for any cross-word's pattern, start and end, as finding spans needs to know only that there is one."""


class StripMove(NamedTuple):
    """A move as the search holds it: a word that starts at a place in one strip."""

    score: int
    used: str
    """The tiles that leave the rack, sorted."""
    line: int
    start: int
    word: str
    laid: tuple[LaidTile, ...]
    blanks: tuple[int, ...]
    """The places in the line at which a blank is played."""
    squares: int
    """A bit for each square that it fills."""


RankedMove = tuple[int, StripMove]
"""A move after its rank, which is lower if the move is more promising."""


class Strip:
    """One look of a row or column: the letter, the points and the cross-check of each of its squares."""

    __slots__ = ("changed", "crosses", "first_rack_moves", "letters", "line", "moves", "points")

    def __init__(self, line: int, letters: str, points: tuple[int, ...], crosses: tuple[CrossCheck, ...]) -> None:
        self.line = line
        self.letters = letters
        self.points = points
        self.crosses = crosses
        self.changed: dict[object, tuple[Strip, Sequence[tuple[int, CrossCheck]]]] = {}
        """For each change that has been made, the strip that results and its new cross-checks for other lines."""
        self.first_rack_moves: list[Sequence[StripMove] | None] = [None, None]
        """For each player, the moves of the rack that they began with, or None until those are needed."""
        self.moves: dict[str, Sequence[RankedMove]] = {}
        """The moves of each rack that has been asked about."""

    def run_through(self, place: int) -> tuple[int, int]:
        """Return the start and the end of the word that a tile at this place would be in."""
        return self.letters.rfind(EMPTY, 0, place) + 1, (self.letters + EMPTY).index(EMPTY, place + 1)


StripBoard = list[Strip]


class BoardMaker:
    """Makes the boards of one search, and keeps the strips that they share."""

    def __init__(self, game: Game, letters: str | None) -> None:
        """Take the letters of both racks, or None if a blank could make any."""
        self._game = game
        self._size = game.size
        self._letters = letters
        self._strips: dict[object, Strip] = {}

    def _strip(self, *look: Any) -> Strip:
        """Return the one strip that has this line, letters, points and cross-checks."""
        if look not in self._strips:
            self._strips[look] = Strip(*look)
        return self._strips[look]

    def keep_only(self, strips: Collection[Strip]) -> None:
        """Forget every other strip, and what each change makes of these."""
        self._strips = {(strip.line, strip.letters, strip.points, strip.crosses): strip for strip in strips}
        for strip in strips:
            strip.changed.clear()

    def _cross_check(self, strip: Strip, place: int) -> CrossCheck:
        """Return the cross-check that a strip gives to the line that crosses it at an empty place."""
        start, end = strip.run_through(place)
        if end - start == 1:
            return None
        takes = self._game.lexicon.shelf(end - start).kept(fillings)[strip.letters[start:end]]
        if self._letters is not None:
            takes = "".join(filter(self._letters.__contains__, takes))
        # Squares that take nothing are all alike, which makes more strips the same one.
        return (takes, sum(strip.points[start:end])) if takes else _TAKES_NOTHING

    def of_grid(self, grid: Grid) -> StripBoard:
        """Return the board that has a grid's tiles."""
        size = self._size
        values = self._game.tile_set.values
        points = [0 if square in grid.blanks else values.get(letter, 0) for square, letter in enumerate(grid.letters)]
        row_points = [tuple(points[start : start + size]) for start in range(0, size**2, size)]
        line_points = [*row_points, *zip(*row_points, strict=True)]
        line_letters = grid.lines(down=False) + grid.lines(down=True)
        unchecked = [Strip(line, line_letters[line], line_points[line], ()) for line in range(2 * size)]
        rows, columns = unchecked[:size], unchecked[size:]
        board = []
        for strip in unchecked:
            down, number = divmod(strip.line, size)
            crosses = [
                self._cross_check(crossing, number) if crossing.letters[number] == EMPTY else None
                for crossing in (rows if down else columns)
            ]
            board.append(self._strip(strip.line, strip.letters, strip.points, tuple(crosses)))
        return board

    def _with_tiles(self, strip: Strip, laid: Sequence[LaidTile]) -> tuple[Strip, list[tuple[int, CrossCheck]]]:
        """Return a strip with more tiles, and the places just outside their word, each with its new cross-check."""
        letters = list(strip.letters)
        points = list(strip.points)
        crosses = list(strip.crosses)
        for place, letter, tile_points in laid:
            letters[place] = letter
            points[place] = tile_points
            crosses[place] = None
        after = self._strip(strip.line, "".join(letters), tuple(points), tuple(crosses))
        first_place, _, _ = laid[0]
        start, end = after.run_through(first_place)
        ends = [(place, self._cross_check(after, place)) for place in (start - 1, end) if 0 <= place < self._size]
        return after, ends

    def _with_cross_check(self, strip: Strip, change: tuple[int, CrossCheck]) -> tuple[Strip, tuple[()]]:
        """Return a strip with a new cross-check at one place. That changes no other line's."""
        place, cross = change
        crosses = (*strip.crosses[:place], cross, *strip.crosses[place + 1 :])
        return self._strip(strip.line, strip.letters, strip.points, crosses), ()

    def after(self, before: StripBoard, line: int, laid: tuple[LaidTile, ...]) -> StripBoard:
        """Return a new board on which some tiles have been laid in one line."""
        board = before[:]
        size = self._size
        first_crossing = size if line < size else 0
        number = line % size
        self._lay(board, line, laid, first_crossing, number)
        for place, letter, points in laid:
            self._lay(board, first_crossing + place, ((number, letter, points),), size - first_crossing, place)
        return board

    def _lay(self, board: StripBoard, line: int, laid: Sequence[LaidTile], first_crossing: int, number: int) -> None:
        """Put tiles in one line of a board, and renew the cross-checks at the two ends of their word.

        The lines that cross this one begin at `first_crossing`, and each meets it at its own place `number`.
        """
        strip = board[line]
        if laid not in strip.changed:
            strip.changed[laid] = self._with_tiles(strip, laid)
        board[line], ends = strip.changed[laid]
        for place, cross in ends:
            crossing = board[first_crossing + place]
            change = number, cross
            if change not in crossing.changed:
                crossing.changed[change] = self._with_cross_check(crossing, change)
            board[first_crossing + place], _ = crossing.changed[change]

    def square(self, line: int, place: int) -> int:
        """Return the grid's number for the square at a place in a line."""
        size = self._size
        return line * size + place if line < size else place * size + line - size

    def zone(self, board: StripBoard, move: StripMove) -> int:
        """Return a bit for each square of a move's words and just outside them. Tiles elsewhere cannot affect it."""
        size = self._size
        first_crossing = size if move.line < size else 0
        number = move.line % size
        runs = [(move.line, move.start, move.start + len(move.word))]
        for place, _, _ in move.laid:
            runs.append((first_crossing + place, *board[first_crossing + place].run_through(number)))
        zone = 0
        for line, start, end in runs:
            for place in range(max(0, start - 1), min(size, end + 1)):
                zone |= 1 << self.square(line, place)
        return zone
