"""Fit the crossword's weights to the even lines of a file of clues: `python -m tools.fit_clues CLUES.jsonl`.

Each line has a `clue`, its `answer` and a `pattern`. It maximises the likelihood of the right answers among the words
of their length, by Newton's method. The rivals and their senses come from the weights as they are, so run it again
until they settle. It needs numpy.
"""

import argparse
import json
from heapq import nlargest
from importlib import import_module
from typing import Any

from solver import default_lexicon
from solver.crossword.answers import candidates_of
from solver.crossword.clue import read_clue
from solver.crossword.ranking import Evidence, Ranking
from solver.crossword.thesaurus import thesaurus_from
from solver.crossword.weights import Weights
from solver.english.knowledge import ENGLISH
from tools.fitting import lines_of, rewrite_weights
from tools.packages import ROOT

_RIVALS, _OTHERS, _ROUNDS = 120, 100, 12
_NUDGE, _PULL = 1e-4, 0.3
numpy = import_module("numpy")


def contest_of(clue: str, answer: str) -> tuple[Any, Any] | None:
    """For the answer and then its rivals: what each weight multiplies, and the log of how many each stands for."""
    weights, candidates = Weights(), candidates_of(_LEXICON, len(answer), ENGLISH)
    if (right := candidates.place_of.get(answer)) is None:
        return None
    evidence, shelf = Evidence(read_clue(clue), thesaurus_from(ENGLISH.read), ENGLISH), candidates.shelf
    signs = evidence.signs_of(candidates, shelf.everything)
    ranking, step = Ranking(evidence, candidates, signs, weights), shelf.size // _OTHERS + 1
    rivals = nlargest(_RIVALS, set(ranking.shortlist(shelf.everything, _RIVALS)) - {right}, key=ranking.score)
    places = [right, *rivals, *sorted(set(range(0, shelf.size, step)) - {right, *rivals})]
    # A small nudge changes no word's best sense, so a score is linear in it.
    nudged = [weights._replace(**{name: weight + _NUDGE}) for name, weight in weights._asdict().items()]
    rankings = [Ranking(evidence, candidates, signs, one) for one in [weights, *nudged]]
    before, *after = (numpy.array(list(map(one.score, places))) for one in rankings)
    stands_for = [1 if rank <= _RIVALS else step for rank in range(len(places))]
    return ((numpy.array(after) - before) / _NUDGE).T, numpy.log(stands_for)


def fit(contests: list[tuple[Any, Any]]) -> tuple[Any, float]:
    """The weights, and the right answer's mean cost in nats. One that no clue bears on stays as it is."""
    weights = numpy.array(Weights())
    pull = _PULL * numpy.diag(sum(abs(traits).sum(axis=0) for traits, _ in contests) > 0)
    for _ in range(_ROUNDS):
        slope, curve, cost = pull @ weights, _PULL * numpy.eye(len(weights)), 0.0
        for traits, counts in contests:
            scores = traits @ weights + counts
            chances = numpy.exp(scores - scores.max())
            chances /= chances.sum()
            away = traits - chances @ traits
            slope, curve, cost = slope - away[0], curve + (away.T * chances) @ away, cost - numpy.log(chances[0])
        weights = weights - numpy.linalg.solve(curve, slope) / 2
    return weights, cost / len(contests)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues")
    cases = list(map(json.loads, lines_of(parser.parse_args().clues, held_out=False)))
    contests = [contest for case in cases if (contest := contest_of(case["clue"], case["answer"]))]
    weights, cost = fit(contests)
    rewrite_weights(ROOT / "solver" / "crossword" / "weights.py", Weights(*map(float, weights))._asdict())
    print(f"Fitted to {len(contests)} of {len(cases)} clues; the right answer costs {cost:.3f} nats on average")


_LEXICON = default_lexicon()

if __name__ == "__main__":
    main()
