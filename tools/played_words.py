"""List the headwords that need a gloss, the most played first: `python -m tools.played_words > FILE`.

A *headword* is a word as a dictionary would list it. Each line has one, and then those of its forms that the built-in
list has. The headwords that already have a meaning are left out.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from solver import default_lexicon
from solver.board.position import Position
from solver.english.definitions import SHARDS, Definitions
from solver.english.knowledge import ENGLISH
from solver.index.lexicon import Lexicon
from solver.tiles.rack import Rack
from tools.self_play import BY_EQUITY, play, usual_game

GAMES_BY_USAGE = {"North American": "wwf", "International": "scrabble"}
# The seeds must stay below those of tests/bench/meanings.py, which plays from 1,000,000 up.
_SEEDS = range(2_000)
# Most words are played too seldom to be ranked by that alone, so the moves that were nearly played count too.
_MOVES_A_TURN = 10
# Each ending, and what the headword has in its place. A doubled consonant is undone as well.
_ENDINGS = [
    *[("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ied", "y")],
    *[("ing", "e"), ("ing", ""), ("ier", "y"), ("iest", "y")],
]
_SHORTEST_HEADWORD = 3


def words_played(name: str, moves_a_turn: int, seed: int) -> Counter[str]:
    """Return how often each word is the main word of one of a turn's best moves, in one game of self-play."""
    game = usual_game(name)
    counts: Counter[str] = Counter()
    for turn in play(seed, [BY_EQUITY, BY_EQUITY], name).turns:
        if turn.score:
            position = Position(game, turn.grid, Rack(turn.rack))
            counts.update({move.word for move in position.best(position.spans(), moves_a_turn, by_equity=True)})
    return counts


def _stems(word: str) -> Iterator[str]:
    """Yield each spelling that the word could be an inflection of."""
    for ending, replacement in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and not word.endswith("ss"):
            yield stem + replacement
            if ending in ("ed", "ing") and stem[-2:-1] == stem[-1:]:
                yield stem[:-1]


def headword_of(word: str, lexicon: Lexicon) -> str:
    """Return the word of the list that this looks like an inflection of, or else the word itself."""
    stems = (stem for stem in _stems(word) if len(stem) >= _SHORTEST_HEADWORD)
    return next(filter(lexicon.holds, stems), word)


def main() -> None:
    """Play the games of both usages, and print the headwords of their words that have no meaning."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    played: Counter[str] = Counter()
    with ProcessPoolExecutor() as pool:
        for name in GAMES_BY_USAGE.values():
            for counts in pool.map(partial(words_played, name, _MOVES_A_TURN), _SEEDS, chunksize=50):
                played.update(counts)
    definitions = Definitions(ENGLISH.read, kept=SHARDS)
    forms = defaultdict(list)
    lexicon = default_lexicon()
    for shelf in lexicon.shelves.values():
        for word in shelf.all_words():
            if not definitions.meanings(word):
                forms[headword_of(word, lexicon)].append(word)
    uses = {headword: sum(played[form] for form in its_forms) for headword, its_forms in forms.items()}
    for headword in sorted(filter(uses.__getitem__, uses), key=lambda word: (-uses[word], word)):
        print(headword, *(form for form in forms[headword] if form != headword))


if __name__ == "__main__":
    main()
