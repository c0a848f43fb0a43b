"""`moves`: every play on a whole board."""

from typing import Annotated, Any

from solver.api.operation import Context, Operation, Reply
from solver.board.best import Placed
from solver.board.counting import adrift_warning
from solver.board.grid import written_tile
from solver.board.position import Position
from solver.moves.listing import NO_LEAVE_VALUES, find_moves
from solver.options import Switch, options_of

WithParts = Annotated[
    bool, Switch("give each move's tiles and arithmetic, and the board, for a page to draw", json_only=True)
]


def described(position: Position, placed: Placed, parts: bool) -> Reply:
    move = position.as_move(placed)._asdict()
    if not parts:
        return move
    game, tiling, tiles = position.game, position.game.lexicon.tiling, placed.tiles(position.grid)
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
    reply = {
        "total": found.total,
        "moves": [described(position, one, parts) for one in found.placed]
        if parts
        else [m._asdict() for m in found.moves],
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
    if found.doubtful:
        reply["doubtful"] = described(position, found.doubtful, parts) | {"lacks": position.lacking(found.doubtful)}
    if found.off:
        reply["off"] = found.off
    if not position.worth:
        reply["note"] = NO_LEAVE_VALUES
    if parts:
        reply["adrift"] = [one._asdict() | {"warning": adrift_warning(one)} for one in position.adrift]
        reply |= {"grid": position.grid.rows(context.lexicon.tiling), "premiums": position.game.premiums.lines}
    return reply


OPERATION = Operation(answer, options_of(find_moves) | options_of(answer))
