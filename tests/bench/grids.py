"""Time Letter Boxed and the letter grids on the page, on seeded puzzles: `python -m tests.bench.grids`."""

import random
from urllib.parse import urlencode

from solver.tiles.games import GAMES
from tests.bench.stage import ready_page, time_last_keys

CASES = 40
BAG = [tile for tile, count in GAMES["scrabble"].tile_set("en").counts.items() for _ in range(count)]


def square(chance):
    """Return a case whose twelve letters are drawn from a Scrabble bag. Its last key is the last of them."""
    letters = "".join(dict.fromkeys(chance.sample(BAG, len(BAG))))[:12]
    *given, last = (letters[start : start + 3] for start in range(0, 12, 3))
    return urlencode({"view": "boxed", "sides": ",".join(given)}), "#boxed-square .left input", last


def grid(chance, width, height):
    """Return a case whose squares are drawn from a Scrabble bag, which are all typed at once."""
    rows = ["".join(chance.choices(BAG, k=width)) for _ in range(height)]
    return "view=trace&grid=", "#trace-text", "\n".join(rows)


def main():
    chance = random.Random(0)
    sizes = {"Boggle, 4 × 4": (4, 4), "Strands, 6 × 8": (6, 8), "The largest, 10 × 10": (10, 10)}
    with ready_page() as page:
        time_last_keys(page, "boxed-results", {"Letter Boxed": [square(chance) for _ in range(CASES)]})
        grids = {name: [grid(chance, *size) for _ in range(CASES)] for name, size in sizes.items()}
        time_last_keys(page, "trace-results", grids)


if __name__ == "__main__":
    main()
