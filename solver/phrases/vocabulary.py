"""The words that a phrase may be made of."""

from collections import Counter
from collections.abc import Iterable, Mapping

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.phrases.rules import Rules
from solver.words.pattern import Pattern


class Vocabulary:
    def __init__(self, lexicon: Lexicon, english: English, rules: Rules) -> None:
        self.lexicon, self.english, self._rules = lexicon, english, rules
        commonness = english.commonness
        self.is_english = commonness.describes(lexicon)
        self.offensive = frozenset() if rules.offensive else english.offensive.words
        """The words that are left out as such."""
        self._lexicons = [lexicon, commonness.phrase_words] if self.is_english else [lexicon]
        self.spellings: Mapping[str, str] = commonness.spellings if self.is_english else {}

    def words(self, letters: Counter[str], slots: Iterable[str], quota: int) -> tuple[set[str], bool]:
        """The commonest that the letters spell for each slot, and whether that is all of them."""
        words: set[str] = set()
        whole = True
        for slot in set(slots):
            for lexicon in self._lexicons:
                shelf = lexicon.shelf(len(slot))
                mask = shelf.spelled_by(letters) & Pattern(slot).fitting(shelf)
                if mask.bit_count() <= quota:
                    words.update(shelf.words(mask))
                else:
                    words.update(self.english.commonness.commonest(shelf, mask, quota))
                    whole = False
        return words - self._rules.excluded - self.offensive, whole

    def count_offensive(self, letters: str) -> int:
        """How many of those left out, of lengths that an answer could have, these letters spell."""
        shape, held = self._rules.shape, Counter(letters)
        lengths = set(map(len, shape.slots)) if shape else range(self._rules.min_length, len(letters) + 1)
        return sum(
            len(word) in lengths and held.keys() >= set(word) and held >= Counter(word) and self.lexicon.holds(word)
            for word in self.offensive
        )

    def is_allowed(self, word: str) -> bool:
        return word not in self.offensive and word not in self._rules.excluded

    def is_plural(self, word: str) -> bool:
        """Or a verb's form in -s."""
        number = self.english.commonness.numbers.get(word) if len(word) > 3 and word.endswith("s") else None
        return number is not None and self.english.pairs.is_inflected(number)

    def as_meant(self, word: str) -> str:
        """A word that a pun plays on is a name if no list has it."""
        return self.spellings.get(word) or (word if word in self.lexicon else word.title())
