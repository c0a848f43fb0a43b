"""Resize, turn and straighten a picture, with no image library.

Each of these works on *lines*, which are a plane's rows or its columns. A line becomes one big integer with two bytes
for each pixel, so that a weighted sum of whole lines takes a few multiplications, and no pixel spills into the next.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil, cos, floor, radians, sin, tan

from solver.screenshot.picture import Picture, as_number, as_plane, median, picture_of_planes

# A pixel's weights add up to this. A sum's high byte is then half of its value, which leaves room to overshoot.
_WHOLE_WEIGHT = 128
# Some weights are negative, so this is added to every high byte.
_HEADROOM = 64
_FROM_HIGH_BYTE = bytes(min(255, max(0, 2 * (value - _HEADROOM))) for value in range(256))
_BITS_OF_A_PIXEL = 16
# The cubic curve reaches this many pixels to each side.
_REACH = 2
_QUARTER = bytes(value >> 2 for value in range(256))


def _rows(plane: bytes, width: int) -> list[bytes]:
    return [plane[start : start + width] for start in range(0, len(plane), width)]


def _columns(plane: bytes, width: int) -> list[bytes]:
    return [plane[column::width] for column in range(width)]


def _transposed(lines: list[bytes]) -> list[bytes]:
    """Return the columns of these rows, or the rows of these columns."""
    return _columns(b"".join(lines), len(lines[0]))


def _widened(line: bytes) -> int:
    """Return a line as a number with two bytes for each pixel."""
    wide = bytearray(2 * len(line))
    wide[::2] = line
    return as_number(bytes(wide))


@lru_cache(maxsize=8)
def _headroom(length: int) -> int:
    """Return `_HEADROOM` in the high byte of each of so many pixels, with a half in the low byte for rounding."""
    return as_number(bytes([128, _HEADROOM]) * length)


def _narrowed(weighted_sum: int, length: int) -> bytes:
    """Return the line of `length` pixels that a weighted sum of widened lines comes to."""
    return as_plane(weighted_sum + _headroom(length), 2 * length)[1::2].translate(_FROM_HIGH_BYTE)


def _cubic(distance: float) -> float:
    """Return the weight of a pixel that is this far away, on the Catmull-Rom curve of bicubic scaling."""
    x = abs(distance)
    if x < 1:
        return (1.5 * x - 2.5) * x * x + 1
    return ((2.5 - 0.5 * x) * x - 4) * x + 2 if x < _REACH else 0


@lru_cache(maxsize=4096)
def _weights(place: float, spread: float) -> list[tuple[int, int]]:
    """Return the pixels that are blended to give the value at a place between them, each with its weight.

    `spread` is 1, or more where several pixels shrink to one.
    """
    pixels = range(ceil(place - _REACH * spread), floor(place + _REACH * spread) + 1)
    running = list(accumulate((_cubic((pixel - place) / spread) for pixel in pixels), initial=0))
    # Rounding the running total keeps the sum exact, so that a flat colour stays flat.
    rounded = [round(_WHOLE_WEIGHT * total / running[-1]) for total in running]
    weights = [after - before for before, after in pairwise(rounded)]
    return [(pixel, weight) for pixel, weight in zip(pixels, weights, strict=True) if weight]


def _stretched(lines: list[bytes], count: int) -> list[bytes]:
    """Return `count` lines that span the same as these, each a blend of the nearest."""
    wide = list(map(_widened, lines))
    step = len(lines) / count
    last = len(lines) - 1
    stretched = []
    for number in range(count):
        weights = _weights((number + 0.5) * step - 0.5, max(1, step))
        weighted_sum = sum([weight * wide[min(max(line, 0), last)] for line, weight in weights])
        stretched.append(_narrowed(weighted_sum, len(lines[0])))
    return stretched


def _sheared(lines: list[bytes], slope: float, fill: int) -> list[bytes]:
    """Return the lines made longer, and each slid along by `slope` pixels more than the one before it."""
    margin = ceil(abs(slope) * len(lines) / 2)
    length = len(lines[0]) + 2 * margin
    padding = bytes([fill]) * (2 * margin + _REACH + 1)
    mask = (1 << _BITS_OF_A_PIXEL * length) - 1
    sheared = []
    for number, line in enumerate(lines):
        wide = _widened(padding + line + padding)
        start = len(padding) - margin - slope * (number + 0.5 - len(lines) / 2)
        slid = [weight * (wide >> _BITS_OF_A_PIXEL * pixel & mask) for pixel, weight in _weights(start, 1)]
        sheared.append(_narrowed(sum(slid), length))
    return sheared


def _redrawn(picture: Picture, rows_of: Callable[[bytes], list[bytes]]) -> Picture:
    """Return the picture in which each plane has the rows that `rows_of` makes of the old one."""
    planes = [rows_of(plane) for plane in picture.colours or [picture.grey]]
    return picture_of_planes([b"".join(rows) for rows in planes], len(planes[0][0]))


def resized(picture: Picture, width: int, height: int) -> Picture:
    """Return the picture scaled smoothly to this size."""

    def rows_of(plane: bytes) -> list[bytes]:
        columns = _stretched(_columns(plane, picture.width), width)
        return _stretched(_transposed(columns), height)

    return _redrawn(picture, rows_of)


def halved(picture: Picture) -> Picture:
    """Return the picture at half its width and height, less any odd row or column. It is quicker than `resized`."""
    width, height = picture.width // 2, picture.height // 2

    def rows_of(plane: bytes) -> list[bytes]:
        rows = [row[: 2 * width] for row in _rows(plane.translate(_QUARTER), picture.width)[: 2 * height]]
        upper, lower = b"".join(rows[0::2]), b"".join(rows[1::2])
        total = sum(map(as_number, (upper[0::2], upper[1::2], lower[0::2], lower[1::2])))
        return _rows(as_plane(total, width * height), width)

    return _redrawn(picture, rows_of)


def quarter_turned(picture: Picture, quarters: int) -> Picture:
    """Return the picture turned clockwise by one, two or three right angles."""

    def rows_of(plane: bytes) -> list[bytes]:
        if quarters == 2:
            return _rows(plane[::-1], picture.width)
        columns = _columns(plane, picture.width)
        return [column[::-1] for column in columns] if quarters == 1 else columns[::-1]

    return _redrawn(picture, rows_of)


def slightly_turned(picture: Picture, degrees: float) -> Picture:
    """Return the picture turned clockwise by a few degrees, about its centre, and grown to hold its corners.

    It slides the rows and then the columns, which keeps right angles but is a little too wide: by 0.3% at 3°.
    """
    angle = radians(degrees)

    def rows_of(plane: bytes) -> list[bytes]:
        fill = median(plane[: picture.width])
        rows = _sheared(_rows(plane, picture.width), -tan(angle), fill)
        return _transposed(_sheared(_transposed(rows), sin(angle) * cos(angle), fill))

    return _redrawn(picture, rows_of)
