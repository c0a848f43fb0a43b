"""Find the rack's tiles. One lettered tile is found by its outline, and the rest of its row by their colour."""

import re
from collections.abc import Iterator

from solver.screenshot.blobs import blobs_of
from solver.screenshot.glyphs import Glyphs
from solver.screenshot.ink import Face
from solver.screenshot.picture import Box, Picture, apart, as_plane, between, cut, edges
from solver.screenshot.tiles import is_tile

# A tile's outline is a step of at least this much in red, green or blue.
_EDGE = 20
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
# Above the board, a tile or two is more likely a player's initial or the app's logo.
_FEWEST_ELSEWHERE = 4


def _outlined(picture: Picture, region: Box, pitch: float) -> Iterator[Box]:
    """Yield the smooth patches in a region that have a tile's size and shape."""
    width = region.width
    edged = 0
    for plane in picture.colours:
        part = cut(plane, picture.width, region)
        edged |= edges(part, 1, _EDGE) | edges(part, width, _EDGE)
    # Every other row and column will do, once the edges are thick enough not to be missed.
    edged |= edged >> 8
    edged |= edged >> 8 * width
    smooth = as_plane(edged, width * region.height).translate(between(0, 0))
    halved = b"".join([smooth[start : start + width : 2] for start in range(0, len(smooth), 2 * width)])
    for blob in blobs_of(halved, (width + 1) // 2):
        left, top, right, bottom = (2 * side for side in blob.box)
        box = Box(region.left + left, region.top + top, region.left + right, region.top + bottom).grown(2, 2)
        is_square = _NARROWEST < box.width / box.height < _WIDEST
        is_smooth = blob.area > _SMOOTH_SHARE * blob.box.width * blob.box.height
        if is_square and is_smooth and _SMALLEST * pitch < box.height < _LARGEST * pitch:
            yield box.within(picture.box)


def _has_letter(face: Face, glyphs: Glyphs, has_pairs: bool) -> bool:
    """Return whether a face is a tile whose letter can be read well."""
    if not is_tile(face, glyphs, has_pairs):
        return False
    return min(glyphs.compare(face.shape(face.tall_blobs()), "letter", "accented", "pair").values()) < _WORST_LETTER


def _columns_of_tile_colour(picture: Picture, tile: Box, face: Face) -> bytes:
    """Return a stencil, one row high, of the picture's columns that have this tile's colour at its level.

    A tile may be shaded from top to bottom, so each row is compared with the tile's own colour in that row.
    """
    width = picture.width
    inner = tile.grown(-tile.width * _RIM, -tile.height * _RIM)
    rows = range(inner.top, inner.bottom, inner.height // _ROWS_SAMPLED + 1)
    unlike = 0
    for row in rows:
        line = picture.part(Box(0, row, width, row + 1))
        greys = line.grey[inner.left : inner.right]
        # The pixel of that row that is surest to be background, though most of the row may be ink.
        place = inner.left + greys.index(sorted(greys, reverse=face.contrast < 0)[len(greys) // 6])
        differs = 0
        for plane in line.colours:
            differs |= apart(plane, plane[place : place + 1] * width, _SAME_COLOUR)
        unlike += differs
    return as_plane(unlike, width).translate(between(0, round(len(rows) * _MOST_UNLIKE)))


def _row_of(picture: Picture, tile: Box, face: Face) -> list[Box]:
    """Return the boxes of the tiles that are level with this one, blanks too, from left to right."""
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


def _rack_in(picture: Picture, region: Box, pitch: float, glyphs: Glyphs, has_pairs: bool) -> list[Box]:
    """Return the boxes of the most prominent row of tiles in a region, or none if it has no lettered tile."""
    if min(region.width, region.height) < _SMALLEST * pitch:
        return []
    lettered = {
        box: face
        for box in _outlined(picture, region, pitch)
        if _has_letter(face := Face(picture, box), glyphs, has_pairs)
    }
    if not lettered:
        return []
    rows = [[other for other in lettered if abs(other.bottom - box.bottom) < box.height / 4] for box in lettered]
    row = max(rows, key=lambda boxes: sum(box.height for box in boxes))
    tile = sorted(row, key=lambda box: box.width * box.height)[len(row) // 2]
    return [box for box in _row_of(picture, tile, lettered[tile]) if box.meets(region)]


def find_rack(picture: Picture, board: Box, pitch: float, glyphs: Glyphs, has_pairs: bool) -> list[Box]:
    """Return the boxes of the rack's tiles from left to right, or none if no rack is found.

    It is nearly always under the board, so that is tried first. `has_pairs` is whether any tile has two letters.
    """
    whole = picture.box
    if rack := _rack_in(picture, whole._replace(top=min(board.bottom, whole.bottom)), pitch, glyphs, has_pairs):
        return rack
    for region in (
        whole._replace(bottom=board.top),
        whole._replace(left=board.right),
        whole._replace(right=board.left),
    ):
        if len(rack := _rack_in(picture, region, pitch, glyphs, has_pairs)) >= _FEWEST_ELSEWHERE:
            return rack
    return []
