"""Measure how often a Jumble's right answer is first, on odd lines: `python -m tests.bench.ranking PUZZLES.jsonl`."""

import argparse
import json

from solver import Solver, default_lexicon
from tests.bench.stage import print_table
from tools.puzzles import GIVEN, read_puzzles


def shares(places):
    """Return a cell with the shares of answers that came first, and in the first ten. A place is None if it was
    neither.
    """
    if not places:
        return ""
    first = places.count(0) / len(places)
    in_ten = 1 - places.count(None) / len(places)
    return f"{first:.1%} / {in_ten:.1%} of {len(places)}"


def measure(solver, puzzles):
    """Solve the puzzles, and return the cells of their row in the table."""
    plain_places = []
    quoted_places = []
    only_near = 0
    right_when_sure = []
    for request, answer, is_quoted, _ in puzzles:
        reply = json.loads(solver.handle(json.dumps(request | {"limit": 10, "parts": True})))
        offered = [tuple(found["words"]) for found in reply.get("answers", [])]
        places = quoted_places if is_quoted else plain_places
        places.append(offered.index(answer) if answer in offered else None)
        near_letters = [list(map(sorted, found["words"])) for found in reply.get("near", [])]
        if answer not in offered and list(map(sorted, answer)) in near_letters:
            only_near += 1
        if offered and not reply["answers"][0]["guess"]:
            right_when_sure.append(offered[0] == answer)
    sure = f"{sum(right_when_sure)} of {len(right_when_sure)}"
    return [shares(plain_places + quoted_places), shares(plain_places), shares(quoted_places), only_near, sure]


def main():
    """Print a row of results for each amount that the solver may be told."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles")
    path = parser.parse_args().puzzles
    solver = Solver(default_lexicon())
    sets = {given: read_puzzles(path, given, held_out=True) for given in GIVEN}
    # An answer whose printed words are left out, as THE is, is no phrase by itself.
    sets["letters only, where no word was printed"] = [
        puzzle for puzzle in sets["letters only"] if not puzzle.has_printed
    ]
    print_table(
        ["given", "first / in ten", "unquoted", "quoted", "only among the near answers", "right, when not a guess"],
        [[given, *measure(solver, puzzles)] for given, puzzles in sets.items()],
    )


if __name__ == "__main__":
    main()
