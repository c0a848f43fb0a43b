"""Every legal move from a position, the best first."""

from collections.abc import Mapping
from math import inf
from typing import Annotated

from solver.board.best import Placed
from solver.board.grid import read_square, square_name
from solver.board.position import Exchange, Position
from solver.board.premiums import OwnPremiums
from solver.board.spans import Span
from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError, quoted
from solver.index.lexicon import Lexicon
from solver.notation.request_position import AsWritten, GridText, RackText, read_position
from solver.options import Choice, Count, Limit, Text, checked
from solver.tiles.games import USUAL_GAME, GameName
from solver.words.allowed import INTERNATIONAL, Refused, Usage, allowed_words
from solver.words.finder import Offensive

NO_LEAVE_VALUES = "Leave values are fitted only in English, for a known bag, so these moves are ordered by score."


class Moves:
    """What `find_moves` gives."""

    def __init__(self, position: Position, spans: list[Span], hidden: int, placed: list[Placed]) -> None:
        self.position, self.placed = position, placed
        self.total = count_moves(spans)
        self.hidden = hidden
        """How many were left out for making an offensive word."""
        self.hides_best = False
        """Whether one of those is better than every move that is left."""
        self.moves = list(map(position.as_move, placed))
        self.exchange: Exchange | None = None
        """If one is better than every move."""
        self.doubtful: Placed | None = None
        """The best move that the usage leaves out, if it is better than every move that is left."""
        self.warnings: list[str] = []
        """What looks wrong with the position, or with how it was written."""
        self.off: Mapping[str, str] = {}
        """`usage` and the reason, if it was passed over."""
        self.chosen: Mapping[str, str] = {}
        """`tiles` and `usage`, where the grid's own text chose another than the default."""


def count_moves(spans: list[Span]) -> int:
    return sum([span.words.bit_count() for span in spans])


def _read_through(through: str, size: int) -> int | None:
    if not through:
        return None
    if square := read_square(through, size):
        return square[0]
    last = square_name(size**2 - 1, True, size)
    raise InputError("through", f"There is no square {quoted(through)}. They go from A1 to {last}.", "out_of_range")


@checked
def find_moves(
    lexicon: Lexicon,
    letters: RackText = "",
    grid: GridText = (),
    *,
    as_written: AsWritten = False,
    tiles: GameName = USUAL_GAME,
    premiums: OwnPremiums = (),
    usage: Usage = INTERNATIONAL,
    refused: Refused = (),
    sort: Annotated[str, Choice("the order", "order", ("score", "equity"))] = "score",
    through: Annotated[str, Text("only moves whose word covers this square, as `H8`", placeholder="SQUARE")] = "",
    offensive: Offensive = True,
    offset: Annotated[int, Count("moves to pass over")] = 0,
    limit: Annotated[int | None, Limit("how many moves to give, or `all`")] = 50,
    english: English = ENGLISH,
) -> Moves:
    """Return the legal moves for a rack on a board, the best first.

    Two moves that put the same letters on the same squares count as one.
    """
    asked = read_position(lexicon, letters, grid, as_written, tiles, premiums, usage, refused, english)
    position = asked.position
    square = _read_through(through, position.game.size)
    every = position.spans(square)
    spans = every if offensive else position.polite(every)
    ranked = position.best(spans, inf if limit is None else limit and offset + limit, sort == "equity")
    found = Moves(position, spans, 0 if offensive else count_moves(every) - count_moves(spans), ranked[offset:])
    if found.hidden and limit != 0:
        found.hides_best = position.hides_better(every, spans, ranked[:1], sort == "equity")
    found.warnings = asked.warnings
    found.off = asked.off
    found.chosen = asked.chosen
    if asked.is_american and limit != 0:
        whole = allowed_words(lexicon, english, INTERNATIONAL, refused).lexicon
        wider = Position(position.game._replace(lexicon=whole), position.grid, position.rack, english)
        more = wider.spans(square)
        found.doubtful = wider.better_than(ranked[:1], more if offensive else wider.polite(more), sort == "equity")
    if square is None:
        found.exchange = position.better_exchange(spans, max((move.equity for move in found.moves), default=-inf))
    return found
