"""Read the value in a tile's corner.

Apps print it in different places, so the *corner*, which is the box of one digit in a face's surround, is learned from
the tiles themselves.
"""

from solver.screenshot.blobs import Blob, blobs_of, stencil_of
from solver.screenshot.glyphs import Costs, Glyphs, shape_of
from solver.screenshot.ink import Face
from solver.screenshot.picture import Box, around, cut, median_box

# A value's digits are thin, so they have less of the ink's contrast than a letter. With less than this, there are none.
_FAINTEST = 0.28
_TILES_SAMPLED = 20
# A digit and its neighbour are a 10 if they are this like one.
_LIKE_TEN = 0.22
# A reading that costs less than this needs no second try.
_CLEAR_COST = 0.14
# A digit that had to be cut from other ink costs this much more, as it may be only a part of that ink.
_CUT_COST = 0.06
# The shares of a digit's contrast at which it is tried, in order.
_USUAL_SHARE = 0.55
_SHARES = (_USUAL_SHARE, 0.4, 0.72)
# The share of the ink's contrast at which digits are looked for, before the corner is known.
_SEARCH_SHARE = 0.4
# A digit is taller than this share of the tile.
_SHORTEST_DIGIT = 0.1
# It is shorter than this share of the tile's letter.
_TALLEST_DIGIT = 0.7
# These are a digit's width over its height.
_NARROWEST = 0.15
_WIDEST = 1.2
_USUAL_ASPECT = 0.65
# The tiles show values if at least this share of them have a digit in the same place.
_AGREEING_SHARE = 0.35
# These are shares of the corner's height. A value's ink keeps within this reach of the corner, across and down.
_REACH_ACROSS = 1.3
_REACH_DOWN = 0.35
# Ink is in the corner if they share this much of the narrower one's width. A 10 may be centred on it.
_OVERLAP = 0.35
# Ink is a digit if it is this tall.
_DIGIT_HEIGHT = 0.65
# The other digit of a 10 is this tall, and lies within this width beside the corner.
_NEIGHBOUR_HEIGHT = 0.7
_NEIGHBOUR_WIDTH = 0.7
# The faint 1 of a 10 has more than this share of the contrast of its 0.
_FAINT_ONE = 0.45


def _digit_beside_letter(face: Face, has_outline: bool, glyphs: Glyphs) -> Box | None:
    """Return the box of the tallest blob beside the letter that could be a digit, or None."""
    letter = around([blob.box for blob in face.tall_blobs()]).moved(face.inset)
    digits = [
        blob
        for blob in face.surround_blobs(_SEARCH_SHARE, has_outline)
        if _SHORTEST_DIGIT * face.side < blob.box.height < _TALLEST_DIGIT * letter.height
        and _NARROWEST * blob.box.height < blob.box.width < _WIDEST * blob.box.height
        and not letter.left < blob.box.centre < letter.right
        # Rubbing out an outline leaves its rounded corners.
        and (not has_outline or min(_value_costs([blob], glyphs).values()) < _CLEAR_COST)
    ]
    return max((blob.box for blob in digits), key=lambda box: box.height, default=None)


def find_corner(faces: list[Face], glyphs: Glyphs) -> Box | None:
    """Return where in its surround a tile has one digit, or None if too few have one in the same place."""
    sample = faces[:: len(faces) // _TILES_SAMPLED + 1]
    for has_outline in (False, True):
        if digits := [box for face in sample if (box := _digit_beside_letter(face, has_outline, glyphs))]:
            corner = median_box(digits)
            # Most values are 1, which is narrower than the rest.
            corner = corner.grown(max(0, _USUAL_ASPECT * corner.height - corner.width) / 2, 0)
            if sum(map(corner.meets, digits)) >= _AGREEING_SHARE * len(sample):
                return corner
    return None


def _value_costs(blobs: list[Blob], glyphs: Glyphs) -> Costs:
    """Return the cost of reading these blobs together as each value."""
    box = around([blob.box for blob in blobs])
    return glyphs.compare(shape_of(stencil_of(blobs, box), box.width), "value")


def _costs_at_share(face: Face, corner: Box, share: float, glyphs: Glyphs, has_outline: bool = False) -> Costs | None:
    """Return each value's cost, taking for ink whatever has this share of the contrast; or None if no digit shows.

    `has_outline` is whether to rub out a line around the tile first.
    """
    height = corner.height
    # What goes further up or down is part of the letter.
    level = corner.grown(_REACH_ACROSS * height, _REACH_DOWN * height)
    blobs = face.surround_blobs(share, has_outline, within=level)
    own = [
        blob
        for blob in blobs
        if blob.box.within(corner).width >= _OVERLAP * min(blob.box.width, corner.width) and blob.box.meets(corner)
    ]
    if not own or around([blob.box for blob in own]).height < _DIGIT_HEIGHT * height:
        return None
    for other in blobs:
        if other not in own and other.box.height > _NEIGHBOUR_HEIGHT * height:
            both = _value_costs([*own, other], glyphs)
            if both["10"] < _LIKE_TEN:
                return both
    return _value_costs(own, glyphs)


def _has_ink_beside(face: Face, corner: Box, strength: float) -> bool:
    """Return whether there is ink where the other digit of a 10 would be. `strength` is the corner's own."""
    upper = corner._replace(bottom=corner.bottom - corner.height // 3)
    before = upper._replace(left=round(corner.left - _NEIGHBOUR_WIDTH * corner.height), right=corner.left - 1)
    after = upper._replace(left=corner.right + 1, right=round(corner.right + _NEIGHBOUR_WIDTH * corner.height))
    # Only on the side that is towards the middle, as the tile's own edge is on the other.
    inner = before if corner.left > face.surround.width / 2 else after
    return face.strongest_in(inner.within(face.surround.box)) > _FAINT_ONE * strength


def read_value(face: Face, corner: Box, glyphs: Glyphs) -> Costs | None:
    """Return the cost of reading a tile's corner as each value: no costs if it is bare, or None if it is covered."""
    width = face.surround.width
    corner = corner.within(face.surround.box)
    if face.badge and face.badge.box.moved(face.inset).meets(corner):
        return None
    # A wide letter may reach its edge.
    strength = min(1, face.strongest_in(corner.grown(0, -corner.height / 4)))
    if strength < _FAINTEST:
        # A thin digit may be just beside its place.
        return _costs_at_share(face, corner.grown(corner.height / 3, 0), _FAINTEST, glyphs) or {}
    best: Costs = {}
    # A blurred digit breaks up at one level and runs together at another.
    for share in _SHARES:
        costs = _costs_at_share(face, corner, strength * share, glyphs)
        if costs and min(costs.values()) < min(best.values(), default=1):
            best = costs
        if min(best.values(), default=1) < _CLEAR_COST:
            break
    share = strength * _USUAL_SHARE
    # It may touch the line that is drawn around a word.
    best = best or _costs_at_share(face, corner, share, glyphs, has_outline=True) or {}
    if not best:
        # It has run into the letter, and is cut off from that.
        blobs = blobs_of(cut(face.surround_stencil(share, has_outline=True), width, corner), corner.width)
        if any(blob.box.height > _DIGIT_HEIGHT * corner.height for blob in blobs):
            best = {value: cost + _CUT_COST for value, cost in _value_costs(blobs, glyphs).items()}
    if best and min(best, key=best.__getitem__) == "0" and _has_ink_beside(face, corner, strength):
        # The 1 of a 10 is faint, and may have run into the letter.
        return best | {"10": best["0"]}
    return best
