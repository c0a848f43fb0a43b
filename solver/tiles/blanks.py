"""Which of a word's letters are blanks: the later copies of a letter, once the real ones have run out."""

from collections.abc import Iterable, Mapping
from itertools import repeat

from solver.memo import Memo

Positions = tuple[int, ...]

_REAL = "-"
_IS_BLANK = bytes(byte if chr(byte) in (_REAL, "\n") else ord("?") for byte in range(256))


def blank_positions(word: str, letters: Mapping[str, int], board: Positions = ()) -> Positions:
    """For one word. `letters` are the rack's real tiles, and a letter on the board needs none."""
    left = dict(letters)
    blanks = []
    for position, letter in enumerate(word):
        if position in board:
            continue
        if left.get(letter):
            left[letter] -= 1
        else:
            blanks.append(position)
    return tuple(blanks)


@Memo
def _positions(marks: bytes) -> Positions:
    return tuple(position for position, mark in enumerate(marks) if mark != ord(_REAL))


def blanks_of_each(words: list[str], letters: Mapping[str, int], overdrawn: Iterable[str]) -> list[Positions]:
    """The same for many words with no board, with every loop over words or their letters in C.

    `overdrawn` must include each of `letters` that any of the words has more copies of.
    """
    marked: Iterable[str] = words
    ample = dict(letters)
    for letter in overdrawn:
        marked = map(str.replace, marked, repeat(letter), repeat(_REAL), repeat(ample.pop(letter)))
    text = "\n".join(marked)
    for letter in ample:
        text = text.replace(letter, _REAL)
    return list(_positions.each(text.encode("ascii", "replace").translate(_IS_BLANK).split()))
