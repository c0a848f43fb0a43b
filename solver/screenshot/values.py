"""The value in a tile's corner. Where that is differs between apps, so it is learned from the tiles themselves."""

from solver.screenshot.blobs import Blob, blobs_of, stencil_of
from solver.screenshot.glyphs import Costs, Glyphs, shape_of
from solver.screenshot.ink import Face
from solver.screenshot.picture import Box, around, cut, median_box

# A value's digits are thin, so they have less of the ink's contrast than a letter. With less than this, there are none.
_FAINTEST = 0.28
_TILES_SAMPLED = 20
# A digit and its neighbour are a 10 if they are this like one.
_LIKE_TEN = 0.22
_CLEAR = 0.14


def _digit_beside_letter(face: Face) -> Box | None:
    letter = around([blob.box for blob in face.tall_blobs()]).moved(face.inset)
    digits = [
        box
        for box, _, _ in face.surround_blobs(0.4)
        if 0.1 * face.side < box.height < 0.7 * letter.height
        and 0.15 * box.height < box.width < 1.2 * box.height
        and not letter.left < (box.left + box.right) / 2 < letter.right
    ]
    return max(digits, key=lambda box: box.height, default=None)


def find_corner(faces: list[Face]) -> Box | None:
    """Where in its surround a tile has one digit, if most have one in the same place."""
    sample = faces[:: len(faces) // _TILES_SAMPLED + 1]
    digits = [box for face in sample if (box := _digit_beside_letter(face))]
    if not digits:
        return None
    corner = median_box(digits)
    # Most values are 1, which is narrower than the rest.
    corner = corner.grown(max(0, 0.65 * corner.height - corner.width) / 2, 0)
    return corner if sum(map(corner.meets, digits)) >= 0.35 * len(sample) else None


def _compared(blobs: list[Blob], glyphs: Glyphs) -> Costs:
    box = around([blob.box for blob in blobs])
    return glyphs.compare(shape_of(stencil_of(blobs, box), box.width), "value")


def _readings(face: Face, corner: Box, share: float, glyphs: Glyphs) -> Costs | None:
    """With the ink taken to be whatever has this share of the contrast."""
    height = corner.height
    # What goes further up or down is part of the letter.
    level = corner.grown(1.3 * height, 0.35 * height)
    blobs = [blob for blob in face.surround_blobs(share) if blob.box.within(level) == blob.box]
    own = [
        blob
        for blob in blobs
        if 2 * blob.box.within(corner).width >= min(blob.box.width, corner.width) and blob.box.meets(corner)
    ]
    if not own or around([blob.box for blob in own]).height < 0.65 * height:
        return None
    for other in blobs:
        if (
            other not in own
            and other.box.height > 0.7 * height
            and (both := _compared([*own, other], glyphs))["10"] < _LIKE_TEN
        ):
            return both
    return _compared(own, glyphs)


def _has_ink_beside(face: Face, corner: Box, strength: float) -> bool:
    upper = corner._replace(bottom=corner.bottom - corner.height // 3)
    before = upper._replace(left=round(corner.left - 0.7 * corner.height), right=corner.left - 1)
    after = upper._replace(left=corner.right + 1, right=round(corner.right + 0.7 * corner.height))
    # Only on the side that is towards the middle, as the tile's own edge is on the other.
    inner = before if corner.left > face.surround.width / 2 else after
    return face.strongest_in(inner.within(face.surround.box)) > 0.45 * strength


def read_value(face: Face, corner: Box, glyphs: Glyphs) -> Costs | None:
    """Empty if the corner is bare, and None if it is covered."""
    width, corner = face.surround.width, corner.within(face.surround.box)
    if face.badge and face.badge.box.moved(face.inset).meets(corner):
        return None
    # A wide letter may reach its edge.
    strength = min(1, face.strongest_in(corner.grown(0, -corner.height / 4)))
    if strength < _FAINTEST:
        # A thin digit may be just beside its place.
        return _readings(face, corner.grown(corner.height / 3, 0), _FAINTEST, glyphs) or {}
    best: Costs = {}
    # A blurred digit breaks up at one level and runs together at another.
    for share in (0.55, 0.4, 0.72):
        costs = _readings(face, corner, strength * share, glyphs)
        if costs and min(costs.values()) < min(best.values(), default=1):
            best = costs
        if min(best.values(), default=1) < _CLEAR:
            break
    if best and min(best, key=best.__getitem__) == "0" and _has_ink_beside(face, corner, strength):
        # The 1 of a 10 is faint, and may have run into the letter.
        return best | {"10": best["0"]}
    if best:
        return best
    # It has run into the letter or the tile's edge, and is cut off from that.
    blobs = blobs_of(cut(face.surround_stencil(strength * 0.55), width, corner), corner.width)
    return _compared(blobs, glyphs) if any(blob.box.height > 0.65 * corner.height for blob in blobs) else {}
