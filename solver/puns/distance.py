"""How unlike two sounds are. A clearly different consonant counts about 1."""

from functools import lru_cache

from solver.english.sounds import FAINT, KINDRED, VOWELS
from solver.memo import Memo

# Unstressed vowels all come out as one of these.
_WEAK = "UI"
# Roaming is as often said roamin'.
_SAME_ENDINGS = ({"IN", "In"}, {"IN", "Un"})
_NEARLY_KINDRED = ("mnN", "lr", "szScjZ", "tdTD", "ptk", "bdg", "bv", "tc", "dj")


@Memo
def _change(pair: tuple[str, str]) -> float:
    one, other = pair
    if one == other:
        return 0.0
    if one in VOWELS and other in VOWELS:
        return {2: 0.2, 1: 0.4, 0: 0.8}[(one in _WEAK) + (other in _WEAK)]
    if one in VOWELS or other in VOWELS:
        return 2.0
    if any(one in kin and other in kin for kin in KINDRED):
        return 0.5
    return 0.9 if any(one in kin and other in kin for kin in _NEARLY_KINDRED) else 1.2


@Memo
def _gap(phoneme: str) -> float:
    return 0.5 if phoneme in FAINT + _WEAK else 0.8 if phoneme in "td" else 1.0


@lru_cache(maxsize=20_000)
def _edit_distance(one: str, other: str) -> float:
    row = [0.0]
    for phoneme in other:
        row.append(row[-1] + _gap[phoneme])
    for ours in one:
        gap = _gap[ours]
        above, row = row, [row[0] + gap]
        for place, theirs in enumerate(other):
            row.append(min(above[place] + _change[ours, theirs], above[place + 1] + gap, row[place] + _gap[theirs]))
    return row[-1]


def distance(one: str, other: str) -> float:
    if {one[-2:], other[-2:]} in _SAME_ENDINGS:
        one, other = one[:-2], other[:-2]
    if len(one) == len(other) and (side_by_side := sum(_change.each(zip(one, other, strict=True)))) < 2:
        return side_by_side
    # Only the middles differ, and the same few middles come up again and again.
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    while one and other and one[-1] == other[-1]:
        one, other = one[:-1], other[:-1]
    return _edit_distance(one, other)
