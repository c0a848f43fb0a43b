"""Play by equity against play by the highest score: `python -m tests.bench.leaves`."""

from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from solver.board.leave_values import VALUES
from tools.self_play import play

SEEDS = range(1_000_000, 1_001_000)


def leads(seed):
    """Of the equity player, in two games from one bag, with each player going first once."""
    first, second = play(seed, [VALUES, None]).totals, play(seed, [None, VALUES]).totals
    return first[0] - first[1], second[1] - second[0]


def main():
    with ProcessPoolExecutor() as pool:
        games = [lead for pair in pool.map(leads, SEEDS, chunksize=20) for lead in pair]
    won, tied = sum(lead > 0 for lead in games), games.count(0)
    print(
        f"{len(SEEDS):,} pairs of games: equity won {won / len(games):.1%} and tied {tied}, by {mean(games):.1f} a game"
    )


if __name__ == "__main__":
    main()
