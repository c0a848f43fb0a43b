"""Read WordNet's database files, laid out as its wndb(5) manual page describes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PARTS = ("noun", "verb", "adj", "adv")
_PART_OF = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}
# The synsets "ethnic slur" and "obscenity", to which senses point as their domain of usage.
_OFFENSIVE_USAGES = {"06718862", "07124340"}
_OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging) (\w+ )?(terms?|names?|slang|words?) for|ethnic slur"
)
# Numbers of the lexicographers' files, from lexnames(5).
ANIMALS, PEOPLE, PLANTS = 5, 18, 20


class Synset(NamedTuple):
    """Words that share a meaning. They keep their capitals, with `_` between the words of a phrase."""

    offset: str
    topic: int
    words: list[str]
    definition: str
    examples: list[str]
    usages: set[str]
    """The offsets of the nouns, such as "slang", that say how it is used."""
    kinds: list[str]
    """The offsets of the synsets that it is a kind of."""
    part: str
    pointers: list[tuple[str, str, str]]
    """Each synset that it is linked to: the link's symbol, and that synset's offset and part of speech."""

    @property
    def offensive(self) -> bool:
        return bool(self.usages & _OFFENSIVE_USAGES or _OFFENSIVE_GLOSS.search(self.definition))


def _rows(path: Path) -> Iterator[str]:
    # Lines that begin with a space are the licence.
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def _synset(row: str) -> Synset:
    head, _, gloss = row.partition(" | ")
    fields = head.split()
    return Synset(
        offset=fields[0],
        topic=int(fields[1]),
        words=[re.sub(r"\(\w+\)$", "", word) for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]],
        definition=re.split(r'[;:,]\s*"', gloss)[0].strip(" ;"),
        examples=re.findall(r'"([^"]+)"', gloss),
        usages=set(re.findall(r";u (\d+) n", head)),
        kinds=re.findall(r" @ (\d+) n", head),
        part=_PART_OF[fields[2]],
        pointers=[(link, offset, _PART_OF[part]) for link, offset, part in re.findall(r" (\S+) (\d{8}) (\w) ", head)],
    )


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: list[Synset] = []
        self.nouns: dict[str, Synset] = {}
        """By their offsets."""
        self.senses: dict[tuple[str, str], list[Synset]] = {}
        """By (base form, part of speech), the most used sense first."""
        self.irregular_forms: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for part in PARTS:
            by_offset = {row[:8]: _synset(row) for row in _rows(folder / f"data.{part}")}
            self.synsets += by_offset.values()
            self.nouns = self.nouns or by_offset
            for fields in map(str.split, _rows(folder / f"index.{part}")):
                self.senses[fields[0], part] = [by_offset[offset] for offset in fields[-int(fields[2]) :]]
            for form, *bases in map(str.split, _rows(folder / f"{part}.exc")):
                for base in bases:
                    self.irregular_forms[base, part].append(form)

        self.uses: Counter[tuple[str, str]] = Counter()
        """How often each was met, and not as a name, in the texts that WordNet's makers tagged."""
        self.sense_uses: Counter[tuple[str, str, str]] = Counter()
        """The same by base form, part of speech and the sense's offset."""
        for key, number, count in map(str.split, _rows(folder / "cntlist.rev")):
            base, _, kind = key.partition("%")
            # Kind 5 is an adjective too, one that is filed under another.
            entry = base, (*PARTS, "adj")[int(kind[0]) - 1]
            for sense in self.senses.get(entry, [])[int(number) - 1 : int(number)]:
                if base in sense.words:
                    self.uses[entry] += int(count)
                    self.sense_uses[*entry, sense.offset] += int(count)

    def lower_case_senses(self, base: str, part: str) -> list[Synset]:
        """Senses of the word itself, without those of a name or abbreviation with the same letters."""
        return [sense for sense in self.senses.get((base, part), []) if base in sense.words]

    def bases(self) -> list[tuple[str, str]]:
        """Each single word that is no name, with its part of speech."""
        return [entry for entry in self.senses if entry[0].isalpha() and self.lower_case_senses(*entry)]
