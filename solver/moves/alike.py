"""Groups the moves that are *alike*: they lay the same tiles on the same squares, and differ only in a blank's letter.

Such moves have one score and one leave, so a player need only pick the word that they like.
"""

from collections.abc import Hashable

from solver.board.best import Placed
from solver.board.position import Position
from solver.board.spans import Span
from solver.tiles.letters import BLANK

_GROWTH = 3
"""By how many times the list of moves is lengthened for each blank, and again whenever it proves too short."""


def _tiles_laid(move: Placed) -> Hashable:
    """Return what moves that are alike have in common."""
    tiles = "".join(BLANK if place in move.blanks else letter for place, letter in enumerate(move.word))
    return move.first, move.down, tiles


def best_groups(position: Position, spans: list[Span], wanted: float, by_equity: bool) -> list[list[Placed]]:
    """Return the best `wanted` groups of moves that are alike, the best first. Each group is whole.

    `wanted` is infinite for every group. This lists more moves than that, until it has passed the last group's end.
    """
    blanks = position.rack.blanks
    if not blanks or not wanted:
        return [[move] for move in position.best(spans, wanted, by_equity)]
    moves_wanted = wanted * _GROWTH**blanks
    while True:
        moves = position.best(spans, moves_wanted, by_equity)
        by_tiles: dict[Hashable, list[Placed]] = {}
        for move in moves:
            by_tiles.setdefault(_tiles_laid(move), []).append(move)
        groups = [group for place, group in enumerate(by_tiles.values()) if place < wanted]
        if len(moves) < moves_wanted:
            return groups
        # A group's moves tie on equity and on score, and such ties are listed square by square. So in either order, the
        # last group is whole once the list has reached another score or another square.
        last_kept, last_read = groups[-1][0], moves[-1]
        is_passed = (last_read.score, last_read.first) != (last_kept.score, last_kept.first)
        if len(groups) == wanted and is_passed:
            return groups
        moves_wanted *= _GROWTH
