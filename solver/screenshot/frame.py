"""Find the board in a picture: it is the square in which straight edges repeat at one pitch both ways.

The *pitch* is the distance in pixels from one square to the next. A *lattice* is squares of one pitch laid over the
whole picture, and the *frame* is the part of a lattice that is the board.
"""

import struct
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise, product
from math import log
from operator import or_
from statistics import fmean
from typing import NamedTuple

from solver.board.premiums import SIZES
from solver.errors import InputError
from solver.screenshot.picture import Box, Picture, as_number, as_plane, edges

# The lines between squares may be only a shade off the squares.
_FAINTEST_EDGE = 6
# An edge must run this far each way, in pixels, which the edges of most letters and of JPEG's noise do not.
_STRAIGHT = (3, 6)
_SMALLEST_PITCH = 16
_PITCHES_TRIED = 3
# The rough search tries pitches that are this ratio apart.
_PITCH_RATIO = 1.005
# Two pitches that differ by no more than this share count as one.
_SAME_PITCH = 0.04
# The fine search tries this many steps to each side of a rough pitch.
_FINE_STEPS = 24
# A fine step is the rough pitch divided by this.
_FINE_PARTS = 800
# A pitch is judged by this many half pitches, which span less than the smallest board.
_HALF_PITCHES = 11
# A picture that is fewer squares across than this is not searched, even for a part of a board.
_FEWEST_ACROSS = 4
# How far a square's side may be from its line, as a share of the pitch.
_NEAR_LINE = 0.08
# How much of a square the picture's edge may cut off.
_MAY_BE_CUT = 0.2
# The share of a side that is taken to have an edge where the picture ends.
_CUT_SIDE = 0.8
# A square is clear if it has more than this share of its outline.
_CLEAR_OUTLINE = 0.7
# A picture with this many clear squares shows part of a board.
_SQUARES_OF_A_PART = 12
# The board goes on if a line beside it has this share of the outline that its own lines have.
_GOES_ON = 0.7
# Tiles that are drawn joined have no outline, so this many of a board's lines may have little.
_FAINT_LINES = 2
# How much of a square's outline there is, on average, in a row that belongs to a board.
_OUTLINED = 0.2
# The same for a whole board.
_WELL_OUTLINED = 0.4
# A second look may move a line by this share of the pitch.
_MOST_MOVED = 0.35

NOT_WHOLE = "Only part of the board is in that picture. Zoom out in your game until all of it shows, and take another."
NO_BOARD = (
    "No board was found in that picture. Take a screenshot of your game with the whole board in view, and straight."
)
TOO_SMALL = "That picture, or the board in it, is too small to read. Make your game larger, and take another."
SMALLEST_BOARD = _SMALLEST_PITCH * SIZES[0]
"""In pixels."""


class Frame(NamedTuple):
    """The lines between a board's squares, in pixels."""

    columns: list[float]
    """Where the lines between the squares are, with the two outer ones."""
    rows: list[float]

    @property
    def size(self) -> int:
        """How many squares the board has each way."""
        return len(self.rows) - 1

    @property
    def box(self) -> Box:
        """The box around the whole board."""
        return Box(*map(round, (self.columns[0], self.rows[0], self.columns[-1], self.rows[-1])))

    @property
    def pitch(self) -> float:
        """The distance in pixels from one square to the next."""
        return (self.columns[-1] - self.columns[0]) / self.size

    def moved(self, across: float, down: float) -> "Frame":
        """Return the frame moved this far to the right, and down."""
        return Frame([line + across for line in self.columns], [line + down for line in self.rows])

    def scaled(self, across: float, down: float) -> "Frame":
        """Return the frame as it is in a picture that is so many times as wide, and as high."""
        return Frame([line * across for line in self.columns], [line * down for line in self.rows])

    def quarter_turned(self, picture: Box, quarters: int) -> "Frame":
        """Return the frame as it is once a picture of this size is turned clockwise by so many right angles."""
        columns, rows = self
        width, height = picture.width, picture.height
        for _ in range(quarters):
            columns, rows = [height - line for line in reversed(rows)], columns
            width, height = height, width
        return Frame(columns, rows)

    def squares(self) -> Iterator[Box]:
        """Yield each square's box, row by row."""
        for (top, bottom), (left, right) in product(pairwise(self.rows), pairwise(self.columns)):
            yield Box(*map(round, (left, top, right, bottom)))


class _StraightEdges:
    """The straight edges that run one way: down the columns of pixels, or along the rows."""

    def __init__(self, picture: Picture, down: bool) -> None:
        width = picture.width
        size = len(picture.grey)
        across, along = (1, width) if down else (width, 1)
        straight = every = edges(picture.grey, across, _FAINTEST_EDGE)
        # The edges are one big integer with a byte for each pixel, so a shift moves the whole picture along.
        for pixels in _STRAIGHT:
            shift = 8 * along * pixels
            straight &= (every << shift) & (every >> shift)
        stencil = as_plane(straight, size)
        if down:
            self._lines = [stencil[column::width] for column in range(width)]
        else:
            self._lines = [stencil[start : start + width] for start in range(0, size, width)]
        self._counts = [line.count(1) for line in self._lines]
        self._echoes = self._autocorrelation()

    def _autocorrelation(self) -> list[int]:
        """Return how well the counts of edges match themselves at each shift.

        With each count as eight bytes of a big integer, one long multiplication works out every shift.
        """
        count = len(self._counts)
        form = f"<{count}Q"
        multiplied = as_number(struct.pack(form, *self._counts)) * as_number(struct.pack(form, *self._counts[::-1]))
        return list(struct.unpack(form, as_plane(multiplied, 16 * count)[: 8 * count]))[::-1]

    def repeats_at(self, pitch: float) -> float:
        """Return how much better the edges match at whole pitches than half way between."""
        halves = range(1, _HALF_PITCHES + 1)
        echoes = [self._echoes[shift] for half in halves if (shift := round(half * pitch / 2)) < len(self._echoes)]
        # The odd indexes are whole pitches, and their neighbours are half way between.
        peaks = [echoes[at] - (echoes[at - 1] + echoes[at + 1]) / 2 for at in range(1, len(echoes) - 1, 2)]
        return sum(peaks) / (self._echoes[0] or 1)

    def _edges_near(self, reach: int) -> list[int]:
        """Return, for each line of pixels, a weighted count of the edges within about `reach` pixels of it."""
        near = self._counts
        # Summing twice weighs the middle most, so that a line falls between the two edges of a gap.
        for _ in range(2):
            padded = [0] * (reach // 2 + 1) + near + [0] * (reach // 2 + 1)
            near = list(map(sum, zip(*(padded[shift:] for shift in range(reach // 2 * 2 + 3)), strict=False)))
        return near

    def comb(self, rough: float) -> list[float]:
        """Return the evenly spaced lines, at about the pitch `rough`, that have the most edges near them."""
        length = len(self._counts)
        near = self._edges_near(round(rough * _NEAR_LINE)) + [0] * round(2 * rough)
        # The most edges that any comb has met, with the offset of its first tooth, and its pitch.
        best = 0, 0, rough
        for pitch in (rough * (1 + step / _FINE_PARTS) for step in range(-_FINE_STEPS, _FINE_STEPS + 1)):
            teeth = (near[round(tooth * pitch) :][: round(pitch)] for tooth in range(int(length / pitch) + 1))
            edges_by_offset = list(map(sum, zip(*teeth, strict=False)))
            most = max(edges_by_offset)
            best = max(best, (most, edges_by_offset.index(most), pitch))
        _, first, pitch = best
        lines = (first + 0.5 + tooth * pitch for tooth in range(-1, int(length / pitch) + 2))
        return [line for line in lines if -pitch * _MAY_BE_CUT < line < length + pitch * _MAY_BE_CUT]

    def sides(self, lines: list[float], crossing: list[float]) -> list[list[float]]:
        """Return, for each line and each square along it, the share of that side that has an edge."""
        pitch = lines[1] - lines[0]
        shares = []
        middles = [(round(start + pitch / 4), round(end - pitch / 4)) for start, end in pairwise(crossing)]
        for line in lines:
            first, last = round(line - pitch * _NEAR_LINE), round(line + pitch * _NEAR_LINE)
            if first < 0 or last > len(self._lines):
                # The picture's own edge may have taken its place.
                shares.append([_CUT_SIDE] * len(middles))
                continue
            edged = as_plane(reduce(or_, map(as_number, self._lines[first:last])), len(self._lines[0]))
            shares.append([edged.count(1, start, end) / (end - start) for start, end in middles])
        return shares


def _likely_pitches(down: _StraightEdges, across: _StraightEdges, largest: float) -> list[float]:
    """Return the few distinct pitches at which the edges repeat most, the likeliest first."""
    steps = int(log(largest / _SMALLEST_PITCH, _PITCH_RATIO))
    pitches = [_SMALLEST_PITCH * _PITCH_RATIO**step for step in range(steps)]
    scores = {pitch: down.repeats_at(pitch) + across.repeats_at(pitch) for pitch in pitches}
    likely: list[float] = []
    for pitch in sorted(scores, key=scores.__getitem__, reverse=True):
        if len(likely) < _PITCHES_TRIED and all(abs(pitch / other - 1) > _SAME_PITCH for other in likely):
            likely.append(pitch)
    return likely


def _mean(table: list[list[float]], box: Box) -> float:
    """Return a table's mean over a box of squares, with 0 for any square that is outside the picture."""
    rows = table[max(box.top, 0) : box.bottom]
    return sum([sum(row[max(box.left, 0) : box.right]) for row in rows]) / (box.width * box.height)


class _Lattice:
    """Squares of one pitch over the whole picture, and how much of an outline each has, from 0 to 1."""

    def __init__(self, down: _StraightEdges, across: _StraightEdges, pitch: float) -> None:
        self.columns = down.comb(pitch)
        self.rows = across.comb(pitch)
        upright = down.sides(self.columns, self.rows)
        level = across.sides(self.rows, self.columns)
        squares = [[(row, column) for column in range(len(self.columns) - 1)] for row in range(len(self.rows) - 1)]
        # A square just outside the board has one side too, so only opposite sides count.
        self._upright = [
            [min(upright[column][row], upright[column + 1][row]) for row, column in line] for line in squares
        ]
        self._level = [[min(level[row][column], level[row + 1][column]) for row, column in line] for line in squares]
        self._outlines = [
            list(map(fmean, zip(*pair, strict=True))) for pair in zip(self._upright, self._level, strict=True)
        ]

    @property
    def clear_squares(self) -> int:
        """How many squares have most of an outline."""
        return sum(outline > _CLEAR_OUTLINE for row in self._outlines for outline in row)

    def _excess_outline(self, box: Box) -> float:
        """Return how much more outline a box has than a faint board would, so that a larger box must earn its size."""
        return (_mean(self._outlines, box) - _OUTLINED) * box.width**2

    def board(self) -> Frame | None:
        """Return the square of squares that has the most outline, if it is a whole board; or else None.

        A whole board has some outline throughout, and none that goes on outside it.
        """
        boxes = [
            Box(left, top, left + size, top + size)
            for size in SIZES
            for top, left in product(range(len(self.rows) - size), range(len(self.columns) - size))
        ]
        if not boxes:
            return None
        box = max(boxes, key=self._excess_outline)
        rows = [box._replace(top=top, bottom=top + 1) for top in range(box.top - 1, box.bottom + 1)]
        columns = [box._replace(left=left, right=left + 1) for left in range(box.left - 1, box.right + 1)]
        inside = [_mean(self._outlines, line) for line in rows[1:-1] + columns[1:-1]]
        # A margin of about one pitch has edges along it, but only more of the board has them across it.
        outside = [
            _mean(table, lines[end])
            for table, lines in ((self._upright, rows), (self._level, columns))
            for end in (0, -1)
        ]
        usual = fmean(inside)
        is_faint = usual < _WELL_OUTLINED or sorted(inside)[_FAINT_LINES] < _OUTLINED
        if is_faint or max(outside) > _GOES_ON * usual:
            return None
        return Frame(self.columns[box.left : box.right + 1], self.rows[box.top : box.bottom + 1])


def find_frame(picture: Picture) -> Frame:
    """Return where the board's squares are. Raise an InputError if there is no board, or only part of one."""
    shortest = min(picture.width, picture.height)
    is_part = False
    if shortest >= SMALLEST_BOARD:
        down = _StraightEdges(picture, down=True)
        across = _StraightEdges(picture, down=False)
        for pitch in _likely_pitches(down, across, shortest / _FEWEST_ACROSS):
            lattice = _Lattice(down, across, pitch)
            if frame := lattice.board():
                return frame
            is_part = is_part or lattice.clear_squares >= _SQUARES_OF_A_PART
    raise InputError("screenshot", NOT_WHOLE if is_part else NO_BOARD, "no_board")


def refitted(frame: Frame, picture: Picture) -> Frame:
    """Return a frame with each line moved to where this close-up of the board has it.

    The first look was at a smaller copy, in which other things on the screen may have pulled the lines aside.
    """

    def nearest(lines: list[float], down: bool) -> list[float]:
        pitch = (lines[-1] - lines[0]) / frame.size
        comb = _StraightEdges(picture, down).comb(pitch)
        found = [min(comb, key=lambda tooth: abs(tooth - line)) for line in lines]
        has_strayed = any(abs(tooth - line) > _MOST_MOVED * pitch for tooth, line in zip(found, lines, strict=True))
        return lines if has_strayed else found

    return Frame(nearest(frame.columns, down=True), nearest(frame.rows, down=False))
