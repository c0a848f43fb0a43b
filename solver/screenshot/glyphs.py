"""Recognise a piece of ink by comparing it with glyphs: samples of each text in many fonts, from data/glyphs.bin.

That file is a zlib stream of lines. Each has a glyph's kind, its text, its width over its height, and its bits in hex.
The kinds are `letter`, `accented`, `pair` (a tile of two letters), `label` (a premium's) and `value`.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import log
from operator import itemgetter
from typing import NamedTuple

SIDE = 20
"""Every shape is scaled to a square of this many bits each way."""
# Each row of bits has spare ones after it, so that thickening a glyph does not spill into the next row.
_STRIDE = SIDE + 2
_INSIDE = int(("1" * SIDE + "00") * SIDE, 2)
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")
# Stretched over the whole square, an I would be a block.
_NARROWEST = 0.6
# What it costs for one glyph to be e times as wide as the other.
_WIDTH_COST = 0.06
# A shape is compared as it is, and thickened once and twice.
_LAYERS = 3

Costs = dict[str, float]
"""By text, how unlike it a shape is: about the share of the pixels that differ. The best is first."""


def lowest_cost(costs: Costs) -> float:
    """Return the cost of the best reading."""
    return next(iter(costs.values()))


class Shape(NamedTuple):
    """Ink scaled to a square of bits. `aspect` is its width over its height before that."""

    bits: int
    aspect: float
    hidden: int = 0
    """The bits that something covers."""


@lru_cache(maxsize=512)
def _sampler(length: int, spread: int) -> "itemgetter[tuple[int, ...]]":
    """Return a function that picks `SIDE` items, evenly over `spread` places around a line's middle.

    For a place off the line's ends it picks item `length`, where the caller puts a 0.
    """
    places = (int((step + 0.5) * spread / SIDE + (length - spread) / 2 + spread) - spread for step in range(SIDE))
    return itemgetter(*(place if 0 <= place < length else length for place in places))


def bits_of(stencil: bytes, width: int) -> int:
    """Return a stencil scaled to a square, as the bits of one number."""
    height = len(stencil) // width
    rows = _sampler(height, height)([stencil[start : start + width] for start in range(0, len(stencil), width)])
    columns = _sampler(width, max(width, round(height * _NARROWEST)))
    return int(b"".join([bytes(columns(row + b"\0")) + b"\0\0" for row in rows]).translate(_AS_DIGITS), 2)


def shape_of(stencil: bytes, width: int) -> Shape:
    """Return the shape of a stencil that has been cropped to its ink."""
    return Shape(bits_of(stencil, width), width / (len(stencil) // width))


def _thickened(bits: int) -> int:
    """Return the bits with their neighbours on all four sides set too."""
    return (bits | bits << 1 | bits >> 1 | bits << _STRIDE | bits >> _STRIDE) & _INSIDE


def _stacked(layers: Iterable[int]) -> int:
    """Return several squares of bits as one number, so that one operation compares them all."""
    return sum(layer << place * SIDE * _STRIDE for place, layer in enumerate(layers))


def _layered(bits: int) -> int:
    """Return the bits stacked with two thickened copies.

    A stroke that is nearly in its place then differs less than one that is missing.
    """
    thicker = _thickened(bits)
    return _stacked([bits, thicker, _thickened(thicker)])


class Glyphs:
    """The samples in glyphs.bin, ready to be compared with."""

    def __init__(self, content: bytes) -> None:
        self._samples: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._log_aspects: dict[str, list[float]] = defaultdict(list)
        for line in zlib.decompress(content).decode().splitlines():
            kind, text, aspect, bits = line.split()
            self._samples[kind][text].append(_layered(int(bits, 16)))
            self._log_aspects[text].append(log(float(aspect)))
        self._log_aspect_ranges = {text: (min(widths), max(widths)) for text, widths in self._log_aspects.items()}

    def compare(self, shape: Shape, *kinds: str) -> Costs:
        """Return the cost of reading a shape as each text of these kinds, the best first. Hidden bits do not count."""
        bits = _layered(shape.bits)
        log_aspect = log(shape.aspect)
        costs = {}
        shown = _stacked([_INSIDE ^ _thickened(_thickened(shape.hidden))] * _LAYERS)
        pixels = shown.bit_count() or 1
        for kind in kinds:
            for text, samples in self._samples[kind].items():
                differences = map(bits.__xor__, samples)
                fewest = min(map(int.bit_count, map(shown.__and__, differences) if shape.hidden else differences))
                narrowest, widest = self._log_aspect_ranges[text]
                costs[text] = fewest / pixels + _WIDTH_COST * max(0, narrowest - log_aspect, log_aspect - widest)
        return dict(sorted(costs.items(), key=itemgetter(1)))


def packed(glyphs: Iterable[tuple[str, str, Shape]]) -> bytes:
    """Return the content of glyphs.bin, from each glyph's kind, text and shape."""
    lines = sorted({f"{kind} {text} {shape.aspect:.2f} {shape.bits:x}\n" for kind, text, shape in glyphs})
    return zlib.compress("".join(lines).encode(), 9)
