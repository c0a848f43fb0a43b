"""Read the premium squares: tell which game's board they make, or else read each one's label.

A *mark* is a premium as a layout writes it: `d`, `t` or `q` for a letter's, a capital for a word's, and `.` for none.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from solver.screenshot.glyphs import Glyphs
from solver.screenshot.ink import SAME_COLOUR, Face, group_by_colour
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
# A layout is told by its colours only if it shows this many, with the plain squares'.
_FEWEST_COLOURS = 3
# A label that is further than this from every glyph is some other mark.
_POOR_COST = 0.16
# Two labels whose costs are closer than this may be each other.
_CLOSE_COST = 0.004
# A square keeps its own reading, and not its group's, if that is better by this much.
_OWN_READING_LEAD = 5 * _CLOSE_COST
# A square with no label is still a premium if its colour is this far from a plain square's.
_PREMIUM_COLOUR = 3 * SAME_COLOUR


class Layout(NamedTuple):
    """The premium squares that a screenshot shows."""

    game: str | None
    """The game that has this board, or None if no game has."""
    marks: dict[int, str]
    """The mark of each square that has no tile."""
    unsure: list[int]
    is_part: bool = False
    """Whether these squares are only a part of a larger game's board."""


def _misfits(groups: list[list[int]], marks: str) -> int:
    """Return how many squares have another premium on this board than most of their group."""
    return sum(len(group) - max(Counter(marks[square] for square in group).values()) for group in groups)


def _game_with_groups(groups: list[list[int]], size: int) -> str | None:
    """Return the game on whose board the squares of each group share one premium, or None."""
    odd = {name: _misfits(groups, "".join(rules.premiums)) for name, rules in GAMES.items() if rules.board_size == size}
    best = min(odd, key=odd.__getitem__)
    return best if odd[best] <= _MOST_ODD else None


def _game_with_fewer_colours(groups: list[list[int]], size: int) -> str | None:
    """Return the game each of whose premiums has one group's colour, though two may share it, or None."""
    group_of = {square: number for number, group in enumerate(groups) for square in group}
    for name, rules in GAMES.items():
        if rules.board_size != size:
            continue
        marks = "".join(rules.premiums)
        counts = [Counter(group_of[square] for square in group_of if marks[square] == mark) for mark in set(marks)]
        counts = [count for count in counts if count]
        colours = {count.most_common(1)[0][0] for count in counts}
        if (
            sum(count.total() - max(count.values()) for count in counts) <= _MOST_ODD
            and len(colours) >= _FEWEST_COLOURS
        ):
            return name
    return None


def _fit_part_of_a_board(groups: list[list[int]], size: int) -> bool:
    """Return whether the squares of each group share one premium in some part of a larger game's board."""
    for premiums in (rules.premiums for rules in GAMES.values() if rules.board_size > size):
        for top, left in product(range(len(premiums) - size + 1), repeat=2):
            part = "".join(row[left : left + size] for row in premiums[top : top + size])
            if _misfits(groups, part) <= _MOST_ODD:
                return True
    return False


def _label_costs(face: Face, glyphs: Glyphs) -> dict[str, float] | None:
    """Return the cost of reading a face as each mark, or None if it has no label."""
    if not (tall := face.tall_blobs()):
        return None
    costs = glyphs.compare(face.shape(tall), "label")
    by_mark = {mark: min(costs[label] for label in labels.split()) for mark, labels in LABELS.items()}
    return by_mark if min(by_mark.values()) < _POOR_COST else None


def _read_labels(group: list[int], faces: Mapping[int, Face], glyphs: Glyphs) -> tuple[dict[int, str], bool]:
    """Return the marks that a group's labels give, and whether they are clear."""
    costs = {square: by_mark for square in group if (by_mark := _label_costs(faces[square], glyphs))}
    if 2 * len(costs) < len(group):
        return {}, False
    means = {mark: sum(by_mark[mark] for by_mark in costs.values()) / len(costs) for mark in LABELS}
    best, second = sorted(means, key=means.__getitem__)[:2]
    marks = dict.fromkeys(group, best)
    # A theme may give several premiums one colour.
    for square, by_mark in costs.items():
        if by_mark[best] - min(by_mark.values()) > _OWN_READING_LEAD:
            marks[square] = min(by_mark, key=by_mark.__getitem__)
    return marks, means[second] - means[best] > _CLOSE_COST


def _marks_by_label(
    groups: list[list[int]], faces: Mapping[int, Face], glyphs: Glyphs
) -> tuple[dict[int, str], list[int]]:
    """Return each square's mark as its label gives it, and the premium squares whose labels are not clear."""
    marks = dict.fromkeys(faces, ".")
    unsure = []
    samples = [faces[group[0]] for group in groups]
    plain_colour = next((face.colour for face in samples if not face.contrast), (0, 0, 0))
    for group, face in zip(groups, samples, strict=True):
        group_marks, is_clear = _read_labels(group, faces, glyphs)
        marks |= group_marks
        is_premium = bool(face.contrast) or distance(face.colour, plain_colour) > _PREMIUM_COLOUR
        if is_premium and not is_clear:
            unsure += group
    return marks, unsure


def _layout_of_game(game: str, faces: Mapping[int, Face]) -> Layout:
    marks = "".join(GAMES[game].premiums)
    return Layout(game, {square: marks[square] for square in faces}, [])


def read_layout(faces: Mapping[int, Face], size: int, glyphs: Glyphs) -> Layout:
    """Return a board's layout, from the faces of the squares that have no tile. Colours are tried before labels."""
    centre = size**2 // 2
    off_centre = {square: face for square, face in faces.items() if square != centre}
    groups = group_by_colour(off_centre)
    if game := _game_with_groups(groups, size):
        return _layout_of_game(game, faces)
    marks, unsure = _marks_by_label(groups, faces, glyphs)
    groups_by_mark = [[square for square in off_centre if marks[square] == mark] for mark in set(marks.values())]
    if game := _game_with_groups(groups_by_mark, size):
        return _layout_of_game(game, faces)
    # In a picture without colour, unlabelled premiums may be the same grey.
    if unsure and (game := _game_with_fewer_colours(groups, size)):
        return _layout_of_game(game, faces)
    if centre in faces:
        # It has a star or a logo in place of a label.
        colour = faces[centre].colour
        twins = (square for square, face in off_centre.items() if distance(face.colour, colour) <= SAME_COLOUR)
        marks[centre] = next((marks[square] for square in twins), ".")
    return Layout(None, marks, sorted(unsure), _fit_part_of_a_board(groups, size))


def is_middle_of_another(layout: Layout) -> bool:
    """Return whether a layout is a game's own and also the middle of a larger board, as Scrabble's is."""
    if not layout.game:
        return False
    own = GAMES[layout.game].premiums
    margins = {name: (rules.board_size - len(own)) // 2 for name, rules in GAMES.items()}
    return any(
        [row[margin:-margin] for row in GAMES[name].premiums[margin:-margin]] == own
        for name, margin in margins.items()
        if margin > 0
    )
