"""A *signal* is one piece of evidence from a clue. This adds signals up, and words the reason that they give."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from solver.crossword.weights import ClueWeights

# Evidence that adds less than this to the log odds is not worth giving as a reason.
_WEAKEST_REASON = 1.0
_MOST_QUOTES = 2
_REASONS = {
    "same": "Means {}",
    "akin": "Akin to {}",
    "synonym": "Can mean {}",
    "neighbour": "Related to {}",
    "defined": "Defined with {}",
    "defined_nearby": "Related to {}",
    "described_across": "Defined with {}",
    "describes_clue": "Can mean {}",
    "completes": "As in {}",
    "partner": "As in {}",
    "follows": "Fills the gap: {}",
    "spacing": "Has those word lengths",
    "short": "An abbreviation",
    "own_definition": "This list defines it with {}",
}


class Signal(NamedTuple):
    """Evidence of one kind for some senses or words. It adds its weight times its strength to the score of each."""

    evidence: str
    """The name of its weight."""
    strength: float
    targets: Collection[int]
    """Some senses, or some words' places."""
    quote: str
    """The words that a reason quotes."""


def totals_of(signals: Iterable[Signal], weights: ClueWeights) -> Mapping[int, float]:
    """Return the score that the signals give to each of their targets."""
    totals: defaultdict[int, float] = defaultdict(float)
    for evidence, strength, targets, _ in signals:
        score = getattr(weights, evidence) * strength
        for target in targets:
            totals[target] += score
    return totals


def by_target(signals: Iterable[Signal]) -> Mapping[int, list[Signal]]:
    """Return the signals that point to each target."""
    grouped = defaultdict(list)
    for signal in signals:
        for target in signal.targets:
            grouped[target].append(signal)
    return grouped


def reason_from(signals: Sequence[Signal], weights: ClueWeights) -> str:
    """Return the wording for the kind of evidence that counts for the most, or "" if none counts for much."""
    scores: defaultdict[str, float] = defaultdict(float)
    for signal in signals:
        scores[_REASONS.get(signal.evidence, "")] += getattr(weights, signal.evidence) * signal.strength
    reason = max(scores, key=scores.__getitem__, default="")
    if scores[reason] < _WEAKEST_REASON:
        return ""
    quotes = dict.fromkeys(f"“{signal.quote}”" for signal in signals if _REASONS.get(signal.evidence) == reason)
    return reason.format(" and ".join(list(quotes)[:_MOST_QUOTES]))
