"""How often the right final answer is first: `python -m tests.bench.ranking PUZZLES.jsonl`.

Each line of the file has `clues` (`letters`, `circles`), `lengths` and `answer`, a list of words.
"""

import argparse
import json
from pathlib import Path

from solver import default_lexicon
from solver.api.handler import Solver


def read_puzzles(path):
    """(request, answer) pairs. The request has only what the newspaper prints."""
    for line in Path(path).read_text("utf-8").splitlines():
        puzzle = json.loads(line)
        clues = [{"letters": clue["letters"], "circles": clue["circles"]} for clue in puzzle["clues"]]
        yield {"op": "jumble", "clues": clues, "lengths": puzzle["lengths"], "limit": 10}, puzzle["answer"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles")
    solver = Solver(default_lexicon())
    puzzles = first = in_ten = complete = near = 0
    for request, answer in read_puzzles(parser.parse_args().puzzles):
        reply = json.loads(solver.handle(json.dumps(request)))
        offered = [found["words"] for found in reply.get("answers", [])]
        puzzles += 1
        first += offered[:1] == [answer]
        in_ten += answer in offered
        complete += reply.get("complete", False)
        near += answer not in offered and any(
            list(map(sorted, found["words"])) == list(map(sorted, answer)) for found in reply.get("near", [])
        )
    print(f"{puzzles} puzzles")
    for label, count in [
        ("right answer first", first),
        ("in the first ten", in_ten),
        ("not there, but among the near answers", near),
        ("searched to the end", complete),
    ]:
        print(f"{label}: {count} ({count / puzzles:.1%})")


if __name__ == "__main__":
    main()
