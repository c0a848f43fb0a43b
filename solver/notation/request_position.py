"""Read the position that a request is about: its game, its words, its grid and its rack.

The move finder and the endgame solver share this, and the types that describe those fields of a request.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from solver.board.game import game_of
from solver.board.position import Position
from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.notation.grid_text import read_grid, split_pair_warnings
from solver.options import Switch, Text, Texts
from solver.tiles.letters import BLANK
from solver.tiles.rack import Rack
from solver.tiles.typed import read_letters
from solver.words.allowed import AMERICAN, INTERNATIONAL, allowed_words

RackText = Annotated[str, Text("the rack, with ? for a blank; a CGP line has its own", placeholder="RACK")]
GridText = Annotated[
    str | Sequence[str],
    Texts(
        "a row a line, where `.` is empty, a capital a tile and a small letter a blank; or a sheet, a printed board"
        " or a CGP line",
        placeholder="FILE",
    ),
]
AsWritten = Annotated[bool, Switch("a small letter is a blank even if the grid has no capitals", json_only=True)]


class RequestedPosition(NamedTuple):
    """A request's position, and what the reply should say about how it was read."""

    position: Position
    warnings: list[str]
    """What looks wrong with it, or with how it was written."""
    off: Mapping[str, str]
    """`usage` and the reason, if it was asked for and passed over."""
    is_american: bool
    chosen: Mapping[str, str]
    """`tiles` and `usage`, where the grid's own text chose another than the default."""


def read_position(
    lexicon: Lexicon,
    letters: str,
    grid: str | Sequence[str],
    as_written: bool,
    tiles: str,
    premiums: str | Sequence[str],
    usage: str,
    refused: Sequence[str],
    accepted: Sequence[str],
    english: English,
) -> RequestedPosition:
    """Return the position that a request describes. Raise an InputError if any of its fields is wrong.

    What the grid's own text declares fills in for a rack, a game or a usage that the request leaves out.
    """
    tiling = lexicon.tiling
    written = read_grid(grid, tiling, game_of(lexicon, tiles, premiums).size, as_written)
    usage_in_force = written.declared.usage_for(usage)
    allowed, off = allowed_words(lexicon, english, usage_in_force, refused, accepted)
    game = game_of(allowed, written.declared.game_for(tiles), premiums)
    own_rack = written.rack_for(game) if not letters.strip() else ""
    rack = own_rack or read_letters(letters, "letters", game.tile_set.rack_size, tiling, symbols=BLANK, loose=True)
    position = Position(game, written.grid_for(game), Rack(rack), english)
    warnings = [*written.warnings, *split_pair_warnings(position.grid, tiling), *position.warnings]
    is_american = usage_in_force == AMERICAN and not off
    chosen = {}
    if game.name != tiling.game_named(tiles):
        chosen["tiles"] = game.name
    if is_american and usage is INTERNATIONAL:
        chosen["usage"] = AMERICAN
    return RequestedPosition(position, warnings, {} if usage is INTERNATIONAL else off, is_american, chosen)
