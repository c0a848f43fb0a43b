"""Hold a picture's pixels, and do arithmetic on all of them at once.

A *plane* is a byte for each pixel, row by row. `translate` maps every byte, and two planes are added or compared as two
big integers, so no loop over pixels is in Python. A *stencil* is a plane of 0 and 1.
"""

from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, ...]

_HALF = bytes(value >> 1 for value in range(256))
_QUARTER = bytes(value >> 2 for value in range(256))
_HALF_AND_128 = bytes(128 + (value >> 1) for value in range(256))


class Box(NamedTuple):
    """A rectangle of pixels. `right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def centre(self) -> float:
        """Half way from its left to its right."""
        return (self.left + self.right) / 2

    def grown(self, across: float, down: float) -> "Box":
        """Return the box grown by so much on each side. A negative amount shrinks it."""
        x, y = round(across), round(down)
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def moved(self, by: int) -> "Box":
        """Return the box moved this far to the right, and as far down."""
        return Box(*(side + by for side in self))

    def within(self, other: "Box") -> "Box":
        """Return the part that the two boxes share, which may have no width or height."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, max(left, min(self.right, other.right)), max(top, min(self.bottom, other.bottom)))

    def meets(self, other: "Box") -> bool:
        """Return whether the two boxes share a pixel."""
        shared = self.within(other)
        return bool(shared.width and shared.height)


def around(boxes: list[Box]) -> Box:
    """Return the smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def median_box(boxes: list[Box]) -> Box:
    """Return the box each of whose sides is the median of theirs."""
    return Box(*(sorted(sides)[len(sides) // 2] for sides in zip(*boxes, strict=True)))


def cut(plane: bytes, width: int, box: Box) -> bytes:
    """Return the part of a plane that is in a box. `width` is the whole plane's."""
    starts = range(box.top * width + box.left, box.bottom * width, width)
    length = box.width
    return b"".join([plane[start : start + length] for start in starts])


def rim(plane: bytes, width: int) -> bytes:
    """Return the pixels along a plane's four sides."""
    return plane[:width] + plane[-width:] + plane[::width] + plane[width - 1 :: width]


def filled(plane: bytes, width: int, box: Box, value: int) -> bytes:
    """Return a copy of a plane in which every pixel of a box has this value."""
    changed = bytearray(plane)
    row = bytes([value]) * box.width
    for start in range(box.top * width + box.left, box.bottom * width, width):
        changed[start : start + len(row)] = row
    return bytes(changed)


def as_number(plane: bytes) -> int:
    """Return a plane as one big integer, whose lowest byte is the first pixel."""
    return int.from_bytes(plane, "little")


def as_plane(number: int, size: int) -> bytes:
    """Return the plane of `size` pixels that a big integer stands for."""
    return number.to_bytes(size, "little")


@lru_cache(maxsize=512)
def between(low: int, high: int) -> bytes:
    """Return the table with which `translate` makes a stencil of the bytes from `low` to `high`."""
    return bytes(low <= value <= high for value in range(256))


@lru_cache(maxsize=16)
def _far_from_128(threshold: int) -> bytes:
    """Return the table that makes a stencil of the halved differences, centred on 128, that reach a threshold."""
    return bytes(2 * abs(value - 128) >= threshold for value in range(256))


def apart(first: bytes, second: bytes, threshold: int) -> int:
    """Return, as a number, the stencil of the pixels in which two planes differ by `threshold` or more."""
    # With both halved and 128 added to one, no byte borrows from its neighbour.
    difference = as_number(first.translate(_HALF_AND_128)) - as_number(second.translate(_HALF))
    return as_number(as_plane(difference, len(first)).translate(_far_from_128(threshold)))


def edges(plane: bytes, step: int, threshold: int) -> int:
    """Return, as a number, the stencil of the pixels whose neighbours differ by `threshold` or more.

    The neighbours are `step` before and after: 1 for left and right, or the plane's width for above and below.
    """
    return apart(plane[:step] + plane[:-step], plane[step:] + plane[-step:], threshold)


def distance(first: Colour, second: Colour) -> int:
    """Return the largest difference between two colours' red, green or blue."""
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


def median(values: bytes) -> int:
    """Return the middle value, or the higher of the middle two."""
    return sorted(values)[len(values) // 2]


class Picture(NamedTuple):
    """An image, as a plane for each colour and one for grey."""

    width: int
    height: int
    colours: list[bytes]
    """The red, green and blue planes."""
    grey: bytes

    @property
    def box(self) -> Box:
        """The box around the whole picture."""
        return Box(0, 0, self.width, self.height)

    def part(self, box: Box) -> "Picture":
        """Return as much of a box as is in the picture, as a picture of its own."""
        box = box.within(self.box)
        *colours, grey = (cut(plane, self.width, box) for plane in (*self.colours, self.grey))
        return Picture(box.width, box.height, colours, grey)


def picture_of_planes(planes: list[bytes], width: int) -> Picture:
    """Return the picture that has these planes: red, green and blue, or grey alone."""
    size = len(planes[0])
    if len(planes) == 1:
        return Picture(width, size // width, [], planes[0])
    red, green, blue = planes
    shares = (red.translate(_QUARTER), green.translate(_HALF), blue.translate(_QUARTER))
    return Picture(width, size // width, planes, as_plane(sum(map(as_number, shares)), size))


def picture_of(pixels: bytes, width: int) -> Picture:
    """Return the picture that has these pixels, of three bytes each: red, green and blue."""
    return picture_of_planes([pixels[0::3], pixels[1::3], pixels[2::3]], width)
