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
from solver.crossword.answers import facts_of
from solver.crossword.clue import read_clue
from solver.crossword.ranking import ClueEvidence, ClueRanking
from solver.crossword.thesaurus import thesaurus_from
from solver.crossword.weights import ClueWeights
from solver.english.knowledge import ENGLISH
from tools.fitting import lines_of, rewrite_weights
from tools.packages import ROOT

# An answer is set against its best rivals, and against an even sample that stands for all the other words.
_RIVALS = 120
_SAMPLED = 100
_ROUNDS = 12
_NUDGE = 1e-4
# Each weight is drawn towards 0 this strongly, as few clues bear on some.
_PULL = 1.0
numpy = import_module("numpy")


def contest_of(clue: str, answer: str) -> tuple[Any, Any] | None:
    """Return two arrays, with a row for the answer and then for each rival, or None if the answer is not listed.

    The first has what each weight multiplies, and the second the log of how many words the row stands for.
    """
    weights = ClueWeights()
    facts = facts_of(_LEXICON, len(answer), ENGLISH)
    if (right := facts.place_of.get(answer)) is None:
        return None
    evidence = ClueEvidence(read_clue(clue), thesaurus_from(ENGLISH.read), ENGLISH)
    shelf = facts.shelf
    signals = evidence.word_signals(facts, shelf.everything)
    ranking = ClueRanking(evidence, facts, signals, weights)
    step = shelf.size // _SAMPLED + 1
    rivals = nlargest(_RIVALS, set(ranking.shortlist(shelf.everything, _RIVALS)) - {right}, key=ranking.score)
    places = [right, *rivals, *sorted(set(range(0, shelf.size, step)) - {right, *rivals})]
    # A small nudge changes no word's best sense, so a score is linear in it.
    nudged = [weights._replace(**{name: weight + _NUDGE}) for name, weight in weights._asdict().items()]
    rankings = [ClueRanking(evidence, facts, signals, trial) for trial in [weights, *nudged]]
    before, *after = (numpy.array(list(map(trial.score, places))) for trial in rankings)
    stands_for = [1 if rank <= _RIVALS else step for rank in range(len(places))]
    return ((numpy.array(after) - before) / _NUDGE).T, numpy.log(stands_for)


def fit(contests: list[tuple[Any, Any]]) -> tuple[Any, float]:
    """Return the fitted weights, and the right answer's mean cost in nats. One that no clue bears on stays as it is."""
    weights = numpy.array(ClueWeights())
    pull = _PULL * numpy.diag(sum(abs(traits).sum(axis=0) for traits, _ in contests) > 0)
    for _ in range(_ROUNDS):
        gradient = pull @ weights
        hessian = _PULL * numpy.eye(len(weights))
        cost = 0.0
        for traits, counts in contests:
            scores = traits @ weights + counts
            chances = numpy.exp(scores - scores.max())
            chances /= chances.sum()
            from_mean = traits - chances @ traits
            gradient = gradient - from_mean[0]
            hessian = hessian + (from_mean.T * chances) @ from_mean
            cost = cost - numpy.log(chances[0])
        weights = weights - numpy.linalg.solve(hessian, gradient) / 2
    return weights, cost / len(contests)


def main() -> None:
    """Fit the weights to the file that the command names, and rewrite solver/crossword/weights.py."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues")
    cases = list(map(json.loads, lines_of(parser.parse_args().clues, held_out=False)))
    contests = [contest for case in cases if (contest := contest_of(case["clue"], case["answer"]))]
    fitted, cost = fit(contests)
    # Halfway, since a word's best sense changes with the weights, and whole steps swing from side to side.
    weights = (fitted + numpy.array(ClueWeights())) / 2
    rewrite_weights(ROOT / "solver" / "crossword" / "weights.py", ClueWeights(*map(float, weights))._asdict())
    print(f"Fitted to {len(contests)} of {len(cases)} clues; the right answer costs {cost:.3f} nats on average")


_LEXICON = default_lexicon()

if __name__ == "__main__":
    main()
