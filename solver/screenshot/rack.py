"""Where the rack's tiles are. One lettered tile is found by its outline, and the rest of its row by their colour."""

import re
from collections.abc import Iterator

from solver.screenshot.blobs import blobs_of
from solver.screenshot.glyphs import Glyphs
from solver.screenshot.ink import Face
from solver.screenshot.picture import Box, Picture, apart, as_plane, between, cut, edges
from solver.screenshot.tiles import is_tile

_EDGE = 20
# A rack's tile is from so many of the board's squares wide, to so many.
_SMALLEST, _LARGEST = 0.8, 4.2
_SAME_COLOUR = 34
_WORST_LETTER = 0.13
# Above the board, a tile or two is more likely a player's initial or the app's logo.
_FEWEST_ELSEWHERE = 4


def _outlined(picture: Picture, region: Box, pitch: float) -> Iterator[Box]:
    """The smooth patches of a tile's size and shape."""
    width, edged = region.width, 0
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
        is_square = 0.7 < box.width / box.height < 1.3 and blob.area > 0.4 * blob.box.width * blob.box.height
        if is_square and _SMALLEST * pitch < box.height < _LARGEST * pitch:
            yield box.within(picture.box)


def _has_letter(face: Face, glyphs: Glyphs, has_pairs: bool) -> bool:
    if not is_tile(face, glyphs, has_pairs):
        return False
    return min(glyphs.compare(face.shape(face.tall_blobs()), "letter", "accented", "pair").values()) < _WORST_LETTER


def _row_of(picture: Picture, tile: Box, face: Face) -> list[Box]:
    """The tiles that are level with this one, blanks too. A tile may be shaded from top to bottom."""
    width, inner = picture.width, tile.grown(-tile.width * 0.12, -tile.height * 0.12)
    rows = range(inner.top, inner.bottom, inner.height // 24 + 1)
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
    tiled = as_plane(unlike, width).translate(between(0, round(len(rows) * 0.8)))
    stretches: list[tuple[int, int]] = []
    for run in re.finditer(b"\1+", tiled):
        # A letter and a value, one over the other, may part a tile's run.
        is_same_tile = stretches and run.end() - stretches[-1][0] < 1.08 * tile.width
        stretches.append((stretches.pop()[0] if is_same_tile else run.start(), run.end()))
    boxes = []
    for start, end in stretches:
        length = end - start
        # Tiles that touch make one run.
        count = round(length / tile.width) if length > 0.75 * tile.width else 0
        for place in range(count):
            centre = start + round(length * (place + 0.5) / count)
            boxes.append(
                tile._replace(left=centre - tile.width // 2, right=centre + tile.width // 2).within(picture.box)
            )
    return boxes


def _rack_in(picture: Picture, region: Box, pitch: float, glyphs: Glyphs, has_pairs: bool) -> list[Box]:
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
    """From left to right. It is nearly always under the board."""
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
