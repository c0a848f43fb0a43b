"""Play by equity against play by the highest score: `python -m tests.bench.leaves [GAME…]`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from statistics import mean

from solver.board.leave_values import VALUES
from tools.self_play import play

SEEDS = range(1_000_000, 1_001_000)


def leads(seed, game):
    """Of the equity player, in two games from one bag, with each player going first once."""
    first, second = play(seed, [VALUES[game], None], game).totals, play(seed, [None, VALUES[game]], game).totals
    return first[0] - first[1], second[1] - second[0]


def main():
    for game in sys.argv[1:] or VALUES:
        with ProcessPoolExecutor() as pool:
            games = [lead for pair in pool.map(leads, SEEDS, repeat(game), chunksize=20) for lead in pair]
        won, tied = sum(lead > 0 for lead in games) / len(games), games.count(0)
        print(f"{game}, {len(SEEDS):,} pairs: equity won {won:.1%} and tied {tied}, by {mean(games):.1f} a game")


if __name__ == "__main__":
    main()
