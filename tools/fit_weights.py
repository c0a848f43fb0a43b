"""Fit the ranking's weights to the even lines of a file of puzzles: `python -m tools.fit_weights PUZZLES.jsonl`.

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
from solver.phrases.ranking import Ranking, Reading
from solver.phrases.search import LatestSearch, PhraseSearch
from solver.phrases.weights import Weights
from tools.fitting import rewrite_weights
from tools.linear import solve
from tools.packages import ROOT
from tools.puzzles import GIVEN, Puzzle, read_puzzles

_RIVALS, _ROUNDS = 60, 12
# So few puzzles bear on some weights that each is drawn towards a plain guess. It may stray by about its spread.
_GUESS = Weights(
    word=1, clue=1, pair=1, triple=1, start=0, odd_start=0.5, end=0.5, ending=1, phrase=0.3, one_apart=0.5,
    particle=1.5, name=1, plural=0, free_word=2, sound=8, pun_word=0.3, no_pun=4, part_pun=3, coined=3, unmarked=4,
)  # fmt: skip
_SPREADS = [max(0.5, guess / 2) for guess in _GUESS]

Vector = Sequence[float]


class Contest(NamedTuple):
    search: PhraseSearch
    readings: list[Reading]
    """The right one first."""


def contest_of(puzzle: Puzzle) -> Contest | None:
    """Nothing if the search does not find the answer, as no weights could then put it first."""
    request, latest = puzzle.request, LatestSearch()
    if request["op"] == "phrase":
        find_phrases(_LEXICON, request["letters"], searches=latest)
    else:
        solve_jumble(_LEXICON, [Clue(**clue) for clue in request["clues"]], request["lengths"], near=0, searches=latest)
    if not (search := latest.search):
        return None
    readings = search.found.weighed()
    search.release()
    for reading in readings:
        if reading.words == puzzle.answer or (
            not search.rules.shape and sorted(reading.words) == sorted(puzzle.answer)
        ):
            rivals = [other for other in readings[:_RIVALS] if other.words != puzzle.answer]
            if not search.rules.shape:
                # The search offers each set of words in one order, so the weights must learn to choose that too.
                orders = sorted(set(permutations(puzzle.answer)) - {puzzle.answer, reading.words})
                rivals += [reading._replace(words=order) for order in orders]
            return Contest(search, [reading._replace(words=puzzle.answer), *rivals])
    return None


def _costs(contests: list[Contest], weights: Vector) -> list[list[float]]:
    costs = []
    for search, readings in contests:
        ranking = Ranking(search.vocabulary, search.rules, Weights(*weights))
        costs.append([ranking.reading(*reading[1:]).cost for reading in readings])
    return costs


def evidence_of(contests: list[Contest]) -> list[list[Vector]]:
    """For each reading, its cost under each weight alone, and last its cost under none. A cost is linear in them."""
    size = len(_GUESS)
    fixed = _costs(contests, [0.0] * size)
    alone = [_costs(contests, [float(place == one) for place in range(size)]) for one in range(size)]
    return [
        [[costs[number][row] - base for costs in alone] + [base] for row, base in enumerate(bases)]
        for number, bases in enumerate(fixed)
    ]


def chances(readings: list[Vector], weights: Vector) -> list[float]:
    costs = [sum(map(mul, reading, [*weights, 1])) for reading in readings]
    least = min(costs)
    shares = [exp(least - cost) for cost in costs]
    total = sum(shares)
    return [share / total for share in shares]


def fit(evidence: list[list[Vector]]) -> list[float]:
    """By Newton's method, at half steps so that it cannot overshoot."""
    weights, size = list(_GUESS), len(_GUESS)
    for _ in range(_ROUNDS):
        rows = [[0.0] * (size + 1) for _ in range(size)]
        for place, spread in enumerate(_SPREADS):
            rows[place][place], rows[place][size] = spread**-2, (weights[place] - _GUESS[place]) * spread**-2
        for readings in evidence:
            likely = [pair for pair in zip(chances(readings, weights), readings, strict=True) if pair[0] > 1e-3]
            total = sum(chance for chance, _ in likely)
            mean = [sum(chance * reading[place] for chance, reading in likely) / total for place in range(size)]
            for place, row in enumerate(rows):
                row[size] += readings[0][place] - mean[place]
            for chance, reading in likely:
                away = list(map(sub, reading, mean))
                for row, factor in zip(rows, away, strict=True):
                    row[:size] = [value + chance * factor * other for value, other in zip(row, away, strict=False)]
        weights = [weight - step / 2 for weight, step in zip(weights, solve(rows), strict=True)]
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles")
    path = parser.parse_args().puzzles
    puzzles = [puzzle for given in GIVEN for puzzle in read_puzzles(path, given, held_out=False)]
    evidence = evidence_of([contest for puzzle in puzzles if (contest := contest_of(puzzle))])
    weights = fit(evidence)
    rewrite_weights(ROOT / "solver" / "phrases" / "weights.py", Weights(*weights)._asdict())
    loss = -sum(log(chances(readings, weights)[0]) for readings in evidence) / len(evidence)
    print(f"Fitted to {len(evidence)} of {len(puzzles)} searches; the right answer costs {loss:.3f} nats on average")


_LEXICON = default_lexicon()

if __name__ == "__main__":
    main()
