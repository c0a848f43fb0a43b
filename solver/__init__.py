"""Unjumble: a word finder and Jumble solver.

rack     the tiles in hand
blank    a tile that stands for any letter and scores 0, typed as `?`
pattern  a whole word's outline, with the letters already on the board in their places
hook     a letter that makes another word when put before or after one
clue     one scrambled word of a Jumble; its circled letters go into the final answer
shape    the lengths of an answer's words, and any that are printed beforehand; `lengths` in a request
pinned   a word that every answer must have; `include` in a request
tiling   how a list's text becomes tiles, which its language decides
tile set a game's letter values and bonus; `tiles` in a request
lexicon  a word list, indexed; a shelf is its words of one length
"""

from solver.api import Solver
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.jumble.clues import Clue
from solver.jumble.permute import permutations_in
from solver.jumble.puzzle import Jumble, solve_jumble
from solver.lists.paths import default_path
from solver.lists.reader import WordList, load_word_list, read_word_list
from solver.phrases.anagrams import Phrases, find_phrases
from solver.phrases.answers import Answer
from solver.words.card import Card, look_up
from solver.words.finder import find
from solver.words.found import Column, Found, Play
from solver.words.guesses import Guess

__all__ = [
    "Answer",
    "Card",
    "Clue",
    "Column",
    "Found",
    "Guess",
    "InputError",
    "Jumble",
    "Lexicon",
    "Phrases",
    "Play",
    "Solver",
    "WordList",
    "default_lexicon",
    "default_path",
    "find",
    "find_phrases",
    "load_word_list",
    "look_up",
    "permutations_in",
    "read_word_list",
    "solve_jumble",
]


def default_lexicon() -> Lexicon:
    """The bundled word list, read anew on each call."""
    return Lexicon(load_word_list(default_path()).words)
