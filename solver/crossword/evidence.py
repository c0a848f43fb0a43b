"""What a clue points to, how much that counts, and how it is said."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from solver.crossword.weights import Weights

_LEAST_REASON = 1.0
_REASONS = {
    "same": "Means {}",
    "akin": "Akin to {}",
    "synonym": "Can mean {}",
    "neighbour": "Related to {}",
    "defined": "Defined with {}",
    "defined_nearby": "Related to {}",
    "completes": "As in {}",
    "partner": "As in {}",
    "follows": "Fills the gap: {}",
    "spacing": "Has those word lengths",
    "short": "An abbreviation",
    "own_definition": "This list defines it with {}",
}


class Sign(NamedTuple):
    evidence: str
    """The name of its weight."""
    strength: float
    targets: Collection[int]
    """Some senses, or some words' places."""
    said: str
    """The words that a reason quotes."""


def totals_of(signs: Iterable[Sign], weights: Weights) -> Mapping[int, float]:
    totals: defaultdict[int, float] = defaultdict(float)
    for evidence, strength, targets, _ in signs:
        score = getattr(weights, evidence) * strength
        for target in targets:
            totals[target] += score
    return totals


def by_target(signs: Iterable[Sign]) -> Mapping[int, list[Sign]]:
    grouped = defaultdict(list)
    for sign in signs:
        for target in sign.targets:
            grouped[target].append(sign)
    return grouped


def reason_from(signs: Sequence[Sign], weights: Weights) -> str:
    """The kind of evidence that counts for the most, if any counts for much."""
    scores: defaultdict[str, float] = defaultdict(float)
    for sign in signs:
        scores[_REASONS.get(sign.evidence, "")] += getattr(weights, sign.evidence) * sign.strength
    reason = max(scores, key=scores.__getitem__, default="")
    said = dict.fromkeys(f"“{sign.said}”" for sign in signs if _REASONS.get(sign.evidence) == reason)
    return reason.format(" and ".join(list(said)[:2])) if scores[reason] >= _LEAST_REASON else ""
