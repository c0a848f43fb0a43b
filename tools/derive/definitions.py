"""What each word's card says, from WordNet and the model-written glosses, in the order that it says it."""

import textwrap
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from solver.english.definitions import shard_name
from tools.derive.inflection import Inflector, Reading
from tools.derive.labels import read_sections
from tools.derive.names import Name
from tools.derive.offensive import polite_senses
from tools.derive.wordnet import Synset, WordNet

_SENSES_PER_PART, _SENSES_PER_NAME = 3, 2
_LONGEST_DEFINITION = 180
_SHORTEST_HAVING = 4
# Roughly how much of a word's use each inflection takes, for telling which reading is the usual one.
_SHARES = {
    "noun": {"": 0.75, "s": 0.25, "ed": 0.0},
    "verb": {"": 0.35, "s": 0.1, "ed": 0.4, "ing": 0.15},
    "adj": {"": 0.95, "er": 0.03},
    "adv": {"": 1.0, "er": 0.05},
}


def likelihood(reading: Reading, wordnet: WordNet) -> float:
    """Most words were never met in the tagged texts, and there the one with more senses is the commoner."""
    entry = reading.base, reading.part
    uses = wordnet.uses[entry] + 0.3 * len(wordnet.lower_case_senses(*entry))
    return uses * _SHARES[reading.part][reading.inflection]


def _short(sense: Synset) -> str:
    return textwrap.shorten(sense.definition.replace("`", "'"), _LONGEST_DEFINITION, placeholder="…")


def _read_glosses() -> dict[str, list[dict[str, Any]]]:
    glosses = defaultdict(list)
    for lines in read_sections("glosses.txt").values():
        for word, part, text in (line.split(" ", 2) for line in lines):
            said = {"base": text.removeprefix("= ")} if text.startswith("= ") else {"gloss": text}
            glosses[word].append({"part": part} | said)
    return glosses


class Cards:
    """`words` are those whose forms are wanted. WordNet's other words are defined too, for players' own lists."""

    def __init__(self, wordnet: WordNet, inflector: Inflector, words: Collection[str], offensive: Collection[str]):
        self._wordnet = wordnet
        self._glosses = _read_glosses()
        self._leads = {
            (word, part): words_of_sense
            for word, part, words_of_sense in (line.split(" ", 2) for line in read_sections("leads.txt")["leads"])
        }
        self._senses = {}
        for entry in wordnet.bases():
            senses = wordnet.lower_case_senses(*entry) if entry[0] in offensive else polite_senses(wordnet, *entry)
            if senses:
                lead = self._everyday_sense(*entry, senses)
                ordered = [lead, *(sense for sense in senses if sense != lead)]
                self._senses[entry] = [_short(sense) for sense in ordered[:_SENSES_PER_PART]]
        glossed = [
            (word, item["part"])
            for word, items in self._glosses.items()
            for item in items
            if "gloss" in item and item["part"] in ("noun", "verb")
        ]
        self.readings = inflector.readings(dict.fromkeys([*self._senses, *glossed]))
        # WordNet has spine and cape only as nouns. Their -ed forms lead to them if they can be nothing else.
        nouns_of = defaultdict(list)
        for base, part in self._senses:
            for form in inflector.having(base) if part == "noun" and len(base) >= _SHORTEST_HAVING else ():
                nouns_of[form].append(base)
        for form, (noun, *others) in nouns_of.items():
            if form in words and form not in self.readings and not others:
                self.readings[form] = [Reading(noun, "noun", "ed")]

    def _everyday_sense(self, word: str, part: str, senses: list[Synset]) -> Synset:
        labelled = self._leads.get((word, part), "")
        return next(sense for sense in senses if labelled in sense.definition)

    def _likeliest_first(self, reading: Reading) -> tuple[bool, float]:
        is_labelled = not reading.inflection and reading[:2] in self._leads
        return not is_labelled, -likelihood(reading, self._wordnet)

    def _groups(self, word: str) -> list[dict[str, Any]]:
        glosses = self._glosses.get(word, [])
        groups = list(glosses)
        for base, part, inflection in sorted(self.readings.get(word, []), key=self._likeliest_first):
            if not inflection and (base, part) in self._senses:
                groups.append({"part": part, "senses": self._senses[base, part]})
            elif inflection and not glosses and {"part": part, "base": base} not in groups:
                groups.append({"part": part, "base": base})
        return groups

    def shards(self, names: Mapping[str, list[Name]]) -> dict[str, dict[str, object]]:
        """The files that solver/english/definitions.py reads."""
        shards: defaultdict[str, dict[str, object]] = defaultdict(dict)
        for word in sorted({*self.readings, *self._glosses, *names}):
            named = [
                {"part": name.part, "name": name.text, "senses": [_short(name.sense)]}
                for name in names.get(word, [])[:_SENSES_PER_NAME]
            ]
            if groups := self._groups(word) + named:
                shards[shard_name(word)][word] = groups
        return shards
