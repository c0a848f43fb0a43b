"""Gather the words, senses and links of the file that solver/crossword/thesaurus.py reads.

A *term* is a base that a clue or a definition may use. A word's *row* has the senses that it can mean, each with the
`SenseKind` of that use: its part of speech, its inflection and its rank among the word's senses.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from solver.crossword.thesaurus import ANY_PART, KINDS, RANKS, SAID, SenseKind
from solver.english.commonness import Commonness
from solver.english.meaning_index import terms_in
from tools.derive.crossword_entries import Entry, letters_of
from tools.derive.definitions import read_glosses
from tools.derive.described import Described
from tools.derive.inflection import Inflector, Reading
from tools.derive.offensive import is_slur, polite_senses
from tools.derive.rarer_words import read_played_glosses
from tools.derive.readings import card_readings
from tools.derive.wordnet import PARTS, Synset, WordNet

# Links to a domain, such as Britain or slang, and to the members of a genus say little of what a word means.
_WEAK_LINKS = {";r", ";u", "-r", "-u", "-c", "#m", "%m"}
_MOST_SENSES = 12
_MOST_OF_A_FORM = 4
# A term in more definitions than this says too little about any of them to be indexed.
_MOST_SENSES_OF_A_TERM = 1_200
_MOST_SYNONYMS_ENCODED = 4
_KIND_NUMBERS = {kind: number for number, kind in enumerate(KINDS)}


class Sense(NamedTuple):
    """One meaning, with the words that have it. A description or a phrase is encoded alone, and has no `words`."""

    words: list[str]
    definition: str

    @property
    def text(self) -> str:
        """The text that is encoded as its vector."""
        if not self.words:
            return self.definition
        return f"{', '.join(self.words[:_MOST_SYNONYMS_ENCODED]).replace('_', ' ')}: {self.definition}"


def _by_place(words: list[str]) -> bytes:
    """Return words of one length as all their first letters, then all their second, and so on.

    Sorted words pack much smaller that way.
    """
    return "".join(map("".join, zip(*words, strict=True))).encode()


def _table(rows: Iterable[Collection[int]]) -> list[list[int]]:
    """Return the arrays of a sparse table, as solver/english/tables.py has it but with no levels."""
    ordered = list(map(sorted, rows))
    return [list(map(len, ordered)), [later - earlier for row in ordered for earlier, later in pairwise([0, *row])], []]


class Sources:
    """Everything in the thesaurus but its vectors.

    `answers` has how each of the built-in list's words, the names and the phrases is written, by its letters.
    """

    def __init__(
        self, wordnet: WordNet, answers: Mapping[str, str], entries: list[Entry], commonness: Commonness
    ) -> None:
        self._wordnet = wordnet
        self._wanted = {*answers, *commonness.numbers}
        synsets = [
            synset
            for synset in wordnet.synsets
            if not is_slur(synset) and any(letters_of(word) in self._wanted for word in synset.words)
        ]
        self._synsets = synsets
        self._numbers = {(synset.offset, synset.part): number for number, synset in enumerate(synsets)}
        self.senses = [Sense(synset.words, synset.definition) for synset in synsets]
        self._glossed: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        self._add_glosses(read_glosses())
        self._add_glosses(read_played_glosses())
        glossed = [(word, part) for word, part in self._glossed if part in ("noun", "verb")]
        inflector = Inflector(wordnet, self._wanted)
        self._readings = card_readings(inflector, wordnet.bases(), glossed, self._wanted)
        self._rows = self._find_rows()
        self._commonness = commonness
        self._defining = self._find_defining()
        self._add_phrases(answers, {entry.letters for entry in entries})
        self.first_description = len(self.senses)
        self._described = Described(entries, self.first_description, inflector, answers)
        self.senses += [Sense([], text) for text in self._described.texts]
        for word, row in self._described.rows.items():
            self._rows.setdefault(word, {}).update(row)
        self._wanted.update(*self._described.words)
        self._describing = self._described.using(self._base)
        bases = {self._base(word) for word in commonness.numbers} | self._defining.keys() | self._describing.keys()
        self.terms = sorted(bases & {*self._wanted, *self._rows}, key=lambda word: (commonness.cost(word), word))
        """The commonest first."""

    def _add_glosses(self, glosses: Mapping[str, list[dict[str, str]]]) -> None:
        """Make a sense of each gloss."""
        for word, groups in glosses.items():
            for group in (group for group in groups if "gloss" in group):
                part = group["part"] if group["part"] in PARTS else "adv"
                self._glossed[word, part].append(len(self.senses))
                self.senses.append(Sense([word], group["gloss"]))

    def _add_phrases(self, answers: Mapping[str, str], described: Collection[str]) -> None:
        """Give each phrase that has no other sense its own words for one."""
        for letters, text in sorted(answers.items()):
            if " " in text and letters not in self._rows and letters not in described:
                self._rows[letters] = {len(self.senses): SenseKind(ANY_PART, "", SAID)}
                self.senses.append(Sense([], text))

    def _base(self, word: str) -> str:
        """Return the word that this is most likely a form of, which may be itself."""
        readings = self._readings.get(word) or [Reading(word, "", "")]
        return max(readings, key=lambda reading: (self._wordnet.uses[reading.entry], not reading.inflection)).base

    def _numbered(self, synsets: Iterable[Synset]) -> list[int]:
        """Return the numbers of those synsets that the thesaurus has."""
        return [self._numbers[key] for synset in synsets if (key := (synset.offset, synset.part)) in self._numbers]

    def _rows_of(self, reading: Reading, senses: list[int]) -> Iterator[tuple[int, SenseKind]]:
        """Yield the first few of a reading's senses, each with its kind."""
        for rank, sense in enumerate(senses[: _MOST_OF_A_FORM if reading.inflection else _MOST_SENSES]):
            yield sense, SenseKind(reading.part, reading.inflection, min(rank, RANKS - 1))

    def _find_rows(self) -> dict[str, dict[int, SenseKind]]:
        """Return the row of each word, name and phrase that has any sense."""
        rows: defaultdict[str, dict[int, SenseKind]] = defaultdict(dict)
        senses_by_entry = {
            entry: self._numbered(polite_senses(self._wordnet, *entry)) for entry in self._wordnet.bases()
        }
        for (word, part), senses in self._glossed.items():
            senses_by_entry[word, part] = senses + senses_by_entry.get((word, part), [])
            rows[word].update(self._rows_of(Reading(word, part, ""), senses_by_entry[word, part]))
        for word, readings in self._readings.items():
            for reading in readings if word in self._wanted else ():
                rows[word].update(self._rows_of(reading, senses_by_entry.get(reading.entry, [])))
        for (written, part), synsets in self._wordnet.senses.items():
            named = [synset for synset in synsets if not (written.isalpha() and written in synset.words)]
            if named and (letters := letters_of(written)) in self._wanted:
                rows[letters].update(self._rows_of(Reading(written, part, ""), self._numbered(named)))
        return {word: senses for word, senses in rows.items() if senses}

    def _find_defining(self) -> dict[str, set[int]]:
        """Return, for each term, the senses whose definitions or phrases use it."""
        defining = defaultdict(set)
        for number, (words, definition) in enumerate(self.senses):
            phrases = " ".join(word for word in words if not word.isalpha())
            for word in terms_in(f"{definition} {phrases}"):
                defining[self._base(word)].add(number)
        return {base: senses for base, senses in defining.items() if len(senses) <= _MOST_SENSES_OF_A_TERM}

    def _linked(self) -> list[set[int]]:
        """Return, for each sense, the others that WordNet links it to."""
        linked: list[set[int]] = [set() for _ in self.senses]
        for number, synset in enumerate(self._synsets):
            others = (
                self._numbers.get((offset, part)) for link, offset, part in synset.pointers if link not in _WEAK_LINKS
            )
            linked[number] = {other for other in others if other is not None and other != number}
        return linked

    def terms_with_vectors(self, commonest: int) -> list[str]:
        """Return so many of the commonest terms, and any other that a description has, from A to Z."""
        # In that order the terms of neighbouring words have numbers that are close, which pack small.
        return sorted({*self.terms[:commonest], *(self._describing.keys() & self.terms)})

    def arrays(self, with_vectors: list[str]) -> tuple[int, int, list[Iterable[int]]]:
        """Return the number of terms, the longest word's length, and the arrays between header and vectors.

        The terms `with_vectors` come first.
        """
        terms = with_vectors + sorted((self._defining.keys() & self.terms).difference(with_vectors))
        numbers = {term: number + 1 for number, term in enumerate(terms)}
        having_terms = {word for word in self._wanted if self._base(word) in numbers}
        words = sorted(
            (word for word in {*self._rows, *having_terms} if re.fullmatch("[a-z]+", word)),
            key=lambda word: (len(word), word),
        )
        longest = len(words[-1])
        rows = [self._rows.get(word, {}) for word in words]
        arrays: list[Iterable[int]] = [
            *(_by_place([word for word in words if len(word) == length + 1]) for length in range(longest)),
            [numbers.get(self._base(word), 0) for word in words],
            [self._described.tiers.get(word, 0) for word in words],
            map(len, rows),
            [sense for senses in rows for sense in senses],
            [_KIND_NUMBERS[kind] for senses in rows for kind in senses.values()],
            *_table(self._defining.get(term, ()) for term in terms),
            *_table(self._linked()),
            "\n".join(self._described.texts).encode(),
            self._described.sizes(self._commonness),
            *_table(self._describing.get(term, ()) for term in terms),
        ]
        return len(terms), longest, arrays
