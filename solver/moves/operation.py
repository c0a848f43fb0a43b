"""The JSON operation `moves`, which lists every play on a whole board.

The endgame, the simulation and the review write their moves as this does.
"""

from typing import Annotated, Any

from solver.board.best import Placed
from solver.board.counting import adrift_warning
from solver.board.grid import written_tile
from solver.board.position import Position
from solver.interface import Context, Operation, Reply
from solver.moves.listing import NO_LEAVE_VALUES, find_moves
from solver.options import Count, Switch, options_of

WithParts = Annotated[
    bool, Switch("give each move's tiles and arithmetic, and the board, for a page to draw", json_only=True)
]
Slice = Annotated[
    int | None,
    Count("about how many steps this request may take; repeat it while it is `unfinished`", least=1, json_only=True),
]


def move_reply(position: Position, placed: Placed, parts: bool) -> Reply:
    """Return a move as JSON. With `parts`, it has its tiles and the arithmetic of each word that it makes."""
    move = position.as_move(placed)._asdict()
    if not parts:
        return move
    game = position.game
    tiling = game.lexicon.tiling
    tiles = placed.tiles(position.grid)
    after = position.grid.with_tiles(tiles)
    words = [
        {
            "word": after.written(word.squares, tiling),
            "squares": list(word.squares),
            "valid": game.has_word(after, word.squares),
            "values": word.values,
            "letter_times": word.letter_times,
            "word_times": word.word_times,
            "score": word.score,
        }
        for word in game.formed(after, tiles, placed.down)
    ]
    laid = [[square, written_tile(letter, is_blank, tiling)] for square, letter, is_blank in tiles]
    return move | {"tiles": laid, "words": words, "bonus": game.tile_set.bonus_for(len(tiles))}


def answer(context: Context, *, parts: WithParts = False, **search: Any) -> Reply:
    """Return the moves that were asked for, and what is known of the position."""
    found = find_moves(context.lexicon, english=context.english, **search)
    position = found.position
    if parts:
        moves = [move_reply(position, placed, parts) for placed in found.placed]
    else:
        moves = [move._asdict() for move in found.moves]
    for move, others in zip(moves, found.alike, strict=False):
        move["alike"] = [move_reply(position, placed, parts) for placed in others]
    reply = {
        "total": found.total,
        "moves": moves,
        "exchange": found.exchange and found.exchange._asdict(),
        "unseen": position.unseen,
        "bag": position.bag,
        "warnings": found.warnings,
        "not_in_list": [stray._asdict() for stray in position.strays],
        "hidden": found.hidden,
    }
    reply |= found.chosen
    if found.hides_best:
        reply["hides_best"] = True
    if found.rival:
        reply["rival"] = move_reply(position, found.rival, parts)
    if found.doubtful:
        reply["doubtful"] = move_reply(position, found.doubtful, parts) | {"lacks": position.lacking(found.doubtful)}
    if found.off:
        reply["off"] = found.off
    if not position.worth:
        reply["note"] = NO_LEAVE_VALUES
    if parts:
        reply["adrift"] = [group._asdict() | {"warning": adrift_warning(group)} for group in position.adrift]
        reply |= {"grid": position.grid.rows(context.lexicon.tiling), "premiums": position.game.premiums.lines}
    return reply


OPERATION = Operation(answer, options_of(find_moves) | options_of(answer))
