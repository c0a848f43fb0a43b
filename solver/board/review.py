"""A record's plays as we score them, each beside the best move."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from typing import Annotated

from solver.board.best import Placed
from solver.board.game import Game, game_of
from solver.board.gcg import read_gcg
from solver.board.position import Exchange, Move, Position
from solver.board.record_game import declared_by, replay_as
from solver.board.records import Turn
from solver.english.knowledge import ENGLISH, English
from solver.index.lexicon import Lexicon
from solver.options import Switch, Text, checked
from solver.record import Record
from solver.tiles.games import USUAL_GAME, GameName
from solver.tiles.letters import BLANK, without
from solver.tiles.rack import Rack
from solver.words.allowed import INTERNATIONAL, Refused, Usage, allowed_words
from solver.words.finder import Offensive


class Reviewed(Record):
    turn: Turn
    position: Position
    played: Placed
    best: Placed | None = None
    """Nothing if the review was not asked for, or the list allows no move."""
    exchange: Exchange | None = None
    _: KW_ONLY
    hides_best: bool = False
    """Whether a move that makes an offensive word, and was left out, beats both `played` and `best`."""

    @property
    def move(self) -> Move:
        return self.position.as_move(self.played)

    @property
    def gave_up(self) -> float:
        """In equity. A play that the list lacks may beat all its moves, and then gave up nothing."""
        others: Sequence[Move | Exchange | None] = [self.best and self.position.as_move(self.best), self.exchange]
        return round(max([0, *(other.equity - self.move.equity for other in others if other)]), 1)


class Review(list[Reviewed]):
    """The plays, and what is known of the record as a whole."""

    def __init__(self) -> None:
        super().__init__()
        self.warnings: list[str] = []
        self.off: Mapping[str, str] = {}
        """`usage` and the reason, if it was asked for and passed over."""
        self.chosen: dict[str, str] = {}
        """`tiles` and `usage`, where the record chose them."""


def _as_placed(game: Game, turn: Turn) -> Placed:
    after = turn.grid.with_tiles(turn.tiles)
    squares = after.word_through(turn.tiles[0].square, turn.down)
    blanks = [squares.index(tile.square) for tile in turn.tiles if tile.is_blank]
    played = "".join(BLANK if tile.is_blank else tile.letter for tile in turn.tiles)
    word, leave = "".join(after.letters[square] for square in squares), without(turn.rack, played) or ""
    score = game.score(turn.grid, turn.tiles, turn.down)
    return Placed(squares[0], turn.down, word, blanks, score, "".join(sorted(leave)), game.size)


def _judged(turn: Turn, position: Position, played: Placed, offensive: bool) -> Reviewed:
    every = position.spans()
    spans = every if offensive else position.polite(every)
    best = position.best(spans, 1, by_equity=True)
    hides_best = not offensive and position.hides_better(every, spans, [played, *best], by_equity=True)
    exchange = position.better_exchange(spans)
    return Reviewed(turn, position, played, best[0] if best else None, exchange, hides_best=hides_best)


@checked
def review_game(
    lexicon: Lexicon,
    gcg: Annotated[str, Text("the record, in GCG", placeholder="GAME")],
    *,
    tiles: GameName = USUAL_GAME,
    usage: Usage = INTERNATIONAL,
    refused: Refused = (),
    review: Annotated[bool, Switch("find each turn's best move", json_only=True)] = True,
    offensive: Offensive = True,
    english: English = ENGLISH,
) -> Review:
    """The best is by equity, where there are leave values, and else by score."""
    record, turns = read_gcg(gcg), Review()
    declared = declared_by(record, lexicon.tiling)
    allowed, off = allowed_words(lexicon, english, declared.usage_for(usage), refused)
    game = game_of(allowed, declared.game_for(tiles))
    replay, turns.warnings = replay_as(game, record, declared)
    if declared.tiles and tiles is USUAL_GAME:
        turns.chosen["tiles"] = declared.tiles
    if usage is not INTERNATIONAL:
        turns.off = off
    elif declared.usage:
        turns.chosen["usage"] = declared.usage
    for turn in replay.turns:
        position, played = Position(game, turn.grid, Rack(turn.rack), english), _as_placed(game, turn)
        turns.append(_judged(turn, position, played, offensive) if review else Reviewed(turn, position, played))
    return turns
