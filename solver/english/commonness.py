"""This reads data/commonness.json, which says how common each English word is.

    {"format": 1, "nats": 18.7, "groups": [[rating, everyday, "words with that rating"], …],
     "spellings": {"dont": "don't", "i": "I", …}}

A rating is `STEPS` times the logarithm of a word's frequency, scaled so that a word that is not
listed rates 0, which is a probability of e ** -nats. Groups run from the commonest down, and a
word's place in that order is its number in the other ranking data. `spellings` are the words that phrases may
use though no word game does. An *everyday* word is one that most people know. A word's *mark* is a byte that holds
both its rating and whether it is everyday.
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
_RATING_BITS = (1 << _EVERYDAY_BIT) - 1
# A list is general English if it has more than this share of the very commonest words. Single letters do not count.
_COMMONEST_TRIED = 100
_GENERAL_SHARE = 0.75


class Commonness:
    """How common each word is, for one word at a time or for a whole shelf."""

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
        """By word, its place among the listed words, the commonest first."""
        self.unlisted = len(words)
        """The number that all other words share."""
        self.edge = self.unlisted + 1
        """The number for a phrase's start or end."""
        self._marks.append(0)
        self._commonest = [word for word in words[:_COMMONEST_TRIED] if len(word) > 1]
        self._nats: float = data["nats"]
        self._described: WeakKeyDictionary[Lexicon, bool] = WeakKeyDictionary()
        self.spellings: dict[str, str] = data["spellings"]

    def cost(self, word: str) -> float:
        """Return minus the logarithm of a word's probability: 3 for the, 9 for room, 19 for the unheard of."""
        return self._nats - (self._marks[self.numbers.get(word, self.unlisted)] & _RATING_BITS) / STEPS

    def is_everyday(self, word: str) -> bool:
        """Return whether most people know a word."""
        return self._marks[self.numbers.get(word, self.unlisted)] > _RATING_BITS

    def is_obscure(self, word: str) -> bool:
        """Return whether a word is not an everyday one, as no unlisted word is."""
        return self._marks[self.numbers.get(word, self.unlisted)] <= _RATING_BITS

    def describes(self, lexicon: Lexicon) -> bool:
        """Return whether a list is general English, and not another language or a handful of words."""
        if lexicon not in self._described:
            held = sum(lexicon.holds(word) for word in self._commonest)
            self._described[lexicon] = held > len(self._commonest) * _GENERAL_SHARE
        return self._described[lexicon]

    @cached_property
    def phrase_words(self) -> Lexicon:
        """The words that a phrase may use though no word game does: a, I, contractions and names."""
        return Lexicon(self.spellings)

    def marks_on(self, shelf: Shelf) -> bytes:
        """Return the mark of each word of a shelf, for `cost_of_mark`."""
        numbers = map(self.numbers.get, shelf.all_words(), repeat(self.unlisted))
        return bytes(map(self._marks.__getitem__, numbers))

    def cost_of_mark(self, mark: int) -> float:
        """Return the `cost` of any word that has this mark."""
        return self._nats - (mark & _RATING_BITS) / STEPS

    def _planes_of(self, shelf: Shelf) -> list[int]:
        """Return a mask for each bit of the marks of a shelf's words, the lowest first."""
        marks = self.marks_on(shelf)
        return [masks.plane(marks, bit) for bit in range(8)]

    def ratings(self, shelf: Shelf) -> list[int]:
        """Return planes of the rating of each word of a shelf."""
        return shelf.kept(self._planes_of)[:_EVERYDAY_BIT]

    def everyday(self, shelf: Shelf) -> int:
        """Return the mask of a shelf's everyday words."""
        return shelf.kept(self._planes_of)[_EVERYDAY_BIT]

    def commonest(self, shelf: Shelf, mask: int, most: int) -> list[str]:
        """Return up to `most` words of a mask, the commonest first."""
        groups = masks.descending(self.ratings(shelf), mask)
        return list(islice(chain.from_iterable(shelf.words(group, most) for _, group in groups), most))
