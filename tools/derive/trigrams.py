"""Prune Sphinx's model to the words that we rate, and pack it as solver/english/trigrams.py reads it."""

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
_PAIRS, _TRIPLES = 850_000, 380_000
# An answer has rarer words than talk does, so an n-gram's worth is divided by this power of each word's frequency.
_DAMPING = 0.25

Pair = tuple[int, int]


def _level(step: float) -> int:
    return min(255, max(0, round(LEVEL_STEPS * step) + LEVEL_OF_CHANCE))


def _step(level: int) -> float:
    return (level - LEVEL_OF_CHANCE) / LEVEL_STEPS


class _BackOffs:
    """For each context, what the words that are not kept after it must be scaled by, so that all add up to 1."""

    def __init__(self) -> None:
        self._left: defaultdict[object, float] = defaultdict(lambda: 1.0)
        self._shorter_left: defaultdict[object, float] = defaultdict(lambda: 1.0)

    def keep(self, context: object, probability: float, by_shorter_context: float) -> None:
        self._left[context] -= probability
        self._shorter_left[context] -= by_shorter_context

    def step(self, context: object) -> float:
        # Rounding in the model can leave a hair less than nothing.
        return log(max(self._left.get(context, 1), 1e-3) / max(self._shorter_left.get(context, 1), 1e-3))


class _Counts:
    """How often each n-gram is said, by our numbers. Spellings that differ by an apostrophe are added together."""

    def __init__(self, model: Model, numbers: Mapping[str, int], edge: int) -> None:
        ours = [edge if word in (START, END) else numbers.get(bare(word), -1) for word in model.words]
        self.words = [0.0] * (edge + 1)
        for word, number, probability in zip(model.words, ours, model.alone, strict=True):
            if number >= 0 and word != START:
                self.words[number] += exp(probability)
        theirs: dict[Pair, float] = {}
        self.pairs: defaultdict[Pair, float] = defaultdict(float)
        for first, second, probability in model.pairs():
            if ours[first] >= 0 and ours[second] >= 0:
                theirs[first, second] = model.alone[first] + probability
                self.pairs[ours[first], ours[second]] += exp(theirs[first, second])
        self.triples: defaultdict[tuple[Pair, int], float] = defaultdict(float)
        for first, second, third, probability in model.triples():
            if (first, second) in theirs and ours[third] >= 0:
                self.triples[(ours[first], ours[second]), ours[third]] += exp(theirs[first, second] + probability)


def _pair_back_offs(counts: _Counts, kept: Sequence[Pair]) -> _BackOffs:
    back_offs = _BackOffs()
    for first, second in kept:
        back_offs.keep(first, counts.pairs[first, second] / counts.words[first], counts.words[second])
    return back_offs


def trigrams_file(model: Model, ordered: Sequence[str]) -> bytes:
    """Keeps the n-grams whose loss would cost the most relative entropy, with frequent words damped."""
    edge = len(ordered) + 1
    counts = _Counts(model, {word: number for number, word in enumerate(ordered)}, edge)
    words, pairs, triples = counts.words, counts.pairs, counts.triples
    damping = [probability**-_DAMPING if probability else 0.0 for probability in words]
    pair_steps = {(a, b): log(said / words[a] / words[b]) for (a, b), said in pairs.items()}
    unpruned = _pair_back_offs(counts, list(pairs))
    after_word = [unpruned.step(word) for word in range(edge + 1)]

    def pair_worth(pair: Pair) -> float:
        first, second = pair
        return pairs[pair] * damping[first] * damping[second] * abs(pair_steps[pair] - after_word[first])

    def triple_step(triple: tuple[Pair, int]) -> float:
        pair, third = triple
        return log(triples[triple] / pairs[pair] / words[third]) - pair_steps.get((pair[1], third), after_word[pair[1]])

    def triple_worth(triple: tuple[Pair, int]) -> float:
        (first, second), third = triple
        return triples[triple] * damping[first] * damping[second] * damping[third] * max(0, triple_step(triple) - 0.25)

    kept_triples = nlargest(_TRIPLES, triples, key=triple_worth)
    kept_pairs = sorted({*nlargest(_PAIRS, pairs, key=pair_worth), *(pair for pair, _ in kept_triples)})

    # From here on, a step is from what the reader of the file will have for the shorter n-gram.
    pruned = _pair_back_offs(counts, kept_pairs)
    word_levels = [_level(pruned.step(word)) for word in range(edge + 1)]
    pair_levels = {pair: _level(pair_steps[pair]) for pair in kept_pairs}
    places = {pair: place for place, pair in enumerate(kept_pairs)}
    triple_levels, after_pair = {}, _BackOffs()
    for pair, third in kept_triples:
        probability = triples[pair, third] / pairs[pair]
        by_second = words[third] * exp(_step(pair_levels.get((pair[1], third), word_levels[pair[1]])))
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
