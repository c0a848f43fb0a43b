"""The words of a Spelling Bee, their points, and the hints that give none of them away."""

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

_LETTERS, _SHORTEST, _PANGRAM_BONUS = 7, 4, 7


class BeeWord(NamedTuple):
    word: str
    points: int
    pangram: bool
    everyday: bool
    """True of every word, where nothing is known of the language."""


class Hints(NamedTuple):
    lengths: dict[str, dict[int, int]]
    """By first letter and then by length, how many words there are."""
    starts: dict[str, int]
    """The same by the first two letters."""


class Bee(Record):
    total: int
    points: int
    pangrams: int
    words: list[BeeWord]
    """Pangrams first, then everyday words; in each, the most points first."""
    hints: Hints
    _: KW_ONLY
    hidden: int = 0


def _read_hive(letters: str, centre: str, tiling: Tiling) -> tuple[str, str]:
    """The seven letters, and the centre one."""
    typed = read_letters(letters, "letters", MAX_WORD, tiling, loose=True)
    middle = read_letters(centre, "centre", MAX_WORD, tiling) or typed[:1]
    if len(middle) > 1:
        raise InputError("centre", "The centre is one letter. Leave the others out.", "over_limit")
    hive = "".join(dict.fromkeys(typed + middle))
    if len(hive) != _LETTERS:
        has = counted(len(hive), "different letter")
        advice = "Add the rest" if len(hive) < _LETTERS else "Leave some out"
        if len(hive) < _LETTERS and (twice := [letter for letter in hive if typed.count(letter) > 1]):
            advice = f"{tiling.upper(twice[0])} is there more than once"
        raise InputError("letters", f"That is {has}, and a Spelling Bee has {_LETTERS}. {advice}.", "mismatch")
    return hive, middle


def _spelled(shelf: Shelf, hive: str, centre: str) -> int:
    mask = shelf.with_copies(centre, 1)
    for place in range(shelf.length):
        # No word has two letters in one place, so adding the masks is joining them.
        mask &= sum(shelf.places[letter][place] for letter in hive)
    return mask


def _points(word: str, is_pangram: bool) -> int:
    return (1 if len(word) == _SHORTEST else len(word)) + _PANGRAM_BONUS * is_pangram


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
    tiling, is_english = lexicon.tiling, english.applies_to(lexicon)
    hive, middle = _read_hive(letters, centre, tiling)
    shelves = [shelf for length, shelf in lexicon.shelves.items() if length >= _SHORTEST]
    spelled = [word for shelf in shelves for word in shelf.words(_spelled(shelf, hive, middle))]
    usual = {word for word in spelled if not is_english or english.commonness.is_everyday(word)}
    wanted = [word for word in spelled if word in usual or not everyday]
    shown = [word for word in wanted if offensive or word not in english.offensive_in(lexicon).words]
    words = []
    for word in shown:
        is_pangram = len(set(word)) == _LETTERS
        words.append(BeeWord(tiling.plain(word), _points(word, is_pangram), is_pangram, word in usual))
    words.sort(key=lambda one: (not one.pangram, not one.everyday, -one.points))
    points, pangrams = sum(one.points for one in words), sum(one.pangram for one in words)
    return Bee(len(words), points, pangrams, words, _hints(shown, tiling), hidden=len(wanted) - len(shown))
