"""The JSON operation `game`, which sets each play of a GCG record beside the best.

A verdict is what the review found for one turn: the best move, and how much the player gave up.
"""

from typing import Any

from solver.board.position import Position
from solver.endgame.searches import Endgames
from solver.interface import Context, Operation, Reply, without_empty
from solver.moves.listing import NO_LEAVE_VALUES
from solver.moves.operation import Slice, WithParts, move_reply
from solver.options import checked, options_of
from solver.review.game import Reviewed, ReviewedEvent, review_game
from solver.review.judging import KeptVerdicts, Verdict
from solver.review.players import Player


def _verdict(verdict: Verdict, position: Position, parts: bool) -> Reply:
    """Return the fields that a verdict adds to its turn."""
    best, exchange, gave_up, hides_best, ending, _, partial = verdict
    reply = {"best": best and move_reply(position, best, parts), "exchange": exchange and exchange._asdict()}
    optional = {"hides_best": hides_best, "partial": partial, "endgame": ending and ending._asdict()}
    return reply | {"gave_up": gave_up} | without_empty(optional)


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
    reply |= move_reply(position, played, parts)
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
    if reviewed.chance is not None:
        reply["chance"] = reviewed.chance
    if parts:
        reply["bag"] = position.bag
    if review:
        reply |= _verdict(reviewed.verdict, position, parts)
    return reply


def _player(player: Player) -> Reply:
    """Return a player's summary of the game."""
    missed = [
        {"turn": turn, "at": move.at, "word": move.word, "score": move.score} for turn, move in player.missed_bingos
    ]
    return player._asdict() | {
        "costliest": [mistake._asdict() for mistake in player.costliest],
        "missed_bingos": missed,
    }


@checked
def answer(context: Context, *, slice: Slice = None, parts: WithParts = False, **record: Any) -> Reply:
    """Return a record's turns and its players, as far as the searches of its endgame have gone."""
    searches = context.kept(Endgames)
    searches.begin_request(slice)
    turns = review_game(
        context.lexicon, english=context.english, searches=searches, verdicts=context.kept(KeptVerdicts), **record
    )
    reply: Reply = {"turns": [_turn(turn, parts, record.get("review", True)) for turn in turns]}
    reply |= {"players": list(map(_player, turns.players))} | turns.chosen
    if searches.is_unfinished:
        reply["unfinished"] = True
    if turns.warnings:
        reply["warnings"] = turns.warnings
    if turns.off:
        reply["off"] = turns.off
    opening = turns[0].position
    if not opening.worth:
        reply["note"] = NO_LEAVE_VALUES
    if parts:
        reply["premiums"] = opening.game.premiums.lines
    return reply


OPERATION = Operation(answer, options_of(review_game) | options_of(answer))
