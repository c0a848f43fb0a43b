"""Read the model-written crossword answers of labelled/crossword/. A line is one *entry*:

    Oreo | noun | 3 | sandwich cookie with creme filling; Hydrox rival; Double Stuf ___

Its fields are the answer as it is written, its kind, its *tier* and its *descriptions*. The kind is a part of speech,
or `name`, `abbr`, `foreign`, `phrase`, `affix` or `other`. The tier says how often grids use it, from 1 to 3 for a
staple. A description is one thing that it is known for, or a saying or title with `___` where the answer goes.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from solver.crossword.descriptions import GAP
from tools.derive.labels import read_folder

_LINE = re.compile(r"([A-Za-z .'-]+) \| ([a-z]+) \| ([123]) \| (.+)")
_KINDS = {"noun", "verb", "adj", "adv", "name", "abbr", "foreign", "phrase", "affix", "other"}


def letters_of(written: str) -> str:
    """Return a name or phrase as a grid has it: in small letters, run together."""
    return re.sub("[^a-z]", "", written.lower())


class Entry(NamedTuple):
    """One line of a file."""

    text: str
    kind: str
    tier: int
    descriptions: list[str]

    @property
    def letters(self) -> str:
        """The answer as a grid has it."""
        return letters_of(self.text)

    @property
    def meanings(self) -> list[str]:
        """The descriptions that have no gap."""
        return [description for description in self.descriptions if GAP not in description]


def _is_rude(text: str, offensive: Collection[str]) -> bool:
    """Return whether a text has an offensive word. It must be in lower case, so that Moby Dick stays."""
    return any(word in offensive for word in re.split(r"[^A-Za-z]+", text))


def read_entries(offensive: Collection[str]) -> list[Entry]:
    """Return the entries, the staples first, without rude phrases or descriptions. Raise ValueError for a bad line."""
    entries = []
    for line in read_folder("crossword"):
        fields = _LINE.fullmatch(line)
        if not fields or fields[2] not in _KINDS:
            raise ValueError(f"This is no crossword entry: {line}")
        text, kind, tier, described = fields.groups()
        polite = [part.strip() for part in described.split(";") if part.strip() and not _is_rude(part, offensive)]
        # A single offensive word stays, as it is hidden with the others of its kind.
        if polite and (text.isalpha() or not _is_rude(text, offensive)):
            entries.append(Entry(text, kind, int(tier), polite))
    return sorted(entries, key=lambda entry: -entry.tier)


def named_entries(entries: Iterable[Entry], dictionary: Collection[str]) -> dict[str, list[Entry]]:
    """Return by their letters the entries that are not simply words of `dictionary`, with the plurals of such nouns."""
    named = defaultdict(list)
    for entry in entries:
        if entry.text not in dictionary:
            named[entry.letters].append(entry)
            if entry.kind == "noun" and entry.text[-1] not in "sxzhy." and entry.letters + "s" not in dictionary:
                named[entry.letters + "s"].append(entry._replace(text=entry.text + "s"))
    return named
