"""`review_game` plays out the record of a game, scores each play afresh, and sets it beside the best move.

A *play* is a turn that put tiles on the board. An *event* is anything else in the record, such as an exchange, a pass
or a penalty, and is listed with a play next to it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY
from typing import Annotated, NamedTuple

from solver.board.best import Placed, placed_of
from solver.board.game import Game, game_of
from solver.board.position import Exchange, Move, Position
from solver.endgame.searches import Endgames
from solver.endgame.solving import Budget
from solver.english.knowledge import ENGLISH, English
from solver.index.lexicon import Lexicon
from solver.limits import ENDGAME_BUDGET
from solver.notation.gcg import read_gcg
from solver.notation.record_game import declared_by, replay_with_warnings
from solver.notation.records import Event, Turn
from solver.options import Switch, Text, checked
from solver.record import Record
from solver.review.chances import chance_after
from solver.review.judging import Judge, KeptVerdicts, Taken, Verdict
from solver.review.players import Judged, Player, players_of
from solver.tiles.games import USUAL_GAME, GameName
from solver.tiles.letters import without
from solver.tiles.rack import Rack
from solver.words.allowed import INTERNATIONAL, Accepted, Refused, Usage, allowed_words
from solver.words.finder import Offensive


class Reviewed(Record):
    """One play of a record, with the position before it and the best turn that there was."""

    turn: Turn
    position: Position
    played: Placed
    best: Placed | None = None
    """The best move. None if no review was asked for, the rack is only partly known, or no move was the best turn."""
    exchange: Exchange | None = None
    """The best exchange, if it beats every move."""
    _: KW_ONLY
    hides_best: bool = False
    """Whether a move that makes an offensive word, and was left out, beats both `played` and `best`."""
    verdict: Verdict = Verdict()
    before: Sequence["ReviewedEvent"] = ()
    after: Sequence["ReviewedEvent"] = ()
    """The events that are listed with this play, from before it and from after it."""
    chance: float | None = None
    """The player's chance of winning after this play. None unless the game has two players and a known bag."""

    @property
    def move(self) -> Move:
        """The play that was made, written out for a person."""
        return self.position.as_move(self.played)

    @property
    def gave_up(self) -> float:
        """How far the play fell short of the best turn, in equity or with the bag empty in points of spread."""
        return self.verdict.gave_up


class ReviewedEvent(NamedTuple):
    """One event of a record, with the position in which it came."""

    event: Event
    position: Position
    verdict: Verdict | None
    """None unless it is an exchange or a pass, and the review was asked for."""


class Review(list[Reviewed]):
    """The result of `review_game`: a list of the plays, which also has what is known of the record as a whole."""

    def __init__(self) -> None:
        super().__init__()
        self.players: list[Player] = []
        self.warnings: list[str] = []
        self.off: Mapping[str, str] = {}
        """`usage` and the reason, if it was asked for and passed over."""
        self.chosen: dict[str, str] = {}
        """`tiles` and `usage`, where the record chose them."""


def _review_event(event: Event, game: Game, judge: Judge | None, english: English) -> ReviewedEvent:
    """Return an event with its position, and with its verdict if there is a judge and it was a turn."""
    position = Position(game, event.grid, Rack(event.rack), english)
    if not judge or event.kind not in ("exchange", "pass"):
        return ReviewedEvent(event, position, None)
    if event.kind == "pass":
        return ReviewedEvent(event, position, judge.verdict(position, event.held, Taken()))
    kept = without(event.rack, event.exchanged) if event.exchanged else None
    if kept is None:
        return ReviewedEvent(event, position, Verdict(partial=True))
    return ReviewedEvent(event, position, judge.verdict(position, event.held, Taken(kept="".join(sorted(kept)))))


def _review_play(turn: Turn, game: Game, judge: Judge | None, english: English) -> Reviewed:
    """Return a play with its position and its events, and with its verdict if there is a judge."""
    position = Position(game, turn.grid, Rack(turn.rack), english)
    played = placed_of(game, turn.grid, turn.tiles, turn.down, turn.rack)
    before = [_review_event(event, game, judge, english) for event in turn.before]
    taken = Taken(is_withdrawn=True) if turn.is_withdrawn else Taken(played)
    verdict = judge.verdict(position, turn.held, taken) if judge else Verdict()
    after = [_review_event(event, game, judge, english) for event in turn.after]
    return Reviewed(
        turn,
        position,
        played,
        verdict.best,
        verdict.exchange,
        hides_best=verdict.hides_best,
        verdict=verdict,
        before=before,
        after=after,
        chance=chance_after(turn, played, position, verdict),
    )


def _judged_events(number: int, events: Sequence[ReviewedEvent]) -> list[Judged]:
    """Return the exchanges and passes among the events that are listed with the play of that number."""
    return [
        Judged(number, event.kind, event.player, position, verdict) for event, position, verdict in events if verdict
    ]


def _every_turn(plays: Sequence[Reviewed]) -> Iterator[Judged]:
    """Yield the plays, exchanges and passes in the order in which they were made."""
    for number, play in enumerate(plays):
        yield from _judged_events(number, play.before)
        yield Judged(number, "play", play.turn.player, play.position, play.verdict)
        yield from _judged_events(number, play.after)


@checked
def review_game(
    lexicon: Lexicon,
    gcg: Annotated[str, Text("the record, in GCG", placeholder="GAME")],
    *,
    tiles: GameName = USUAL_GAME,
    usage: Usage = INTERNATIONAL,
    refused: Refused = (),
    accepted: Accepted = (),
    review: Annotated[bool, Switch("find each turn's best move", json_only=True)] = True,
    offensive: Offensive = True,
    budget: Budget = ENDGAME_BUDGET,
    english: English = ENGLISH,
    searches: Endgames | None = None,
    verdicts: KeptVerdicts | None = None,
) -> Review:
    """Return a record's plays, each beside the best move. Raise an InputError if the record cannot be played out.

    The best is by equity, where there are leave values, and else by score. With the bag empty it is by a search.
    `searches` and `verdicts` keep the work, for when the same record is asked about again.
    """
    record = read_gcg(gcg)
    plays = Review()
    declared = declared_by(record, lexicon.tiling)
    allowed, off = allowed_words(lexicon, english, declared.usage_for(usage), refused, accepted)
    game = game_of(allowed, declared.game_for(tiles))
    replay, plays.warnings = replay_with_warnings(game, record, declared)
    if declared.tiles and tiles is USUAL_GAME:
        plays.chosen["tiles"] = declared.tiles
    if usage is not INTERNATIONAL:
        plays.off = off
    elif declared.usage:
        plays.chosen["usage"] = declared.usage
    judge = None
    if review:
        subject = gcg, game.name, offensive, english, *allowed.shelves.values()
        kept = (verdicts or KeptVerdicts()).of(subject)
        judge = Judge(offensive, budget, searches or Endgames(), kept)
    plays += [_review_play(turn, game, judge, english) for turn in replay.turns]
    plays.players = players_of(replay.turns[-1].totals, list(_every_turn(plays)))
    return plays
