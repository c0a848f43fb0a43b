"""Pixels, and arithmetic on all of them at once.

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
    """The right and the bottom are just outside it."""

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

    def grown(self, across: float, down: float) -> "Box":
        """By so much on each side, or shrunk."""
        x, y = round(across), round(down)
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def moved(self, by: int) -> "Box":
        """To the right and down."""
        return Box(*(side + by for side in self))

    def within(self, other: "Box") -> "Box":
        """What the two share, which may have no width or height."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, max(left, min(self.right, other.right)), max(top, min(self.bottom, other.bottom)))

    def meets(self, other: "Box") -> bool:
        shared = self.within(other)
        return bool(shared.width and shared.height)


def around(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def median_box(boxes: list[Box]) -> Box:
    return Box(*(sorted(sides)[len(sides) // 2] for sides in zip(*boxes, strict=True)))


def cut(plane: bytes, width: int, box: Box) -> bytes:
    starts = range(box.top * width + box.left, box.bottom * width, width)
    length = box.width
    return b"".join([plane[start : start + length] for start in starts])


def filled(plane: bytes, width: int, box: Box, value: int) -> bytes:
    changed, row = bytearray(plane), bytes([value]) * box.width
    for start in range(box.top * width + box.left, box.bottom * width, width):
        changed[start : start + len(row)] = row
    return bytes(changed)


def as_number(plane: bytes) -> int:
    return int.from_bytes(plane, "little")


def as_plane(number: int, size: int) -> bytes:
    return number.to_bytes(size, "little")


@lru_cache(maxsize=512)
def between(low: int, high: int) -> bytes:
    """The table that makes a stencil of the bytes from `low` to `high`."""
    return bytes(low <= value <= high for value in range(256))


@lru_cache(maxsize=16)
def _far_from_128(least: int) -> bytes:
    return bytes(2 * abs(value - 128) >= least for value in range(256))


def apart(one: bytes, other: bytes, least: int) -> int:
    """As a number, the stencil of the pixels in which two planes differ by `least` or more."""
    # With both halved and 128 added to one, no byte borrows from its neighbour.
    difference = as_number(one.translate(_HALF_AND_128)) - as_number(other.translate(_HALF))
    return as_number(as_plane(difference, len(one)).translate(_far_from_128(least)))


def edges(plane: bytes, step: int, least: int) -> int:
    """As a number, the stencil of the pixels whose neighbours `step` before and after differ by `least` or more."""
    return apart(plane[:step] + plane[:-step], plane[step:] + plane[-step:], least)


def distance(one: Colour, other: Colour) -> int:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def middle(values: bytes) -> int:
    return sorted(values)[len(values) // 2]


class Picture(NamedTuple):
    width: int
    height: int
    colours: list[bytes]
    """The red, green and blue planes."""
    grey: bytes

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def part(self, box: Box) -> "Picture":
        box = box.within(self.box)
        *colours, grey = (cut(plane, self.width, box) for plane in (*self.colours, self.grey))
        return Picture(box.width, box.height, colours, grey)


def picture_of(pixels: bytes, width: int) -> Picture:
    """From three bytes a pixel: red, green and blue."""
    red, green, blue = pixels[0::3], pixels[1::3], pixels[2::3]
    shares = (red.translate(_QUARTER), green.translate(_HALF), blue.translate(_QUARTER))
    return Picture(width, len(red) // width, [red, green, blue], as_plane(sum(map(as_number, shares)), len(red)))
