"""Find the rack's tiles. One lettered tile is found by its outline, and the rest of its row by their colour."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from solver.screenshot.blobs import blobs_of
from solver.screenshot.close_up import CloseUp, close_up, strips_around
from solver.screenshot.frame import Frame
from solver.screenshot.glyphs import Glyphs
from solver.screenshot.ink import Face
from solver.screenshot.picture import Box, Picture, apart, around, as_number, as_plane, between, edges
from solver.screenshot.tiles import is_tile

# A tile's outline is a step of at least this much in red, green or blue. The first nearly always serves, a faint
# outline needs the second, and a tile with a grain or heavy shading needs the third.
_EDGES = (20, 10, 36)
# These bound the height of a rack's tile, in pitches of the board.
_SMALLEST = 0.8
_LARGEST = 4.2
# A tile is about square: these bound its width over its height.
_NARROWEST = 0.7
_WIDEST = 1.3
# A tile is smooth over more than this share of its box.
_SMOOTH_SHARE = 0.4
# Two tiles of one rack differ by less than this in each of red, green and blue.
_SAME_COLOUR = 34
# A patch whose best reading costs this much is a button or a picture.
_WORST_LETTER = 0.13
# A tile's colour is sampled in about this many rows.
_ROWS_SAMPLED = 24
# The sample leaves out this share of the tile on each side.
_RIM = 0.12
# A column belongs to a tile unless more than this share of those rows are of another colour.
_MOST_UNLIKE = 0.8
# A stretch of the tiles' colour is a tile only if it is longer than this many tile widths.
_SHORTEST_STRETCH = 0.75
# Stretches that together span fewer tile widths than this are parts of one tile.
_ONE_TILE = 1.08
# What is over and under a tile is looked at this share of its height away.
_JUST_OUTSIDE = 0.15
# Two tiles of one rack differ in size and in level by less than this share of their height.
_SAME_SIZE = 0.15
# A tile is in step with the rest of its rack if it is within this share of their spacing of where it should be.
_IN_STEP = 0.15
_FEWEST_FOR_A_SPACING = 3
# Anywhere but under the board, a tile or two is more likely a player's initial or the app's logo.
_FEWEST_ELSEWHERE = 4


@dataclass(frozen=True)
class Rack:
    """A row of tiles beside the board."""

    faces: list[Face]
    """From left to right."""
    box: Box
    """Where it is in the scene."""
    clear_letters: int
    """How many of the faces have a letter that can be read well."""
    odd_places: list[int]
    """The places of the tiles that have another colour than the rest, and so may be empty slots."""

    @property
    def is_clear(self) -> bool:
        """Whether all that is printed on it can be read well."""
        return self.clear_letters == sum(bool(face.tall_blobs()) for face in self.faces)


@dataclass(frozen=True)
class Expected:
    """What the board tells of its rack."""

    size: int
    """How many tiles a full rack has."""
    is_full: bool
    """Whether the board has so few tiles that both players must still have full racks."""
    has_pairs: bool
    """Whether any tile has two letters."""


def tile_shaped_patches(close: CloseUp, faintest_edge: int = _EDGES[0]) -> Iterator[Box]:
    """Yield the smooth patches of a close-up that have a tile's size and shape."""
    picture = close.picture
    width = picture.width
    edged = 0
    for plane in picture.colours:
        edged |= edges(plane, 1, faintest_edge) | edges(plane, width, faintest_edge)
    # Every other row and column will do, once the edges are thick enough not to be missed.
    edged |= edged >> 8
    edged |= edged >> 8 * width
    smooth = as_plane(edged, len(picture.grey)).translate(between(0, 0))
    halved = b"".join([smooth[start : start + width : 2] for start in range(0, len(smooth), 2 * width)])
    for blob in blobs_of(halved, (width + 1) // 2):
        box = Box(*(2 * side for side in blob.box)).grown(2, 2)
        is_square = _NARROWEST < box.width / box.height < _WIDEST
        is_smooth = blob.area > _SMOOTH_SHARE * blob.box.area
        if is_square and is_smooth and _SMALLEST * close.pitch < box.height < _LARGEST * close.pitch:
            yield box.within(picture.box)


def _has_letter(face: Face, glyphs: Glyphs, has_pairs: bool) -> bool:
    """Return whether a face is a tile whose letter can be read well."""
    if not is_tile(face, glyphs, has_pairs):
        return False
    return min(glyphs.compare(face.shape(face.tall_blobs()), "letter", "accented", "pair").values()) < _WORST_LETTER


def _unlike(line: Picture, colour_of: Picture, place: int) -> int:
    """Return, as a number, the stencil of the pixels in a line that differ from one pixel of another line."""
    differs = 0
    for plane, other in zip(line.colours, colour_of.colours, strict=True):
        differs |= apart(plane, other[place : place + 1] * line.width, _SAME_COLOUR)
    return differs


def _columns_of_tile_colour(picture: Picture, tile: Box, face: Face) -> bytes:
    """Return a stencil, one row high, of the picture's columns that have this tile's colour where it does.

    A column that also has that colour both above and below the tile is left out.

    A tile may be shaded from top to bottom, so each row is compared with the tile's own colour in that row.
    """
    width = picture.width
    inner = tile.grown(-tile.width * _RIM, -tile.height * _RIM)
    rows = range(inner.top, inner.bottom, inner.height // _ROWS_SAMPLED + 1)
    # Each row, with the pixel of the tile in it that is surest to be background: one that is far from the ink's
    # grey, but not the very furthest, which may be noise.
    samples = []
    for row in rows:
        line = picture.part(Box(0, row, width, row + 1))
        greys = line.grey[inner.left : inner.right]
        samples.append((line, inner.left + greys.index(sorted(greys, reverse=face.contrast < 0)[len(greys) // 6])))
    unlike = sum(_unlike(line, line, place) for line, place in samples)
    alike = as_number(as_plane(unlike, width).translate(between(0, round(len(rows) * _MOST_UNLIKE))))
    # Wallpaper may have the tiles' colour, but it does not end where they do.
    _, above, _, below = tile.grown(0, _JUST_OUTSIDE * tile.height)
    ends = 0
    for row, sample in ((max(above, 0), samples[0]), (min(below, picture.height - 1), samples[-1])):
        ends |= _unlike(picture.part(Box(0, row, width, row + 1)), *sample)
    return as_plane(alike & ends, width)


def _boxes_by_colour(picture: Picture, tile: Box, face: Face) -> list[Box]:
    """Return the boxes of the tiles that are level with this one and have its colour, from left to right."""
    ends_by_start: dict[int, int] = {}
    start = None
    for run in re.finditer(b"\1+", _columns_of_tile_colour(picture, tile, face)):
        # A letter and a value, one over the other, may part a tile's run.
        if start is None or run.end() - start >= _ONE_TILE * tile.width:
            start = run.start()
        ends_by_start[start] = run.end()
    boxes = []
    for start, end in ends_by_start.items():
        length = end - start
        # Tiles that touch make one run.
        count = round(length / tile.width) if length > _SHORTEST_STRETCH * tile.width else 0
        for place in range(count):
            centre = start + round(length * (place + 0.5) / count)
            box = tile._replace(left=centre - tile.width // 2, right=centre + tile.width // 2)
            boxes.append(box.within(picture.box))
    return boxes


def _is_like(box: Box, tile: Box) -> bool:
    """Return whether a patch has a tile's size, and is level with it."""
    differences = (box.top - tile.top, box.bottom - tile.bottom, box.width - tile.width)
    return max(map(abs, differences)) < _SAME_SIZE * tile.height


def _is_among(box: Box, row: list[Box]) -> bool:
    """Return whether a row has a box of the same tile."""
    return any(abs(box.centre - other.centre) < box.width / 2 for other in row)


def _is_in_step(box: Box, row: list[Box]) -> bool:
    """Return whether a box is a whole number of the row's spacings from the nearest other tile of that row."""
    others = [other.centre for other in row if other != box]
    if len(others) < _FEWEST_FOR_A_SPACING:
        return True
    spacing = median_low([right - left for left, right in pairwise(others)])
    steps = min(abs(centre - box.centre) for centre in others) / spacing
    return abs(steps - round(steps)) < _IN_STEP


def _closest_together(row: list[Box], size: int) -> list[Box]:
    """Return the `size` neighbours in a row that span the least, as a button beside the rack stands further off."""
    stretches = [row[first : first + size] for first in range(max(1, len(row) - size + 1))]
    return min(stretches, key=lambda boxes: boxes[-1].right - boxes[0].left)


def _rack_in(close: CloseUp, faintest_edge: int, glyphs: Glyphs, expected: Expected) -> Rack | None:
    """Return the most prominent row of tiles in a close-up, or None if it has no row of letters."""
    picture = close.picture
    patches = list(tile_shaped_patches(close, faintest_edge))
    lettered = {box: face for box in patches if _has_letter(face := Face(picture, box), glyphs, expected.has_pairs)}
    if not lettered:
        return None
    rows = [[other for other in lettered if abs(other.bottom - box.bottom) < box.height / 4] for box in lettered]
    outlined = max(rows, key=lambda boxes: sum(box.height for box in boxes))
    tile = sorted(outlined, key=lambda box: box.area)[len(outlined) // 2]
    by_colour = _boxes_by_colour(picture, tile, lettered[tile])
    missed_by_colour = [box for box in patches if _is_like(box, tile) and not _is_among(box, by_colour)]
    # Tiles that have the colour of the page are known by their outlines alone.
    found = sorted(by_colour + [box for box in missed_by_colour if box in lettered])
    closest = _closest_together(found, expected.size)
    sure = [box for box in closest if _is_in_step(box, closest) or _is_among(box, outlined)]
    # A blank may have a colour of its own, but so has an empty slot.
    odd = [box for box in missed_by_colour if box not in lettered and _is_in_step(box, sure)]
    row = sorted(sure + odd) if expected.is_full and len(sure) + len(odd) == expected.size else sure
    faces = [Face(picture, box) for box in row]
    clear_letters = sum(_has_letter(face, glyphs, expected.has_pairs) for face in faces)
    if 2 * clear_letters <= sum(bool(face.tall_blobs()) for face in faces):
        return None
    odd_places = [place for place, box in enumerate(row) if box in odd]
    return Rack(faces, close.in_whole(around(row)), clear_letters, odd_places)


def _best_rack_in(close: CloseUp, glyphs: Glyphs, expected: Expected) -> Rack | None:
    """Return the rack in a close-up, or None. Edges of each contrast are tried until one gives a whole, clear rack."""
    best = None
    for faintest_edge in _EDGES:
        rack = _rack_in(close, faintest_edge, glyphs, expected)
        if rack and (not best or rack.clear_letters > best.clear_letters):
            best = rack
        if best and best.is_clear and (len(best.faces) == expected.size or not expected.is_full):
            break
    return best


def find_rack(picture: Picture, frame: Frame, glyphs: Glyphs, expected: Expected) -> Rack | None:
    """Return the rack that is near a board, or None. It is nearly always under the board, so that is tried first."""
    for side, strip in strips_around(picture, frame).items():
        rack = _best_rack_in(close_up(picture, strip, frame.pitch), glyphs, expected)
        if rack and (side == "below" or rack.clear_letters >= _FEWEST_ELSEWHERE):
            return rack
    return None
