"""Rank the odd lines of a file of clues, and time them on the page: `python -m tests.bench.clues CLUES.jsonl`.

Each line has a `clue`, its `answer`, and a `pattern` that shows some of the letters.
"""

import json
import sys
from urllib.parse import urlencode

from solver import default_lexicon, solve_crossword
from tests.bench.stage import print_table, ready_page, time_last_keys
from tools.fitting import lines_of

GIVEN = {"A length only": lambda case: str(len(case["answer"])), "Some letters": lambda case: case["pattern"]}


def percent_right(cases, results, top):
    """Return the percentage of the cases whose answer is among the first `top` of its result."""
    right = sum(
        case["answer"] in [answer.word for answer in result.answers[:top]]
        for case, result in zip(cases, results, strict=True)
    )
    return 100 * right / len(cases)


def main():
    """Print how often the right answer is ranked high, and then the page's times for a quarter of the clues."""
    lexicon = default_lexicon()
    cases = list(map(json.loads, lines_of(sys.argv[1], held_out=True)))
    rows = []
    for name, pattern_of in GIVEN.items():
        rows.append([name])
        for has_clue in (True, False):
            found = [solve_crossword(lexicon, pattern_of(case), case["clue"] if has_clue else "") for case in cases]
            rows[-1] += [percent_right(cases, found, 1), percent_right(cases, found, 10)]
    print_table([f"% of {len(cases):,}", "first", "in ten", "first with no clue", "in ten"], rows)
    listed = sum(solve_crossword(lexicon, case["answer"]).total for case in cases)
    print(f"{listed} of the answers are among the words, names and phrases.\n")
    typed = {
        name: [
            (urlencode({"view": "crossword", "pattern": pattern_of(case)}), "#clue", case["clue"])
            for case in cases[::4]
        ]
        for name, pattern_of in GIVEN.items()
    }
    with ready_page() as page:
        time_last_keys(page, "crossword-results", typed)


if __name__ == "__main__":
    main()
