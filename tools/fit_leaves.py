"""Fit the leave values by self-play, and write solver/board/leave_values.py: `python -m tools.fit_leaves`.

A leave is worth what it adds to the next turn's score and to the worth of the next leave. Each round plays games by the
last round's table, and fits that equation to all the games so far, by least squares.
"""

import textwrap
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from solver.board.leaves import features
from tools.linear import solve
from tools.packages import ROOT
from tools.self_play import play

# tests/bench/leaves.py plays seeds from 1,000,000 up.
_ROUNDS = (range(300), range(300, 2_300))
_REFITS, _RIDGE = 6, 20.0
_AVERAGE = "average"

Step = tuple[str, int, str]
"""A leave, and the score and the leave of that player's next turn."""


def _steps(seed: int, table: dict[str, float]) -> list[Step]:
    turns = play(seed, [table, table]).turns
    return [(turn.leave, then.score, then.leave) for turn, then in zip(turns, turns[2:], strict=False) if then.bag > 7]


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


def main() -> None:
    table: dict[str, float] = {}
    steps: list[Step] = []
    with ProcessPoolExecutor() as pool:
        for seeds in _ROUNDS:
            steps += [step for game in pool.map(_steps, seeds, repeat(table), chunksize=20) for step in game]
            table = _fit(steps)
    # No-break spaces keep each entry on one line.
    entries = ", ".join(
        f'"{name}": {table[name]}'.replace(" ", "\xa0") for name in sorted(table, key=lambda n: (len(n), n))
    )
    lines = textwrap.fill(entries + ",", 120, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False)
    source = ROOT / "solver" / "board" / "leave_values.py"
    heading = source.read_text("utf-8").partition("\n")[0]
    source.write_bytes(f"{heading}\n\nVALUES = {{\n{lines}\n}}  # fmt: skip\n".replace("\xa0", " ").encode())
    print(f"Fitted {len(table)} values to {len(steps):,} turns")


if __name__ == "__main__":
    main()
