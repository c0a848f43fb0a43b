"""The JSON operation `paste`, which tells whether pasted text or an opened file is a grid or a game's record.

`shown` is the game that the page is showing. It is assumed where the text does not say which game it is of.
"""

from binascii import a2b_base64
from typing import Annotated

from solver.board.game import Game, game_of
from solver.board.grid import EMPTY
from solver.errors import InputError
from solver.interface import Context, Operation, Reply, without_empty
from solver.notation.decoding import check_text, decode
from solver.notation.gcg import PRAGMA, has_turns, lines_of, read_gcg
from solver.notation.grid_text import NoGridError, game_of_size, read_grid, split_pair_warnings
from solver.notation.record_game import declared_by, likeliest_game, replay_with_warnings
from solver.options import Choice, Text, options_of
from solver.tiles.games import GAMES, USUAL_GAME

_WHAT_TO_PASTE = (
    "Paste a grid with a row a line and . for an empty square, a spreadsheet’s cells, a printed board, a CGP line or a"
    " GCG record."
)


def _text_of(text: str, file: str) -> str:
    """Return the pasted text, or that of a file in base64. Raises InputError if both are given, or it is not text."""
    if text and file:
        raise InputError("text", "Give either text or a file, and not both.", "mismatch")
    if not file:
        check_text(text, "text")
        return text
    try:
        content = a2b_base64("".join(file.split()), strict_mode=True)
    except ValueError:
        raise InputError("text", "The file is not in base64.", "bad_syntax") from None
    return decode(content, "text")


def _record(text: str, shown: Game) -> Reply:
    """Return the reply for a GCG record. Raises InputError if it cannot be replayed."""
    gcg = read_gcg(text)
    declared = declared_by(gcg, shown.lexicon.tiling)
    game = game_of(shown.lexicon, declared.tiles) if declared.tiles else likeliest_game(shown, gcg)
    replay_with_warnings(game, gcg, declared)
    return {"kind": "record", "gcg": text, "tiles": game.name} | ({"usage": declared.usage} if declared.usage else {})


def _grid(text: str, shown: Game) -> Reply | None:
    """Return the reply for a grid, or None if the text is something else."""
    tiling = shown.lexicon.tiling
    try:
        written = read_grid(text, tiling, shown.size)
    except NoGridError:
        return None
    # Words of one length, one under another, would fill a board.
    if not written.grid or EMPTY not in written.grid.letters:
        return None
    by_size = shown.name if written.grid.size == shown.size else game_of_size(written.grid.size, tiling)
    likeliest = by_size if by_size in tiling.plain_sets else shown.name
    game = game_of(shown.lexicon, written.declared.tiles or likeliest)
    reply: Reply = {"kind": "grid", "grid": written.grid_for(game).rows(tiling), "tiles": game.name}
    optional = {
        "letters": tiling.typed(written.rack_for(game)),
        "usage": written.declared.usage,
        "warnings": [*written.warnings, *split_pair_warnings(written.grid, tiling)],
    }
    return reply | without_empty(optional)


def _begins_as_record(line: str) -> bool:
    """Return whether a line looks like a GCG pragma or turn, even a damaged one."""
    return bool(PRAGMA.match(line)) or (line.startswith(">") and ":" in line and " +" in line)


def _grid_or_record(text: str, shown: Game) -> Reply:
    """Return the reply for whichever the text is. Raises InputError if it is neither."""
    if has_turns(text):
        return _record(text, shown)
    if grid := _grid(text, shown):
        return grid
    if any(map(_begins_as_record, lines_of(text))):
        return _record(text, shown)
    if not text.strip():
        raise InputError("text", f"That is empty. {_WHAT_TO_PASTE}", "missing")
    raise InputError("text", f"That is neither a board nor a game’s record. {_WHAT_TO_PASTE}", "bad_syntax")


def answer(
    context: Context,
    *,
    text: Annotated[str, Text("what was pasted")] = "",
    file: Annotated[str, Text("a file’s bytes in base64, in place of `text`")] = "",
    tiles: Annotated[str, Choice("the game that is being shown, as a hint", "tile set", GAMES)] = USUAL_GAME,
) -> Reply:
    """Return the grid or the record, with its `kind` and its game. Every InputError names the field `text`."""
    shown = game_of(context.lexicon, tiles if tiles in context.lexicon.tiling.plain_sets else USUAL_GAME)
    try:
        return _grid_or_record(_text_of(text, file), shown)
    except InputError as error:
        raise InputError("text", error.message, error.code) from None


OPERATION = Operation(answer, options_of(answer))
