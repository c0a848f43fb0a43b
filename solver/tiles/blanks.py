"""These functions work out which letters of a word are played with blanks.

The rack's real tiles are used first, so the blanks are the later copies of a letter.
"""

from collections.abc import Iterable, Mapping
from itertools import repeat

from solver.memo import Memo

Positions = tuple[int, ...]
"""Indexes into a word, from 0 and in order."""

# Written over each letter that a real tile plays.
_REAL = "-"
# Turns every other letter into `?`, so that words with their blanks in the same positions look alike.
_LETTERS_TO_BLANKS = bytes(byte if chr(byte) in (_REAL, "\n") else ord("?") for byte in range(256))


def blank_positions(word: str, letters: Mapping[str, int], board: Positions = ()) -> Positions:
    """Return the positions in a word that need a blank.

    `letters` counts the rack's real tiles. `board` has the positions that are already on the board, and need no tile.
    """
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
    """Return the positions of the blanks in a word whose real tiles have been marked."""
    return tuple(position for position, mark in enumerate(marks) if mark != ord(_REAL))


def blanks_of_each(words: list[str], letters: Mapping[str, int], overdrawn: Iterable[str]) -> list[Positions]:
    """Return `blank_positions` for each of many words, with nothing on the board.

    `overdrawn` must include each of `letters` that any of the words has more copies of. Every loop over the words or
    their letters runs in C.
    """
    marked: Iterable[str] = words
    plentiful = dict(letters)
    for letter in overdrawn:
        marked = map(str.replace, marked, repeat(letter), repeat(_REAL), repeat(plentiful.pop(letter)))
    text = "\n".join(marked)
    for letter in plentiful:
        text = text.replace(letter, _REAL)
    return list(_positions.each(text.encode("ascii", "replace").translate(_LETTERS_TO_BLANKS).split()))
