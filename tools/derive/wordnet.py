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
ANIMALS = 5
PEOPLE = 18
PLANTS = 20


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
        """Whether WordNet marks or describes it as a slur or an obscenity."""
        return bool(self.usages & _OFFENSIVE_USAGES or _OFFENSIVE_GLOSS.search(self.definition))


def _rows(path: Path) -> Iterator[str]:
    """Return the lines of a database file that hold data."""
    # Lines that begin with a space are the licence.
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def _synset(row: str) -> Synset:
    """Return the synset on a row of a data file."""
    head, _, gloss = row.partition(" | ")
    offset, topic, part_letter, word_count, *rest = head.split()
    # The count is in hexadecimal, and each word is followed by a number.
    words = rest[: 2 * int(word_count, 16) : 2]
    return Synset(
        offset=offset,
        topic=int(topic),
        words=[re.sub(r"\(\w+\)$", "", word) for word in words],
        definition=re.split(r'[;:,]\s*"', gloss)[0].strip(" ;"),
        examples=re.findall(r'"([^"]+)"', gloss),
        usages=set(re.findall(r";u (\d+) n", head)),
        kinds=re.findall(r" @ (\d+) n", head),
        part=_PART_OF[part_letter],
        pointers=[(link, target, _PART_OF[part]) for link, target, part in re.findall(r" (\S+) (\d{8}) (\w) ", head)],
    )


class WordNet:
    """The whole database, read from the folder that has its files."""

    def __init__(self, folder: Path) -> None:
        self.synsets: list[Synset] = []
        self.nouns: dict[str, Synset] = {}
        """The nouns' synsets, by their offsets."""
        self.senses: dict[tuple[str, str], list[Synset]] = {}
        """By (base form, part of speech), the most used sense first."""
        self.irregular_forms: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for part in PARTS:
            by_offset = {synset.offset: synset for synset in map(_synset, _rows(folder / f"data.{part}"))}
            self.synsets += by_offset.values()
            if part == "noun":
                self.nouns = by_offset
            for base, _, sense_count, *rest in map(str.split, _rows(folder / f"index.{part}")):
                self.senses[base, part] = [by_offset[offset] for offset in rest[-int(sense_count) :]]
            for form, *bases in map(str.split, _rows(folder / f"{part}.exc")):
                for base in bases:
                    self.irregular_forms[base, part].append(form)

        self.uses: Counter[tuple[str, str]] = Counter()
        """How often each was met, and not as a name, in the texts that WordNet's makers tagged."""
        self.sense_uses: Counter[tuple[str, str, str]] = Counter()
        """The same by base form, part of speech and the sense's offset."""
        self._count_uses(folder / "cntlist.rev")

    def _count_uses(self, path: Path) -> None:
        """Fill `uses` and `sense_uses` from the file of tagged senses."""
        for key, number, count in map(str.split, _rows(path)):
            base, _, kind = key.partition("%")
            # Kind 5 is an adjective too, one that is filed under another.
            entry = base, (*PARTS, "adj")[int(kind[0]) - 1]
            for sense in self.senses.get(entry, [])[int(number) - 1 : int(number)]:
                if base in sense.words:
                    self.uses[entry] += int(count)
                    self.sense_uses[*entry, sense.offset] += int(count)

    def lower_case_senses(self, base: str, part: str) -> list[Synset]:
        """Return the senses of the word itself, without those of a name or abbreviation with the same letters."""
        return [sense for sense in self.senses.get((base, part), []) if base in sense.words]

    def bases(self) -> list[tuple[str, str]]:
        """Return each single word that is no name, with its part of speech."""
        return [(base, part) for base, part in self.senses if base.isalpha() and self.lower_case_senses(base, part)]
