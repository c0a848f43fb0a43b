"""Choose the phrases of two common words, such as "say yes", that a crossword may have for answers.

They are the pairs that the language model finds both frequent and far likelier together than apart, less those of
labelled/not-phrases.txt.
"""

from collections.abc import Collection, Iterator

from solver.english.knowledge import English
from tools.derive.labels import read_words

_MOST_PHRASES = 9_000
"""Before the labelled ones are taken out. Those have been looked for only among so many."""
_MOST_WORDS = 6_000
"""Only so many of the commonest words are paired."""
_LETTERS = range(4, 13)
_LEAST_LIFT = 0.5
"""In nats. A pair must be this much likelier together than apart."""
# These leave a phrase hanging, at its start or at its end.
_NEVER_FIRST = {"and", "or", "but", "of", "than", "the", "because", "which", "whose"}
_NEVER_LAST = {"a", "an", "and", "or", "but", "the", "than", "because", "which", "whose", "if", "i", "he", "she", "we"}
_NEVER_LAST |= {"they", "my", "your", "our", "their", "its", "that", "very"}
# The model has no apostrophes, so it takes these for contractions.
_CONTRACTED = {"hes", "shes", "hows", "ill", "don", "id", "wed", "well", "were", "shell", "hell", "cant", "wont"}


def _cost(first: str, second: str, english: English) -> float:
    """Return how poor a phrase two words make. The weights were chosen by reading samples."""
    commonness, trigrams = english.commonness, english.trigrams
    one, other = commonness.numbers[first], commonness.numbers[second]
    # The lift counts once in the pair's probability, and once more for its being a unit.
    together = 2 * trigrams.pair(one, other) + english.pairs.neighbours(one, other) / 2
    opens = trigrams.pair(commonness.edge, one)
    closes = trigrams.pair(other, commonness.edge) + trigrams.triple(one, other, commonness.edge)
    # Grids have far more short answers than long ones.
    length = len(first + second) / 2
    return commonness.cost(first) + commonness.cost(second) - together - opens / 2 - 1.5 * closes + length


def _pairs(words: Collection[str], english: English) -> Iterator[tuple[str, str]]:
    """Yield each pair of these words that could be a phrase."""
    numbers = english.commonness.numbers
    by_number = {numbers[word]: word for word in words if word not in _NEVER_LAST}
    for first in (word for word in words if word not in _NEVER_FIRST):
        for number in by_number.keys() & english.trigrams.following(numbers[first]):
            second = by_number[number]
            is_unit = english.trigrams.pair(numbers[first], number) >= _LEAST_LIFT
            if is_unit and second != first and len(first + second) in _LETTERS:
                yield first, second


def two_word_phrases(english: English, dictionary: Collection[str]) -> dict[str, str]:
    """Return the phrases as they are written, by their letters. None spells a word of `dictionary`."""
    commonness = english.commonness
    commonest = list(commonness.numbers)[:_MOST_WORDS]
    # The model's short non-words, such as "th", are neither everyday nor in the list.
    words = {"a", "i", *(word for word in commonest if word in dictionary and commonness.is_everyday(word))}
    words -= english.offensive.words | _CONTRACTED
    ranked = sorted((_cost(first, second, english), first, second) for first, second in _pairs(words, english))
    phrases: dict[str, str] = {}
    for _, first, second in ranked:
        if first + second not in dictionary and len(phrases) < _MOST_PHRASES:
            phrases.setdefault(first + second, f"{'I' if first == 'i' else first} {second}")
    left_out = read_words("not-phrases.txt")["phrases"]
    return {letters: text for letters, text in phrases.items() if letters not in left_out}
