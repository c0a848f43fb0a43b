"""The best play to the end of a game."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from types import MappingProxyType
from typing import Annotated

from solver.board.asked import AsWritten, GridText, RackText, read_position
from solver.board.best import Placed
from solver.board.position import Move, Position
from solver.board.premiums import OwnPremiums
from solver.endgame.counting import other_rack
from solver.endgame.searches import Endgames, Standing
from solver.english.knowledge import ENGLISH, English
from solver.index.lexicon import Lexicon
from solver.limits import ENDGAME_BUDGET, MAX_ENDGAME_BUDGET
from solver.options import Count, Switch, checked
from solver.record import Record
from solver.tiles.games import USUAL_GAME, GameName
from solver.tiles.rack import Rack
from solver.words.allowed import INTERNATIONAL, Refused, Usage

Budget = Annotated[int, Count("the steps that the search of an endgame may take", most=MAX_ENDGAME_BUDGET)]


class Endgame(Record):
    spread: int
    """What the player to move gains on the other by the `line`, leftover tiles included."""
    proven: bool
    """Whether no other line is better for either."""
    other: str
    """The other player's rack."""
    line: list[Move]
    """A pass has an empty `at` and `word`."""
    _: KW_ONLY
    steps: int = 0
    turns: Sequence[tuple[Position, Placed | None]] = ()
    """Each turn of the line, with the position before it."""
    warnings: Sequence[str] = ()
    off: Mapping[str, str] = MappingProxyType({})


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
    last_turn: Annotated[bool, Switch("in Crossplay, the other player has had their last turn")] = False,
    budget: Budget = ENDGAME_BUDGET,
    english: English = ENGLISH,
    searches: Endgames | None = None,
) -> Endgame:
    """The other rack is the unseen tiles. With `searches`, a larger budget goes on from where the last one stopped."""
    asked = read_position(lexicon, letters, grid, as_written, tiles, premiums, usage, refused, english)
    game, board, racks = asked.position.game, asked.position.grid, ["".join(sorted(asked.position.rack.text))]
    other = other_rack(game, board, racks[0])
    racks.append(other)
    standing = Standing(board, racks[0], other, last_turn and game.rules.end == "one more turn")
    outcome = (searches or Endgames()).outcome(game, standing, budget)
    turns, line = [], []
    for placed in outcome.turns:
        turns.append((position := Position(game, board, Rack(racks[0]), english), placed))
        line.append(position.as_move(placed) if placed else position.as_pass())
        board = board.with_tiles(placed.tiles(board)) if placed else board
        racks = [racks[1], placed.leave if placed else racks[0]]
    spread, proven, _, steps = outcome
    return Endgame(
        spread,
        proven,
        lexicon.tiling.typed(other),
        line,
        steps=steps,
        turns=turns,
        warnings=asked.warnings,
        off=asked.off,
    )
