"""Tell which faces are tiles, and measure what each tile's letter and corner value look like.

No letter is decided here. choosing.py does that, from the costs.
"""

from operator import itemgetter
from typing import NamedTuple

from solver.screenshot.blobs import Blob
from solver.screenshot.glyphs import Costs, Glyphs
from solver.screenshot.ink import Face
from solver.screenshot.picture import Box, around, median_box
from solver.screenshot.values import find_corner, read_value

# Wide ink that costs this much as a letter is something else.
_WORST_WIDE_LETTER = 0.2
# As shares of the letter's height, how far an accent may lie beside it, and above or below it.
_ACCENT_ACROSS = 0.25
_ACCENT_DOWN = 0.45
# How far a second digit reaches beside the corner, as a share of the corner's height.
_SECOND_DIGIT = 0.8
# Ink in the corner may be a digit if it has more than this share of the corner's height.
_DIGIT_HEIGHT = 0.6
# A piece at the top or bottom that is this many times as wide as it is tall is the tile's edge.
_EDGE_ASPECT = 4
# The most that it costs to take an accent for a speck.
_SPECK_COST = 0.1


class Appearance(NamedTuple):
    """What one tile looks like: the cost of each letter and each value, and whether a badge covers them."""

    letters: Costs
    values: Costs | None
    """Empty if its corner is bare. None if that is covered, or if these tiles show no values."""
    is_covered: bool
    is_value_covered: bool


def _lowest_cost(costs: Costs) -> float:
    return next(iter(costs.values()))


def is_tile(face: Face, glyphs: Glyphs, has_pairs: bool) -> bool:
    """Return whether a face is a lettered tile.

    One tall piece of ink is a letter. Two side by side are a premium's label or, if `has_pairs`, a tile such as CH.
    """
    if not (tall := face.tall_blobs()):
        return False
    shape = face.shape(tall)
    if len(tall) == 1 and shape.aspect < 1:
        return True
    # A label's letters may run together, and a badge may cut a letter in two.
    kinds = ["letter"] if len(tall) == 1 or face.badge else []
    if has_pairs:
        kinds.append("pair")
    if not kinds:
        return False
    cost = _lowest_cost(glyphs.compare(shape, *kinds))
    return cost < _lowest_cost(glyphs.compare(shape, "label")) and (cost < _WORST_WIDE_LETTER or bool(face.badge))


def _accents(face: Face, tall: list[Blob], corner: Box, usual: Box) -> list[Blob]:
    """Return the small blobs that belong to a letter: its accents, and any pieces that it has broken into."""
    boxes = [blob.box for blob in tall]
    # A badge may hide part of the letter.
    letter = around([*boxes, usual] if face.badge else boxes)
    reach = letter.grown(letter.height * _ACCENT_ACROSS, letter.height * _ACCENT_DOWN)
    digits = corner.grown(corner.height * _SECOND_DIGIT, 0)

    def belongs(box: Box) -> bool:
        is_edge = box.width > _EDGE_ASPECT * box.height and (box.top == 0 or box.bottom == face.picture.height)
        # A speck of the tile's rounded corner is neither beside the letter nor over or under it.
        is_in_line = box.meets(letter.grown(face.side, 0)) or box.meets(letter.grown(0, face.side))
        is_digit = box.meets(digits) and box.height > _DIGIT_HEIGHT * digits.height
        return box.within(reach) == box and is_in_line and not (is_edge or is_digit)

    return [blob for blob in face.blobs if blob not in tall and belongs(blob.box)]


def _letter_costs(face: Face, corner: Box, usual: Box, glyphs: Glyphs) -> Costs:
    """Return the cost of reading a face as each letter. `usual` is where most tiles have their letters."""
    tall = face.tall_blobs()
    accents = _accents(face, tall, corner, usual)
    kinds = ("letter", "accented", "pair") if len(tall) > 1 else ("letter", "accented")
    whole = glyphs.compare(face.shape(tall + accents, usual), *kinds)
    if not accents:
        # Its dot never touches it, and without that it is too like an I.
        del whole["İ"]
        return whole
    if any(blob.box.bottom < tall[0].box.top for blob in accents):
        # Scaled to a square, an İ is as like an I as can be.
        del whole["i"]
    # They may be only specks.
    bare = glyphs.compare(face.shape(tall, usual), "letter")
    accent_share = sum(blob.area for blob in accents) / sum(blob.area for blob in tall)
    costs = {text: min(whole.get(text, 1), bare.get(text, 1) + min(accent_share, _SPECK_COST)) for text in bare | whole}
    return dict(sorted(costs.items(), key=itemgetter(1)))


def _letter_costs_beside_value(face: Face, corner: Box, usual: Box, glyphs: Glyphs) -> Costs:
    """Return a face's letter costs, read with or without the value's corner, whichever is clearer.

    A wide letter may run into the value.
    """
    readings = [_letter_costs(face, corner, usual, glyphs)]
    if any(
        blob.box.within(corner).height > _DIGIT_HEIGHT * corner.height and blob.box.meets(corner)
        for blob in face.tall_blobs()
    ):
        blobs = face.blobs
        face.blobs = face.find_blobs(without=corner.grown(1, 0).within(face.picture.box))
        if face.tall_blobs():
            readings.append(_letter_costs(face, corner, usual, glyphs))
        face.blobs = blobs
    return min(readings, key=_lowest_cost)


def appearances_of(faces: list[Face], glyphs: Glyphs) -> list[Appearance]:
    """Return what each tile looks like. The faces must be of one size, and each must have a letter."""
    if not faces:
        return []
    corner = find_corner(faces)
    appearances = []
    usual = median_box([around([blob.box for blob in face.tall_blobs()]) for face in faces])
    for face in faces:
        corner_on_face = corner.moved(-face.inset) if corner else Box(0, 0, 0, 0)
        letters = _letter_costs_beside_value(face, corner_on_face, usual, glyphs)
        values = read_value(face, corner, glyphs) if corner else None
        appearances.append(Appearance(letters, values, bool(face.badge), bool(corner) and values is None))
    return appearances
