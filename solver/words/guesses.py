"""This reads Wordle guesses, and turns the colours that they were given, their *marks*, into demands on the answer."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import Annotated, Any, NamedTuple

from solver.errors import InputError, counted, quoted
from solver.options import Kind, Text, options_of, read_fields, read_list
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_word
from solver.words.demand import Demand

MAX_GUESSES = 20
GREEN, YELLOW, GREY = "g", "y", "x"
# Orange and blue are the game's high contrast. Phone keyboards join two hyphens, or three full stops, into one sign.
_OTHER_MARKS = str.maketrans(
    dict.fromkeys("🟩🟧", GREEN)
    | dict.fromkeys("🟨🟦", YELLOW)
    | dict.fromkeys("b-.⬛⬜‐–", GREY)
    | {"—": GREY * 2, "…": GREY * 3, "\N{VARIATION SELECTOR-16}": "", " ": ""}
)
# Slack and Discord copy a square as its name, such as :large_yellow_square:. The first colon may have parted it from
# its word.
_NAMED_SQUARES = {"green": GREEN, "orange": GREEN, "yellow": YELLOW, "blue": YELLOW, "black": GREY, "white": GREY}
_SQUARE_NAME = re.compile(rf":?(?:large_)?({'|'.join(_NAMED_SQUARES)})_(?:large_)?square:?")


class Guess(NamedTuple):
    """A word that was guessed in Wordle, and the colours that it got."""

    word: Annotated[str, Text("what was guessed")]
    marks: Annotated[str, Text("one for each letter: `g` green, `y` yellow, `x` grey; or the shared squares")]


GUESS_OPTIONS = options_of(Guess)


def _from_text(text: str) -> Guess:
    """Return the guess that is written as `crane:xyxxy`. It is not checked yet."""
    word, _, marks = text.partition(":")
    return Guess(word, marks)


class Guesses(Kind):
    """The kind of option that holds guesses: a list of objects, or of texts such as `crane:xyxxy`."""

    is_repeatable = True

    def from_json(self, name: str, value: object) -> list[Guess]:
        """Return the guesses in a JSON list. Raise `InputError` if it or an item is of the wrong type."""
        return [
            _from_text(item) if isinstance(item, str) else Guess(**read_fields(GUESS_OPTIONS, item, name))
            for item in read_list(name, value)
        ]

    def from_words(self, words: list[str]) -> list[str]:
        """Return the text of each guess on a command line, where commas or spaces part them."""
        return " ".join(words).replace(",", " ").split()

    def from_python(self, value: Any) -> list[Guess]:
        """Return the guesses in a keyword's value, which is a list, one text or None."""
        items = self.from_words([value]) if isinstance(value, str) else value or ()
        return [_from_text(item) if isinstance(item, str) else item for item in items]


def marks_for(guess: str, answer: str) -> str:
    """Return the marks that a guess gets, if this is the answer. Both must be coded, and of one length."""
    unmatched = [right for letter, right in zip(guess, answer, strict=True) if letter != right]
    marks = ""
    for letter, right in zip(guess, answer, strict=True):
        if letter == right:
            marks += GREEN
        elif letter in unmatched:
            unmatched.remove(letter)
            marks += YELLOW
        else:
            marks += GREY
    return marks


def read_marks(typed: str, word: str, tiling: Tiling) -> str:
    """Return `g`, `y` or `x` for each tile of a coded word. Raise `InputError` if the typed marks do not fit it."""
    named = _SQUARE_NAME.sub(lambda found: _NAMED_SQUARES[found[1]], typed.strip().lower())
    marks = named.translate(_OTHER_MARKS)
    if len(marks) == len(tiling.decode(word)):
        # A two-letter tile may have a mark for each letter, if they agree.
        each = iter(marks)
        marks = "".join("".join(dict.fromkeys(islice(each, len(tile)))) for tile in tiling.tiles(word))
    if len(marks) != len(word) or marks.strip(GREEN + YELLOW + GREY):
        message = (
            f"{quoted(tiling.typed(word))} needs {counted(len(word), 'mark')}, each g (green), y (yellow) or x (grey)."
        )
        raise InputError("guesses", f"{message} Write it as crane:xyxxy.", "bad_syntax")
    return marks


def _demand(guess: Guess, tiling: Tiling) -> Demand:
    """Return what the answer must be like for a guess to get its marks."""
    word = read_word(guess.word, "guesses", tiling)
    if not word:
        raise InputError("guesses", "A guess has no word. Write it as crane:xyxxy.", "missing")
    marks = read_marks(guess.marks, word, tiling)
    squares = list(enumerate(zip(word, marks, strict=True)))
    min_copies = Counter(letter for _, (letter, mark) in squares if mark != GREY)
    # A grey letter has no copies but those that are marked.
    max_copies = {letter: min_copies[letter] for _, (letter, mark) in squares if mark == GREY}
    for place, (letter, mark) in squares:
        if mark == YELLOW and (letter, GREY) in zip(word[:place], marks, strict=False):
            # Yellows are given from the left, so no answer gets one after a grey. This demand cannot be met.
            max_copies[letter] = min_copies[letter] - 1
    return Demand(
        "guesses",
        f"the guess {tiling.upper(word)}",
        shortest=len(word),
        longest=len(word),
        placed=[(place, letter) for place, (letter, mark) in squares if mark == GREEN],
        barred=[(place, letter) for place, (letter, mark) in squares if mark != GREEN],
        least=min_copies,
        most=max_copies,
    )


def read_guesses(guesses: Sequence[Guess | tuple[str, str]], tiling: Tiling) -> list[Demand]:
    """Return a demand for each guess. Raise `InputError` if there are too many, or one cannot be read."""
    if len(guesses) > MAX_GUESSES:
        message = f"That is {len(guesses):,} guesses. The limit is {MAX_GUESSES}, so leave some out."
        raise InputError("guesses", message, "over_limit")
    return [_demand(Guess(*guess), tiling) for guess in guesses]
