"""`game`: a record's plays, each beside the best."""

from typing import Any

from solver.api.moves import WithParts, described
from solver.api.operation import Context, Operation, Reply
from solver.board.moves import NO_LEAVE_VALUES
from solver.board.records import Event
from solver.board.review import Reviewed, review_game
from solver.options import options_of
from solver.tiles.tiling import Tiling


def _event(event: Event, tiling: Tiling) -> Reply:
    reply: Reply = {"kind": event.kind, "player": event.player, "rack": tiling.typed(event.rack)}
    if event.kind == "exchange":
        reply["tiles"] = tiling.typed(event.exchanged)
    return reply | {"recorded": event.recorded, "notes": event.notes}


def _turn(reviewed: Reviewed, parts: bool, review: bool) -> Reply:
    turn, position, played, best, exchange = reviewed
    tiling = position.game.lexicon.tiling
    reply: Reply = {"player": turn.player, "rack": tiling.typed(turn.rack), "grid": turn.grid.rows(tiling)}
    reply |= described(position, played, parts)
    reply |= {"recorded": turn.recorded, "withdrawn": turn.is_withdrawn, "notes": turn.notes}
    for when, events in (("before", turn.before), ("after", turn.after)):
        if events:
            reply[when] = [_event(event, tiling) for event in events]
    if review:
        reply |= {"best": best and described(position, best, parts), "exchange": exchange and exchange._asdict()}
        reply |= {"gave_up": reviewed.gave_up} | ({"hides_best": True} if reviewed.hides_best else {})
    return reply


def answer(context: Context, *, parts: WithParts = False, **record: Any) -> Reply:
    turns = review_game(context.lexicon, english=context.english, **record)
    reply: Reply = {"turns": [_turn(turn, parts, record.get("review", True)) for turn in turns]}
    reply |= turns.chosen
    if turns.warnings:
        reply["warnings"] = turns.warnings
    if turns.off:
        reply["off"] = turns.off
    if not turns[0].position.worth:
        reply["note"] = NO_LEAVE_VALUES
    return reply | {"premiums": turns[0].position.game.premiums.lines} if parts else reply


OPERATION = Operation(answer, options_of(review_game) | options_of(answer))
