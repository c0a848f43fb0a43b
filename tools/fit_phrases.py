"""Fit the ranking's weights to the even lines of a file of puzzles: `python -m tools.fit_phrases PUZZLES.jsonl`.

It maximises the likelihood of the right answers among their rivals. The rivals, and what each pun is taken to mean,
come from the weights as they are, so run it again until they settle.
"""

import argparse
from collections.abc import Sequence
from itertools import permutations
from math import exp, log
from operator import mul, sub
from typing import NamedTuple

from solver import Clue, default_lexicon, find_phrases, solve_jumble
from solver.phrases.ranking import Interpretation, Ranking
from solver.phrases.search import LatestSearch, PhraseSearch
from solver.phrases.weights import PhraseWeights
from tools.fitting import rewrite_weights
from tools.linear import solve
from tools.packages import ROOT
from tools.puzzles import GIVEN, Puzzle, read_puzzles

_RIVALS = 60
_ROUNDS = 12
# A rival with less chance than this hardly moves the weights, and is skipped for speed.
_NEGLIGIBLE_CHANCE = 1e-3
# So few puzzles bear on some weights that each is drawn towards a plain guess. It may stray by about its spread.
_PRIOR = PhraseWeights(
    word=1, clue=1, pair=1, triple=1, start=0, odd_start=0.5, end=0.5, ending=1, phrase=0.3, one_apart=0.5,
    particle=1.5, name=1, plural=0, free_word=2, sound=8, pun_word=0.3, no_pun=4, part_pun=3, coined=3, unmarked=4,
)  # fmt: skip
_SPREADS = [max(0.5, guess / 2) for guess in _PRIOR]

Vector = Sequence[float]


class Contest(NamedTuple):
    """One puzzle's right answer and the rivals that the weights should put after it."""

    search: PhraseSearch
    interpretations: list[Interpretation]
    """The right one first."""


def contest_of(puzzle: Puzzle) -> Contest | None:
    """Return a puzzle's answer and its rivals, or None if the search misses it, as no weights could then help."""
    request = puzzle.request
    latest = LatestSearch()
    if request["op"] == "phrase":
        find_phrases(_LEXICON, request["letters"], searches=latest)
    else:
        solve_jumble(_LEXICON, [Clue(**clue) for clue in request["clues"]], request["lengths"], near=0, searches=latest)
    if not (search := latest.search):
        return None
    weighed = search.found.weighed()
    search.release()
    is_unordered = not search.rules.shape
    for found in weighed:
        if found.words == puzzle.answer or (is_unordered and sorted(found.words) == sorted(puzzle.answer)):
            rivals = [other for other in weighed[:_RIVALS] if other.words != puzzle.answer]
            if is_unordered:
                # The search offers each set of words in one order, so the weights must learn to choose that too.
                orders = sorted(set(permutations(puzzle.answer)) - {puzzle.answer, found.words})
                rivals += [found._replace(words=order) for order in orders]
            return Contest(search, [found._replace(words=puzzle.answer), *rivals])
    return None


def _costs(contests: list[Contest], weights: Vector) -> list[list[float]]:
    """Return the cost of each interpretation of each contest, under these weights."""
    costs = []
    for search, interpretations in contests:
        ranking = Ranking(search.vocabulary, search.rules, PhraseWeights(*weights))
        costs.append([ranking.interpret(words, pool, puns).cost for _, words, pool, puns in interpretations])
    return costs


def evidence_of(contests: list[Contest]) -> list[list[Vector]]:
    """Return a vector for each interpretation of each contest, in which its cost is linear.

    The vector has what each weight multiplies, and last the part of the cost that no weight affects.
    """
    size = len(_PRIOR)
    fixed = _costs(contests, [0.0] * size)
    alone = [_costs(contests, [float(place == chosen) for place in range(size)]) for chosen in range(size)]
    return [
        [[costs[number][row] - base for costs in alone] + [base] for row, base in enumerate(bases)]
        for number, bases in enumerate(fixed)
    ]


def chances(interpretations: list[Vector], weights: Vector) -> list[float]:
    """Return the probability of each of a contest's interpretations, under these weights."""
    costs = [sum(map(mul, interpretation, [*weights, 1])) for interpretation in interpretations]
    lowest = min(costs)
    shares = [exp(lowest - cost) for cost in costs]
    total = sum(shares)
    return [share / total for share in shares]


def fit(evidence: list[list[Vector]]) -> list[float]:
    """Return the weights that make the right answers likeliest, by Newton's method at half steps, so as not to
    overshoot.
    """
    weights = list(_PRIOR)
    size = len(_PRIOR)
    for _ in range(_ROUNDS):
        # Each row is one of the Hessian, and then that weight's gradient.
        rows = [[0.0] * (size + 1) for _ in range(size)]
        for place, spread in enumerate(_SPREADS):
            rows[place][place] = spread**-2
            rows[place][size] = (weights[place] - _PRIOR[place]) * spread**-2
        for interpretations in evidence:
            with_chances = zip(chances(interpretations, weights), interpretations, strict=True)
            likely = [(chance, costs) for chance, costs in with_chances if chance > _NEGLIGIBLE_CHANCE]
            total = sum(chance for chance, _ in likely)
            mean = [
                sum(chance * interpretation[place] for chance, interpretation in likely) / total
                for place in range(size)
            ]
            for place, row in enumerate(rows):
                row[size] += interpretations[0][place] - mean[place]
            for chance, interpretation in likely:
                from_mean = list(map(sub, interpretation, mean))
                for row, factor in zip(rows, from_mean, strict=True):
                    row[:size] = [value + chance * factor * other for value, other in zip(row, from_mean, strict=False)]
        weights = [weight - step / 2 for weight, step in zip(weights, solve(rows), strict=True)]
    return weights


def main() -> None:
    """Fit the weights to the file that the command names, and rewrite solver/phrases/weights.py."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles")
    path = parser.parse_args().puzzles
    puzzles = [puzzle for given in GIVEN for puzzle in read_puzzles(path, given, held_out=False)]
    evidence = evidence_of([contest for puzzle in puzzles if (contest := contest_of(puzzle))])
    weights = fit(evidence)
    rewrite_weights(ROOT / "solver" / "phrases" / "weights.py", PhraseWeights(*weights)._asdict())
    loss = -sum(log(chances(interpretations, weights)[0]) for interpretations in evidence) / len(evidence)
    print(f"Fitted to {len(evidence)} of {len(puzzles)} searches; the right answer costs {loss:.3f} nats on average")


_LEXICON = default_lexicon()

if __name__ == "__main__":
    main()
