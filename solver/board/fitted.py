"""Looks up the leave values that self-play has fitted for one game in one language.

The values for English are in `leave_values.py`, and those for the other languages in `language_leave_values.py`. Both
write a feature's tiles as a rack is typed, and this file turns them into the tiles' codes.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import combinations_with_replacement

from solver.board.game import Game
from solver.tiles.letters import BLANK
from solver.tiles.tiling import Tiling


# Compared by identity, so that it can key a cache.
@dataclass(frozen=True, eq=False)
class Fitted:
    """The leave values of one game in one language, with the facts about its tiles that are needed to use them."""

    values: Mapping[str, float]
    """The value of each feature of a leave, as `leaves.py` defines them."""
    bag: Mapping[str, int]
    """How many there are of each tile, blanks included."""
    vowels: frozenset[str]
    rack_size: int


def table_name(game: str, language: str) -> str:
    """Return the key of a game's values in their module: `wordfeud` in English, and `wordfeud nl` in Dutch."""
    return game if language == "en" else f"{game} {language}"


def module_name(language: str) -> str:
    """Return the name of the module that has a language's values. English players never load the others'."""
    return "solver.board.leave_values" if language == "en" else "solver.board.language_leave_values"


@cache
def _fitted(game: str, tiling: Tiling) -> Fitted | None:
    """Do the work of `fitted_for`, once for each game and tiling."""
    language = tiling.language or "en"
    module = import_module(module_name(language))
    key = table_name(game, language)
    if key not in module.VALUES:
        return None
    tile_set = tiling.tile_set(game)
    bag = tile_set.counts | {BLANK: tile_set.blanks}
    tile_features = [*bag, *map("".join, combinations_with_replacement(sorted(bag), 2))]
    coded = {tiling.typed(feature): feature for feature in tile_features}
    # A feature that names a balance of vowels has no tiles, and stays as it is.
    values = {coded.get(feature, feature): value for feature, value in module.VALUES[key].items()}
    return Fitted(values, bag, tiling.vowels, tile_set.rack_size)


def fitted_for(game: Game) -> Fitted | None:
    """Return the values for a game in its list's language, or None if there are none. No language means English."""
    return _fitted(game.name, game.lexicon.tiling)
