"""Measure how many of the words that are played have a meaning: `python -m tests.bench.meanings`."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from solver.english.definitions import SHARDS, Definitions
from solver.english.knowledge import ENGLISH
from tests.bench.stage import print_table
from tools.played_words import GAMES_BY_USAGE, words_played

SEEDS = range(1_000_000, 1_000_200)
"""Far above the seeds by which the words were chosen for glossing."""
SHORTEST = 4


def main():
    """Print, for each usage, the share of the plays whose word has a meaning, and of those that have only a root's."""
    definitions = Definitions(ENGLISH.read, kept=SHARDS)
    rows = []
    for usage, game in GAMES_BY_USAGE.items():
        with ProcessPoolExecutor() as pool:
            played = sum(pool.map(partial(words_played, game, 1), SEEDS, chunksize=20), Counter())
        meanings = [definitions.meanings(word) for word in played.elements() if len(word) >= SHORTEST]
        defined = sum(map(bool, meanings))
        by_root = sum(bool(some and some[0].built) for some in meanings)
        rows.append([usage, len(meanings), 100 * defined / len(meanings), 100 * by_root / len(meanings)])
    print_table(["", "plays", "% with a meaning", "% by a root alone"], rows)


if __name__ == "__main__":
    main()
