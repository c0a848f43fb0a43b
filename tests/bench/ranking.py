"""How often the right final answer is first, on the odd lines: `python -m tests.bench.ranking PUZZLES.jsonl`."""

import argparse
import json

from solver import Solver, default_lexicon
from tests.bench.stage import print_table
from tools.puzzles import GIVEN, read_puzzles


def shares(places):
    """Of answers that came first, and in the first ten."""
    if not places:
        return ""
    first, in_ten = places.count(0) / len(places), 1 - places.count(None) / len(places)
    return f"{first:.1%} / {in_ten:.1%} of {len(places)}"


def measure(solver, puzzles):
    places, near, sure = {False: [], True: []}, 0, []
    for request, answer, is_quoted, _ in puzzles:
        reply = json.loads(solver.handle(json.dumps(request | {"limit": 10, "parts": True})))
        offered = [tuple(found["words"]) for found in reply.get("answers", [])]
        places[is_quoted].append(offered.index(answer) if answer in offered else None)
        near += answer not in offered and any(
            list(map(sorted, found["words"])) == list(map(sorted, answer)) for found in reply.get("near", [])
        )
        if offered and not reply["answers"][0]["guess"]:
            sure.append(offered[0] == answer)
    plain, quoted = places.values()
    return [shares(plain + quoted), shares(plain), shares(quoted), near, f"{sum(sure)} of {len(sure)}"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles")
    path, solver = parser.parse_args().puzzles, Solver(default_lexicon())
    sets = {given: read_puzzles(path, given, held_out=True) for given in GIVEN}
    # An answer whose printed words are left out, as THE is, is no phrase by itself.
    sets["letters only, where no word was printed"] = [one for one in sets["letters only"] if not one.has_printed]
    print_table(
        ["given", "first / in ten", "unquoted", "quoted", "only among the near answers", "right, when not a guess"],
        [[given, *measure(solver, puzzles)] for given, puzzles in sets.items()],
    )


if __name__ == "__main__":
    main()
