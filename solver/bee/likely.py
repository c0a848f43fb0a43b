"""This guesses which of a hive's words the game's own list has. Those are the *likely* words.

With no published hints they are the everyday words. With them, each count is filled with the likeliest words that fit.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from solver.bee.filling import Item, fill
from solver.bee.published import Published
from solver.english.commonness import Commonness

# In nats, as a word's own cost is: what it counts against a word to be no everyday one, or not to be North American.
_RARE = 3
_NOT_AMERICAN = 6
_STEPS_A_NAT = 4


class Candidate(NamedTuple):
    """A word of the hive, with what the hints count it by."""

    word: str
    first: str
    start: str
    """Its first two letters."""
    length: int
    pangram: bool
    everyday: bool
    cost: int
    """How unlikely the game is to have it, as `cost_of` gives it."""


def cost_of(word: str, commonness: Commonness, is_american: bool) -> int:
    """Return how unlikely the game is to have a word, in whole steps. Its editor is American, and avoids rare words."""
    nats = commonness.cost(word) + _RARE * commonness.is_obscure(word) + _NOT_AMERICAN * (not is_american)
    return round(_STEPS_A_NAT * nats)


class Room:
    """How many more words each of the published counts has room for. A count that was not published has any."""

    def __init__(self, published: Published) -> None:
        self._published = published
        self.lengths = Counter(published.lengths)
        self.starts = Counter(published.starts)
        self.words = published.words or 0
        self.pangrams = published.pangrams or 0

    def fits(self, word: Candidate) -> bool:
        """Return whether every count has room for a word."""
        published = self._published
        return (
            (not published.lengths or self.lengths[word.first, word.length] > 0)
            and (not published.starts or self.starts[word.start] > 0)
            and (published.words is None or self.words > 0)
            and (published.pangrams is None or not word.pangram or self.pangrams > 0)
        )

    def take(self, word: Candidate) -> None:
        """Count a word against each count, whether or not that has room."""
        self.lengths[word.first, word.length] -= 1
        self.starts[word.start] -= 1
        self.words -= 1
        self.pangrams -= word.pangram


def likely_words(ranked: Sequence[Candidate], found: Collection[str], published: Published) -> set[str]:
    """Return the likely words among some that are ranked with the likeliest first. Every `found` one is among them."""
    room = Room(published)
    likely = set()

    def take(word: Candidate) -> None:
        likely.add(word.word)
        room.take(word)

    for word in (word for word in ranked if word.word in found):
        take(word)
    # Every puzzle has a pangram, however rare, so those get their places first.
    pangrams = [word for word in ranked if word.pangram]
    for word in sorted(pangrams, key=lambda word: not room.fits(word)):
        has_one = any(other.word in likely for other in pangrams)
        if word.word not in likely and (not has_one or (room.pangrams > 0 and room.fits(word))):
            take(word)
    others = [word for word in ranked if word.word not in likely and room.fits(word)]
    if not published.words:
        return likely | {word.word for word in others if word.everyday}
    if not (published.lengths and published.starts):
        # With one set of counts, no word's place can be another's.
        for word in others:
            if room.fits(word):
                take(word)
        return likely
    for first in {word.first for word in others}:
        items = [Item(one.word, (first, one.length), one.start, one.cost) for one in others if one.first == first]
        likely |= fill(items, dict([*room.lengths.items(), *room.starts.items()]))
    return likely
