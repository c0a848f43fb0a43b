"""Decide what each word's card says, and in which order, from WordNet and the model-written glosses.

A card is a list of *groups*. Each has a part of speech, and some senses, a gloss or the base that the word is a form
of. A *lead* is a sense that labelled/leads.txt puts first. A *reading* is one way to take a word: an *entry*, which is
a base and a part of speech, and perhaps an inflection.
"""

import textwrap
from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import chain
from typing import Any

from solver.english.definitions import shard_name
from tools.derive.crossword_entries import Entry
from tools.derive.inflection import Inflector, Reading
from tools.derive.kinds import unsaid_kind
from tools.derive.labels import read_gloss_lines, read_sections, read_words
from tools.derive.names import Name
from tools.derive.offensive import polite_senses
from tools.derive.rarer_words import RarerWords
from tools.derive.readings import card_readings, senses_of_forms
from tools.derive.senses import SenseOrder
from tools.derive.usage import Usage
from tools.derive.wordnet import Synset, WordNet

_SENSES_PER_PART = 3
_SENSES_PER_NAME = 2
_DESCRIPTIONS_PER_NAME = 3
_LONGEST_DEFINITION = 180
# A crossword entry's kind is its part of speech on a card, but for these.
_PARTS_OF_KINDS = {"other": "word", "abbr": "abbreviation"}


def _short_definition(sense: Synset) -> str:
    return textwrap.shorten(sense.definition.replace("`", "'"), _LONGEST_DEFINITION, placeholder="…")


def read_glosses() -> dict[str, list[dict[str, Any]]]:
    """Return the groups that labelled/glosses.txt gives each word. A verb that has no forms is marked `alone`."""
    glosses = read_gloss_lines(chain.from_iterable(read_sections("glosses.txt").values()))
    for word in read_words("forms.txt")["without forms"]:
        for group in glosses.get(word, []):
            if group["part"] == "verb":
                group["alone"] = True
    return glosses


def _labelled_sense(words_of_sense: str, senses: list[Synset]) -> Synset:
    """Return the first sense whose definition has these words, or with "" the first of all. Raise if none has."""
    for sense in senses:
        if words_of_sense in sense.definition:
            return sense
    raise ValueError(f"A label names a sense by the words {words_of_sense!r}, which none has.")


class Cards:
    """The cards of all words, ready to be written.

    `words` are those whose forms are wanted. WordNet's other words are defined too, for players' own lists.
    `probabilities` has the probability of each spelling in everyday English.
    """

    def __init__(
        self,
        wordnet: WordNet,
        inflector: Inflector,
        words: Collection[str],
        offensive: Collection[str],
        probabilities: Mapping[str, float],
    ) -> None:
        self._wordnet = wordnet
        self._glosses = read_glosses()
        self._senses_of_forms = senses_of_forms()
        self._leads = {
            (word, part): words_of_sense
            for word, part, words_of_sense in (line.split(" ", 2) for line in read_sections("leads.txt")["leads"])
        }
        self._senses = self._shown_senses(offensive)
        glossed = [
            (word, item["part"])
            for word, items in self._glosses.items()
            for item in items
            if "gloss" in item and item["part"] in ("noun", "verb", "adj") and "alone" not in item
        ]
        self.readings = card_readings(inflector, self._senses, glossed, words)
        function_words = {line.split()[0] for line in read_sections("glosses.txt")["function words"]}
        self._usage = Usage(wordnet, self.readings, probabilities, ignored=function_words)
        self._cards = {
            word: groups for word in sorted({*self.readings, *self._glosses}) if (groups := self._groups(word))
        }
        self.rarer = RarerWords(self._cards, inflector, words, offensive)

    def _definition(self, sense: Synset) -> str:
        """Return a sense's short definition, after the kind of animal or plant that it is if that goes unsaid."""
        return unsaid_kind(self._wordnet, sense) + _short_definition(sense)

    def _shown_senses(self, offensive: Collection[str]) -> dict[tuple[str, str], list[str]]:
        """Return the definitions that a card shows for each base and part of speech, the usual one first."""
        wordnet = self._wordnet
        order = SenseOrder(wordnet)
        shown = {}
        for base, part in wordnet.bases():
            # An offensive word keeps its rude senses, and any other word loses them.
            senses = wordnet.lower_case_senses(base, part) if base in offensive else polite_senses(wordnet, base, part)
            if senses := order.usual_first(base, part, senses):
                lead = _labelled_sense(self._leads.get((base, part), ""), senses)
                ordered = [lead, *(sense for sense in senses if sense != lead)]
                shown[base, part] = [self._definition(sense) for sense in ordered[:_SENSES_PER_PART]]
        return shown

    def _usual_first(self, word: str) -> list[Reading]:
        """Return a word's readings: any that has a lead first, and then the most used."""

        def weight(reading: Reading) -> tuple[bool, float]:
            is_labelled = not reading.inflection and reading.entry in self._leads
            return is_labelled, self._usage.of(word, reading)

        return sorted(self.readings.get(word, []), key=weight, reverse=True)

    def _as_form(self, word: str, base: str, part: str) -> dict[str, Any]:
        """Return the group that says that a word is a form of a base, with the sense if only one has that form."""
        group: dict[str, Any] = {"part": part, "base": base}
        if part == "verb" and (words_of_sense := self._senses_of_forms.get((word, base))):
            group["senses"] = [
                _short_definition(_labelled_sense(words_of_sense, self._wordnet.lower_case_senses(base, part)))
            ]
        return group

    def _groups(self, word: str) -> list[dict[str, Any]]:
        """Return a word's card, without the names that have the same letters."""
        groups = list(self._glosses.get(word, []))
        for base, part, inflection in self._usual_first(word):
            if not inflection and (base, part) in self._senses:
                groups.append({"part": part, "senses": self._senses[base, part]})
            elif inflection and (group := self._as_form(word, base, part)) not in groups:
                groups.append(group)
        return groups

    def shards(
        self, names: Mapping[str, list[Name]], entries: Mapping[str, list[Entry]]
    ) -> dict[str, dict[str, object]]:
        """Return the content of each file that solver/english/definitions.py reads, by the file's name.

        `names` are WordNet's, and `entries` the crossword's names and phrases. Both are by their letters.
        """
        shards: defaultdict[str, dict[str, object]] = defaultdict(dict)
        for word in sorted({*self._cards, *self.rarer.groups, *names, *entries}):
            named = _named_groups(names.get(word, []), entries.get(word, []))
            if groups := self._cards.get(word, []) + self.rarer.groups.get(word, []) + named:
                shards[shard_name(word)][word] = groups
        return shards


def _named_groups(names: list[Name], entries: list[Entry]) -> list[dict[str, Any]]:
    """Return the groups for the names and phrases that have one word's letters: WordNet's, and then the crossword's.

    WordNet defines a phrase well enough, but often lacks a name's best-known bearer.
    """
    groups: list[dict[str, Any]] = [
        {"part": name.part, "name": name.text, "senses": [_short_definition(name.sense)]}
        for name in names[:_SENSES_PER_NAME]
    ]
    for entry in entries[:_SENSES_PER_NAME]:
        if not (names and entry.text.islower()):
            gloss = "; ".join((entry.meanings or entry.descriptions)[:_DESCRIPTIONS_PER_NAME])
            groups.append({"part": _PARTS_OF_KINDS.get(entry.kind, entry.kind), "name": entry.text, "gloss": gloss})
    return groups
