"""This chooses the words that a phrase may be made of."""

from collections import Counter
from collections.abc import Iterable, Mapping

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.phrases.rules import Rules
from solver.words.pattern import Pattern


class Vocabulary:
    """The list's words, less the excluded and offensive ones. An English list gains names and contractions."""

    def __init__(self, lexicon: Lexicon, english: English, rules: Rules) -> None:
        self.lexicon = lexicon
        self.english = english
        self._rules = rules
        commonness = english.commonness
        self.is_english = commonness.describes(lexicon)
        self.offensive = frozenset() if rules.offensive else english.offensive.words
        """The words that are left out for being offensive."""
        self._lexicons = [lexicon, commonness.phrase_words] if self.is_english else [lexicon]
        self.spellings: Mapping[str, str] = commonness.spellings if self.is_english else {}

    def words(self, letters: Counter[str], slots: Iterable[str], quota: int) -> tuple[set[str], bool]:
        """Return the commonest `quota` or so words that the letters spell for each slot, and whether that is all."""
        words: set[str] = set()
        has_every_word = True
        for slot in set(slots):
            for lexicon in self._lexicons:
                shelf = lexicon.shelf(len(slot))
                mask = shelf.spelled_by(letters) & Pattern(slot).fitting(shelf)
                if mask.bit_count() <= quota:
                    words.update(shelf.words(mask))
                else:
                    words.update(self.english.commonness.commonest(shelf, mask, quota))
                    has_every_word = False
        return words - self._rules.excluded - self.offensive, has_every_word

    def count_offensive(self, letters: str) -> int:
        """Return how many left-out offensive words the letters spell, of lengths that an answer could have."""
        shape = self._rules.shape
        held = Counter(letters)
        lengths = set(map(len, shape.slots)) if shape else range(self._rules.min_length, len(letters) + 1)
        return sum(
            len(word) in lengths and held.keys() >= set(word) and held >= Counter(word) and self.lexicon.holds(word)
            for word in self.offensive
        )

    def is_allowed(self, word: str) -> bool:
        """Return whether a word is neither excluded nor left out as offensive. It need not be in the list."""
        return word not in self.offensive and word not in self._rules.excluded

    def is_plural(self, word: str) -> bool:
        """Return whether a word is a plural, or a verb's form in -s."""
        number = self.english.commonness.numbers.get(word) if len(word) > 3 and word.endswith("s") else None
        return number is not None and self.english.pairs.is_inflected(number)

    def as_meant(self, word: str) -> str:
        """Return how to write a word that a pun plays on. One that is not in the list is taken for a name."""
        return self.spellings.get(word) or (word if word in self.lexicon else word.title())
