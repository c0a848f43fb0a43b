"""Telling a piece of ink by comparing it with the same text in many fonts, from data/glyphs.bin.

That file is a zlib stream of lines. Each has a glyph's kind, its text, its width over its height, and its bits in hex.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import log
from operator import itemgetter
from typing import NamedTuple

SIDE = 20
# Each row of bits has spare ones after it, so that thickening a glyph does not spill into the next row.
_STRIDE = SIDE + 2
_INSIDE = int(("1" * SIDE + "00") * SIDE, 2)
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")
# Stretched over the whole square, an I would be a block.
_NARROWEST = 0.6
# What it costs for one glyph to be e times as wide as the other.
_WIDTH_COST = 0.06

Costs = dict[str, float]
"""By text, how unlike it a shape is: about the share of the pixels that differ. The best is first."""


class Shape(NamedTuple):
    bits: int
    aspect: float
    hidden: int = 0
    """The bits that something covers."""


@lru_cache(maxsize=512)
def _sampler(length: int, spread: int) -> "itemgetter[tuple[int, ...]]":
    """Picks `SIDE` items, evenly over `spread` places around a line's middle. Off its ends it picks item `length`."""
    places = (int((step + 0.5) * spread / SIDE + (length - spread) / 2 + spread) - spread for step in range(SIDE))
    return itemgetter(*(place if 0 <= place < length else length for place in places))


def bits_of(stencil: bytes, width: int) -> int:
    """Scaled to a square."""
    height = len(stencil) // width
    rows = _sampler(height, height)([stencil[start : start + width] for start in range(0, len(stencil), width)])
    columns = _sampler(width, max(width, round(height * _NARROWEST)))
    return int(b"".join([bytes(columns(row + b"\0")) + b"\0\0" for row in rows]).translate(_AS_DIGITS), 2)


def shape_of(stencil: bytes, width: int) -> Shape:
    return Shape(bits_of(stencil, width), width / (len(stencil) // width))


def _thickened(bits: int) -> int:
    return (bits | bits << 1 | bits >> 1 | bits << _STRIDE | bits >> _STRIDE) & _INSIDE


def _stacked(layers: Iterable[int]) -> int:
    return sum(layer << place * SIDE * _STRIDE for place, layer in enumerate(layers))


def _layered(bits: int) -> int:
    """With two thickened copies, so that a stroke that is nearly in its place differs less than one that is missing."""
    return _stacked([bits, once := _thickened(bits), _thickened(once)])


class Glyphs:
    def __init__(self, content: bytes) -> None:
        self._samples: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._widths: dict[str, list[float]] = defaultdict(list)
        for line in zlib.decompress(content).decode().splitlines():
            kind, text, aspect, bits = line.split()
            self._samples[kind][text].append(_layered(int(bits, 16)))
            self._widths[text].append(log(float(aspect)))
        self._ranges = {text: (min(widths), max(widths)) for text, widths in self._widths.items()}

    def compare(self, shape: Shape, *kinds: str) -> Costs:
        bits, width, costs = _layered(shape.bits), log(shape.aspect), {}
        shown = _stacked([_INSIDE ^ _thickened(_thickened(shape.hidden))] * 3)
        pixels = shown.bit_count() or 1
        for kind in kinds:
            for text, samples in self._samples[kind].items():
                differences = map(bits.__xor__, samples)
                fewest = min(map(int.bit_count, map(shown.__and__, differences) if shape.hidden else differences))
                narrowest, widest = self._ranges[text]
                costs[text] = fewest / pixels + _WIDTH_COST * max(0, narrowest - width, width - widest)
        return dict(sorted(costs.items(), key=itemgetter(1)))


def packed(glyphs: Iterable[tuple[str, str, Shape]]) -> bytes:
    """The file, from each glyph's kind, text and shape."""
    lines = sorted({f"{kind} {text} {shape.aspect:.2f} {shape.bits:x}\n" for kind, text, shape in glyphs})
    return zlib.compress("".join(lines).encode(), 9)
