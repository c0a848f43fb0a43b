"""How common each English word is, from data/commonness.json.

    {"format": 1, "nats": 18.7, "groups": [[rating, everyday, "words with that rating"], …],
     "spellings": {"dont": "don't", "i": "I", …}}

A rating is `STEPS` times the logarithm of a word's frequency, scaled so that a word that is not
listed rates 0, which is a probability of e ** -nats. Groups run from the commonest down, and a
word's place in that order is its number in the other ranking data. `spellings` are the words that phrases may
use though no word game does.
"""

import json
from functools import cached_property
from itertools import chain, count, islice, repeat
from weakref import WeakKeyDictionary

from solver.english.arrays import check_format
from solver.index import masks
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf

FORMAT = 1
STEPS = 4
# Each word's rating and flag share a byte.
_EVERYDAY_BIT = 7
_RATING = (1 << _EVERYDAY_BIT) - 1


class Commonness:
    def __init__(self, content: bytes) -> None:
        data = json.loads(content)
        check_format("commonness.json", data["format"], FORMAT)
        words: list[str] = []
        self._marks = bytearray()
        for rating, everyday, text in data["groups"]:
            group = text.split()
            words += group
            self._marks += bytes([rating | everyday << _EVERYDAY_BIT]) * len(group)
        self.numbers = dict(zip(words, count(), strict=False))
        self.unlisted = len(words)
        """The number that all other words share."""
        self.edge = self.unlisted + 1
        """The number for a phrase's start or end."""
        self._marks.append(0)
        self._commonest = [word for word in words[:100] if len(word) > 1]
        self._nats: float = data["nats"]
        self._described: WeakKeyDictionary[Lexicon, bool] = WeakKeyDictionary()
        self.spellings: dict[str, str] = data["spellings"]

    def cost(self, word: str) -> float:
        """Minus the logarithm of the word's probability: 3 for the, 9 for room, 19 for the unheard of."""
        return self._nats - (self._marks[self.numbers.get(word, self.unlisted)] & _RATING) / STEPS

    def is_everyday(self, word: str) -> bool:
        return self._marks[self.numbers.get(word, self.unlisted)] > _RATING

    def is_obscure(self, word: str) -> bool:
        return self._marks[self.numbers.get(word, self.unlisted)] <= _RATING

    def describes(self, lexicon: Lexicon) -> bool:
        """Whether a list is general English, and not another language or a handful of words."""
        if lexicon not in self._described:
            self._described[lexicon] = (
                sum(lexicon.holds(word) for word in self._commonest) > len(self._commonest) * 0.75
            )
        return self._described[lexicon]

    @cached_property
    def phrase_words(self) -> Lexicon:
        """A, I, contractions and names."""
        return Lexicon(self.spellings)

    def marks_on(self, shelf: Shelf) -> bytes:
        """A byte for each word, for `cost_of_mark`."""
        numbers = map(self.numbers.get, shelf.all_words(), repeat(self.unlisted))
        return bytes(map(self._marks.__getitem__, numbers))

    def cost_of_mark(self, mark: int) -> float:
        return self._nats - (mark & _RATING) / STEPS

    def _planes_of(self, shelf: Shelf) -> list[int]:
        marks = self.marks_on(shelf)
        return [masks.plane(marks, bit) for bit in range(8)]

    def ratings(self, shelf: Shelf) -> list[int]:
        """Planes of each word's rating."""
        return shelf.kept(self._planes_of)[:_EVERYDAY_BIT]

    def everyday(self, shelf: Shelf) -> int:
        return shelf.kept(self._planes_of)[_EVERYDAY_BIT]

    def commonest(self, shelf: Shelf, mask: int, most: int) -> list[str]:
        groups = masks.descending(self.ratings(shelf), mask)
        return list(islice(chain.from_iterable(shelf.words(group, most) for _, group in groups), most))
