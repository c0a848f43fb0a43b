"""Measure how far a picture is from straight, by the slope at which its edges line up best."""

from math import radians, tan
from operator import mul

from solver.screenshot.picture import Picture, as_number, as_plane, edges

MOST_SKEW = 10
"""The furthest from straight, in degrees, that a picture may be."""
_FAINTEST_EDGE = 10
# In pixels. Within a strip this narrow, even the steepest edge stays in two or three rows.
_STRIP = 16
# Every other column of a strip is enough.
_COLUMN_STEP = 2
# In degrees. The search takes rough steps, and then fine ones around the best.
_ROUGH_STEP = 0.25
_FINE_STEP = 0.05
# Less than this moves the board's far side by about a pixel, which does no harm.
_LEAST_SKEW = 0.12
# Each row's count of edges has two bytes of a big integer.
_BITS_OF_A_ROW = 16


def _edges_by_strip(picture: Picture) -> list[int]:
    """Return, for each upright strip of the picture, how many level edges each of its rows has, as one number."""
    width = picture.width
    stencil = as_plane(edges(picture.grey, width, _FAINTEST_EDGE), len(picture.grey))
    strips = []
    for left in range(0, width - _STRIP + 1, _STRIP):
        counts = sum(as_number(stencil[column::width]) for column in range(left, left + _STRIP, _COLUMN_STEP))
        wide = bytearray(2 * picture.height)
        wide[::2] = as_plane(counts, picture.height)
        strips.append(as_number(bytes(wide)))
    return strips


def _sharpness(strips: list[int], height: int, degrees: float) -> int:
    """Return how much the edges gather in a few rows, once the strips are slid as a turn would slide them."""
    drop = _STRIP * tan(radians(degrees))
    room = round(abs(drop) * len(strips)) + 1
    middle = len(strips) / 2
    total = sum([strip << _BITS_OF_A_ROW * round(room + drop * (place - middle)) for place, strip in enumerate(strips)])
    counts = memoryview(as_plane(total, 2 * (height + 2 * room))).cast("H").tolist()
    return sum(map(mul, counts, counts))


def skew_of(picture: Picture) -> float:
    """Return by how many degrees a picture must be turned clockwise to be straight, or 0 if it is nearly so."""
    strips = _edges_by_strip(picture)

    def best_around(middle: float, reach: float, step: float) -> float:
        # Of angles that are as good, the first is taken, so the nearest come first.
        steps = sorted(range(-round(reach / step), round(reach / step) + 1), key=abs)
        angles = [middle + step * count for count in steps]
        return max(angles, key=lambda degrees: _sharpness(strips, picture.height, degrees))

    skew = best_around(best_around(0, MOST_SKEW, _ROUGH_STEP), _ROUGH_STEP, _FINE_STEP)
    return round(skew, 2) if abs(skew) >= _LEAST_SKEW else 0
