"""Measure how play by equity does against play by the highest score: `python -m tests.bench.leaves [GAME…]`.

`--languages` measures the games of the other languages instead, on a quarter of the seeds.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from statistics import mean

from solver.board import language_leave_values, leave_values
from tools.self_play import BY_EQUITY, play

SEEDS = range(1_000_000, 1_000_200)
"""Far above the seeds to which the leave values are fitted."""


def leads(seed, table):
    """Return the equity player's leads in two games from one bag, in which each player goes first once."""
    game, _, language = table.partition(" ")
    own_as_first, other_as_second = play(seed, [BY_EQUITY, None], game, language or "en").totals
    other_as_first, own_as_second = play(seed, [None, BY_EQUITY], game, language or "en").totals
    return own_as_first - other_as_second, own_as_second - other_as_first


def main():
    is_foreign = sys.argv[1:] == ["--languages"]
    seeds = SEEDS[: len(SEEDS) // 4] if is_foreign else SEEDS
    for game in language_leave_values.VALUES if is_foreign else sys.argv[1:] or leave_values.VALUES:
        with ProcessPoolExecutor() as pool:
            games = [lead for pair in pool.map(leads, seeds, repeat(game), chunksize=5) for lead in pair]
        won = sum(lead > 0 for lead in games) / len(games)
        tied = games.count(0)
        print(f"{game}, {len(seeds):,} pairs: equity won {won:.1%} and tied {tied}, by {mean(games):.1f} a game")


if __name__ == "__main__":
    main()
