"""Answers that only give back what was typed, as result elections does election results."""

import re
from collections.abc import Sequence

_ENDING = re.compile(r"(?<=...)(?:e?[sd]|ing|e)$")
_SHORTEST_STEM, _MOST_ADDED = 4, 2


def is_echo(word: str, typed: Sequence[str]) -> bool:
    """Whether it is a typed word, give or take an ending or a letter or two of its neighbour's."""
    if len(typed) == 1:
        return word == typed[0]
    stem = _ENDING.sub("", word)
    for other in (_ENDING.sub("", other) for other in typed):
        if stem == other or (len(other) >= _SHORTEST_STEM and other in word and len(stem) <= len(other) + _MOST_ADDED):
            return True
    return False
