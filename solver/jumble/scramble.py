"""This reads a scramble as it is typed, with the numbers of its circles after it: `thalc:2,4,5` or `thalc245`."""

import re
from itertools import pairwise
from typing import NamedTuple

from solver.errors import InputError, quoted
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters

MAX_CLUE = 29
_NUMBERS_START = re.compile(r"[\d:]")
_NUMBERS = re.compile(r"[\d\s,.:()]{0,200}")
# No square is number 0, so a 0 belongs to the digit before it.
_ONE_SQUARE = re.compile(r"\d0{0,3}")


class Scramble(NamedTuple):
    """A typed clue, split into its letters and its circled squares, which count from 1."""

    text: str
    """As typed, without the numbers."""
    letters: str
    circles: list[int]


def _squares(digits: str, length: int) -> list[int]:
    """Return the squares that a run of digits names in a clue of this length: 245 is three, and 10 is one."""
    if int(digits) <= length:
        return [int(digits)]
    squares = [int(number) for number in _ONE_SQUARE.findall(digits)]
    # Where there is a square 11, 2411 may have it, and only rising digits are sure to be one square each.
    if length > 10 and not all(first < second for first, second in pairwise(squares)):
        raise InputError("circles", f"{quoted(digits)} can be read two ways. Put commas between circles.", "bad_syntax")
    return squares


def read_scramble(typed: str, tiling: Tiling) -> Scramble:
    """Return a typed clue's letters and circles. Raises InputError if either is unreadable or ambiguous."""
    start = _NUMBERS_START.search(typed)
    text = typed[: start.start()].rstrip(" ,(") if start else typed
    numbers = typed[start.start() :] if start else ""
    letters = read_letters(text, "clues", MAX_CLUE, tiling, loose=True)
    if not _NUMBERS.fullmatch(numbers):
        message = f"Write the circles of {quoted(typed)} as numbers after its letters, such as thalc:2,4,5."
        raise InputError("circles", message, "bad_syntax")
    circles = {square for digits in re.findall(r"\d+", numbers) for square in _squares(digits, len(letters))}
    return Scramble(text, letters, sorted(circles))
