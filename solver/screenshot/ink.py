"""Separate what is printed on one square or tile from its background.

A *face* is the picture of one square. Its background is its median colour, and its *ink* is whatever is far from that.
Its *core* is its middle, where a letter is sure to be, and its *surround* is the square and a little more.
"""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import compress

from solver.screenshot.blobs import Blob, blobs_of, filled_in, stencil_of
from solver.screenshot.glyphs import Shape, bits_of, shape_of
from solver.screenshot.picture import (
    Box,
    Colour,
    Picture,
    apart,
    around,
    as_number,
    as_plane,
    between,
    cut,
    distance,
    filled,
    median,
)

# The sizes here are shares of the square's side.
_MARGIN = 0.06
_SURROUND = 0.06
_SHORTEST_LETTER = 0.2
_SMALLEST_BADGE = 0.14
# These are differences between levels of grey, or of one colour, from 0 to 255.
_FAINTEST_INK = 30
SAME_COLOUR = 12
_SAME_INK = 28
# A colour that is this far from any blend of the background and the ink belongs to something else.
_FOREIGN = 60
# One pixel in this many is enough to find the background.
_SAMPLE_STEP = 7
# The core leaves out one part in this many on each side.
_CORE_PARTS = 5
# The most extreme pixels may be noise, so the contrast is measured one part in this many from the end.
_OUTLIER_PARTS = 50
# A pixel is ink if it has this share of the contrast.
_INK_SHARE = 0.5
# With this share, it has the ink's pure colour.
_SOLID_INK_SHARE = 0.8
# A border lies within one part in this many of a side.
_BORDER_PARTS = 8
_SURROUND_BORDER_PARTS = 6
# A row or a column there is a border if more than this share of it is ink.
_BORDER_ROW = 0.6
_BORDER_COLUMN = 0.75
# A blob there is one if it is longer than this share of the side, or this many times its thickness,
# as no accent is.
_LONG_EDGE = 0.5
_THIN_EDGE = 8
# A badge fills at least this share of its box, which a thin outline does not.
_BADGE_FILL = 0.4
# A blob belongs to the same text as the tallest if it has this share of its height.
_NEARLY_AS_TALL = 0.65
# It must also be level with more than this share of the tallest.
_LEVEL_WITH = 0.55


@lru_cache(maxsize=512)
def _blend(grey_background: int, grey_ink: int, background: int, ink: int) -> bytes:
    """Return a table from a pixel's grey to its red, green or blue, were it a blend of background and ink."""
    shares = (min(1, max(0, (grey - grey_background) / (grey_ink - grey_background))) for grey in range(256))
    return bytes(round(background + share * (ink - background)) for share in shares)


def _without_borders(stencil: bytes, width: int, parts: int = _BORDER_PARTS) -> bytes:
    """Return a stencil without the lines along its sides: a tile's own edge, or an outline around the last move.

    They are looked for within one part in `parts` of each side.
    """
    height = len(stencil) // width
    cleared = bytearray(stencil)
    for row in (*range(height // parts), *range(height - height // parts, height)):
        if stencil.count(1, row * width, (row + 1) * width) > _BORDER_ROW * width:
            cleared[row * width : (row + 1) * width] = bytes(width)
    for column in (*range(width // parts), *range(width - width // parts, width)):
        if stencil[column::width].count(1) > _BORDER_COLUMN * height:
            cleared[column::width] = bytes(height)
    return bytes(cleared)


class Face:
    """The face of a square, less a margin. Boxes are counted from its top left."""

    def __init__(self, picture: Picture, box: Box) -> None:
        self.side = box.height
        self._screenshot = picture
        margin = round(self.side * _MARGIN)
        self._box = box.grown(-margin, -margin)
        self.inset = margin + round(self.side * _SURROUND)
        """How far it is inside its `surround`."""
        self.picture = picture.part(self._box)
        self.colour: Colour = tuple(median(plane[::_SAMPLE_STEP]) for plane in self.picture.colours)
        self._background_grey = median(self.picture.grey[::_SAMPLE_STEP])
        self._core = self.picture.box.grown(-self.picture.width / _CORE_PARTS, -self.picture.height / _CORE_PARTS)
        self.contrast = self._find_contrast()
        """How much lighter the ink is than the background, or darker; 0 if there is none."""
        self.ink = self._find_ink() if self.contrast else self.colour
        self.badge = self._find_badge() if self.contrast else None
        """Something that lies over it, such as the last move's score."""
        self.blobs = self.find_blobs() if self.contrast else []

    def with_picture(self, picture: Picture) -> "Face":
        """Return the face of a square of the same size that shows this picture, which has no margin."""
        margin = round(self.side * _MARGIN)
        return Face(picture, picture.box.grown(margin, margin))

    def _find_contrast(self) -> int:
        """Return the ink's grey less the background's, or 0 if the core has no ink."""
        greys = sorted(cut(self.picture.grey, self.picture.width, self._core)[::2])
        background = self._background_grey
        darkest, lightest = (
            greys[len(greys) // _OUTLIER_PARTS] - background,
            greys[-len(greys) // _OUTLIER_PARTS] - background,
        )
        if max(lightest, -darkest) < _FAINTEST_INK:
            return 0
        # There is more of the ink than of any badge that reaches the middle.
        contrast = lightest if sum(greys) > background * len(greys) else darkest
        return contrast if abs(contrast) >= _FAINTEST_INK else 0

    def _inked(self, share: float) -> bytes:
        """Return the table that makes a stencil of whatever has at least this share of the ink's contrast."""
        level = round(self._background_grey + share * self.contrast)
        return between(level, 255) if self.contrast > 0 else between(0, level)

    def _find_ink(self) -> Colour:
        """Return the ink's colour."""
        planes = (self.picture.grey, *self.picture.colours)
        grey, *colours = [cut(plane, self.picture.width, self._core) for plane in planes]
        solid = grey.translate(self._inked(_SOLID_INK_SHARE))
        return tuple(median(bytes(compress(core, solid))) for core in colours)

    def _find_badge(self) -> Blob | None:
        """Return a solid patch of a third colour that reaches the face's edge, or None if there is none."""
        picture = self.picture
        foreign = 0
        for plane, background, ink in zip(picture.colours, self.colour, self.ink, strict=True):
            # Rounded, so that most tiles share a table.
            levels = (self._background_grey, self._background_grey + self.contrast, background, ink)
            table = _blend(*(level & ~7 for level in levels))
            foreign |= apart(plane, picture.grey.translate(table), _FOREIGN)
        smallest = self.side * _SMALLEST_BADGE
        if foreign.bit_count() < smallest**2:
            return None
        for blob in blobs_of(_without_borders(as_plane(foreign, len(picture.grey)), picture.width), picture.width):
            box = blob.box
            is_solid = min(box.width, box.height) >= smallest and blob.area >= _BADGE_FILL * box.width * box.height
            if is_solid and box.within(picture.box.grown(-smallest / 2, -smallest / 2)) != box:
                return filled_in(blob, round(self.side / 30), picture.box)
        return None

    def find_blobs(self, without: Box | None = None) -> list[Blob]:
        """Return the pieces of ink, leaving out borders, specks, any badge, and whatever is in the box `without`."""
        width = self.picture.width
        stencil = _without_borders(self.picture.grey.translate(self._inked(_INK_SHARE)), width)
        if self.badge:
            badge = stencil_of([self.badge], self.picture.box)
            stencil = as_plane(as_number(stencil) & ~as_number(badge), len(stencil))
        if without:
            stencil = filled(stencil, width, without, 0)
        largest_speck = self.side / 20
        return [blob for blob in blobs_of(stencil, width) if blob.area > largest_speck and not self._is_edge(blob)]

    def _is_edge(self, blob: Blob) -> bool:
        """Return whether a blob is what is left of a border, which is long or thin, and keeps to the face's sides."""
        width = self.picture.width
        thickness, length = sorted((blob.box.width, blob.box.height))
        if length < _LONG_EDGE * width and length < _THIN_EDGE * thickness:
            return False
        inner = self.picture.box.grown(-width / _BORDER_PARTS, -width / _BORDER_PARTS)
        return not any(Box(start, row, end, row + 1).meets(inner) for row, start, end in blob.runs)

    @cached_property
    def surround(self) -> Picture:
        """The whole square and a little more, as a value may be at its very edge. It has only the grey plane."""
        box = self._box.grown(self.inset, self.inset)
        screenshot = self._screenshot
        shown = box.within(screenshot.box)
        # Where that is outside the picture, it is taken to be background.
        background = bytes([self._background_grey])
        before = background * (shown.left - box.left)
        after = background * (box.right - shown.right)
        above = background * box.width * (shown.top - box.top)
        starts = range(shown.top * screenshot.width + shown.left, shown.bottom * screenshot.width, screenshot.width)
        rows = b"".join([before + screenshot.grey[start : start + shown.width] + after for start in starts])
        return Picture(box.width, box.height, [], (above + rows).ljust(box.width * box.height, background))

    def surround_blobs(self, share: float, has_outline: bool = False, within: Box | None = None) -> list[Blob]:
        """Return the blobs of `surround_stencil` that are wholly within a box, and do not reach in from outside."""
        surround = self.surround
        inside = surround.box.grown(-1, -1).within(within or surround.box)
        # Only those rows and one more each way are searched, which is enough to see a blob that goes on.
        band = surround.box._replace(top=inside.top - 1, bottom=inside.bottom + 1)
        stencil = self.surround_stencil(share, has_outline)[band.top * band.width : band.bottom * band.width]
        blobs = blobs_of(stencil, band.width, band.top)
        return [blob for blob in blobs if blob.box.within(inside) == blob.box]

    def surround_stencil(self, share: float, has_outline: bool = False) -> bytes:
        """Return a stencil of whatever in the surround has at least this share of the ink's contrast.

        With `has_outline`, long lines near its sides are left out.
        """
        stencil = self.surround.grey.translate(self._inked(share))
        return _without_borders(stencil, self.surround.width, _SURROUND_BORDER_PARTS) if has_outline else stencil

    def strongest_in(self, box: Box) -> float:
        """Return the share of the ink's contrast that the inkiest tenth of a box of the surround has."""
        greys = sorted(cut(self.surround.grey, self.surround.width, box), reverse=self.contrast > 0)
        return (greys[len(greys) // 10] - self._background_grey) / self.contrast if greys else 0

    def tall_blobs(self) -> list[Blob]:
        """Return the blobs of the main text: a tile's letter, or a premium's two. An unprinted square has none."""
        central = [blob for blob in self.blobs if blob.box.meets(self._core)]
        tallest = max((blob.box.height for blob in central), default=0)
        if tallest < self.side * _SHORTEST_LETTER:
            return []
        row = max(central, key=lambda blob: blob.box.height).box
        return [
            blob
            for blob in self.blobs
            if blob.box.height >= _NEARLY_AS_TALL * tallest
            and blob.box.within(row.grown(self.side, 0)).height > _LEVEL_WITH * tallest
        ]

    def shape(self, blobs: list[Blob], usual: Box | None = None) -> Shape:
        """Return the shape that some blobs make together, with any part under a badge marked as hidden.

        `usual` is where other tiles have their letters, which tells how far this one goes on under a badge.
        """
        box = around([blob.box for blob in blobs])
        if not (self.badge and self.badge.box.grown(1, 1).meets(box)):
            return shape_of(stencil_of(blobs, box), box.width)
        if usual:
            # Letters are centred, so the hidden side is the mirror image of the side that shows.
            twice_centre = usual.left + usual.right
            if self.badge.box.right > box.right:
                hidden = usual._replace(left=box.left, right=twice_centre - box.left)
            else:
                hidden = usual._replace(left=twice_centre - box.right, right=box.right)
            box = around([box, hidden]).within(self.picture.box)
        covered = cut(stencil_of([self.badge], self.picture.box), self.picture.width, box)
        return shape_of(stencil_of(blobs, box), box.width)._replace(hidden=bits_of(covered, box.width))


def group_by_colour(faces: Mapping[int, Face]) -> list[list[int]]:
    """Return the squares in groups that have the same background and ink, the largest group first."""
    groups: list[list[int]] = []
    for square, face in faces.items():
        for group in groups:
            other = faces[group[0]]
            if distance(face.colour, other.colour) <= SAME_COLOUR and distance(face.ink, other.ink) <= _SAME_INK:
                group.append(square)
                break
        else:
            groups.append([square])
    return sorted(groups, key=len, reverse=True)
