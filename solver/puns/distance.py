"""This measures how unlike two sounds are, as an edit distance. A clearly different consonant counts about 1."""

from functools import lru_cache

from solver.english.sounds import FAINT, KINDRED, VOWELS
from solver.memo import Memo

# Unstressed vowels all come out as one of these.
_WEAK = "UI"
# Roaming is as often said roamin'.
_SAME_ENDINGS = ({"IN", "In"}, {"IN", "Un"})
_NEARLY_KINDRED = ("mnN", "lr", "szScjZ", "tdTD", "ptk", "bdg", "bv", "tc", "dj")
# For changing one vowel to another, by how many of the two are weak.
_VOWEL_CHANGES = (0.8, 0.4, 0.2)
# Below this, sounds of one length are compared phoneme by phoneme, as adding one and dropping one would gain little.
_CLOSE_ENOUGH = 2


@Memo
def _change(pair: tuple[str, str]) -> float:
    """Return the distance for changing one phoneme to another. The more alike they are, the less it is."""
    first, second = pair
    if first == second:
        return 0.0
    if first in VOWELS and second in VOWELS:
        return _VOWEL_CHANGES[(first in _WEAK) + (second in _WEAK)]
    if first in VOWELS or second in VOWELS:
        return 2.0
    if any(first in kin and second in kin for kin in KINDRED):
        return 0.5
    return 0.9 if any(first in kin and second in kin for kin in _NEARLY_KINDRED) else 1.2


@Memo
def _insertion(phoneme: str) -> float:
    """Return the distance for adding or dropping a phoneme. It is less for those that speech often swallows."""
    if phoneme in FAINT + _WEAK:
        return 0.5
    return 0.8 if phoneme in "td" else 1.0


@lru_cache(maxsize=20_000)
def _edit_distance(first: str, second: str) -> float:
    """Return the weighted Levenshtein distance, working out its table a row at a time."""
    row = [0.0]
    for phoneme in second:
        row.append(row[-1] + _insertion[phoneme])
    for ours in first:
        dropping = _insertion[ours]
        above = row
        row = [above[0] + dropping]
        for place, theirs in enumerate(second):
            changed = above[place] + _change[ours, theirs]
            row.append(min(changed, above[place + 1] + dropping, row[place] + _insertion[theirs]))
    return row[-1]


def distance(first: str, second: str) -> float:
    """Return how unlike two sounds are, from 0 for the same sound."""
    if {first[-2:], second[-2:]} in _SAME_ENDINGS:
        first = first[:-2]
        second = second[:-2]
    if len(first) == len(second) and (aligned := sum(_change.each(zip(first, second, strict=True)))) < _CLOSE_ENOUGH:
        return aligned
    # Only the middles differ, and the same few middles come up again and again.
    while first and second and first[0] == second[0]:
        first = first[1:]
        second = second[1:]
    while first and second and first[-1] == second[-1]:
        first = first[:-1]
        second = second[:-1]
    return _edit_distance(first, second)
