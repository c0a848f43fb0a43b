"""Prune Sphinx's model to the words that have a rating, and pack it as solver/english/trigrams.py reads it.

A *step* is the logarithm of how many times likelier a word is after its context than after a shorter one. A *level* is
a step as a byte. The *edge* is the number that stands for the start or the end of a sentence.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import nlargest
from math import exp, log

from solver.english.arrays import pack
from solver.english.tables import table_arrays
from solver.english.trigrams import FORMAT, LEVEL_OF_CHANCE, LEVEL_STEPS
from tools.derive.sphinx import END, START, Model
from tools.derive.vocabulary import bare

# As many as fit the download's budget. A triple brings its first pair with it.
_PAIRS = 850_000
_TRIPLES = 380_000
# An answer has rarer words than talk does, so an n-gram's worth is divided by this power of each word's frequency.
_DAMPING = 0.25
# A triple is worth keeping only for as much of its step as is beyond this.
_LEAST_TRIPLE_STEP = 0.25
# Rounding in the model can leave a context a hair less than no probability, so it is given at least this.
_LEAST_LEFT = 1e-3

Pair = tuple[int, int]


def _level(step: float) -> int:
    """Return a step as a byte."""
    return min(255, max(0, round(LEVEL_STEPS * step) + LEVEL_OF_CHANCE))


def _step(level: int) -> float:
    """Return the step that a byte stands for."""
    return (level - LEVEL_OF_CHANCE) / LEVEL_STEPS


class _BackOffs:
    """For each context, what the words that are not kept after it must be scaled by, so that all add up to 1."""

    def __init__(self) -> None:
        self._left: defaultdict[object, float] = defaultdict(lambda: 1.0)
        self._shorter_left: defaultdict[object, float] = defaultdict(lambda: 1.0)

    def keep(self, context: object, probability: float, by_shorter_context: float) -> None:
        """Count a word that is kept after a context, with its probability there and after the shorter context."""
        self._left[context] -= probability
        self._shorter_left[context] -= by_shorter_context

    def step(self, context: object) -> float:
        """Return the step of any word that is not kept after this context."""
        left = max(self._left.get(context, 1), _LEAST_LEFT)
        shorter_left = max(self._shorter_left.get(context, 1), _LEAST_LEFT)
        return log(left / shorter_left)


class _Counts:
    """How often each n-gram is said, by our numbers. Spellings that differ by an apostrophe are added together."""

    def __init__(self, model: Model, numbers: Mapping[str, int], edge: int) -> None:
        # For each of the model's words, its number in the file that is written, or -1 if it has no rating.
        our_numbers = [edge if word in (START, END) else numbers.get(bare(word), -1) for word in model.words]
        self.words = [0.0] * (edge + 1)
        for word, number, probability in zip(model.words, our_numbers, model.log_probabilities, strict=True):
            if number >= 0 and word != START:
                self.words[number] += exp(probability)
        pair_logs: dict[Pair, float] = {}
        self.pairs: defaultdict[Pair, float] = defaultdict(float)
        for first, second, probability in model.pairs():
            if our_numbers[first] >= 0 and our_numbers[second] >= 0:
                pair_logs[first, second] = model.log_probabilities[first] + probability
                self.pairs[our_numbers[first], our_numbers[second]] += exp(pair_logs[first, second])
        self.triples: defaultdict[tuple[Pair, int], float] = defaultdict(float)
        for first, second, third, probability in model.triples():
            if (first, second) in pair_logs and our_numbers[third] >= 0:
                pair = our_numbers[first], our_numbers[second]
                self.triples[pair, our_numbers[third]] += exp(pair_logs[first, second] + probability)


def _pair_back_offs(counts: _Counts, kept: Sequence[Pair]) -> _BackOffs:
    """Return each word's back-off, if only these pairs are kept."""
    back_offs = _BackOffs()
    for first, second in kept:
        back_offs.keep(first, counts.pairs[first, second] / counts.words[first], counts.words[second])
    return back_offs


def _worth_keeping(counts: _Counts, pair_steps: Mapping[Pair, float]) -> tuple[list[Pair], list[tuple[Pair, int]]]:
    """Return the pairs and the triples whose loss would cost the most relative entropy, with frequent words damped."""
    words, pairs, triples = counts.words, counts.pairs, counts.triples
    damping = [probability**-_DAMPING if probability else 0.0 for probability in words]
    unpruned = _pair_back_offs(counts, list(pairs))
    after_word = [unpruned.step(word) for word in range(len(words))]

    def pair_worth(pair: Pair) -> float:
        first, second = pair
        return pairs[pair] * damping[first] * damping[second] * abs(pair_steps[pair] - after_word[first])

    def triple_step(triple: tuple[Pair, int]) -> float:
        (first, second), third = triple
        step_by_second = pair_steps.get((second, third), after_word[second])
        return log(triples[triple] / pairs[first, second] / words[third]) - step_by_second

    def triple_worth(triple: tuple[Pair, int]) -> float:
        (first, second), third = triple
        gain = max(0, triple_step(triple) - _LEAST_TRIPLE_STEP)
        return triples[triple] * damping[first] * damping[second] * damping[third] * gain

    kept_triples = nlargest(_TRIPLES, triples, key=triple_worth)
    kept_pairs = sorted({*nlargest(_PAIRS, pairs, key=pair_worth), *(pair for pair, _ in kept_triples)})
    return kept_pairs, kept_triples


def trigrams_file(model: Model, ordered: Sequence[str]) -> bytes:
    """Return the content of trigrams.bin, in which words are numbered by their places in `ordered`."""
    edge = len(ordered) + 1
    counts = _Counts(model, {word: number for number, word in enumerate(ordered)}, edge)
    words, pairs, triples = counts.words, counts.pairs, counts.triples
    pair_steps = {
        (first, second): log(frequency / words[first] / words[second]) for (first, second), frequency in pairs.items()
    }
    kept_pairs, kept_triples = _worth_keeping(counts, pair_steps)

    # From here on, a step is from what the reader of the file will have for the shorter n-gram.
    pruned = _pair_back_offs(counts, kept_pairs)
    word_levels = [_level(pruned.step(word)) for word in range(edge + 1)]
    pair_levels = {pair: _level(pair_steps[pair]) for pair in kept_pairs}
    places = {pair: place for place, pair in enumerate(kept_pairs)}
    triple_levels = {}
    after_pair = _BackOffs()
    for pair, third in kept_triples:
        _, second = pair
        probability = triples[pair, third] / pairs[pair]
        by_second = words[third] * exp(_step(pair_levels.get((second, third), word_levels[second])))
        triple_levels[places[pair], third] = _level(log(probability / by_second))
        after_pair.keep(pair, probability, by_second)
    return pack(
        [
            [FORMAT, edge + 1],
            word_levels,
            *table_arrays(pair_levels, edge + 1),
            [_level(after_pair.step(pair)) for pair in kept_pairs],
            *table_arrays(triple_levels, len(kept_pairs)),
        ]
    )
