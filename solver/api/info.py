"""`info`: the word list, the tile sets and the limits."""

from solver.api.operation import Context, Operation, Reply
from solver.jumble.clues import MAX_CLUES
from solver.phrases.rules import MAX_PHRASE
from solver.phrases.search import DEFAULT_BUDGET, MAX_BUDGET
from solver.tiles.sets import TILE_SETS


def answer(context: Context) -> Reply:
    valued = {letter for tile_set in TILE_SETS.values() for letter in tile_set.values}
    return {
        "words": len(context.lexicon),
        "keep_accents": context.lexicon.keep_accents,
        "unvalued": "".join(sorted(context.lexicon.alphabet - valued)),
        "budget": DEFAULT_BUDGET,
        "max_budget": MAX_BUDGET,
        "limits": {"phrase": MAX_PHRASE, "clues": MAX_CLUES},
        "tiles": {name: vars(tile_set) for name, tile_set in TILE_SETS.items()},
    }


OPERATION = Operation(answer, {})
