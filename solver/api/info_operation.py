"""The JSON operation `info`, which describes the word list, the games and the limits."""

from typing import Annotated

from solver import limits
from solver.english.knowledge import is_surely_english
from solver.interface import Context, Operation, Reply
from solver.options import Switch, options_of
from solver.tiles.games import GAMES
from solver.tiles.languages import LANGUAGES
from solver.words.english_only import options_off

_LIMITS = {
    "phrase": limits.MAX_PHRASE,
    "clues": limits.MAX_CLUES,
    "refused": limits.MAX_RULED,
    "accepted": limits.MAX_RULED,
    "cards": limits.MAX_CARDS,
    "endgame_budget": limits.ENDGAME_BUDGET,
    "max_endgame_budget": limits.MAX_ENDGAME_BUDGET,
    "simulation_budget": limits.SIMULATION_BUDGET,
    "max_simulation_budget": limits.MAX_SIMULATION_BUDGET,
    "image_bytes": limits.MAX_IMAGE_BYTES,
    "image_pixels": limits.MAX_IMAGE_PIXELS,
    "image_sides": limits.READING_SIDES,
    "reading_pixels": limits.MAX_READING_PIXELS,
    "reading_side": limits.MAX_READING_SIDE,
}
Thorough = Annotated[bool, Switch("read the data that tells whether a list with no language is English")]


def _game(name: str) -> Reply:
    """Return what a page needs to know of a game's rules."""
    rules = GAMES[name]
    return {
        "label": rules.label,
        "premiums": rules.premiums,
        "usage": rules.usage,
        "end": rules.end,
        "passes_to_end": rules.passes_to_end,
    }


def answer(context: Context, *, thorough: Thorough = False) -> Reply:
    """Return what a page needs before its first search. `off` is None if it would take more data to tell."""
    lexicon = context.lexicon
    tiling = lexicon.tiling
    can_tell_language = thorough or lexicon.language or is_surely_english(lexicon)
    unvalued = lexicon.alphabet.difference(*(tile_set.values for tile_set in tiling.plain_sets.values()))
    return {
        "words": len(lexicon),
        "keep_accents": lexicon.keep_accents,
        "language": lexicon.language,
        "languages": {code: language.name for code, language in LANGUAGES.items()},
        "keys": [tiling.typed(tiling.code(tile)) for tile in tiling.extra_tiles],
        "off": options_off(lexicon, context.english) if can_tell_language else None,
        "unvalued": "".join(sorted(unvalued)),
        "budget": limits.DEFAULT_BUDGET,
        "max_budget": limits.MAX_BUDGET,
        "limits": _LIMITS,
        "tiles": {name: vars(tile_set) for name, tile_set in tiling.plain_sets.items()},
        "labels": {name: rules.label for name, rules in GAMES.items()},
        "games": {name: _game(name) for name in tiling.plain_sets},
    }


OPERATION = Operation(answer, options_of(answer))
