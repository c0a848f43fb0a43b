"""An *echo* is a word that only gives back what was typed, as each of "result elections" does "election results"."""

import re
from collections.abc import Sequence

_ENDING = re.compile(r"(?<=...)(?:e?[sd]|ing|e)$")
_SHORTEST_STEM = 4
_MOST_LETTERS_ADDED = 2


def is_echo(word: str, typed: Sequence[str]) -> bool:
    """Return whether a word is a typed one, give or take an ending or a letter or two of its neighbour's."""
    if len(typed) == 1:
        return word == typed[0]
    stem = _ENDING.sub("", word)
    for typed_word in typed:
        typed_stem = _ENDING.sub("", typed_word)
        if stem == typed_stem:
            return True
        if (
            len(typed_stem) >= _SHORTEST_STEM
            and typed_stem in word
            and len(stem) <= len(typed_stem) + _MOST_LETTERS_ADDED
        ):
            return True
    return False
