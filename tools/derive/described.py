"""Gather the descriptions of the crossword's entries as senses, for solver/crossword/descriptions.py to read."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping

from solver.crossword.clue import read_clue
from solver.crossword.descriptions import GAP, SIZE_STEPS
from solver.crossword.telling import information
from solver.crossword.thesaurus import ANY_PART, DESCRIBED, PARTS, SenseKind
from solver.english.commonness import Commonness
from tools.derive.crossword_entries import Entry
from tools.derive.inflection import Inflector

_MOST_OF_A_FORM = 8
_LARGEST_SIZE = 255


class Described:
    """The distinct descriptions of some entries, as the senses from `first` on.

    `answers` are the letters of every word, name and phrase, among which an entry's forms must be.
    """

    def __init__(self, entries: list[Entry], first: int, inflector: Inflector, answers: Collection[str]) -> None:
        distinct = {text for entry in entries for text in entry.descriptions}
        self.texts = sorted(distinct, key=lambda text: (GAP not in text, text))
        self._senses = {text: first + number for number, text in enumerate(self.texts)}
        self.words = [set(read_clue(text).words) for text in self.texts]
        """Those of each description, as they would be read in a clue."""
        self.rows: defaultdict[str, dict[int, SenseKind]] = defaultdict(dict)
        """The descriptions of each answer, with how it has them."""
        self.tiers: dict[str, int] = {}
        for entry in entries:
            part = entry.kind if entry.kind in PARTS else ANY_PART
            self._add(entry.letters, entry.descriptions, SenseKind(part, "", DESCRIBED), entry.tier)
            for form, inflection in inflector.forms(entry.letters, part) if part != ANY_PART else ():
                if form in answers:
                    # A saying has only the form that it is written for, and grids use a form less than its base.
                    kind = SenseKind(part, inflection, DESCRIBED)
                    self._add(form, entry.meanings[:_MOST_OF_A_FORM], kind, max(1, entry.tier - 1))

    def _add(self, answer: str, descriptions: list[str], kind: SenseKind, tier: int) -> None:
        for text in descriptions:
            self.rows[answer].setdefault(self._senses[text], kind)
        self.tiers[answer] = max(tier, self.tiers.get(answer, 0))

    def using(self, term_of: Callable[[str], str]) -> Mapping[str, set[int]]:
        """Return, for each term, the senses of the descriptions that have it."""
        using = defaultdict(set)
        for text, words in zip(self.texts, self.words, strict=True):
            for word in words:
                using[term_of(word)].add(self._senses[text])
        return using

    def sizes(self, commonness: Commonness) -> Iterator[int]:
        """Yield how much the words of each description tell in all, as a byte."""
        for words in self.words:
            yield min(_LARGEST_SIZE, round(SIZE_STEPS * sum(information(word, commonness) for word in sorted(words))))
