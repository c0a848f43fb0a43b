"""One turn, set beside the best that its rack allowed."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from solver.board.best import Placed
from solver.board.position import Exchange, Position
from solver.board.spans import Span
from solver.board.tally import Held
from solver.endgame.counting import leftovers, other_rack
from solver.endgame.searches import Endgames, Standing
from solver.errors import InputError
from solver.limits import ENDGAME_BUDGET

# Enough that a review which is asked again, with a larger budget, can go on with most of its searches.
_ROOM = 2 * ENDGAME_BUDGET


class Taken(NamedTuple):
    """What a player did. A pass, or a play that was withdrawn, has neither."""

    placed: Placed | None = None
    kept: str | None = None
    """The tiles that an exchange kept, sorted."""
    is_withdrawn: bool = False


class Ending(NamedTuple):
    """What the player gains on the other from here to the end, with the best play after this turn."""

    best: int
    played: int
    proven: bool


class Verdict(NamedTuple):
    best: Placed | None = None
    exchange: Exchange | None = None
    gave_up: float = 0
    hides_best: bool = False
    ending: Ending | None = None
    """If the bag was empty. With no `best`, the best turn was then a pass, or is hidden."""
    missed_bingo: Placed | None = None
    partial: bool = False


class KeptVerdicts:
    """The parts of the latest record's verdicts that need no search, so that asking about it again is cheap."""

    def __init__(self) -> None:
        """Begin with no record."""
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
        """`kept` is what `KeptVerdicts` has for this record."""
        self._offensive = offensive
        self._budget = budget
        self._endgames = endgames
        self._kept = kept

    def verdict(self, position: Position, held: Held, taken: Taken) -> Verdict:
        """Return the best turn that a rack allowed, and what the turn that was taken gave up.

        A withdrawn play gave up at least what its own tiles could make, however little is known of the rest.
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
        """A play that the list lacks may beat all its moves, and then gave up nothing."""
        best, exchange = position.best(spans, 1, by_equity=True), position.better_exchange(spans)
        shown: Sequence[Placed] = [*best, taken.placed] if taken.placed else best
        hides_best = not self._offensive and position.hides_better(every, spans, shown, by_equity=True)
        if taken.placed:
            worth = position.equity(taken.placed.score, taken.placed.leave)
        else:
            worth = 0 if taken.kept is None else position.equity(0, taken.kept)
        others = [position.equity(one.score, one.leave) for one in best] + ([exchange.equity] if exchange else [])
        return Verdict(best[0] if best else None, exchange, round(max([worth, *others]) - worth, 1), hides_best)

    def _after(self, position: Position, standing: Standing, placed: Placed | None) -> tuple[int, bool]:
        """Return the spread that a move, or with None a pass, leads to, and whether that is proven."""
        game = position.game
        grid, rack, other, turns_left = standing
        score = 0
        turns_left -= 1
        if placed:
            grid = grid.with_tiles(placed.tiles(grid))
            rack = placed.leave
            score = placed.score
            if game.rules.end == "going out":
                turns_left = game.rules.passes_to_end if rack else 0
        if not turns_left:
            own_change, other_change = leftovers(game, rack, other)
            return score + own_change - other_change, True
        reply = self._endgames.outcome(game, Standing(grid, other, rack, turns_left), self._budget, _ROOM)
        return score - reply.spread, reply.proven

    def _by_search(self, position: Position, standing: Standing, taken: Taken) -> Verdict:
        outcome = self._endgames.outcome(position.game, standing, self._budget, _ROOM)
        played, is_sure = self._after(position, standing, taken.placed)
        best, spread, grid = outcome.turns[0], outcome.spread, position.grid
        laid = [one and set(one.tiles(grid)) for one in (best, taken.placed)]
        if laid[0] == laid[1]:
            # Of two figures for one turn, one that is proven is right, and else the one that looked further.
            played = spread = spread if outcome.proven else played
            is_sure = is_sure or outcome.proven
        elif played >= spread and not (taken.placed and position.lacking(taken.placed)):
            best, played = taken.placed, spread if outcome.proven else played
            spread = played
        ending = Ending(spread, played, outcome.proven and is_sure)
        is_hidden = bool(best and best is not taken.placed and not self._offensive and position.is_offensive(best))
        return Verdict(None if is_hidden else best, None, max(0, spread - played), is_hidden, ending)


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
    turns_left = max(1, position.game.rules.turns_left(held.passes, held.turns_since_empty))
    return Standing(position.grid, rack, other, turns_left)


def _missed_bingo(position: Position, spans: list[Span], taken: Taken) -> Placed | None:
    full = position.game.tile_set.rack_size
    if taken.placed and len(taken.placed.tiles(position.grid)) == full:
        return None
    return next(iter(position.best([span for span in spans if span.empty == full], 1, by_equity=False)), None)
