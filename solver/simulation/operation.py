"""The JSON operation `simulate`, which ranks the best few turns by their chances of winning.

A long simulation may be asked for in slices. The context keeps it, and the same request again carries it on.
"""

from typing import Any

from solver.board.position import Position
from solver.interface import Context, Operation, Reply, without_empty
from solver.moves.operation import Slice, WithParts, move_reply
from solver.options import checked, options_of
from solver.simulation.simulating import Races, Simulated, simulate


def _row(position: Position, move: Simulated, parts: bool) -> Reply:
    """Return one turn as JSON."""
    row = {"at": move.at, "word": move.word, "score": move.score, "leave": move.leave, "equity": move.equity}
    if move.placed and parts:
        row = move_reply(position, move.placed, parts)
    row |= {"chance": move.chance, "why": move.why, "trials": move.trials}
    if move.spot is not None:
        row["spot"] = move.spot
    return row | without_empty({"exchange": move.exchange, "played": move.is_played})


@checked
def answer(context: Context, *, slice: Slice = None, parts: WithParts = False, **search: Any) -> Reply:
    """Return the turns as they stand after the budget, or none if the slice ends first."""
    races = context.kept(Races)
    races.begin_request(slice)
    simulation = simulate(context.lexicon, english=context.english, races=races, **search)
    reply = {
        "moves": [_row(simulation.position, move, parts) for move in simulation.moves],
        "steps": simulation.steps,
        "settled": simulation.settled,
        "warnings": simulation.warnings,
    }
    return reply | dict(simulation.chosen) | without_empty({"unfinished": races.is_unfinished, "off": simulation.off})


OPERATION = Operation(answer, options_of(simulate) | options_of(answer))
