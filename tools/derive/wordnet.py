"""Read WordNet's database files, laid out as its wndb(5) manual page describes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PARTS = ("noun", "verb", "adj", "adv")
# The synsets "ethnic slur" and "obscenity", to which senses point as their domain of usage.
_OFFENSIVE_USAGES = {"06718862", "07124340"}
_OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging) (\w+ )?(terms?|names?|slang|words?) for|ethnic slur"
)
# (part of speech, ending, what the base form has in its place, kind of inflection)
_ENDINGS = [
    *[(part, end, "", "s") for part in ("noun", "verb") for end in ("s", "es")],
    *[(part, "ies", "y", "s") for part in ("noun", "verb")],
    ("noun", "men", "man", "s"),
    *[("verb", end, base, end) for end in ("ed", "ing") for base in ("e", "")],
    *[("adj", end, base, "er") for end in ("er", "est") for base in ("e", "")],
    ("verb", "ied", "y", "ed"),
    ("adj", "ier", "y", "er"),
    ("adj", "iest", "y", "er"),
]


class Synset(NamedTuple):
    """Words that share a meaning. They keep their capitals, with `_` between the words of a phrase."""

    words: list[str]
    definition: str
    examples: list[str]
    offensive: bool


class Reading(NamedTuple):
    """A way to take a word: geese is the noun goose with the inflection `s`. A base form has none."""

    base: str
    part: str
    inflection: str


def _rows(path: Path) -> Iterator[str]:
    # Lines that begin with a space are the licence.
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def _synset(row: str) -> Synset:
    head, _, gloss = row.partition(" | ")
    fields = head.split()
    words = [re.sub(r"\(\w+\)$", "", word) for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
    definition = re.split(r'[;:,]\s*"', gloss)[0].strip(" ;")
    usages = set(re.findall(r";u (\d+) n", head))
    offensive = bool(usages & _OFFENSIVE_USAGES or _OFFENSIVE_GLOSS.search(definition))
    return Synset(words, definition, re.findall(r'"([^"]+)"', gloss), offensive)


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: list[Synset] = []
        self.senses: dict[tuple[str, str], list[Synset]] = {}
        """By (base form, part of speech), the most used sense first."""
        self.uses: Counter[tuple[str, str]] = Counter()
        """How often each was met in the texts that WordNet's makers tagged."""
        self._irregular: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for part in PARTS:
            by_offset = {row[:8]: _synset(row) for row in _rows(folder / f"data.{part}")}
            self.synsets += by_offset.values()
            for fields in map(str.split, _rows(folder / f"index.{part}")):
                self.senses[fields[0], part] = [by_offset[offset] for offset in fields[-int(fields[2]) :]]
            for form, *bases in map(str.split, _rows(folder / f"{part}.exc")):
                self._irregular[form, part] += bases
        for key, _, count in map(str.split, _rows(folder / "cntlist.rev")):
            base, _, kind = key.partition("%")
            # Kind 5 is an adjective too, one that is filed under another.
            self.uses[base, (*PARTS, "adj")[int(kind[0]) - 1]] += int(count)

    def lower_case_senses(self, base: str, part: str) -> list[Synset]:
        """Senses of the word itself, without those of a name or abbreviation with the same letters."""
        return [sense for sense in self.senses.get((base, part), []) if base in sense.words]

    def readings(self, word: str) -> list[Reading]:
        readings = [Reading(word, part, "") for part in PARTS]
        for part in PARTS:
            if bases := self._irregular.get((word, part)):
                verb = "ing" if word.endswith("ing") else "s" if word.endswith("s") else "ed"
                inflection = {"noun": "s", "verb": verb}.get(part, "er")
                readings += [Reading(base, part, inflection) for base in bases if base != word]
            else:
                readings += self._regular(word, part)
        return [reading for reading in dict.fromkeys(readings) if self.lower_case_senses(*reading[:2])]

    def _regular(self, word: str, part: str) -> list[Reading]:
        """The first rule that fits, so that hoped is hope and not hop."""
        for rule_part, ending, base_ending, inflection in _ENDINGS:
            if rule_part != part or not word.endswith(ending) or word.endswith("ss"):
                continue
            stem = word.removesuffix(ending)
            base = stem + base_ending
            if ending == "es" and not stem.endswith(("s", "x", "z", "ch", "sh", "o")):
                continue
            # The stem needs a vowel, or thing would be a form of the.
            plausible = re.search("[aeiouy]", base if ending.startswith("i") and base_ending == "y" else stem)
            if plausible and len(base) > 1 and self.lower_case_senses(base, part):
                return [Reading(base, part, inflection)]
        return []
