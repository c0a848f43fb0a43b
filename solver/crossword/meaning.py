"""What a clue's words say of each sense, and of how an answer should be inflected."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from math import log

from solver.crossword.clue import Clue
from solver.crossword.evidence import Sign
from solver.crossword.thesaurus import INFLECTIONS, KINDS, PARTS, Entry, Kind, Thesaurus
from solver.crossword.weights import Weights
from solver.english.commonness import Commonness

# A word says nothing at this cost in nats, as "the" does, and no more past that one.
_EMPTY, _TELLING = 5.0, 12.0
# A word would say nothing if it were in this many definitions.
_SAYS_NOTHING = 30_000
# Past these, the neighbours are too many to tell anything.
_MOST_NEIGHBOURS, _MOST_DEFINED_NEARBY = 150, 200
_MOST_WORDS = 12


def shares_of(words: Sequence[str], commonness: Commonness) -> dict[str, float]:
    """The share of a clue's meaning that each of its words carries. The rarer have more."""
    costs = {word: min(commonness.cost(word), _TELLING) - _EMPTY for word in words}
    telling = sorted((word for word in costs if costs[word] > 0), key=lambda word: -costs[word])[:_MOST_WORDS]
    total = sum(costs[word] for word in telling)
    return {word: cost / total for word, cost in costs.items() if word in telling}


def _neighbours(senses: Iterable[int], thesaurus: Thesaurus) -> set[int]:
    return set(
        chain.from_iterable(row for row in map(thesaurus.linked.columns, senses) if len(row) <= _MOST_NEIGHBOURS)
    )


def _senses_of(entry: Entry) -> set[int]:
    return {sense for sense, _ in entry.rows}


def _whole(words: Sequence[str], thesaurus: Thesaurus) -> set[int]:
    """The senses of a run of words. "Gives up" has those of "give up"."""
    senses = _senses_of(thesaurus.entry("".join(words)))
    for place, word in enumerate(words) if 1 < len(words) < 4 and not senses else ():
        for ending in ("s", "es", "d", "ed", "ing"):
            if word.endswith(ending):
                senses |= _senses_of(
                    thesaurus.entry("".join([*words[:place], word.removesuffix(ending), *words[place + 1 :]]))
                )
    return senses


def signs_of_senses(clue: Clue, shares: dict[str, float], thesaurus: Thesaurus) -> Iterator[Sign]:
    if not clue.gap and (same := _whole(clue.lead, thesaurus)):
        # The fewer senses it has, the surer that any one is meant.
        strength = 1 / (1 + log(len(same)) / 4)
        yield Sign("same", strength, same, " ".join(clue.lead))
        yield Sign("akin", strength, _neighbours(same, thesaurus) - same, " ".join(clue.lead))
    for word, share in shares.items():
        entry = thesaurus.entry(word)
        senses = _senses_of(entry)
        yield Sign("synonym", share, senses, word)
        yield Sign("neighbour", share, _neighbours(senses, thesaurus) - senses, word)
        defined = () if entry.term is None else thesaurus.defining.columns(entry.term)
        if defined:
            strength = share * log(_SAYS_NOTHING / len(defined)) / 5
            yield Sign("defined", strength, set(defined), word)
            if len(defined) <= _MOST_DEFINED_NEARBY:
                yield Sign("defined_nearby", strength, _neighbours(defined, thesaurus).difference(defined), word)


def _agreement(kinds: Sequence[Kind], part: str, inflection: str, weights: Weights) -> float:
    """`kinds` are the ways in which a word of the clue has its senses."""
    if not kinds:
        return 0
    uses = [(kind, 1 / (1 + kind.rank)) for kind in kinds]
    total = sum(use for _, use in uses)
    alike = sum(use for kind, use in uses if kind.inflection == inflection) / total
    same_part = sum(use for kind, use in uses if kind.part == part) / total
    is_agreeing = bool(inflection) and alike > 0
    return weights.same_part * same_part + weights.agrees * is_agreeing + weights.disagrees * (1 - alike)


def scores_of_kinds(clue: Clue, thesaurus: Thesaurus, weights: Weights) -> list[float]:
    """For each of `KINDS`. A verb agrees with a clue's first word, and any other answer with its head."""
    words = ("", "") if clue.gap or not clue.lead else (clue.lead[0], clue.head)
    first, head = ([kind for _, kind in thesaurus.entry(word).rows] for word in words)
    agreements = {
        (part, inflection): _agreement(first if part == "verb" else head, part, inflection, weights)
        for part, inflection in product(PARTS, INFLECTIONS)
    }
    return [
        agreements[part, inflection] + weights.rank * rank + weights.inflected * bool(inflection)
        for part, inflection, rank in KINDS
    ]
