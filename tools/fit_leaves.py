"""Fit the leave values by self-play, and write solver/board/leave_values.py: `python -m tools.fit_leaves [GAME…]`.

A leave is worth what it adds to the next turn's score and to the worth of the next leave. Each round plays games by the
last round's table, and fits that equation to all the games so far, by least squares.
"""

import sys
import textwrap
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from solver.board.leave_values import VALUES
from solver.board.leaves import features
from solver.tiles.games import GAMES
from tools.linear import solve
from tools.packages import ROOT
from tools.self_play import play

# tests/bench/leaves.py plays seeds from 1,000,000 up.
_ROUNDS = (range(300), range(300, 2_300))
# With its smaller bonus and extra blank, a leave matters less in Crossplay, and takes more games to tell from luck.
_MORE_ROUNDS = {"crossplay": [range(2_300, 5_000), range(5_000, 9_000)]}
_REFITS, _RIDGE = 6, 20.0
_AVERAGE = "average"

Step = tuple[str, int, str]
"""A leave, and the score and the leave of that player's next turn."""


def _steps(seed: int, table: dict[str, float], game: str) -> list[Step]:
    turns = play(seed, [table, table], game).turns
    return [
        (turn.leave, then.score, then.leave)
        for turn, then in zip(turns, turns[2:], strict=False)
        if then.bag > GAMES[game].rack_size
    ]


def _fit(steps: list[Step]) -> dict[str, float]:
    names = sorted({_AVERAGE, *(name for leave, _, _ in steps for name in features(leave))})
    places = {name: place for place, name in enumerate(names)}
    rows = [Counter(places[name] for name in [_AVERAGE, *features(leave)]) for leave, _, _ in steps]
    products = [[_RIDGE * (row == column) for column in range(len(names))] for row in range(len(names))]
    for row in rows:
        for one, times in row.items():
            for other, other_times in row.items():
                products[one][other] += times * other_times
    table: dict[str, float] = {}
    for _ in range(_REFITS):
        sums = [0.0] * len(names)
        for row, (_, score, leave) in zip(rows, steps, strict=True):
            outcome = score + sum(table.get(name, 0) for name in features(leave))
            for place, times in row.items():
                sums[place] += times * outcome
        table = dict(zip(names, solve([[*row, total] for row, total in zip(products, sums, strict=True)]), strict=True))
    return {name: round(value, 1) for name, value in table.items() if name != _AVERAGE}


def _table_for(game: str) -> dict[str, float]:
    table: dict[str, float] = {}
    steps: list[Step] = []
    with ProcessPoolExecutor() as pool:
        for seeds in (*_ROUNDS, *_MORE_ROUNDS.get(game, ())):
            for played in pool.map(_steps, seeds, repeat(table), repeat(game), chunksize=20):
                steps += played
            table = _fit(steps)
    print(f"{game}: fitted {len(table)} values to {len(steps):,} turns", flush=True)
    return table


def _as_source(game: str, table: dict[str, float]) -> str:
    # No-break spaces keep each entry on one line.
    entries = ", ".join(
        f'"{name}": {table[name]}'.replace(" ", "\xa0") for name in sorted(table, key=lambda n: (len(n), n))
    )
    lines = textwrap.fill(entries + ",", 120, initial_indent=" " * 8, subsequent_indent=" " * 8, break_on_hyphens=False)
    return f'    "{game}": {{\n{lines}\n    }},\n'.replace("\xa0", " ")


def main() -> None:
    with_bags = [name for name, rules in GAMES.items() if rules.tile_set("en").counts]
    tables = VALUES | {game: _table_for(game) for game in sys.argv[1:] or with_bags}
    source = ROOT / "solver" / "board" / "leave_values.py"
    heading = source.read_text("utf-8").partition("\n")[0]
    entries = "".join(_as_source(game, table) for game, table in tables.items())
    source.write_bytes(f"{heading}\n\nVALUES = {{\n{entries}}}  # fmt: skip\n".encode())


if __name__ == "__main__":
    main()
