"""`game`: a record's plays, each beside the best."""

from typing import Any

from solver.api.endgame import Slice
from solver.api.moves import WithParts, described
from solver.api.operation import Context, Operation, Reply
from solver.board.position import Position
from solver.moves.listing import NO_LEAVE_VALUES
from solver.options import checked, options_of
from solver.review.game import Reviewed, ReviewedEvent, review_game
from solver.review.judging import Verdict
from solver.review.players import Player


def _verdict(verdict: Verdict, position: Position, parts: bool) -> Reply:
    best, exchange, gave_up, hides_best, ending, _, partial = verdict
    reply = {"best": best and described(position, best, parts), "exchange": exchange and exchange._asdict()}
    more = {"hides_best": hides_best, "partial": partial, "endgame": ending and ending._asdict()}
    return reply | {"gave_up": gave_up} | {name: value for name, value in more.items() if value}


def _event(reviewed: ReviewedEvent, parts: bool) -> Reply:
    """Return an exchange, a pass or an adjustment of the score, with its verdict if it has one."""
    event, position, verdict = reviewed
    tiling = position.game.lexicon.tiling
    reply: Reply = {"kind": event.kind, "player": event.player, "rack": tiling.typed(event.rack)}
    if event.kind == "exchange":
        reply["tiles"] = tiling.typed(event.exchanged)
    if parts:
        reply["totals_before"] = list(event.totals_before.values())
    if verdict:
        reply |= _verdict(verdict, position, parts) | {"grid": event.grid.rows(tiling)}
    return reply | {"recorded": event.recorded, "notes": event.notes}


def _turn(reviewed: Reviewed, parts: bool, review: bool) -> Reply:
    """Return a play with the events that are listed with it, and with `review` its verdict."""
    turn, position, played, *_ = reviewed
    tiling = position.game.lexicon.tiling
    reply: Reply = {"player": turn.player, "rack": tiling.typed(turn.rack), "grid": turn.grid.rows(tiling)}
    reply |= described(position, played, parts)
    reply |= {"recorded": turn.recorded, "withdrawn": turn.is_withdrawn, "notes": turn.notes}
    reply["totals"] = list(turn.totals.values())
    reply["not_in_list"] = [stray._asdict() for stray in position.strays_made_by(played)]
    if parts:
        reply["totals_before"] = list(turn.totals_before.values())
    if turn.challenge_bonus:
        reply["challenge_bonus"] = turn.challenge_bonus
    for when, events in (("before", reviewed.before), ("after", reviewed.after)):
        if events:
            reply[when] = [_event(event, parts) for event in events]
    return reply | _verdict(reviewed.verdict, position, parts) if review else reply


def _player(player: Player) -> Reply:
    missed = [
        {"turn": turn, "at": move.at, "word": move.word, "score": move.score} for turn, move in player.missed_bingos
    ]
    return player._asdict() | {"costliest": [one._asdict() for one in player.costliest], "missed_bingos": missed}


@checked
def answer(context: Context, *, slice: Slice = None, parts: WithParts = False, **record: Any) -> Reply:
    """Return a record's turns and its players, as far as the searches of its endgame have gone."""
    context.endgames.begin_request(slice)
    turns = review_game(
        context.lexicon, english=context.english, searches=context.endgames, verdicts=context.verdicts, **record
    )
    reply: Reply = {"turns": [_turn(turn, parts, record.get("review", True)) for turn in turns]}
    reply |= {"players": list(map(_player, turns.players))} | turns.chosen
    if context.endgames.is_unfinished:
        reply["unfinished"] = True
    if turns.warnings:
        reply["warnings"] = turns.warnings
    if turns.off:
        reply["off"] = turns.off
    if not turns[0].position.worth:
        reply["note"] = NO_LEAVE_VALUES
    return reply | {"premiums": turns[0].position.game.premiums.lines} if parts else reply


OPERATION = Operation(answer, options_of(review_game) | options_of(answer))
