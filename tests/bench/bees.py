"""Measure the guess at the game's own list, on published Spelling Bees: `python -m tests.bench.bees BEES.jsonl`.

Each line has a puzzle's `letters`, with the centre first, and its `answers`. The hints are counted from those.
"""

import json
import sys
from pathlib import Path
from statistics import mean

from solver import default_lexicon, solve_bee
from tests.bench.stage import print_table
from tests.puzzles.bee_hints import hints_page


def main():
    """Print how many words a puzzle are wrongly called likely, and how many of the game's are missed."""
    lexicon = default_lexicon()
    puzzles = list(map(json.loads, Path(sys.argv[1]).read_text("utf-8").splitlines()))
    rows = []
    for name, has_hints in {"Without hints": False, "With the published hints": True}.items():
        extra, missed = [], []
        for puzzle in puzzles:
            published = hints_page(puzzle["answers"]) if has_hints else ""
            words = solve_bee(lexicon, puzzle["letters"], published=published).words
            likely = {word.word for word in words if word.likely}
            extra.append(len(likely.difference(puzzle["answers"])))
            missed.append(len(set(puzzle["answers"]) - likely))
        rows.append([name, f"{mean(extra):.2f}", f"{mean(missed):.2f}", f"{mean(extra) + mean(missed):.2f}"])
    print_table([f"words a puzzle, of {len(puzzles)}", "not the game's", "missed", "wrong in all"], rows)
    print(f"A puzzle has {mean(len(puzzle['answers']) for puzzle in puzzles):.0f} words on average.")


if __name__ == "__main__":
    main()
