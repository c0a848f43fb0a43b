"""Read a letter that is drawn as some apps draw a blank's: inside a disc or an outline, or tilted.

An *enclosure* is a disc or an outline around a letter.
"""

from dataclasses import dataclass
from itertools import compress, product
from math import cos, radians
from operator import itemgetter

from solver.screenshot.blobs import Blob, blobs_of, filled_in, stencil_of
from solver.screenshot.glyphs import Costs, Glyphs, shape_of
from solver.screenshot.ink import Face, group_by_colour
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
    median,
    median_box,
    picture_of_planes,
)
from solver.screenshot.resampling import slightly_turned

# An enclosure differs from its tile by at least this much in red, green or blue.
_FAINT = 24
_STRONG = 64
# It is at least this many times as high as the other tiles' letters, which keeps a bold O or B from being one.
SMALLEST_ENCLOSURE = 1.18
# Its width and its height differ by no more than this share.
_MOST_OBLONG = 0.2
# With its inside, it fills at least this share of its box. A disc fills 0.79, and a square tilted by 20° fills 0.61.
_LEAST_FILL = 0.58
# What fills more than this share of the whole face is the tile itself, or an outline around the last move.
_WHOLE_FACE = 0.86
# It is unbroken over this share of its border, as an H or a W is not.
_CLOSED_SHARE = 0.93
# Its letter touches less than this share.
_TOUCHING_SHARE = 0.3
# An outline's thickness is not known, so each of these shares of the tile's side is taken off in turn.
_INSETS = (0.03, 0.06, 0.09)
# What is in an enclosure is a letter if it costs less than this.
_WORST_ENCLOSED = 0.16
# In degrees.
_TILTS = (-21, -14, -7, 7, 14, 21)
# A tilted reading costs this much more for each degree, so that an upright letter is not tilted into another.
_TILT_COST = 0.0006
_ALL_SET = bytes(255 if value else 0 for value in range(256))


@dataclass(frozen=True)
class Usual:
    """What most of the tiles on a board, or on a rack, are like."""

    letter: Box
    """Where on its face a tile has its letter."""
    colours: list[Colour]
    """The two commonest colours of the tiles. The second is usually the last move's."""


def usual_of(faces: list[Face]) -> Usual:
    """Return what most of these tiles are like."""
    letter = median_box([around([blob.box for blob in face.tall_blobs()]) for face in faces])
    groups = group_by_colour(dict(enumerate(faces)))
    return Usual(letter, [faces[group[0]].colour for group in groups[:2]])


def _enclosure(face: Face, letter_height: int, tile_colour: Colour, contrast: int) -> Blob | None:
    """Return the enclosure on a tile of this colour, with all that is inside it, or None if there is none."""
    picture = face.picture
    size = len(picture.grey)
    unlike_tile = 0
    for plane, level in zip(picture.colours, tile_colour, strict=True):
        unlike_tile |= apart(plane, bytes([level]) * size, contrast)
    enclosures = []
    for blob in blobs_of(as_plane(unlike_tile, size), picture.width):
        box = blob.box
        if box.height < SMALLEST_ENCLOSURE * letter_height or abs(box.width - box.height) > _MOST_OBLONG * box.height:
            continue
        solid = filled_in(blob, 0, picture.box)
        if (
            _LEAST_FILL * box.area <= solid.area <= _WHOLE_FACE * size
            and _share_of_border(blob, solid) >= _CLOSED_SHARE
        ):
            enclosures.append(solid)
    return min(enclosures, key=lambda solid: solid.area, default=None)


def _share_of_border(blob: Blob, solid: Blob) -> float:
    """Return how much of a solid blob's border another blob, within it, takes up."""
    own, whole, inner = (as_number(stencil_of([part], solid.box)) for part in (blob, solid, _shrunk(solid, 1)))
    border = whole & ~inner
    return (border & own).bit_count() / border.bit_count()


def _shrunk(solid: Blob, inset: int) -> Blob:
    """Return a solid, rounded blob less `inset` pixels all round. It keeps its box."""
    runs = []
    for place in range(inset, len(solid.runs) - inset):
        row, start, end = solid.runs[place]
        _, starts, ends = zip(*solid.runs[place - inset : place + inset + 1], strict=True)
        start, end = max(start + inset, *starts), min(end - inset, *ends)
        if start < end:
            runs.append((row, start, end))
    return Blob(solid.box, sum(end - start for _, start, end in runs), runs)


def _inside(picture: Picture, solid: Blob) -> Picture:
    """Return a picture in which all that is outside a blob has the blob's own background colour."""
    stencil = stencil_of([solid], picture.box)
    mask = as_number(stencil.translate(_ALL_SET))
    planes = []
    for plane in picture.colours:
        background = bytes([median(bytes(compress(plane, stencil)))]) * len(plane)
        planes.append(as_plane(as_number(plane) & mask | as_number(background) & ~mask, len(plane)))
    return picture_of_planes(planes, picture.width)


def costs_at_any_tilt(blobs: list[Blob], glyphs: Glyphs) -> Costs:
    """Return the cost of reading some ink as each letter, at the tilt that suits that letter best."""
    box = around([blob.box for blob in blobs])
    # With a margin, as a turn fills the corners with the colour of the first row.
    box = box.grown(1, 1)
    ink = picture_of_planes([stencil_of(blobs, box).translate(_ALL_SET)], box.width)
    costs: Costs = {}
    for degrees in (0, *_TILTS):
        turned = slightly_turned(ink, degrees)
        stencil = turned.grey.translate(between(128, 255))
        if not (pieces := blobs_of(stencil, turned.width)):
            continue
        crop = around([blob.box for blob in pieces])
        shape = shape_of(cut(stencil, turned.width, crop), crop.width)
        # The turn has left it too wide.
        shape = shape._replace(aspect=shape.aspect * cos(radians(degrees)) ** 2)
        for text, cost in glyphs.compare(shape, "letter", "accented").items():
            costs[text] = min(costs.get(text, 1), cost + _TILT_COST * abs(degrees))
    # Tilted, an İ cannot be told from an I.
    costs.pop("İ", None)
    return dict(sorted(costs.items(), key=itemgetter(1)))


def enclosed_letter(face: Face, usual: Usual, glyphs: Glyphs, may_be_faint: bool = True) -> Costs | None:
    """Return the cost of reading what is inside a face's enclosure as each letter, or None if it encloses no letter."""
    # JPEG's noise may blur a strong enclosure into its surroundings, when it is looked for as a faint one.
    contrasts = (_FAINT, _STRONG) if may_be_faint else (_STRONG,)
    # A large disc's colour is taken for the face's own.
    tries = product([face.colour, *usual.colours], contrasts)
    enclosure = next(filter(None, (_enclosure(face, usual.letter.height, *attempt) for attempt in tries)), None)
    if not enclosure:
        return None
    readings = []
    for inset in _INSETS:
        solid = _shrunk(enclosure, max(1, round(inset * face.side)))
        if not solid.area:
            continue
        inner = face.with_picture(_inside(face.picture, solid))
        # Two letters are a premium's label, in its rounded square.
        # What runs along the border is the rest of the outline, or of a Q.
        if len(tall := inner.tall_blobs()) == 1 and _share_of_border(tall[0], solid) < _TOUCHING_SHARE:
            [letter] = tall
            # Whatever is over or under the letter may be its accent.
            column = letter.box.grown(0, face.side)
            accents = [blob for blob in inner.blobs if blob != letter and blob.box.within(column) == blob.box]
            readings += [costs_at_any_tilt([letter, *more], glyphs) for more in ([[], accents] if accents else [[]])]
    good = [costs for costs in readings if min(costs.values()) < _WORST_ENCLOSED]
    return min(good, key=lambda costs: min(costs.values()), default=None)
