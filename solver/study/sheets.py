"""`study_sheet` lays out a search's words from A to Z with their hooks, in groups, to be printed and learnt."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Annotated, Any

from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.options import Limit, Switch, Text, checked, with_options
from solver.study.search import Search, finder_options
from solver.tiles.games import USUAL_GAME
from solver.tiles.rack import read_rack
from solver.words.finder import Guard
from solver.words.found import Column


@dataclass(frozen=True)
class SheetRow:
    """A word between its hooks."""

    word: str
    """A name or a phrase is as it is written."""
    front_hooks: str
    back_hooks: str


@dataclass(frozen=True)
class SheetGroup:
    """The words that begin with one tile, or in which the blank stands for it."""

    letter: str
    """That tile, or "" for the words that need no blank."""
    rows: list[SheetRow]


@dataclass(frozen=True)
class StudySheet:
    """The result of `study_sheet`."""

    total: int
    """How many words there are, however few were asked for."""
    groups: list[SheetGroup]
    unused: list[str]
    """If the groups are by the blank, the game's tiles that it stands for in no word."""
    hidden: int
    """How many offensive words were left out."""
    off: Mapping[str, str]
    """The options that were passed over because they do not suit the list, each with the reason."""


def _keyed_rows(search: Search, column: Column, by_blank: bool) -> dict[tuple[str, str], SheetRow]:
    """Return a column's rows, each by the code of its group's letter and its own coded word, which put it in order."""
    details: Mapping[str, Any] = column.details
    texts = details.get("text", column.words)
    rows = {}
    for place, coded in enumerate(search.coded(column.words)):
        letter = "".join(coded[position] for position in column.blanks[place]) if by_blank else coded[0]
        word = texts[place] or column.words[place]
        rows[letter, coded] = SheetRow(word, details["front_hooks"][place], details["back_hooks"][place])
    return rows


@checked
@with_options(finder_options("sort", "hooks", "offset", "everyday_first"), after="by_blank")
def study_sheet(
    lexicon: Lexicon,
    letters: Annotated[str, Text("the rack, with ? for a blank")] = "",
    *,
    by_blank: Annotated[bool, Switch("group the words by the letter that the rack's one blank stands for")] = False,
    limit: Annotated[int | None, Limit("words to give, or `all`")] = None,
    english: English = ENGLISH,
    regex_guard: Guard = nullcontext,
    **options: Any,
) -> StudySheet:
    """Return the words that `find` gives for `letters` and `options`, of every length together, by their first letters.

    Raise `InputError` if an option cannot be read, if nothing is asked for, or if `by_blank` has not one blank.
    """
    tiling = lexicon.tiling
    search = Search(lexicon, english, regex_guard, {"letters": letters, **options})
    if not search.subjects:
        raise InputError("letters", "Give letters, a regex, a board or a filter to make a sheet of.", "missing")
    if by_blank and read_rack(letters, tiling).blanks != 1:
        raise InputError("by_blank", "Words are grouped by the blank only if the rack has just one.", "mismatch")
    # The first words from A to Z are among the first of each length, but those of the blank's first letter are not.
    found = search.run(sort="alpha", hooks=True, limit=None if by_blank else limit)
    rows = {key: row for column in found.columns for key, row in _keyed_rows(search, column, by_blank).items()}
    groups = defaultdict(list)
    for letter, word in sorted(rows)[:limit]:
        groups[tiling.decode(letter)].append(rows[letter, word])
    game_tiles = tiling.tile_set(options.get("tiles", USUAL_GAME)).values
    unused = sorted(game_tiles.keys() - {letter for letter, _ in rows}) if by_blank else []
    grouped = [SheetGroup(letter, its_rows) for letter, its_rows in groups.items()]
    return StudySheet(found.total, grouped, list(map(tiling.decode, unused)), found.hidden, search.off)
