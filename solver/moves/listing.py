"""`find_moves` lists the legal moves in a position, the best first, with what else the player should know of it."""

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
from solver.moves.alike import best_groups
from solver.notation.request_position import AsWritten, GridText, RackText, read_position
from solver.options import Choice, Count, Limit, Switch, Text, Unsaid, checked
from solver.tiles.games import USUAL_GAME, GameName
from solver.words.allowed import INTERNATIONAL, Accepted, Refused, Usage, allowed_words
from solver.words.finder import Offensive

NO_LEAVE_VALUES = "No leave values are known for this game and language, so these moves are ordered by score."
_NO_RACK = Unsaid("")
"""The default rack, which `is` tells from an empty one that was given on purpose."""


class Moves:
    """The result of `find_moves`: the moves that were asked for, and what is known of the rest."""

    def __init__(self, position: Position, spans: list[Span], hidden: int, placed: list[Placed]) -> None:
        self.position = position
        self.placed = placed
        """The same moves as `moves`, with their squares and tiles."""
        self.total = count_moves(spans)
        """How many moves there are before the offset and the limit."""
        self.hidden = hidden
        """How many were left out for making an offensive word."""
        self.hides_best = False
        """Whether one of those is better than every move that is left."""
        self.moves = list(map(position.as_move, placed))
        self.alike: list[list[Placed]] = []
        """With `grouped`, for each of `placed`, the other moves that differ from it only in a blank's letter."""
        self.rival: Placed | None = None
        """With `rival`, the first move in the other order, if by that order it beats the first in this one."""
        self.exchange: Exchange | None = None
        """The best exchange, if it is better than every move."""
        self.doubtful: Placed | None = None
        """The best move that the usage leaves out, if it is better than every move that is left."""
        self.warnings: list[str] = []
        """What looks wrong with the position, or with how it was written."""
        self.off: Mapping[str, str] = {}
        """`usage` and the reason, if it was passed over."""
        self.chosen: Mapping[str, str] = {}
        """`tiles` and `usage`, where the grid's own text chose another than the default."""


def count_moves(spans: list[Span]) -> int:
    """Return how many moves some spans have in all."""
    return sum([span.words.bit_count() for span in spans])


def _read_through(through: str, size: int) -> int | None:
    """Return the square that `through` names, or None if it is empty. Raise an InputError if there is no such one."""
    if not through:
        return None
    if named := read_square(through, size):
        square, _ = named
        return square
    last = square_name(size**2 - 1, True, size)
    raise InputError("through", f"There is no square {quoted(through)}. They go from A1 to {last}.", "out_of_range")


def _moves_to_rank(offset: int, limit: int | None) -> float:
    """Return how many of the best moves must be found to fill a page of the list."""
    if limit is None:
        return inf
    return offset + limit if limit else 0


@checked
def find_moves(
    lexicon: Lexicon,
    letters: RackText = _NO_RACK,
    grid: GridText = (),
    *,
    as_written: AsWritten = False,
    tiles: GameName = USUAL_GAME,
    premiums: OwnPremiums = (),
    usage: Usage = INTERNATIONAL,
    refused: Refused = (),
    accepted: Accepted = (),
    sort: Annotated[str, Choice("the order", "order", ("score", "equity"))] = "score",
    through: Annotated[str, Text("only moves whose word covers this square, as `H8`", placeholder="SQUARE")] = "",
    grouped: Annotated[
        bool, Switch("list moves that differ only in a blank's letter as one, with `alike`", json_only=True)
    ] = False,
    rival: Annotated[bool, Switch("name the first move in the other order, if that differs", json_only=True)] = False,
    offensive: Offensive = True,
    offset: Annotated[int, Count("moves to pass over")] = 0,
    limit: Annotated[int | None, Limit("how many moves to give, or `all`")] = 50,
    english: English = ENGLISH,
) -> Moves:
    """Return the legal moves for a rack on a board, the best first.

    Two moves that put the same letters on the same squares count as one. Raise an InputError if the position cannot be
    read, or if `letters` is left out and the grid is not a CGP line that has a rack.
    """
    request = read_position(lexicon, letters, grid, as_written, tiles, premiums, usage, refused, accepted, english)
    position = request.position
    if letters is _NO_RACK and not position.rack.text:
        raise InputError("letters", "The request has no letters.", "missing")
    square = _read_through(through, position.game.size)
    by_equity = sort == "equity"
    every = position.spans(square)
    spans = every if offensive else position.polite(every)
    hidden = 0 if offensive else count_moves(every) - count_moves(spans)
    wanted = _moves_to_rank(offset, limit)
    groups = best_groups(position, spans, wanted, by_equity) if grouped else []
    ranked = [group[0] for group in groups] if grouped else position.best(spans, wanted, by_equity)
    found = Moves(position, spans, hidden, ranked[offset:])
    found.alike = [group[1:] for group in groups[offset:]]
    if rival and ranked and position.worth:
        found.rival = position.better_than(ranked[:1], spans, not by_equity)
    found.warnings = request.warnings
    found.off = request.off
    found.chosen = request.chosen
    if hidden and limit != 0:
        found.hides_best = position.hides_better(every, spans, ranked[:1], by_equity)
    if request.is_american and limit != 0:
        international = allowed_words(lexicon, english, INTERNATIONAL, refused, accepted).lexicon
        wider = Position(position.game._replace(lexicon=international), position.grid, position.rack, english)
        wider_spans = wider.spans(square) if offensive else wider.polite(wider.spans(square))
        found.doubtful = wider.better_than(ranked[:1], wider_spans, by_equity)
    if square is None:
        best_equity = max((move.equity for move in found.moves), default=-inf)
        found.exchange = position.better_exchange(spans, best_equity)
    return found
