"""Unjumble: a word finder and Jumble solver.

rack     the tiles in hand
blank    a tile that stands for any letter and scores 0, typed as `?`
pattern  a whole word's outline, with the letters already on the board in their places
hook     a letter that makes another word when put before or after one
clue     one scrambled word of a Jumble, whose circled letters go into the final answer; or a crossword's
marks    the colours that Wordle gives a guess
hive     the seven letters of a Spelling Bee
shape    the lengths of an answer's words, and any that are printed beforehand; `lengths` in a request
pinned   a word that every answer must have; `include` in a request
tiling   how a list's text becomes tiles, which its language decides
tile set a game's letter values, bag and bonus in one language; `tiles` in a request names the game
layout   a board's premium squares; `premiums` in a request
usage    whose English words a game allows, international or North American
leave    the tiles kept after a move; equity is the move's score and their worth
spread   one player's score less the other's
lexicon  a word list, indexed; a shelf is its words of one length
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solver.api import Solver
    from solver.bee.hive import Bee, solve_bee
    from solver.board.position import Move
    from solver.crossword.answers import Crossword, solve_crossword
    from solver.endgame.solving import Endgame, solve_endgame
    from solver.errors import InputError
    from solver.index.lexicon import Lexicon
    from solver.jumble.clues import Clue
    from solver.jumble.permute import permutations_in
    from solver.jumble.puzzle import Jumble, solve_jumble
    from solver.lists.bundled import default_lexicon, default_path
    from solver.lists.reader import WordList, load_word_list, read_word_list
    from solver.moves.listing import Moves, find_moves
    from solver.phrases.anagrams import Phrases, find_phrases
    from solver.phrases.answers import Answer
    from solver.review.game import review_game
    from solver.screenshot.reader import Reading, read_screenshot
    from solver.wordle.advice import Wordle, solve_wordle
    from solver.words.card import Card, look_up
    from solver.words.finder import find
    from solver.words.found import Column, Found, Play
    from solver.words.guesses import Guess

__all__ = [
    "Answer",
    "Bee",
    "Card",
    "Clue",
    "Column",
    "Crossword",
    "Endgame",
    "Found",
    "Guess",
    "InputError",
    "Jumble",
    "Lexicon",
    "Move",
    "Moves",
    "Phrases",
    "Play",
    "Reading",
    "Solver",
    "WordList",
    "Wordle",
    "default_lexicon",
    "default_path",
    "find",
    "find_moves",
    "find_phrases",
    "load_word_list",
    "look_up",
    "permutations_in",
    "read_screenshot",
    "read_word_list",
    "review_game",
    "solve_bee",
    "solve_crossword",
    "solve_endgame",
    "solve_jumble",
    "solve_wordle",
]

# Each is imported when it is first used, as the page pays for every module before its first result.
_HOMES = {
    "api": "Solver",
    "bee.hive": "Bee solve_bee",
    "moves.listing": "Moves find_moves",
    "board.position": "Move",
    "crossword.answers": "Crossword solve_crossword",
    "endgame.solving": "Endgame solve_endgame",
    "errors": "InputError",
    "index.lexicon": "Lexicon",
    "jumble.clues": "Clue",
    "jumble.permute": "permutations_in",
    "jumble.puzzle": "Jumble solve_jumble",
    "lists.bundled": "default_lexicon default_path",
    "lists.reader": "WordList load_word_list read_word_list",
    "phrases.anagrams": "Phrases find_phrases",
    "phrases.answers": "Answer",
    "review.game": "review_game",
    "screenshot.reader": "Reading read_screenshot",
    "wordle.advice": "Wordle solve_wordle",
    "words.card": "Card look_up",
    "words.finder": "find",
    "words.found": "Column Found Play",
    "words.guesses": "Guess",
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names.split():
            globals()[name] = getattr(import_module(f"solver.{home}"), name)
            return globals()[name]
    raise AttributeError(f"module 'solver' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
