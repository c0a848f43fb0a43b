"""Which faces are tiles, and what each tile's letter and corner value look like."""

from typing import NamedTuple

from solver.screenshot.blobs import Blob
from solver.screenshot.glyphs import Costs, Glyphs
from solver.screenshot.ink import Face
from solver.screenshot.picture import Box, around, median_box
from solver.screenshot.values import find_corner, read_value

_WORST_WIDE_LETTER = 0.2


class Seen(NamedTuple):
    letters: Costs
    values: Costs | None
    """Empty if its corner is bare. None if that is covered, or if these tiles show no values."""
    is_covered: bool
    is_value_covered: bool


def _best(costs: Costs) -> float:
    return next(iter(costs.values()))


def is_tile(face: Face, glyphs: Glyphs, has_pairs: bool) -> bool:
    """One tall piece of ink is a letter, and two side by side a premium's label or a tile such as CH."""
    if not (tall := face.tall_blobs()):
        return False
    shape = face.shape(tall)
    if len(tall) == 1 and shape.aspect < 1:
        return True
    # A label's letters may run together, and a badge may cut a letter in two.
    kinds = ["letter"] * (len(tall) == 1 or bool(face.badge)) + ["pair"] * has_pairs
    if not kinds:
        return False
    cost = _best(glyphs.compare(shape, *kinds))
    return cost < _best(glyphs.compare(shape, "label")) and (cost < _WORST_WIDE_LETTER or bool(face.badge))


def _accents(face: Face, tall: list[Blob], corner: Box, usual: Box) -> list[Blob]:
    """With any pieces that the letter has broken into."""
    letter = around([blob.box for blob in tall] + [usual] * bool(face.badge))
    reach, digits = letter.grown(letter.height / 4, letter.height * 0.45), corner.grown(corner.height * 0.8, 0)

    def belongs(box: Box) -> bool:
        is_edge = box.width > 4 * box.height and (box.top == 0 or box.bottom == face.picture.height)
        # A speck of the tile's rounded corner is neither beside the letter nor over or under it.
        is_in_line = box.meets(letter.grown(face.side, 0)) or box.meets(letter.grown(0, face.side))
        is_digit = box.meets(digits) and box.height > 0.6 * digits.height
        return box.within(reach) == box and is_in_line and not (is_edge or is_digit)

    return [blob for blob in face.blobs if blob not in tall and belongs(blob.box)]


def _letter(face: Face, corner: Box, usual: Box, glyphs: Glyphs) -> Costs:
    tall = face.tall_blobs()
    more = _accents(face, tall, corner, usual)
    whole = glyphs.compare(face.shape(tall + more, usual), "letter", "accented", *["pair"] * (len(tall) > 1))
    if not more:
        # Its dot never touches it, and without that it is too like an I.
        del whole["İ"]
        return whole
    if any(blob.box.bottom < tall[0].box.top for blob in more):
        # Scaled to a square, an İ is as like an I as can be.
        del whole["i"]
    # They may be only specks.
    bare = glyphs.compare(face.shape(tall, usual), "letter")
    mark = sum(blob.area for blob in more) / sum(blob.area for blob in tall)
    both = {text: min(whole.get(text, 1), bare.get(text, 1) + min(mark, 0.1)) for text in bare | whole}
    return dict(sorted(both.items(), key=lambda item: item[1]))


def _letter_beside(face: Face, corner: Box, usual: Box, glyphs: Glyphs) -> Costs:
    """A wide letter may run into the value, so it is tried without that corner too."""
    readings = [_letter(face, corner, usual, glyphs)]
    if any(
        blob.box.within(corner).height > 0.6 * corner.height and blob.box.meets(corner) for blob in face.tall_blobs()
    ):
        blobs, face.blobs = face.blobs, face.find_blobs(without=corner.grown(1, 0).within(face.picture.box))
        if face.tall_blobs():
            readings.append(_letter(face, corner, usual, glyphs))
        face.blobs = blobs
    return min(readings, key=_best)


def look_at(faces: list[Face], glyphs: Glyphs) -> list[Seen]:
    """For tiles of one size, each of which has a letter."""
    if not faces:
        return []
    corner, seen = find_corner(faces), []
    usual = median_box([around([blob.box for blob in face.tall_blobs()]) for face in faces])
    for face in faces:
        letters = _letter_beside(face, corner.moved(-face.inset) if corner else Box(0, 0, 0, 0), usual, glyphs)
        values = read_value(face, corner, glyphs) if corner else None
        seen.append(Seen(letters, values, bool(face.badge), bool(corner) and values is None))
    return seen
