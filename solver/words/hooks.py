"""A *hook* is a letter that makes another word when put before or after one. This finds a word's, or a shelf's."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple
from weakref import WeakKeyDictionary

from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.tiles.letters import BLANK
from solver.words.pattern import Pattern


class HookTable(NamedTuple):
    """The front and back hooks of a shelf's words, by word. A word with none is left out."""

    front: dict[str, str]
    back: dict[str, str]


def hooked(lexicon: Lexicon, word: str) -> tuple[list[str], list[str]]:
    """Return the words that a letter in front makes of a coded word, and those that a letter behind does."""
    longer = lexicon.shelf(len(word) + 1)
    front = Pattern(BLANK + word).fitting(longer)
    back = Pattern(word + BLANK).fitting(longer)
    return longer.words(front), longer.words(back)


def _table(shelf: Shelf, longer: Shelf, hidden: Collection[str]) -> HookTable:
    """Return the hooks of a shelf's words, by taking a letter off each end of every word of the `longer` shelf."""
    words = set(shelf.all_words())
    front: defaultdict[str, str] = defaultdict(str)
    back: defaultdict[str, str] = defaultdict(str)
    for word in longer.all_words():
        if word in hidden:
            continue
        if word[1:] in words:
            front[word[1:]] += word[0]
        if word[:-1] in words:
            back[word[:-1]] += word[-1]
    return HookTable(dict(front), dict(back))


def _tables_by_longer_shelf(_shelf: Shelf, _hidden: frozenset[str]) -> WeakKeyDictionary[Shelf, HookTable]:
    """Return an empty store for a shelf's latest hook table. Pass it to `Shelf.kept`.

    Each set of refused words can make another longer shelf, so the store must not keep that shelf alive.
    """
    return WeakKeyDictionary()


def hook_table(lexicon: Lexicon, length: int, hidden: frozenset[str]) -> HookTable:
    """Return the hooks of all the list's words of one length, leaving out any hook that makes a `hidden` word.

    The table is made once and kept, as asking `hooked` for each row would be slow.
    """
    shelf = lexicon.shelf(length)
    longer = lexicon.shelf(length + 1)
    tables = shelf.kept(_tables_by_longer_shelf, hidden)
    table = tables.get(longer)
    if table is None:
        # A table may take megabytes, and only the latest is likely to be wanted again.
        tables.clear()
        table = tables[longer] = _table(shelf, longer, hidden)
    return table
