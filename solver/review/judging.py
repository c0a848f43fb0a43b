"""Judges one turn of a record, by setting it beside the best turn that its rack allowed.

While the bag has tiles, turns are compared by equity. Once it is empty, they are compared by the spread that the
endgame's search finds. What a turn *gave up* is how far it falls short of the best.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from solver.board.best import Placed
from solver.board.grid import Tile
from solver.board.position import Exchange, Position
from solver.board.spans import Span
from solver.board.tally import Held
from solver.endgame.counting import other_rack
from solver.endgame.searches import Endgames, Standing
from solver.errors import InputError
from solver.limits import ENDGAME_BUDGET

_ROOM = 2 * ENDGAME_BUDGET
"""The steps of other searches that are kept: enough that a review with a larger budget can go on with most of them."""


class Taken(NamedTuple):
    """The turn that a player took. A pass, or a play that was withdrawn, has neither `placed` nor `kept`."""

    placed: Placed | None = None
    kept: str | None = None
    """The tiles that an exchange kept, sorted."""
    is_withdrawn: bool = False


class Ending(NamedTuple):
    """The spread that a player gains from here to the end, after the `best` turn and after the one `played`.

    Both figures take it that all the later turns are the best.
    """

    best: int
    played: int
    proven: bool


class Verdict(NamedTuple):
    """How one turn compares with the best that its rack allowed."""

    best: Placed | None = None
    """The best move, or None if there is none to show."""
    exchange: Exchange | None = None
    """The best exchange, if it beats every move."""
    gave_up: float = 0
    """How far the turn fell short, in equity or with the bag empty in points of spread."""
    hides_best: bool = False
    """Whether a better move was left out for making an offensive word."""
    ending: Ending | None = None
    """The search's figures, if the bag was empty. With no `best`, the best turn was then a pass, or is hidden."""
    missed_bingo: Placed | None = None
    """The highest-scoring move that plays a full rack, if there was one and the player made none."""
    partial: bool = False
    """Whether the record gives too little of the rack for the turn to be judged in full."""


class KeptVerdicts:
    """The parts of the latest record's verdicts that need no search, so that asking about it again is cheap."""

    def __init__(self) -> None:
        self._subject: Hashable = None
        self._verdicts: dict[int, Verdict] = {}

    def of(self, subject: Hashable) -> dict[int, Verdict]:
        """Return the verdicts by their turns' numbers, to read and add to. `subject` is all that they depend on."""
        if subject != self._subject:
            self._subject = subject
            self._verdicts = {}
        return self._verdicts


class Judge:
    """Judges the turns of one record."""

    def __init__(self, offensive: bool, budget: int, endgames: Endgames, kept: dict[int, Verdict]) -> None:
        """Take the review's options, its searches, and as `kept` what `KeptVerdicts` has for this record."""
        self._offensive = offensive
        self._budget = budget
        self._endgames = endgames
        self._kept = kept

    def verdict(self, position: Position, held: Held, taken: Taken) -> Verdict:
        """Return the best turn that a rack allowed, and what the turn that was taken gave up.

        `held` has the size of the player's full rack, and the count of earlier turns. A turn is not judged if the
        record gives only part of that rack, unless it was withdrawn: it then lost at least what those tiles could make.
        """
        is_partial = position.rack.size < held.rack
        if is_partial and not taken.is_withdrawn:
            return Verdict(partial=True)
        standing = None if is_partial else _standing(position, held)
        if held.turns not in self._kept:
            every = position.spans()
            spans = every if self._offensive else position.polite(every)
            verdict = Verdict() if standing else self._by_equity(position, every, spans, taken)
            missed_bingo = _missed_bingo(position, spans, taken)
            self._kept[held.turns] = verdict._replace(missed_bingo=missed_bingo, partial=is_partial)
        kept = self._kept[held.turns]
        if not standing:
            return kept
        return self._by_search(position, standing, taken)._replace(missed_bingo=kept.missed_bingo)

    def _by_equity(self, position: Position, every: list[Span], spans: list[Span], taken: Taken) -> Verdict:
        """Return the verdict on a turn by equity. `spans` are those of `every` span whose moves may be shown."""
        best = position.best(spans, 1, by_equity=True)
        exchange = position.better_exchange(spans)
        shown: Sequence[Placed] = [*best, taken.placed] if taken.placed else best
        hides_best = not self._offensive and position.hides_better(every, spans, shown, by_equity=True)
        taken_equity = _equity_of(position, taken)
        # A play that the list lacks may beat all its moves, and then gave up nothing.
        equities = [taken_equity, *(position.equity(move.score, move.leave) for move in best)]
        if exchange:
            equities.append(exchange.equity)
        gave_up = round(max(equities) - taken_equity, 1)
        return Verdict(best[0] if best else None, exchange, gave_up, hides_best)

    def _spread_after(self, position: Position, standing: Standing, placed: Placed | None) -> tuple[int, bool]:
        """Return the spread that a move, or with None a pass, leads to, and whether that is proven."""
        game = position.game
        end_rule = game.rules.end_rule
        grid, rack, other, turns_left = standing
        if placed:
            grid = grid.with_tiles(placed.tiles(grid))
            rack = placed.leave
            score = placed.score
            turns_left = end_rule.turns_left_after_move(turns_left, rack)
        else:
            score = 0
            turns_left -= 1
        if not turns_left:
            return score + end_rule.leftover_spread(game.tile_set, rack, other), True
        reply = self._endgames.outcome(game, Standing(grid, other, rack, turns_left), self._budget, _ROOM)
        return score - reply.spread, reply.proven

    def _by_search(self, position: Position, standing: Standing, taken: Taken) -> Verdict:
        """Return the verdict on a turn with the bag empty, from a search before it and another after it."""
        outcome = self._endgames.outcome(position.game, standing, self._budget, _ROOM)
        played_spread, is_played_proven = self._spread_after(position, standing, taken.placed)
        best = outcome.turns[0]
        best_spread = outcome.spread
        is_same_turn = _tiles_laid(position, best) == _tiles_laid(position, taken.placed)
        makes_unlisted_word = taken.placed and position.lacking(taken.placed)
        is_as_good = played_spread >= best_spread and not makes_unlisted_word
        if is_same_turn or is_as_good:
            # The turn gave up nothing, so both searches have valued a best turn, and one figure must serve for both.
            # The first is right if it is proven. Otherwise the second is the better, as it began a turn further on.
            best_spread = played_spread = outcome.spread if outcome.proven else played_spread
        if is_as_good and not is_same_turn:
            best = taken.placed
        ending = Ending(best_spread, played_spread, outcome.proven and (is_same_turn or is_played_proven))
        is_hidden = bool(best and best is not taken.placed and not self._offensive and position.is_offensive(best))
        gave_up = max(0, best_spread - played_spread)
        return Verdict(None if is_hidden else best, gave_up=gave_up, hides_best=is_hidden, ending=ending)


def _equity_of(position: Position, taken: Taken) -> float:
    """Return the equity of the turn that was taken. That of a pass or a withdrawn play is 0."""
    if taken.placed:
        return position.equity(taken.placed.score, taken.placed.leave)
    return 0 if taken.kept is None else position.equity(0, taken.kept)


def _tiles_laid(position: Position, placed: Placed | None) -> set[Tile]:
    """Return the tiles that a move puts on the board, or with None the empty set of a pass."""
    return set(placed.tiles(position.grid)) if placed else set()


def _standing(position: Position, held: Held) -> Standing | None:
    """Return the position as an endgame, or None unless the bag is empty and the tiles add up."""
    if held.bag != 0:
        return None
    rack = "".join(sorted(position.rack.text))
    try:
        other = other_rack(position.game, position.grid, rack)
    except InputError:
        return None
    # A record may go on past the end, as tournaments allow six passes. Each further turn is then taken as the last.
    turns_left = max(1, position.game.rules.end_rule.turns_left(held.passes, held.turns_since_empty))
    return Standing(position.grid, rack, other, turns_left)


def _missed_bingo(position: Position, spans: list[Span], taken: Taken) -> Placed | None:
    """Return the highest-scoring move that plays a full rack, or None if there is none or the player made one."""
    full = position.game.tile_set.rack_size
    if taken.placed and len(taken.placed.tiles(position.grid)) == full:
        return None
    bingos = position.best([span for span in spans if span.empty == full], 1, by_equity=False)
    return bingos[0] if bingos else None
