"""What is printed on one square or tile. Its background is its median colour, and its ink whatever is far from that."""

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
    middle,
)

# The sizes here are shares of the square's side.
_MARGIN, _SURROUND = 0.06, 0.06
_SHORTEST_LETTER = 0.2
_SMALLEST_BADGE = 0.14
_FAINTEST_INK = 30
SAME_COLOUR, _SAME_INK = 12, 28
# A colour that is this far from any blend of the background and the ink belongs to something else.
_FOREIGN = 60


@lru_cache(maxsize=512)
def _blend(grey_back: int, grey_ink: int, back: int, ink: int) -> bytes:
    """By a pixel's grey, what one of its colours would be if it were a blend of the background and the ink."""
    shares = (min(1, max(0, (grey - grey_back) / (grey_ink - grey_back))) for grey in range(256))
    return bytes(round(back + share * (ink - back)) for share in shares)


def _without_borders(stencil: bytes, width: int) -> bytes:
    """Less the lines that run along its sides, which are a tile's own edge or an outline around the last move."""
    height, cleared = len(stencil) // width, bytearray(stencil)
    for row in (*range(height // 8), *range(height - height // 8, height)):
        if stencil.count(1, row * width, (row + 1) * width) > 0.6 * width:
            cleared[row * width : (row + 1) * width] = bytes(width)
    for column in (*range(width // 8), *range(width - width // 8, width)):
        if stencil[column::width].count(1) > 0.75 * height:
            cleared[column::width] = bytes(height)
    return bytes(cleared)


class Face:
    """The face of a square, less a margin. Boxes are counted from its top left."""

    def __init__(self, picture: Picture, box: Box) -> None:
        self.side, self._whole = box.height, picture
        margin = round(self.side * _MARGIN)
        self._box = box.grown(-margin, -margin)
        self.inset = margin + round(self.side * _SURROUND)
        """How far it is inside its `surround`."""
        self.picture = picture.part(self._box)
        self.colour: Colour = tuple(middle(plane[::7]) for plane in self.picture.colours)
        self._back = middle(self.picture.grey[::7])
        self._core = self.picture.box.grown(-self.picture.width / 4.5, -self.picture.height / 4.5)
        self.contrast = self._find_contrast()
        """How much lighter the ink is than the background, or darker; 0 if there is none."""
        self.ink = self._find_ink() if self.contrast else self.colour
        self.badge = self._find_badge() if self.contrast else None
        """Something that lies over it, such as the last move's score."""
        self.blobs = self.find_blobs() if self.contrast else []

    def _find_contrast(self) -> int:
        greys, back = sorted(cut(self.picture.grey, self.picture.width, self._core)[::2]), self._back
        darkest, lightest = greys[len(greys) // 30] - back, greys[-len(greys) // 30] - back
        if max(lightest, -darkest) < _FAINTEST_INK:
            return 0
        # There is more of the ink than of any badge that reaches the middle.
        contrast = lightest if sum(greys) > back * len(greys) else darkest
        return contrast if abs(contrast) >= _FAINTEST_INK else 0

    def _inked(self, share: float) -> bytes:
        """The table for a stencil of what has at least this share of the ink's contrast."""
        level = round(self._back + share * self.contrast)
        return between(level, 255) if self.contrast > 0 else between(0, level)

    def _find_ink(self) -> Colour:
        cores = [cut(plane, self.picture.width, self._core) for plane in (self.picture.grey, *self.picture.colours)]
        solid = cores[0].translate(self._inked(0.8))
        return tuple(middle(bytes(compress(core, solid))) for core in cores[1:])

    def _find_badge(self) -> Blob | None:
        picture, foreign = self.picture, 0
        for plane, back, ink in zip(picture.colours, self.colour, self.ink, strict=True):
            # Rounded, so that most tiles share a table.
            table = _blend(*(level & ~7 for level in (self._back, self._back + self.contrast, back, ink)))
            foreign |= apart(plane, picture.grey.translate(table), _FOREIGN)
        least = self.side * _SMALLEST_BADGE
        if foreign.bit_count() < least**2:
            return None
        for blob in blobs_of(_without_borders(as_plane(foreign, len(picture.grey)), picture.width), picture.width):
            box = blob.box
            is_solid = min(box.width, box.height) >= least and blob.area >= 0.4 * box.width * box.height
            if is_solid and box.within(picture.box.grown(-least / 2, -least / 2)) != box:
                return filled_in(blob, round(self.side / 30), picture.box)
        return None

    def find_blobs(self, without: Box | None = None) -> list[Blob]:
        width = self.picture.width
        stencil = _without_borders(self.picture.grey.translate(self._inked(0.5)), width)
        if self.badge:
            stencil = as_plane(
                as_number(stencil) & ~as_number(stencil_of([self.badge], self.picture.box)), len(stencil)
            )
        if without:
            stencil = filled(stencil, width, without, 0)
        return [blob for blob in blobs_of(stencil, width) if blob.area > self.side / 20]

    @cached_property
    def surround(self) -> Picture:
        """The whole square and a little more, as a value may be at its very edge. It has only the grey plane."""
        box, whole = self._box.grown(self.inset, self.inset), self._whole
        shown = box.within(whole.box)
        # Where that is outside the picture, it is taken to be background.
        before, after = (bytes([self._back]) * pixels for pixels in (shown.left - box.left, box.right - shown.right))
        starts = range(shown.top * whole.width + shown.left, shown.bottom * whole.width, whole.width)
        rows = b"".join([before + whole.grey[start : start + shown.width] + after for start in starts])
        above = bytes([self._back]) * box.width * (shown.top - box.top)
        return Picture(box.width, box.height, [], (above + rows).ljust(box.width * box.height, bytes([self._back])))

    def surround_blobs(self, share: float) -> list[Blob]:
        """Of what has this share of the ink's contrast, less what reaches in from outside the tile."""
        surround = self.surround
        inside = surround.box.grown(-1, -1)
        blobs = blobs_of(self.surround_stencil(share), surround.width)
        return [blob for blob in blobs if blob.box.within(inside) == blob.box]

    def surround_stencil(self, share: float) -> bytes:
        return self.surround.grey.translate(self._inked(share))

    def strongest_in(self, box: Box) -> float:
        """The share of the ink's contrast that the inkiest pixels have, in a box of the surround."""
        greys = sorted(cut(self.surround.grey, self.surround.width, box), reverse=self.contrast > 0)
        return (greys[len(greys) // 10] - self._back) / self.contrast if greys else 0

    def tall_blobs(self) -> list[Blob]:
        """A tile's letter, or a premium's two."""
        central = [blob for blob in self.blobs if blob.box.meets(self._core)]
        tallest = max((blob.box.height for blob in central), default=0)
        if tallest < self.side * _SHORTEST_LETTER:
            return []
        row = max(central, key=lambda blob: blob.box.height).box
        return [
            blob
            for blob in self.blobs
            if blob.box.height >= 0.65 * tallest and blob.box.within(row.grown(self.side, 0)).height > 0.55 * tallest
        ]

    def shape(self, blobs: list[Blob], usual: Box | None = None) -> Shape:
        """`usual` is where other tiles have their letters, which tells how far this one goes on under a badge."""
        box = around([blob.box for blob in blobs])
        if not (self.badge and self.badge.box.grown(1, 1).meets(box)):
            return shape_of(stencil_of(blobs, box), box.width)
        if usual:
            mirrored = usual.left + usual.right - box.left, usual.left + usual.right - box.right
            is_at_right = self.badge.box.right > box.right
            hidden = (
                usual._replace(left=box.left, right=mirrored[0])
                if is_at_right
                else usual._replace(left=mirrored[1], right=box.right)
            )
            box = around([box, hidden]).within(self.picture.box)
        covered = cut(stencil_of([self.badge], self.picture.box), self.picture.width, box)
        return shape_of(stencil_of(blobs, box), box.width)._replace(hidden=bits_of(covered, box.width))


def alike(faces: Mapping[int, Face]) -> list[list[int]]:
    """The squares that look alike, the largest group first."""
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
