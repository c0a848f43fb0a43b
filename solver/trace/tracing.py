"""`trace_words` gives the words of a letter grid, the long everyday ones first, each with its path."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.index.prefixes import prefix_tree
from solver.options import Count, Limit, Numbers, Switch, Texts, checked
from solver.trace.letter_grid import read_letter_grid
from solver.trace.paths import Tracer
from solver.words.finder import Offensive

_GRID = Texts("the rows, with `[qu]` for one square and `.` for a hole", placeholder="ROW")


@dataclass(frozen=True)
class TracedWord:
    """One word of a grid."""

    word: str
    path: list[int]
    """The squares of one way to make it, numbered from 0, row by row."""
    everyday: bool
    """True of every word, where nothing is known of the language."""


@dataclass(frozen=True)
class Traced:
    """The words of a grid, and the grid as it was read."""

    total: int
    words: list[TracedWord]
    """The everyday ones first, and in each kind the longest first."""
    squares: list[str]
    """The letters of each square, which are none for a hole."""
    width: int
    hidden: int
    """How many offensive words were left out."""


@checked
def trace_words(
    lexicon: Lexicon,
    grid: Annotated[Sequence[str] | str, _GRID],
    *,
    min_length: Annotated[int, Count("the fewest letters that a word may have", least=1)] = 3,
    used: Annotated[Sequence[int], Numbers("squares to set aside, numbered from 0", placeholder="SQUARES")] = (),
    spanning: Annotated[bool, Switch("only words that join two opposite edges")] = False,
    offensive: Offensive = True,
    limit: Annotated[int | None, Limit("words to give, or `all`")] = 50,
    english: English = ENGLISH,
) -> Traced:
    """Return the words that run through squares that touch, and use no square twice.

    Raise InputError if the grid cannot be read or is too large, or if a `used` square is not on it.
    """
    tiling = lexicon.tiling
    letter_grid = read_letter_grid(_GRID.from_python(grid), tiling)
    if any(square not in range(len(letter_grid.faces)) for square in used):
        raise InputError("used", f"The squares are numbered from 0 to {len(letter_grid.faces) - 1}.", "out_of_range")
    paths = Tracer(letter_grid, set(used), spanning).words(prefix_tree(lexicon), min_length)
    hidden = frozenset() if offensive else english.offensive_in(lexicon).words & paths.keys()
    commonness = english.about(lexicon).commonness
    rare = set(filter(commonness.is_obscure, paths)) if commonness.numbers else set()
    ranked = sorted(paths.keys() - hidden, key=lambda word: (word in rare, -len(word), word))
    words = [TracedWord(tiling.plain(tiling.code(word)), paths[word], word not in rare) for word in ranked[:limit]]
    return Traced(len(ranked), words, letter_grid.faces, letter_grid.width, len(hidden))
