"""Fit the leave values by self-play, and write them to solver/board/: `python -m tools.fit_leaves [GAME…]`.

A leave is worth what it adds to the next turn's score and to the worth of the next leave. Each round plays some games
by the last round's table, and on their boards finds the best turn of many racks that are drawn at random. Any part of
such a rack is a leave that has drawn the rest, so one rack says something of many leaves. The equation is fitted to
them by least squares.

The last round's games also show how far a lead swings, by which solver/board/chance.py turns it into a chance.
"""

import argparse
import textwrap
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from math import exp
from pathlib import Path
from random import Random
from statistics import fmean, linear_regression
from typing import NamedTuple

from solver.board.counting import unseen_tiles
from solver.board.fitted import module_name, table_name
from solver.board.leaves import LeaveWorth, features
from solver.simulation.hand import Hand
from solver.simulation.slots import Boards
from solver.tiles.games import GAMES
from solver.tiles.tiling import tiling_of
from tools.linear import solve_by_gradients
from tools.packages import LISTS
from tools.self_play import SelfPlayGame, play, usual_game

# The seeds of each round's games. They must stay below those of tests/bench/leaves.py, which plays from 1,000,000 up.
_ROUNDS = (range(20), range(20, 60), range(60, 460))
# A general list is only near to a game's own, so a closer fit to it would gain little.
_ROUNDS_IN_OTHER_LANGUAGES = (range(10), range(10, 30), range(30, 180))
_BOARDS_A_GAME = 6
_RACKS_A_BOARD = 60
_LEAVES_A_RACK = 18
_LEAST_IN_BAG = 14
"""With fewer tiles to draw, the end of the game matters more than the leave."""
_REFITS = 4
"""The table is on both sides of the equation, so each fit is made this many times, from the table before."""
_RIDGE = 150.0
"""The penalty of ridge regression. It draws the value of a feature that is seldom seen towards 0."""
# Players choose among leaves that are not too bad, so those matter most. One worth this much has half the weight...
_POOR_LEAVE = -10
# ...and the odds of its weight grow e times for each so many points.
_WEIGHT_SCALE = 8
_LINE_LENGTH = 120
_INDENT = " " * 8

Table = dict[str, float]


class Sample(NamedTuple):
    """The best turn of one rack on one board."""

    rack: str
    score: int
    leave: str


class SampledBoard(NamedTuple):
    """Some racks' turns on one board. `unseen` is how many tiles they were drawn from."""

    unseen: int
    samples: list[Sample]


def _play_and_sample(name: str, language: str, table: Table, seed: int) -> tuple[SelfPlayGame, list[SampledBoard]]:
    """Play one game by a table, and return it with the samples from some of its boards."""
    game = usual_game(name, language)
    rack_size = game.tile_set.rack_size
    played = play(seed, [table, table], name, language)
    chance = Random(seed)
    worth = LeaveWorth(table, vowels=game.lexicon.tiling.vowels)
    grids = [turn.grid for turn in played.turns[1:] if turn.bag >= _LEAST_IN_BAG]
    sampled = []
    for grid in chance.sample(grids, min(len(grids), _BOARDS_A_GAME)):
        boards = Boards(game, grid)
        unseen = list(Counter(unseen_tiles(game, grid, "")).elements())
        samples = []
        for _ in range(_RACKS_A_BOARD):
            rack = "".join(sorted(chance.sample(unseen, rack_size)))
            move, leave, _ = Hand(boards, rack, worth).best_turn(boards.first, rack_size)
            samples.append(Sample(rack, move.score if move else 0, leave))
        sampled.append(SampledBoard(len(unseen), samples))
    return played, sampled


def _advantages(boards: list[SampledBoard], worth: LeaveWorth) -> list[float]:
    """Return how much more equity each sample has than is usual on its board."""
    advantages = []
    for unseen, samples in boards:
        equities = [sample.score + worth[sample.leave] for sample in samples]
        usual = fmean(equities)
        # A tile that is played cannot be drawn, but the usual rack here may have it. That hides a part of its worth.
        hidden_share = len(samples[0].rack) / unseen + 1 / len(samples)
        advantages += [(equity - usual) / (1 - hidden_share) for equity in equities]
    return advantages


def _samples_by_leave(boards: list[SampledBoard]) -> dict[str, list[int]]:
    """Return, for some of the leaves that the racks have within them, the numbers of the samples that have each."""
    chance = Random(0)
    by_leave = defaultdict(list)
    racks = [sample.rack for board in boards for sample in board.samples]
    for number, rack in enumerate(racks):
        for count in range(_LEAVES_A_RACK):
            size = 1 + count % (len(rack) - 1)
            by_leave["".join(sorted(chance.sample(rack, size)))].append(number)
    return by_leave


def _fit(boards: list[SampledBoard], table: Table, vowels: frozenset[str]) -> Table:
    """Return the value of each feature that fits the samples best, starting from the table that they were played by."""
    by_leave = _samples_by_leave(boards)
    worth = LeaveWorth(table, vowels=vowels)
    weights = [1 / (1 + exp((_POOR_LEAVE - worth[leave]) / _WEIGHT_SCALE)) for leave in by_leave]
    places: dict[str, int] = {}
    rows = [[places.setdefault(name, len(places)) for name in features(leave, vowels)] for leave in by_leave]
    products = [[_RIDGE * (row == column) for column in range(len(places))] for row in range(len(places))]
    for row, weight, numbers in zip(rows, weights, by_leave.values(), strict=True):
        total_weight = weight * len(numbers)
        for place in row:
            line = products[place]
            for other in row:
                line[other] += total_weight
    for _ in range(_REFITS):
        advantages = _advantages(boards, LeaveWorth(table, vowels=vowels))
        sums = [0.0] * len(places)
        for row, weight, numbers in zip(rows, weights, by_leave.values(), strict=True):
            total = weight * sum(map(advantages.__getitem__, numbers))
            for place in row:
                sums[place] += total
        table = dict(zip(places, solve_by_gradients(products, sums), strict=True))
    return {name: round(value, 1) for name, value in table.items() if round(value, 1)}


def _swing(games: list[SelfPlayGame], worth: LeaveWorth) -> tuple[float, ...]:
    """Return the three numbers of solver/board/chance.py's `Swing`, as these games show them."""
    bags = []
    # What the player to move gained on the other by the end, beyond the worth of both their leaves.
    gains = []
    for totals, turns in games:
        scores = [0, 0]
        leaves = ["", ""]
        for number, turn in enumerate(turns):
            mover, other = number % 2, 1 - number % 2
            if turn.bag:
                lead = scores[mover] - scores[other] + worth[leaves[mover]] - worth[leaves[other]]
                gains.append(totals[mover] - totals[other] - lead)
                bags.append(turn.bag)
            scores[mover] += turn.score
            leaves[mover] = turn.leave
    turn_worth = fmean(gains)
    for_each_tile, at_the_end = linear_regression(bags, [(gain - turn_worth) ** 2 for gain in gains])
    return round(turn_worth, 1), round(at_the_end), round(for_each_tile, 1)


def _fit_game(name: str, language: str) -> tuple[Table, tuple[float, ...]]:
    """Play every round of a game, and return the table and the swing that are fitted after the last.

    The table's tiles are written as a rack is typed.
    """
    tiling = tiling_of(language)
    table: Table = {}
    for seeds in _ROUNDS if language == "en" else _ROUNDS_IN_OTHER_LANGUAGES:
        games, sampled = zip(*map(partial(_play_and_sample, name, language, table), seeds), strict=True)
        boards = [board for some in sampled for board in some]
        table = _fit(boards, table, tiling.vowels)
    racks = len(boards) * _RACKS_A_BOARD
    print(f"{table_name(name, language)}: fitted {len(table)} values to {racks:,} racks", flush=True)
    # Only the name of a balance has a space.
    typed = {feature if " " in feature else tiling.typed(feature): value for feature, value in table.items()}
    return typed, _swing(list(games), LeaveWorth(table, vowels=tiling.vowels))


def _as_source(game: str, table: Table) -> str:
    """Return the source code of one game's entry in `VALUES`."""
    names = sorted(table, key=lambda name: (len(name), name))
    # No-break spaces keep each entry on one line.
    entries = ", ".join(f'"{name}": {table[name]}'.replace(" ", "\xa0") for name in names) + ","
    lines = textwrap.fill(
        entries, _LINE_LENGTH, initial_indent=_INDENT, subsequent_indent=_INDENT, break_on_hyphens=False
    )
    return f'    "{game}": {{\n{lines}\n    }},\n'.replace("\xa0", " ")


def _rewrite(name: str, language: str, table: Table, swing: tuple[float, ...]) -> None:
    """Put one game's figures in its language's module, in place of any that it had."""
    module = import_module(module_name(language))
    module.VALUES[table_name(name, language)] = table
    source = Path(str(module.__file__))
    docstring, _, _ = source.read_text("utf-8").partition('\n"""\n')
    parts = [f'{docstring}\n"""']
    # The other languages play too few games to tell a swing from noise, so they take their game's English one.
    if language == "en":
        module.SWINGS[name] = swing
        swings = "".join(f'    "{game}": {swing},\n' for game, swing in module.SWINGS.items())
        parts.append(f"SWINGS = {{\n{swings}}}")
    tables = "".join(_as_source(game, table) for game, table in module.VALUES.items())
    parts.append(f"VALUES = {{\n{tables}}}  # fmt: skip\n")
    source.write_bytes("\n\n".join(parts).encode())


def main() -> None:
    """Fit the games that are named, or else every game whose bag is known, and rewrite the files of values."""
    with_bags = [name for name, rules in GAMES.items() if rules.tile_set("en").counts]
    with_lists = ["en", *sorted(path.stem for path in LISTS.glob("*.json"))]
    parser = argparse.ArgumentParser(description=main.__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"any of {', '.join(with_bags)}")
    parser.add_argument("--language", nargs="+", choices=with_lists, default=["en"], help="default: en")
    options = parser.parse_args()
    games = options.games or with_bags
    if not set(games) <= set(with_bags):
        parser.error(f"Only these games have a known bag: {', '.join(with_bags)}.")
    jobs = [(name, language) for language in options.language for name in games if language in GAMES[name].bags]
    with ProcessPoolExecutor() as pool:
        fittings = [pool.submit(_fit_game, *job) for job in jobs]
        for job, fitting in zip(jobs, fittings, strict=True):
            _rewrite(*job, *fitting.result())


if __name__ == "__main__":
    main()
