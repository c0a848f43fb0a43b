"""Fit how likely a word is as an answer, to the even lines of a list: `python -m tools.fit_wordle ANSWERS.txt`.

It is a logistic regression over the words of five letters, by Newton's method.
"""

import argparse
from math import exp
from operator import mul

from solver import default_lexicon
from solver.english.knowledge import ENGLISH
from solver.wordle.likely import AnswerWeights, traits_of
from tools.fitting import lines_of, rewrite_weights
from tools.linear import solve
from tools.packages import ROOT

_ROUNDS = 15
# No answer is a plural, so without this pull towards 0 a plural could never be one.
_PULL = 0.3


def fit(cases: list[tuple[list[float], bool]]) -> list[float]:
    """Return the weights that best tell answers from other words. A case is a word's traits, and whether it is an
    answer.
    """
    size = len(AnswerWeights._fields)
    weights = [0.0] * size
    for _ in range(_ROUNDS):
        # Each row is one of the Hessian, and then that weight's gradient.
        rows = [[_PULL * (place == other) for other in range(size)] + [_PULL * weights[place]] for place in range(size)]
        for traits, is_answer in cases:
            chance = 1 / (1 + exp(-sum(map(mul, weights, traits))))
            slopes = [chance * (1 - chance) * trait for trait in traits] + [chance - is_answer]
            for row, trait in zip(rows, traits, strict=True):
                row[:] = [value + trait * slope for value, slope in zip(row, slopes, strict=True)]
        weights = [weight - step for weight, step in zip(weights, solve(rows), strict=True)]
    return weights


def main() -> None:
    """Fit the weights to the file that the command names, and rewrite them in solver/wordle/likely.py."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers")
    answers = set(lines_of(parser.parse_args().answers, held_out=False))
    words = default_lexicon().shelf(5).all_words()
    weights = AnswerWeights(*fit([(traits_of(word, ENGLISH.commonness), word in answers) for word in words]))
    rewrite_weights(ROOT / "solver" / "wordle" / "likely.py", weights._asdict())
    print(f"Fitted to {len(answers)} answers among {len(words):,} words")


if __name__ == "__main__":
    main()
