"""This reads the *box*, a square with three letters on each side, and finds the words that it allows.

A word has three letters or more, may use a letter again, and never takes two letters running from one side.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from solver.errors import InputError, counted, quoted
from solver.index.prefixes import PrefixTree
from solver.tiles.letters import MAX_WORD
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters

SIDES = 4
LETTERS_A_SIDE = 3
SHORTEST_WORD = 3
_BETWEEN = re.compile(r"[\s,;/|–-]+")

Box = Mapping[str, int]
"""For each letter, the number of its side."""


def _pieces(texts: Sequence[str], field: str, tiling: Tiling) -> list[str]:
    """Return the runs of letters in some typed texts, folded. Raise InputError if there is anything else."""
    typed = " ".join(texts)
    if len(typed) > MAX_WORD * SIDES:
        raise InputError(field, f"That is too long. The limit is {MAX_WORD * SIDES} characters.", "over_limit")
    return [tiling.decode(read_letters(piece, field, MAX_WORD, tiling)) for piece in _BETWEEN.split(typed) if piece]


def read_box(sides: Sequence[str], tiling: Tiling) -> Box:
    """Return the box that has these sides, or these twelve letters in turn. Raise InputError if they make none."""
    pieces = _pieces(sides, "sides", tiling)
    letters = "".join(pieces)
    is_by_side = len(pieces) > 1 and max(map(len, pieces)) > 1
    for piece in pieces if is_by_side else ():
        if len(piece) != LETTERS_A_SIDE:
            message = f"The side {quoted(piece)} has {counted(len(piece), 'letter')}, and each needs {LETTERS_A_SIDE}."
            raise InputError("sides", message, "mismatch")
    if len(letters) != SIDES * LETTERS_A_SIDE:
        message = f"That is {counted(len(letters), 'letter')}. Give {SIDES} sides of {LETTERS_A_SIDE} each."
        raise InputError("sides", message, "mismatch" if letters else "missing")
    for letter in letters:
        if letters.count(letter) > 1:
            message = f"{tiling.upper(tiling.code(letter))} is there twice, and the twelve letters must all differ."
            raise InputError("sides", message, "mismatch")
    return {letter: place // LETTERS_A_SIDE for place, letter in enumerate(letters)}


def _fault_in(word: str, box: Box) -> str:
    """Return why a word cannot be drawn on the box, or "" if it can."""
    if len(word) < SHORTEST_WORD:
        return f"a word needs {SHORTEST_WORD} letters or more"
    for letter in word:
        if letter not in box:
            return f"{quoted(letter)} is not on the square"
    for one, other in pairwise(word):
        if box[one] == box[other]:
            return f"{quoted(one + other)} takes two letters running from one side"
    return ""


def read_opening(first: str, box: Box, tiling: Tiling) -> list[str]:
    """Return the words that the player has begun with. Raise InputError if the box does not allow them in turn."""
    words = _pieces([first], "first", tiling)
    for word in words:
        if fault := _fault_in(word, box):
            raise InputError("first", f"{quoted(word)} cannot be played, as {fault}.", "mismatch")
    for before, after in pairwise(words):
        if after[0] != before[-1]:
            raise InputError(
                "first", f"{quoted(after)} must begin with the last letter of {quoted(before)}.", "mismatch"
            )
    return words


def words_on(box: Box, tree: PrefixTree) -> Iterator[str]:
    """Yield every word of a list that can be drawn on the box."""
    may_follow = {letter: {other for other in box if box[other] != box[letter]} for letter in box}
    waiting = [letter for letter in tree.visit("")[1] if letter in box]
    while waiting:
        prefix = waiting.pop()
        is_word, following = tree.visit(prefix)
        if is_word and len(prefix) >= SHORTEST_WORD:
            yield prefix
        allowed = may_follow[prefix[-1]]
        waiting += [prefix + letter for letter in following if letter in allowed]
