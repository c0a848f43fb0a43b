"""This says how much each word of a clue or a description tells. A rarer word tells more."""

from collections.abc import Sequence

from solver.english.commonness import Commonness

# A word says nothing at this cost in nats, as "the" does, and no more past that one.
_EMPTY_COST = 5.0
_TELLING_COST = 15.0
# Only a clue's rarest words are used, to bound the work.
_MOST_WORDS = 12


def information(word: str, commonness: Commonness) -> float:
    """Return how much a word tells, in nats. It is 0 for the commonest words."""
    return max(0, min(commonness.cost(word), _TELLING_COST) - _EMPTY_COST)


def shares_of(words: Sequence[str], commonness: Commonness) -> dict[str, float]:
    """Return the share of a clue's meaning that each of its telling words carries."""
    told = {word: information(word, commonness) for word in words}
    telling = sorted(filter(told.__getitem__, told), key=lambda word: -told[word])[:_MOST_WORDS]
    total = sum(told[word] for word in telling)
    return {word: nats / total for word, nats in told.items() if word in telling}
