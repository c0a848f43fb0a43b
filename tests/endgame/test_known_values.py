"""Endgames that are small enough to work out in a comment, so that their values rest on no other program.

Each has the word AT in the middle of a board with no premiums, and the only other words are CAT and CATS. In both
games A, T and S score 1, C scores 3 and Q scores 10. So CAT scores 5 and CATS 6, and a Q can never be played.
"""

from solver import Lexicon
from solver.board.game import game_of
from solver.board.grid import Grid
from solver.board.premiums import premiums_of
from solver.endgame.searches import Endgames, Standing

WORDS = Lexicon(["at", "cat", "cats"], language="en")
ROWS = [".....", ".....", ".at..", ".....", "....."]
NO_PREMIUMS = premiums_of(*["....."] * 5)


def solved(rack, other, tiles="scrabble", turns_taken=0):
    """Return the proven spread for the holder of `rack`, and the word of each turn."""
    game = game_of(WORDS, tiles)._replace(premiums=NO_PREMIUMS)
    turns_left = game.rules.end_rule.turns_left(passes=0, turns_taken=turns_taken)
    outcome = Endgames().outcome(game, Standing(Grid("".join(ROWS)), rack, other, turns_left), budget=10_000)
    assert outcome.proven
    return outcome.spread, [placed.word if placed else "pass" for placed in outcome.turns]


def test_going_out_gains_twice_the_other_rack():
    # CATS goes out, and the other's S counts twice: 6 + 2 = 8.
    # CAT lets the other go out with CATS, and my S counts twice: 5 - 6 - 2 = -3.
    # After a pass the other must pass too, and each loses their own tiles: -4 + 1 = -3.
    assert solved("cs", "s") == (8, ["cats"])


def test_against_a_stuck_tile_it_pays_to_go_out_slowly():
    # CATS at once: 6 + 2 * 10 = 26.
    # The other can only pass, so there is time for CAT and then CATS: 5 + 6 + 2 * 10 = 31.
    assert solved("cs", "q") == (31, ["cat", "pass", "cats"])


def test_a_pass_is_best_when_the_only_move_lets_the_other_go_out():
    # CAT lets the other go out with CATS, and my Q counts twice: 5 - 6 - 20 = -21.
    # After a pass the other must pass too, and each loses their own tiles: -13 + 1 = -12.
    assert solved("cq", "s") == (-12, ["pass", "pass"])


def test_in_crossplay_going_out_neither_ends_the_game_nor_gains_the_other_rack():
    # I have only one turn, so CATS for 6 beats CAT for 5. The other still has a turn, and their Q costs nothing.
    assert solved("cs", "q", "crossplay") == (6, ["cats", "pass"])


def test_in_crossplay_a_move_that_opens_the_board_is_good_only_on_the_very_last_turn():
    # CAT is answered by CATS: 5 - 6 = -1. After a pass the other has no move: 0.
    assert solved("cq", "s", "crossplay") == (0, ["pass", "pass"])
    # If the other has had their last turn, nothing answers CAT: 5.
    assert solved("cq", "s", "crossplay", turns_taken=1) == (5, ["cat"])
