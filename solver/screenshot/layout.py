"""The premium squares: which game's board they make, or else what each of them is."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from solver.screenshot.glyphs import Glyphs
from solver.screenshot.ink import SAME_COLOUR, Face, alike
from solver.screenshot.picture import distance
from solver.tiles.games import GAMES

LABELS = {
    "d": "DL 2L DB 2B LD",
    "t": "TL 3L TB 3B LT",
    "q": "QL 4L",
    "D": "DW 2W DO 2O DP 2P MD",
    "T": "TW 3W TO 3O TP 3P MT",
    "Q": "QW 4W",
}
"""As the squares are labelled in English, Dutch, German, the Nordic languages, Spanish and French."""
# A badge or a shadow may spoil a square or two.
_MOST_ODD = 3
# A label that is further than this from every glyph is some other mark, and two closer than this may be each other.
_POOR, _CLOSE = 0.16, 0.004


class Layout(NamedTuple):
    game: str | None
    """The one that has this board."""
    marks: dict[int, str]
    """By square, for those with no tile."""
    unsure: list[int]


def _known(groups: list[list[int]], size: int) -> str | None:
    """The game on whose board each group's squares have one premium."""
    odd = {}
    for name, rules in GAMES.items():
        if len(rules.premiums) == size:
            marks = "".join(rules.premiums)
            odd[name] = sum(len(group) - max(Counter(marks[at] for at in group).values()) for group in groups)
    best = min(odd, key=odd.__getitem__)
    return best if odd[best] <= _MOST_ODD else None


def _label_costs(face: Face, glyphs: Glyphs) -> dict[str, float] | None:
    """By mark."""
    if not (tall := face.tall_blobs()):
        return None
    costs = glyphs.compare(face.shape(tall), "label")
    by_mark = {mark: min(costs[label] for label in labels.split()) for mark, labels in LABELS.items()}
    return by_mark if min(by_mark.values()) < _POOR else None


def _labelled(group: list[int], faces: Mapping[int, Face], glyphs: Glyphs) -> tuple[dict[int, str], bool]:
    """The marks that a group's labels give, and whether they are clear."""
    costs = {square: read for square in group if (read := _label_costs(faces[square], glyphs))}
    if 2 * len(costs) < len(group):
        return {}, False
    means = {mark: sum(read[mark] for read in costs.values()) / len(costs) for mark in LABELS}
    best, second = sorted(means, key=means.__getitem__)[:2]
    marks = dict.fromkeys(group, best)
    # A theme may give several premiums one colour.
    for square, read in costs.items():
        if read[best] - min(read.values()) > 5 * _CLOSE:
            marks[square] = min(read, key=read.__getitem__)
    return marks, means[second] - means[best] > _CLOSE


def read_layout(faces: Mapping[int, Face], size: int, glyphs: Glyphs) -> Layout:
    """`faces` are those of the squares with no tile."""
    centre = size**2 // 2
    groups = alike({square: face for square, face in faces.items() if square != centre})
    marks, unsure = dict.fromkeys(faces, "."), []
    if not (game := _known(groups, size)):
        plain = next((faces[group[0]].colour for group in groups if not faces[group[0]].contrast), (0, 0, 0))
        for group in groups:
            read, is_clear = _labelled(group, faces, glyphs)
            marks |= read
            is_marked = bool(faces[group[0]].contrast) or distance(faces[group[0]].colour, plain) > 3 * SAME_COLOUR
            unsure += group if is_marked and not is_clear else []
        game = _known(
            [[at for at in marks if marks[at] == mark and at != centre] for mark in set(marks.values())], size
        )
    if game:
        usual = "".join(GAMES[game].premiums)
        return Layout(game, {square: usual[square] for square in faces}, [])
    if centre in faces:
        # It has a star or a logo in place of a label.
        twins = (at for at in faces if at != centre and distance(faces[at].colour, faces[centre].colour) <= SAME_COLOUR)
        marks[centre] = next((marks[at] for at in twins), ".")
    return Layout(None, marks, sorted(unsure))
