"""Play the odd lines of a list of answers by the advice, and time it: `python -m tests.bench.wordle ANSWERS.txt`."""

import sys
from functools import cache
from statistics import mean
from urllib.parse import urlencode

from solver import default_lexicon, find, solve_wordle
from tests.bench.stage import print_table, ready_page, time_last_keys
from tests.brute_force import marks
from tools.fitting import lines_of

LEXICON = default_lexicon()
OPENER = "slate"
TRIES = 6


@cache
def advised(guesses, hard=False):
    """Return the guess that the solver advises after these."""
    return solve_wordle(LEXICON, guesses, hard=hard, limit=1).next[0].word


@cache
def commonest(guesses):
    """Return the commonest word that fits these guesses, as a baseline."""
    return find(LEXICON, guesses=guesses, sort="common", limit=1).columns[0].words[0]


def played(answer, choose):
    """Play one game with `choose` picking each guess, and return the marked guesses before the right one."""
    guesses = ()
    word = OPENER
    while word != answer:
        guesses += (f"{word}:{marks(word, answer)}",)
        word = choose(guesses)
    return guesses


def main():
    """Print each player's mean guesses and losses, and then the page's times for a fifth of the games."""
    answers = lines_of(sys.argv[1], held_out=True)
    players = {"The advice": advised, "In hard mode": lambda so_far: advised(so_far, True), "The commonest": commonest}
    games = {name: [played(answer, choose) for answer in answers] for name, choose in players.items()}
    rows = [
        [name, f"{mean(map(len, player_games)) + 1:.3f}", sum(len(game) >= TRIES for game in player_games)]
        for name, player_games in games.items()
    ]
    print_table([f"of {len(answers)}", "mean guesses", "lost"], rows)
    # The last key is a guess's last letter, with its colours pasted after it.
    turns = [game[: turn + 1] for game in games["The advice"][::5] for turn in range(len(game))]
    cases = [
        (
            urlencode({"view": "wordle", "guesses": ",".join(before)}),
            f"#guess-rows li:nth-child({len(before) + 1}) input",
            last,
        )
        for *before, last in turns
    ]
    with ready_page() as page:
        time_last_keys(page, "wordle-results", {"A guess": cases})


if __name__ == "__main__":
    main()
