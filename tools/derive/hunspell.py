"""Make every form of the stems in a Hunspell dictionary, as its hunspell(5) manual page describes the two files.

The .dic file has *stems*, each with *flags* of one character. The .aff file says which suffixes each flag allows.
This reads only what the Swedish dictionary uses, which has no prefixes. Compounds that Hunspell would join by rule are
not made, as they are endless.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple


class Suffix(NamedTuple):
    """One rule for making a form."""

    stripped: str
    """What is taken off the end of the stem."""
    added: str
    flags: str
    """The flags of the form that it makes."""
    condition: re.Pattern[str]
    """What the end of the stem must match."""


class Affixes:
    """The rules of an .aff file."""

    def __init__(self, text: str) -> None:
        rows = [line.split() for line in text.splitlines() if line.strip() and not line.startswith("#")]
        settings = {name: values[0] for name, *values in rows if values}
        self.forbidden = settings["FORBIDDENWORD"]
        self._needs_suffix = settings["NEEDAFFIX"]
        self._only_in_compounds = settings["ONLYINCOMPOUND"]
        self._suffixes = defaultdict(list)
        # A flag's rules follow a heading, which has a field fewer.
        for _, flag, stripped, added, condition, *_ in (row for row in rows if row[0] == "SFX" and len(row) > 4):
            added, _, flags = added.partition("/")
            # A 0 stands for nothing.
            suffix = Suffix(stripped.replace("0", ""), added.replace("0", ""), flags, re.compile(f"{condition}$"))
            self._suffixes[flag].append(suffix)

    def forms(self, stem: str, flags: str) -> Iterator[str]:
        """Yield the stem and each of its forms, less those that cannot stand alone."""
        if self._only_in_compounds in flags:
            return
        if self._needs_suffix not in flags:
            yield stem
        for suffix in (suffix for flag in flags for suffix in self._suffixes.get(flag, [])):
            if stem.endswith(suffix.stripped) and suffix.condition.search(stem):
                yield from self.forms(stem.removesuffix(suffix.stripped) + suffix.added, suffix.flags)


def all_forms(dic: str, aff: str) -> set[str]:
    """Return every word that a dictionary allows, from the texts of its two files."""
    affixes = Affixes(aff)
    allowed: set[str] = set()
    forbidden: set[str] = set()
    # The first line is a count.
    for stem, _, flags in (line.partition("/") for line in dic.splitlines()[1:]):
        (forbidden if affixes.forbidden in flags else allowed).update(affixes.forms(stem, flags))
    return allowed - forbidden
