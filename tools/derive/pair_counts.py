"""Count which words go together in the corpus, and pack the result as solver/english/pairs.py reads it.

A pair's *lift* is how many times likelier it is than by chance, and a *level* is a lift as a byte. A word's *kind* is
its place in grammar, such as a plural noun.
"""

from collections import Counter, defaultdict
from itertools import pairwise
from math import log

from solver.english.arrays import pack
from solver.english.pairs import FORMAT, LEVEL_OF_CHANCE, LEVEL_STEPS
from solver.english.tables import table_arrays
from tools.derive.corpus import EDGE, EXAMPLE, PHRASE
from tools.derive.inflection import Reading
from tools.derive.usage import likelihood
from tools.derive.vocabulary import Vocabulary
from tools.derive.wordnet import WordNet

Counts = defaultdict[tuple[int, int], float]

# The commonest words each have a grammar of their own, and so are each a kind.
_OWN_KINDS = 120
# A pair of rare words seen once has a huge lift. These temper it.
_TEMPER = 0.8
_LEAST_EXPECTED = 0.02
_GRAMMAR_SMOOTHING = 30
# Pairs below these are left out, to keep the download small.
_LEAST_SEEN = 1.2
_LEAST_LIFT = 2.0
# A pair that is seen this often is kept whatever its lift, as being absent would count against it.
_FREQUENT = 10
# Each word is credited with this many more uses, so that a rare one's pairs are not overrated.
_WORD_SMOOTHING = 5
# A second reading is part of a word's kind if it has more than this share of the first one's likelihood.
_CLOSE_SHARE = 0.2
# WordNet has no entries for pronouns and prepositions, so words this common that it lacks are kinds too.
_COMMON_WORDS = 1000


def _level(lift: float) -> int:
    """Return a lift as a byte from 1 to 255, on a logarithmic scale."""
    return min(255, max(1, round(LEVEL_STEPS * log(lift)) + LEVEL_OF_CHANCE))


def _kind_and_base(word: str, readings: list[Reading], wordnet: WordNet) -> tuple[str, str]:
    """Return a word's kind, and the base of its usual reading.

    The kind is that reading's part of speech and inflection, and the next one's too if that is close.
    """

    def weight(reading: Reading) -> float:
        return likelihood(reading, wordnet)

    if not readings:
        return "<unknown>", word
    ranked = sorted(readings, key=weight, reverse=True)
    close = [reading for reading in ranked[:2] if weight(reading) > _CLOSE_SHARE * weight(ranked[0])]
    return f"<{'/'.join(dict.fromkeys(reading.part + reading.inflection for reading in close))}>", ranked[0].base


def _margins(counts: Counts, smoothing: float) -> tuple[dict[int, float], dict[int, float], float]:
    """Return how often each number comes first in a pair, how often each comes second, and the total of all pairs."""
    firsts: defaultdict[int, float] = defaultdict(lambda: smoothing)
    seconds: defaultdict[int, float] = defaultdict(lambda: smoothing)
    for (first, second), seen in counts.items():
        firsts[first] += seen
        seconds[second] += seen
    return firsts, seconds, sum(counts.values())


def _grammar(counts: Counts, kinds: int) -> list[int]:
    """Return the level of each kind before each kind, row by row."""
    firsts, seconds, total = _margins(counts, 0)
    return [
        _level(
            (counts[first, second] + _GRAMMAR_SMOOTHING)
            / (firsts[first] * seconds[second] / total + _GRAMMAR_SMOOTHING)
        )
        for first in range(kinds)
        for second in range(kinds)
    ]


def _table(counts: Counts, words: int) -> list[list[int]]:
    """Return the arrays of a sparse table of the levels of the pairs that are worth keeping."""
    firsts, seconds, total = _margins(counts, _WORD_SMOOTHING)
    levels = {}
    for (first, second), seen in counts.items():
        lift = (seen / (firsts[first] * seconds[second] / total + _LEAST_EXPECTED)) ** _TEMPER
        if seen >= _LEAST_SEEN and (lift >= _LEAST_LIFT or seen >= _FREQUENT):
            levels[first, second] = _level(lift)
    return table_arrays(levels, words)


def _words_with_own_kinds(vocabulary: Vocabulary) -> set[str]:
    """Return the words that are each a kind: the commonest, and common ones that WordNet lacks."""
    spoken = Counter(word for run in vocabulary.runs if run.weight == EXAMPLE for word in run.words)
    return {
        word
        for rank, (word, _) in enumerate(spoken.most_common(_COMMON_WORDS))
        if rank < _OWN_KINDS or not (vocabulary.readings.get(word) or word in vocabulary.names)
    }


def _kinds_and_bases(
    words: list[str], numbers: dict[str, int], wordnet: WordNet, vocabulary: Vocabulary
) -> tuple[list[int], list[int]]:
    """Return the number of each word's kind, and the number of each word's base."""
    own_kinds = _words_with_own_kinds(vocabulary)
    kind_numbers: dict[str, int] = {}
    kinds = []
    bases = []
    for word in words:
        kind, base = _kind_and_base(word, vocabulary.readings.get(word, []), wordnet)
        if word in own_kinds:
            kind = word
        elif word in vocabulary.names:
            kind = "<name>"
        kinds.append(kind_numbers.setdefault(kind, len(kind_numbers)))
        bases.append(numbers.get(base, numbers[word]))
    return kinds, bases


def pairs_file(wordnet: WordNet, vocabulary: Vocabulary) -> bytes:
    """Return the content of pairs.bin."""
    words = [*vocabulary.ordered, "<unlisted>", EDGE]
    numbers = {word: number for number, word in enumerate(words)}
    kinds, bases = _kinds_and_bases(words, numbers, wordnet, vocabulary)

    grammar, neighbours, base_neighbours, one_apart = (Counts(float) for _ in range(4))
    edge = numbers[EDGE]
    for run in vocabulary.runs:
        numbered = [numbers.get(word) for word in run.words]
        for first, second in pairwise(numbered):
            if first is not None and second is not None and not first == second == edge:
                neighbours[first, second] += run.weight
                base_neighbours[bases[first], bases[second]] += run.weight
                if not run.is_phrase:
                    grammar[kinds[first], kinds[second]] += run.weight
        for first, between, third in zip(numbered, numbered[1:], numbered[2:], strict=False):
            if first is not None and third is not None and edge not in (first, between, third):
                one_apart[bases[first], bases[third]] += run.weight
    # A verb's particle may follow its object: hand over, hand it over.
    for entry, part in wordnet.senses:
        verb, _, particle = entry.partition("_")
        if part == "verb" and particle and verb in numbers and particle in numbers:
            one_apart[bases[numbers[verb]], bases[numbers[particle]]] += PHRASE / 2

    stored_bases = [0 if base == number else base + 1 for number, base in enumerate(bases)]
    arrays = [[FORMAT, len(words)], kinds, stored_bases, _grammar(grammar, len(set(kinds)))]
    for counts in (neighbours, base_neighbours, one_apart):
        arrays += _table(counts, len(words))
    return pack(arrays)
