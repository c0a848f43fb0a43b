"""`solve_endgame` finds the best play for both players from a position whose bag is empty to the end of the game.

A *line* here is a sequence of turns, which the two players take alternately.
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from types import MappingProxyType
from typing import Annotated

from solver.board.best import Placed
from solver.board.game import Game
from solver.board.position import Move, Position
from solver.board.premiums import OwnPremiums
from solver.endgame.counting import other_rack
from solver.endgame.searches import Endgames, Standing
from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.limits import ENDGAME_BUDGET, MAX_ENDGAME_BUDGET
from solver.notation.request_position import AsWritten, GridText, RackText, read_position
from solver.options import Count, Switch, checked
from solver.record import Record
from solver.tiles.games import USUAL_GAME, GameName
from solver.tiles.rack import Rack
from solver.words.allowed import INTERNATIONAL, Accepted, Refused, Usage

Budget = Annotated[int, Count("the steps that the search of an endgame may take", most=MAX_ENDGAME_BUDGET)]
TurnsTaken = Annotated[int, Count("in Crossplay, the turns taken since the bag became empty", json_only=True)]
MayBeOver = Annotated[bool, Switch("a game that is over gets its last scores, and is no error", json_only=True)]
EndgameTurn = tuple[Position, Placed | None]
"""A position, and the move that is made in it or None for a pass."""


class Endgame(Record):
    """The result of `solve_endgame`: the best line that was found, and what it gains."""

    spread: int
    """What the player to move gains on the other by the `line`, leftover tiles included."""
    proven: bool
    """Whether no other line is better for either."""
    other: str
    """The other player's rack."""
    line: list[Move]
    """The move of each turn. A pass has an empty `at` and `word`."""
    _: KW_ONLY
    steps: int = 0
    """The work that the search did, in the units of its budget."""
    turns: Sequence[EndgameTurn] = ()
    """Each turn of the line, with the position before it."""
    warnings: Sequence[str] = ()
    """What looks wrong with the position, or with how it was written."""
    off: Mapping[str, str] = MappingProxyType({})
    """`usage` and the reason, if it was passed over."""
    chosen: Mapping[str, str] = MappingProxyType({})
    """`tiles` and `usage`, where the grid's own text chose another than the default."""
    leftovers: tuple[int, int] | None = None
    """If the game is over, what the tiles that are left add to the score of the player to move, and to the other's."""


def _already_over(game: Game, passes: int) -> InputError:
    """Return the error for a game that has had its last pass or its last turn."""
    rules = game.rules
    if passes >= rules.passes_to_end:
        message = f"{rules.label} ends after {rules.passes_to_end} passes running, so the game is over."
        return InputError("passes", message, "mismatch")
    return InputError("turns_taken", "Both players have had their last turn, so the game is over.", "mismatch")


def _turns_of(position: Position, other: str, line: list[Placed | None], english: English) -> list[EndgameTurn]:
    """Return each turn of a line with the position before it. `other` is the rack of the player who moves second."""
    game = position.game
    grid = position.grid
    rack = "".join(sorted(position.rack.text))
    turns = []
    for placed in line:
        turns.append((Position(game, grid, Rack(rack), english), placed))
        if placed:
            grid = grid.with_tiles(placed.tiles(grid))
            rack = placed.leave
        rack, other = other, rack
    return turns


@checked
def solve_endgame(
    lexicon: Lexicon,
    letters: RackText = "",
    grid: GridText = (),
    *,
    as_written: AsWritten = False,
    tiles: GameName = USUAL_GAME,
    premiums: OwnPremiums = (),
    usage: Usage = INTERNATIONAL,
    refused: Refused = (),
    accepted: Accepted = (),
    last_turn: Annotated[bool, Switch("in Crossplay, the other player has had their last turn")] = False,
    passes: Annotated[int, Count("the passes made running just before this turn")] = 0,
    turns_taken: TurnsTaken = 0,
    may_be_over: MayBeOver = False,
    budget: Budget = ENDGAME_BUDGET,
    english: English = ENGLISH,
    searches: Endgames | None = None,
) -> Endgame:
    """Return the best line to the end of a game whose bag is empty. The other rack is the unseen tiles.

    Raise an InputError if the tiles do not add up, or if the game is over and `may_be_over` is not set. With
    `searches`, a larger budget goes on from where the last one stopped.
    """
    request = read_position(lexicon, letters, grid, as_written, tiles, premiums, usage, refused, accepted, english)
    position = request.position
    game = position.game
    rack = "".join(sorted(position.rack.text))
    other = other_rack(game, position.grid, rack, may_be_over)
    end_rule = game.rules.end_rule
    turns_left = end_rule.turns_left(passes, max(turns_taken, int(last_turn)))
    if not turns_left and not may_be_over:
        raise _already_over(game, passes)
    endgame = Endgame(
        spread=0,
        proven=True,
        other=lexicon.tiling.typed(other),
        line=[],
        warnings=request.warnings,
        off=request.off,
        chosen=request.chosen,
    )
    if not turns_left or (not other and end_rule.ends_by_going_out):
        own_change, other_change = end_rule.leftover_scores(game.tile_set, rack, other)
        return endgame._replace(spread=own_change - other_change, leftovers=(own_change, other_change))
    standing = Standing(position.grid, rack, other, turns_left)
    outcome = (searches or Endgames()).outcome(game, standing, budget)
    turns = _turns_of(position, other, outcome.turns, english)
    line = [before.as_move(placed) if placed else before.as_pass() for before, placed in turns]
    return endgame._replace(spread=outcome.spread, proven=outcome.proven, line=line, steps=outcome.steps, turns=turns)
