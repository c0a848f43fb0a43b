"""`solve_bee` finds the words of a Spelling Bee, their points, and hints that give none of them away.

The *hive* is the puzzle's seven letters. A word has four or more of them, may repeat them, and must have the *centre*
one. A *pangram* uses all seven.
"""

from collections import Counter
from dataclasses import KW_ONLY
from typing import Annotated, NamedTuple

from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError, counted
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.options import Switch, Text, checked
from solver.record import Record
from solver.tiles.letters import MAX_WORD
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters
from solver.words.finder import Offensive

_HIVE_SIZE = 7
_SHORTEST_WORD = 4
_PANGRAM_BONUS = 7


class BeeWord(NamedTuple):
    """One word of the puzzle, and what it scores."""

    word: str
    points: int
    pangram: bool
    everyday: bool
    """True of every word, where nothing is known of the language."""


class Hints(NamedTuple):
    """Counts of the words, which help a player without naming any."""

    lengths: dict[str, dict[int, int]]
    """By first letter and then by length, how many words there are."""
    starts: dict[str, int]
    """The same by the first two letters."""


class Bee(Record):
    """A solved Spelling Bee. `total`, `points` and `pangrams` are totals over `words`."""

    total: int
    points: int
    pangrams: int
    words: list[BeeWord]
    """Pangrams first, then everyday words; in each, the most points first."""
    hints: Hints
    _: KW_ONLY
    hidden: int = 0
    """How many offensive words were left out."""


def _read_hive(letters: str, centre: str, tiling: Tiling) -> tuple[str, str]:
    """Return the seven letters, and the centre one. Raises InputError if there are not seven, or not one centre."""
    typed = read_letters(letters, "letters", MAX_WORD, tiling, loose=True)
    centre_letter = read_letters(centre, "centre", MAX_WORD, tiling) or typed[:1]
    if len(centre_letter) > 1:
        raise InputError("centre", "The centre is one letter. Leave the others out.", "over_limit")
    hive = "".join(dict.fromkeys(typed + centre_letter))
    if len(hive) != _HIVE_SIZE:
        has = counted(len(hive), "different letter")
        advice = "Add the rest" if len(hive) < _HIVE_SIZE else "Leave some out"
        if len(hive) < _HIVE_SIZE and (twice := [letter for letter in hive if typed.count(letter) > 1]):
            advice = f"{tiling.upper(twice[0])} is there more than once"
        raise InputError("letters", f"That is {has}, and a Spelling Bee has {_HIVE_SIZE}. {advice}.", "mismatch")
    return hive, centre_letter


def _spelled(shelf: Shelf, hive: str, centre: str) -> int:
    """Return the mask of the words that have the centre letter, and no letter from outside the hive."""
    mask = shelf.with_copies(centre, 1)
    for place in range(shelf.length):
        # No word has two letters in one place, so adding the masks is joining them.
        mask &= sum(shelf.places[letter][place] for letter in hive)
    return mask


def _points(word: str, is_pangram: bool) -> int:
    """Return a word's score: 1 for four letters and otherwise its length, with a bonus for a pangram."""
    return (1 if len(word) == _SHORTEST_WORD else len(word)) + _PANGRAM_BONUS * is_pangram


def _hints(coded: list[str], tiling: Tiling) -> Hints:
    lengths: dict[str, dict[int, int]] = {}
    for (first, length), count in sorted(Counter((word[0], len(word)) for word in coded).items()):
        lengths.setdefault(tiling.plain(first), {})[length] = count
    return Hints(lengths, dict(Counter(tiling.plain(word[:2]) for word in sorted(coded))))


@checked
def solve_bee(
    lexicon: Lexicon,
    letters: Annotated[str, Text("the seven letters, or the six around the centre")],
    *,
    centre: Annotated[str, Text("the letter that every word has; the first if left out", placeholder="LETTER")] = "",
    everyday: Annotated[bool, Switch("everyday words only")] = False,
    offensive: Offensive = True,
    english: English = ENGLISH,
) -> Bee:
    """Return every word that the hive makes, with its points, and the hints.

    Raises InputError unless the letters and the centre come to seven different letters, with one in the centre.
    """
    tiling = lexicon.tiling
    is_english = english.applies_to(lexicon)
    hive, centre_letter = _read_hive(letters, centre, tiling)
    shelves = [shelf for length, shelf in lexicon.shelves.items() if length >= _SHORTEST_WORD]
    spelled = [word for shelf in shelves for word in shelf.words(_spelled(shelf, hive, centre_letter))]
    everyday_words = {word for word in spelled if not is_english or english.commonness.is_everyday(word)}
    wanted = [word for word in spelled if word in everyday_words or not everyday]
    shown = [word for word in wanted if offensive or word not in english.offensive_in(lexicon).words]
    words = []
    for word in shown:
        is_pangram = len(set(word)) == _HIVE_SIZE
        words.append(BeeWord(tiling.plain(word), _points(word, is_pangram), is_pangram, word in everyday_words))
    words.sort(key=lambda entry: (not entry.pangram, not entry.everyday, -entry.points))
    points = sum(entry.points for entry in words)
    pangrams = sum(entry.pangram for entry in words)
    return Bee(len(words), points, pangrams, words, _hints(shown, tiling), hidden=len(wanted) - len(shown))
