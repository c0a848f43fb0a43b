"""Measure how play by equity does against play by the highest score: `python -m tests.bench.leaves [GAME…]`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from statistics import mean

from solver.board.leave_values import VALUES
from tools.self_play import BY_EQUITY, play

SEEDS = range(1_000_000, 1_000_200)
"""Far above the seeds to which the leave values are fitted."""


def leads(seed, game):
    """Return the equity player's leads in two games from one bag, in which each player goes first once."""
    own_as_first, other_as_second = play(seed, [BY_EQUITY, None], game).totals
    other_as_first, own_as_second = play(seed, [None, BY_EQUITY], game).totals
    return own_as_first - other_as_second, own_as_second - other_as_first


def main():
    for game in sys.argv[1:] or VALUES:
        with ProcessPoolExecutor() as pool:
            games = [lead for pair in pool.map(leads, SEEDS, repeat(game), chunksize=20) for lead in pair]
        won = sum(lead > 0 for lead in games) / len(games)
        tied = games.count(0)
        print(f"{game}, {len(SEEDS):,} pairs: equity won {won:.1%} and tied {tied}, by {mean(games):.1f} a game")


if __name__ == "__main__":
    main()
