"""Fit the leave values by self-play, and write solver/board/leave_values.py: `python -m tools.fit_leaves [GAME…]`.

A leave is worth what it adds to the next turn's score and to the worth of the next leave. Each round plays games by the
last round's table, and fits that equation to all the games so far, by least squares.
"""

import argparse
import textwrap
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from typing import NamedTuple

from solver.board.leave_values import VALUES
from solver.board.leaves import features
from solver.tiles.games import GAMES
from tools.linear import solve
from tools.packages import ROOT
from tools.self_play import play

# The seeds of each round. They must stay below those of tests/bench/leaves.py, which plays from 1,000,000 up.
_ROUNDS = (range(300), range(300, 2_300))
# With its smaller bonus and extra blank, a leave matters less in Crossplay, and takes more games to tell from luck.
_MORE_ROUNDS = {"crossplay": [range(2_300, 5_000), range(5_000, 9_000)]}
_REFITS = 6
"""The table is on both sides of the equation, so each fit is made this many times, from the table before."""
_RIDGE = 20.0
"""The penalty of ridge regression. It draws the value of a feature that is seldom seen towards 0."""
_AVERAGE = "average"
"""A feature that every leave has. It takes up the score of an average turn, and is left out of the table."""
_LINE_LENGTH = 120
_INDENT = " " * 8


class LeaveSample(NamedTuple):
    """A leave, and the score and the leave of that player's next turn."""

    leave: str
    next_score: int
    next_leave: str


def _samples(seed: int, table: dict[str, float], game: str) -> list[LeaveSample]:
    """Play one game by a table, and return its samples from before the bag ran low."""
    turns = play(seed, [table, table], game).turns
    return [
        LeaveSample(turn.leave, next_turn.score, next_turn.leave)
        for turn, next_turn in zip(turns, turns[2:], strict=False)
        if next_turn.bag > GAMES[game].rack_size
    ]


def _fit(samples: list[LeaveSample]) -> dict[str, float]:
    """Return the value of each feature that fits the samples best, by solving the normal equations."""
    names = sorted({_AVERAGE, *(name for leave, _, _ in samples for name in features(leave))})
    places = {name: place for place, name in enumerate(names)}
    rows = [Counter(places[name] for name in [_AVERAGE, *features(leave)]) for leave, _, _ in samples]
    products = [[_RIDGE * (row == column) for column in range(len(names))] for row in range(len(names))]
    for row in rows:
        for place, times in row.items():
            for other, other_times in row.items():
                products[place][other] += times * other_times
    table: dict[str, float] = {}
    for _ in range(_REFITS):
        sums = [0.0] * len(names)
        for row, (_, score, leave) in zip(rows, samples, strict=True):
            outcome = score + sum(table.get(name, 0) for name in features(leave))
            for place, times in row.items():
                sums[place] += times * outcome
        equations = [[*row, total] for row, total in zip(products, sums, strict=True)]
        table = dict(zip(names, solve(equations), strict=True))
    return {name: round(value, 1) for name, value in table.items() if name != _AVERAGE}


def _table_for(game: str) -> dict[str, float]:
    """Play every round of a game, and return the table that is fitted after the last."""
    table: dict[str, float] = {}
    samples: list[LeaveSample] = []
    with ProcessPoolExecutor() as pool:
        for seeds in (*_ROUNDS, *_MORE_ROUNDS.get(game, ())):
            for played in pool.map(_samples, seeds, repeat(table), repeat(game), chunksize=20):
                samples += played
            table = _fit(samples)
    print(f"{game}: fitted {len(table)} values to {len(samples):,} turns", flush=True)
    return table


def _as_source(game: str, table: dict[str, float]) -> str:
    """Return the source code of one game's entry in `VALUES`."""
    names = sorted(table, key=lambda name: (len(name), name))
    # No-break spaces keep each entry on one line.
    entries = ", ".join(f'"{name}": {table[name]}'.replace(" ", "\xa0") for name in names) + ","
    lines = textwrap.fill(
        entries, _LINE_LENGTH, initial_indent=_INDENT, subsequent_indent=_INDENT, break_on_hyphens=False
    )
    return f'    "{game}": {{\n{lines}\n    }},\n'.replace("\xa0", " ")


def main() -> None:
    """Fit the games that are named, or else every game whose bag is known, and rewrite the file of values."""
    with_bags = [name for name, rules in GAMES.items() if rules.tile_set("en").counts]
    parser = argparse.ArgumentParser(description=main.__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"any of {', '.join(with_bags)}")
    games = parser.parse_args().games or with_bags
    if not set(games) <= set(with_bags):
        parser.error(f"Only these games have a known bag: {', '.join(with_bags)}.")
    tables = VALUES | {game: _table_for(game) for game in games}
    source = ROOT / "solver" / "board" / "leave_values.py"
    heading, _, _ = source.read_text("utf-8").partition("\n\nVALUES = ")
    entries = "".join(_as_source(game, table) for game, table in tables.items())
    source.write_bytes(f"{heading}\n\nVALUES = {{\n{entries}}}  # fmt: skip\n".encode())


if __name__ == "__main__":
    main()
