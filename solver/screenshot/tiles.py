"""Tell which faces are lettered tiles, and which are premium squares, stars or logos."""

from solver.screenshot.glyphs import Glyphs, lowest_cost
from solver.screenshot.ink import Face, group_by_colour
from solver.screenshot.marks import enclosed_letter, usual_of

# Wide ink that costs this much as a letter is something else.
_WORST_WIDE_LETTER = 0.2
# Ink is clearly a label if it costs this much less as one than as any letter.
_LABEL_LEAD = 0.08
# No board has more blanks than this.
_MOST_BLANKS = 4
# Squares of the same colours are all tiles, or none is, if at least this share of them agree.
_NEARLY_ALL = 0.75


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
    cost = lowest_cost(glyphs.compare(shape, *kinds))
    return cost < lowest_cost(glyphs.compare(shape, "label")) and (cost < _WORST_WIDE_LETTER or bool(face.badge))


def _is_label(face: Face, glyphs: Glyphs) -> bool:
    """Return whether a face clearly has a premium's label, and no letter."""
    shape = face.shape(face.tall_blobs())
    as_label = lowest_cost(glyphs.compare(shape, "label"))
    return as_label < lowest_cost(glyphs.compare(shape, "letter", "accented", "pair")) - _LABEL_LEAD


def tiles_among(faces: list[Face], size: int, glyphs: Glyphs, has_pairs: bool) -> dict[int, Face]:
    """Return the faces of a board that are tiles, by square and in order."""
    printed = {square: face for square, face in enumerate(faces) if face.tall_blobs()}
    tiles: dict[int, Face] = {}
    odd = []
    for group in group_by_colour(printed):
        lettered = [square for square in group if is_tile(faces[square], glyphs, has_pairs)]
        # A square that has the colours of several others is what nearly all of them are.
        if len(lettered) >= _NEARLY_ALL * len(group):
            lettered = [square for square in group if square in lettered or not _is_label(faces[square], glyphs)]
        elif len(lettered) <= (1 - _NEARLY_ALL) * len(group):
            lettered = []
        tiles |= {square: faces[square] for square in lettered}
        if len(group) <= _MOST_BLANKS:
            odd += group
    if tiles:
        usual = usual_of(list(tiles.values()))
        # A blank's outline and its letter look like a label's two letters.
        for square in odd:
            if (
                square not in tiles
                and _neighbours(square, size) & tiles.keys()
                and enclosed_letter(faces[square], usual, glyphs)
            ):
                tiles[square] = faces[square]
    # No word has one letter, so what stands alone is a star, a logo or a label.
    return {square: tiles[square] for square in sorted(tiles) if _neighbours(square, size) & tiles.keys()}


def _neighbours(square: int, size: int) -> set[int]:
    """Return the squares that are next to one."""
    beside = {other for other in (square - 1, square + 1) if other // size == square // size}
    return beside | {square - size, square + size}
