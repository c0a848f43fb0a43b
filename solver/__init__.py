"""Unjumble: a word finder and Jumble solver.

This module exports the library's public names. `solver/features.py` lists what the program can do, and where.

This glossary has the terms that the solver's folders share. Each folder defines its own at its top, and
site/js/main.js has those of the page.

Words and tiles

    rack       the tiles in hand
    blank      a tile that stands for any letter and scores 0, typed as `?`
    pair       a tile of two letters, typed as `[ch]`
    tiling     how a list's text becomes tiles, which its language decides
    code       the one character that stands for a tile inside the solver
    fold       to put in lower case, and drop the accents that make no other tile
    tile set   a game's letter values, bag and bonus in one language; `tiles` in a request names the game
    pattern    a whole word's outline, with the letters already on the board in their places
    hook       a letter that makes another word when put before or after one
    usage      whose English words a game allows, international or North American
    refused    the words that a player's game has turned down
    accepted   the words that it has allowed, though the list or the usage lacks them
    play       a word that a rack spells, with its score but with no place on a board

The index

    lexicon    a word list, indexed
    shelf      a lexicon's words of one length, sorted
    mask       a set of a shelf's words, as an integer with a bit for each
    planes     a number for each of a shelf's words, as one mask for each binary digit
    asset      a word list in the compact form that the page downloads and stores

The board

    grid       the tiles on a board; its squares are numbered from 0, row by row
    layout     a board's premium squares; `premiums` in a request
    position   a grid, and the rack of the player to move
    move       tiles laid on a board in one turn; a `Move` is one as a reply gives it, and a `Placed` as the code does
    span       a run of squares in one row or column that a move's word could fill
    cross-word a word that a move makes across its own
    bingo      a move of a whole rack
    leave      the tiles that a move keeps
    equity     a move's score and the worth of its leave
    chance     that of winning the game, which a simulation finds by playing the next turns many times
    unseen     the tiles in the bag and on the other player's rack
    endgame    the turns after the bag is empty
    going out  playing one's last tile
    leftovers  the tiles on the racks when a game ends
    spread     one player's score less the other's
    record     a whole game written in GCG; a CGP line is one position, and a sheet a grid from a spreadsheet
    budget     the steps of work that a search may take, which are the same on any device

Puzzles

    clue       one scrambled word of a Jumble, whose circled letters go into the final answer; or a crossword's
    shape      the lengths of an answer's words, and any that are printed beforehand; `lengths` in a request
    pinned     a word that every answer must have; `include` in a request
    marks      the colours that Wordle gives a guess
    hive       the seven letters of a Spelling Bee

The interface

    option     a parameter that is declared once, and serves as a keyword, a JSON field and a flag
    op         the name of a JSON operation, which turns a request into a reply
    feature    one operation and its command, with a line in `solver/features.py`
    archive    a zip of modules for the page; a late one is fetched when it is first imported
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from solver.features import FEATURES as _FEATURES

# By module, the exported names that belong to no one feature.
_SHARED_EXPORTS = {
    "api": "Solver",
    "board.position": "Move",
    "errors": "InputError",
    "index.lexicon": "Lexicon",
    "lists.bundled": "default_lexicon default_path",
    "lists.reader": "WordList load_word_list read_word_list",
}
_FEATURE_EXPORTS = {
    f"{feature.folder}.{module}": names for feature in _FEATURES for module, names in feature.exports.items()
}
_MODULE_OF = {name: module for module, names in (_SHARED_EXPORTS | _FEATURE_EXPORTS).items() for name in names.split()}

if TYPE_CHECKING:
    # A type checker cannot read the tables. A name that is left out here still works, and has the type Any.
    from solver.api import Solver as Solver
    from solver.bee.hive import Bee as Bee
    from solver.bee.hive import solve_bee as solve_bee
    from solver.board.position import Move as Move
    from solver.boxed.solving import Boxed as Boxed
    from solver.boxed.solving import solve_boxed as solve_boxed
    from solver.crossword.answers import Crossword as Crossword
    from solver.crossword.answers import solve_crossword as solve_crossword
    from solver.endgame.solving import Endgame as Endgame
    from solver.endgame.solving import solve_endgame as solve_endgame
    from solver.errors import InputError as InputError
    from solver.hints.steps import Hint as Hint
    from solver.hints.steps import hints_for as hints_for
    from solver.index.lexicon import Lexicon as Lexicon
    from solver.jumble.clues import Clue as Clue
    from solver.jumble.permute import permutations_in as permutations_in
    from solver.jumble.puzzle import Jumble as Jumble
    from solver.jumble.puzzle import solve_jumble as solve_jumble
    from solver.lists.bundled import default_lexicon as default_lexicon
    from solver.lists.bundled import default_path as default_path
    from solver.lists.reader import WordList as WordList
    from solver.lists.reader import load_word_list as load_word_list
    from solver.lists.reader import read_word_list as read_word_list
    from solver.moves.listing import Moves as Moves
    from solver.moves.listing import find_moves as find_moves
    from solver.phrases.anagrams import Phrases as Phrases
    from solver.phrases.anagrams import find_phrases as find_phrases
    from solver.phrases.answers import Answer as Answer
    from solver.review.game import review_game as review_game
    from solver.screenshot.reader import Reading as Reading
    from solver.screenshot.reader import read_screenshot as read_screenshot
    from solver.simulation.simulating import Simulation as Simulation
    from solver.simulation.simulating import simulate as simulate
    from solver.study.questions import Question as Question
    from solver.study.questions import Quiz as Quiz
    from solver.study.questions import quiz as quiz
    from solver.study.sheets import StudySheet as StudySheet
    from solver.study.sheets import study_sheet as study_sheet
    from solver.trace.tracing import Traced as Traced
    from solver.trace.tracing import trace_words as trace_words
    from solver.wordle.advice import Wordle as Wordle
    from solver.wordle.advice import solve_wordle as solve_wordle
    from solver.words.card import Card as Card
    from solver.words.card import look_up as look_up
    from solver.words.finder import find as find
    from solver.words.found import Column as Column
    from solver.words.found import Found as Found
    from solver.words.found import Play as Play
    from solver.words.guesses import Guess as Guess
else:
    __all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> Any:
    """Import an exported name on its first use, as the page pays for every module before its first result."""
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'solver' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"solver.{_MODULE_OF[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *_MODULE_OF})
