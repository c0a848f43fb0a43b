"""Wordle guesses, and what their marks say of the answer."""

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


class Guess(NamedTuple):
    word: Annotated[str, Text("what was guessed")]
    marks: Annotated[str, Text("one for each letter: `g` green, `y` yellow, `x` grey; or the shared squares")]


GUESS_OPTIONS = options_of(Guess)


def _from_text(text: str) -> Guess:
    word, _, marks = text.partition(":")
    return Guess(word, marks)


class Guesses(Kind):
    """A list of objects, or of texts such as `crane:xyxxy`."""

    is_repeatable = True

    def from_json(self, name: str, value: object) -> list[Guess]:
        return [
            _from_text(item) if isinstance(item, str) else Guess(**read_fields(GUESS_OPTIONS, item, name))
            for item in read_list(name, value)
        ]

    def from_words(self, words: list[str]) -> list[str]:
        return " ".join(words).replace(",", " ").split()

    def from_python(self, value: Any) -> list[Guess]:
        items = self.from_words([value]) if isinstance(value, str) else value or ()
        return [_from_text(item) if isinstance(item, str) else item for item in items]


def _demand(guess: Guess, tiling: Tiling) -> Demand:
    word, marks = read_word(guess.word, "guesses", tiling), guess.marks.strip().lower().translate(_OTHER_MARKS)
    if not word:
        raise InputError("guesses", "A guess has no word. Write it as crane:xyxxy.", "missing")
    if len(marks) == len(tiling.decode(word)):
        # A two-letter tile may have a mark for each letter, if they agree.
        each = iter(marks)
        marks = "".join("".join(dict.fromkeys(islice(each, len(tile)))) for tile in tiling.tiles(word))
    if len(marks) != len(word) or marks.strip(GREEN + YELLOW + GREY):
        message = (
            f"{quoted(tiling.typed(word))} needs {counted(len(word), 'mark')}, each g (green), y (yellow) or x (grey)."
        )
        raise InputError("guesses", f"{message} Write it as crane:xyxxy.", "bad_syntax")
    squares = list(enumerate(zip(word, marks, strict=True)))
    least = Counter(letter for _, (letter, mark) in squares if mark != GREY)
    # A grey letter has no copies but those that are marked.
    most = {letter: least[letter] for _, (letter, mark) in squares if mark == GREY}
    for place, (letter, mark) in squares:
        if mark == YELLOW and (letter, GREY) in zip(word[:place], marks, strict=False):
            # Yellows are given from the left, so no answer gets one after a grey. This demand cannot be met.
            most[letter] = least[letter] - 1
    return Demand(
        "guesses",
        f"the guess {tiling.upper(word)}",
        shortest=len(word),
        longest=len(word),
        placed=[(place, letter) for place, (letter, mark) in squares if mark == GREEN],
        barred=[(place, letter) for place, (letter, mark) in squares if mark != GREEN],
        least=least,
        most=most,
    )


def read_guesses(guesses: Sequence[Guess | tuple[str, str]], tiling: Tiling) -> list[Demand]:
    if len(guesses) > MAX_GUESSES:
        message = f"That is {len(guesses):,} guesses. The limit is {MAX_GUESSES}, so leave some out."
        raise InputError("guesses", message, "over_limit")
    return [_demand(Guess(*guess), tiling) for guess in guesses]
