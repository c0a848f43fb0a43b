"""`info`: the word list, the games and the limits."""

from typing import Annotated

from solver.api.operation import Context, Operation, Reply
from solver.english.knowledge import is_surely_english
from solver.limits import DEFAULT_BUDGET, MAX_BUDGET, MAX_CLUES, MAX_PHRASE, MAX_REFUSED
from solver.options import Switch, options_of
from solver.tiles.games import GAMES
from solver.tiles.languages import LANGUAGES
from solver.words.english_only import options_off

Thorough = Annotated[bool, Switch("read the data that tells whether a list with no language is English")]


def _game(name: str) -> Reply:
    rules = GAMES[name]
    return {"label": rules.label, "premiums": rules.premiums, "usage": rules.usage, "end": rules.end}


def answer(context: Context, *, thorough: Thorough = False) -> Reply:
    lexicon, tiling = context.lexicon, context.lexicon.tiling
    is_told = thorough or lexicon.language or is_surely_english(lexicon)
    return {
        "words": len(lexicon),
        "keep_accents": lexicon.keep_accents,
        "language": lexicon.language,
        "languages": {code: language.name for code, language in LANGUAGES.items()},
        "keys": [tiling.typed(tiling.code(tile)) for tile in tiling.extra_tiles],
        "off": options_off(lexicon, context.english) if is_told else None,
        "unvalued": "".join(sorted(lexicon.alphabet.difference(*(one.values for one in tiling.plain_sets.values())))),
        "budget": DEFAULT_BUDGET,
        "max_budget": MAX_BUDGET,
        "limits": {"phrase": MAX_PHRASE, "clues": MAX_CLUES, "refused": MAX_REFUSED},
        "tiles": {name: vars(tile_set) for name, tile_set in tiling.plain_sets.items()},
        "games": {name: _game(name) for name in tiling.plain_sets},
    }


OPERATION = Operation(answer, options_of(answer))
