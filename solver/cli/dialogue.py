"""The classic Jumble Solver dialogue, which `unjumble` holds when it is given no command."""

from collections.abc import Iterator

from solver.cli.streams import say, warn
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.jumble.permute import permutations_in


def _ask(question: str, lines: Iterator[str]) -> str | None:
    """Print a question, and return the next line, or None at the end of the input."""
    print(question, flush=True)
    line = next(lines, None)
    return None if line is None else line.rstrip("\r\n")


def _answer(lexicon: Lexicon, typed: str) -> None:
    """Print every word that the typed letters spell."""
    try:
        words = permutations_in(lexicon, typed)
    except InputError as error:
        warn(error.message)
        words = []
    for word in words:
        say(f"A permutation of {typed} that is a valid word is {word}.")
    if not words:
        say(f"Sorry, no permutations of {typed} form a word.")


def converse(lexicon: Lexicon, lines: Iterator[str]) -> None:
    """Ask for jumbled words and solve them, until the answer is no or the lines run out."""
    while (choice := _ask("Would you like to enter a jumbled word?", lines)) is not None:
        choice = choice.strip().lower()
        if choice in ("n", "no"):
            break
        if choice in ("y", "yes"):
            if (typed := _ask("What word would you like scored?", lines)) is None:
                break
            _answer(lexicon, typed)
    print("Thanks for using the Jumble Solver!")
