"""Measure what each tile's letter and corner value look like, and whether it has a blank's mark.

No letter is decided here. choosing.py does that, from the costs.
"""

from operator import itemgetter
from statistics import median
from typing import NamedTuple

from solver.screenshot.blobs import Blob
from solver.screenshot.glyphs import Costs, Glyphs, lowest_cost
from solver.screenshot.ink import Face, group_by_colour
from solver.screenshot.marks import SMALLEST_ENCLOSURE, Usual, costs_at_any_tilt, enclosed_letter, usual_of
from solver.screenshot.picture import Box, around
from solver.screenshot.values import find_corner, read_value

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
# A value is clear if it costs less than the first of these, and may be some other mark if more than the second.
_CLEAR_VALUE = 0.14
_POOR_VALUE = 0.2
_NO_VALUE = 1
# A tile gets a second look if its letter costs this much more than is usual on its board.
_UNUSUAL_COST = 0.03
# It is tilted if a tilt makes it cost this much less, and less than the most that a good reading costs.
_TILT_GAIN = 0.03
_WORST_TILTED = 0.1
# A letter is hidden if a badge covers more than this share of where letters usually are.
_HIDDEN_SHARE = 0.4
# Ink is a blot if it fills more than this share of a box that is too wide for an I.
_BLOT_FILL = 0.74
_WIDEST_I = 0.6
# A colour is odd if no more than this many tiles have it. With more, it is most likely the last move's.
_MOST_ODD_COLOURED = 2


class Appearance(NamedTuple):
    """What one tile looks like: the cost of each letter and each value, and whether a badge covers them."""

    letters: Costs
    values: Costs | None
    """Empty if its corner is bare. None if that is covered, or if these tiles show no values."""
    is_covered: bool
    is_value_covered: bool
    is_hidden: bool = False
    """Whether so much of its letter is covered that any reading of it is a guess."""
    is_enclosed: bool = False
    """Whether its letter is in a disc or an outline."""
    is_tilted: bool = False
    has_odd_colour: bool = False
    """Whether few of the other tiles have its colours."""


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
        # The dot of a Turkish İ never touches it, so ink with no accent is not one.
        del whole["İ"]
        return whole
    if any(blob.box.bottom < tall[0].box.top for blob in accents):
        # Scaled to a square, an İ is as like an I as can be. The key "i" stands for the capital I.
        del whole["i"]
    # They may be only specks.
    bare = glyphs.compare(face.shape(tall, usual), "letter")
    accent_share = sum(blob.area for blob in accents) / sum(blob.area for blob in tall)
    costs = {text: min(whole.get(text, 1), bare.get(text, 1) + min(accent_share, _SPECK_COST)) for text in bare | whole}
    return dict(sorted(costs.items(), key=itemgetter(1)))


def _letter_costs_beside_value(face: Face, corner: Box, usual: Box, glyphs: Glyphs) -> Costs:
    """Return a face's letter costs, read with or without the value's corner, whichever is clearer.

    A wide letter may run into the value. The face's blobs are swapped for the second reading, and then put back.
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
    return min(readings, key=lowest_cost)


def _is_hidden(face: Face, usual: Box, has_odd_colour: bool) -> bool:
    """Return whether a badge covers much of a face's letter, or its ink is a solid blot."""
    if face.badge and face.badge.box.within(usual).area > _HIDDEN_SHARE * usual.area:
        return True
    return any(
        blob.area > _BLOT_FILL * blob.box.area and blob.box.width > _WIDEST_I * blob.box.height
        for blob in face.tall_blobs()
        if blob.box.height > usual.height or has_odd_colour
    )


def _value_cost(appearance: Appearance) -> float:
    """Return how unlike any value a tile's corner is. That is `_NO_VALUE` if it is bare, is covered or shows a 0."""
    if not appearance.values:
        return _NO_VALUE
    value = min(appearance.values, key=appearance.values.__getitem__)
    return _NO_VALUE if value == "0" else appearance.values[value]


def _with_marks(appearance: Appearance, face: Face, usual: Usual, is_unusual: bool, glyphs: Glyphs) -> Appearance:
    """Return a tile's appearance after a second look, for a letter that is enclosed or tilted.

    `is_unusual` is whether its letter was read less well than the others on its board.
    """
    tall = face.tall_blobs()
    is_taller = around([blob.box for blob in tall]).height >= SMALLEST_ENCLOSURE * usual.letter.height
    # A premium's tint under a tile is like a faint enclosure, but such a tile has a value and a plain letter.
    may_be_faint = is_taller or _value_cost(appearance) == _NO_VALUE
    if enclosed := enclosed_letter(face, usual, glyphs, may_be_faint):
        # A faint enclosure leaves the letter clear, and taking its edge off may cut the letter.
        letters = enclosed if is_taller else min(enclosed, appearance.letters, key=lowest_cost)
        return appearance._replace(letters=letters, is_enclosed=True, is_hidden=False, is_value_covered=False)
    if is_unusual and not appearance.is_hidden and _value_cost(appearance) > _POOR_VALUE:
        upright = min(lowest_cost(appearance.letters), lowest_cost(glyphs.compare(face.shape(tall), "letter")))
        tilted = costs_at_any_tilt(tall, glyphs)
        if lowest_cost(tilted) < min(upright - _TILT_GAIN, _WORST_TILTED):
            return appearance._replace(letters=tilted, is_tilted=True)
    return appearance


def appearances_of(faces: list[Face], glyphs: Glyphs) -> list[Appearance]:
    """Return what each tile looks like. The faces must be of one size, and each must have a letter."""
    if not faces:
        return []
    corner = find_corner(faces, glyphs)
    usual = usual_of(faces)
    groups = group_by_colour(dict(enumerate(faces)))
    odd = {place for group in groups[1:] if len(group) <= _MOST_ODD_COLOURED for place in group}
    appearances = []
    for place, face in enumerate(faces):
        # The corner is measured in the face's surround, which is larger than the face.
        corner_on_face = corner.moved(-face.inset) if corner else Box(0, 0, 0, 0)
        values = read_value(face, corner, glyphs) if corner else None
        appearance = Appearance(
            letters=_letter_costs_beside_value(face, corner_on_face, usual.letter, glyphs),
            values=values,
            is_covered=bool(face.badge),
            is_value_covered=bool(corner) and values is None,
            is_hidden=_is_hidden(face, usual.letter, place in odd),
            has_odd_colour=place in odd,
        )
        appearances.append(appearance)
    usual_cost = median(lowest_cost(appearance.letters) for appearance in appearances)
    for place, (face, appearance) in enumerate(zip(faces, appearances, strict=True)):
        is_unusual = lowest_cost(appearance.letters) > usual_cost + _UNUSUAL_COST
        # A tile that clearly shows a value is no blank.
        if _value_cost(appearance) >= _CLEAR_VALUE:
            appearances[place] = _with_marks(appearance, face, usual, is_unusual, glyphs)
    return appearances
