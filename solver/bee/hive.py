"""`solve_bee` finds the words of a Spelling Bee, their points, and hints that give none of them away.

The *hive* is the puzzle's seven letters. A word has four or more of them, may repeat them, and must have the *centre*
one. A *pangram* uses all seven.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import KW_ONLY
from operator import attrgetter
from typing import Annotated, NamedTuple

from solver.bee.likely import Candidate, cost_of, likely_words
from solver.bee.progress import Left, by_first_letter, left_after, read_found
from solver.bee.published import read_published
from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError, counted
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.limits import MAX_RULED
from solver.options import Switch, Text, Texts, checked
from solver.record import Record
from solver.tiles.letters import MAX_WORD
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters
from solver.words.allowed import AMERICAN, INTERNATIONAL, Accepted, Refused, allowed_words
from solver.words.finder import Offensive

_HIVE_SIZE = 7
_SHORTEST_WORD = 4
_PANGRAM_BONUS = 7
_GENIUS_SHARE = 0.7


class BeeWord(Record):
    """One word of the puzzle, and what it scores."""

    word: str
    points: int
    pangram: bool
    everyday: bool
    """True of every word, where nothing is known of the language."""
    _: KW_ONLY
    likely: bool = False
    """Whether it is in our best guess at the game's own list."""
    found: bool = False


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
    left: Left | None = None
    missing: Sequence[str] = ()
    """The likely words that have not been found, the likeliest first."""
    score: int = 0
    """The points of the found words."""
    genius: int = 0
    """The points that make a Genius: 70% of the published total, or else of the likely words'."""
    ignored: Sequence[str] = ()
    """What was given as found, but is no word of this hive."""
    not_in_list: Sequence[str] = ()
    """The found words that the list lacks. They are counted, but may be slips."""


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


def _is_in_hive(word: str, hive: str, centre: str) -> bool:
    """Return whether the hive's rules allow a word."""
    return len(word) >= _SHORTEST_WORD and centre in word and not word.strip(hive)


def _hints(coded: list[str], tiling: Tiling) -> Hints:
    """Return the counts of some coded words, in the order of the language's alphabet."""
    in_order = sorted(coded, key=lambda word: (word[0], len(word)))
    lengths = Counter((tiling.plain(word[0]), len(word)) for word in in_order)
    return Hints(by_first_letter(lengths), dict(Counter(tiling.plain(word[:2]) for word in sorted(coded))))


def _candidates(words: list[str], lexicon: Lexicon, english: English) -> list[Candidate]:
    """Return some coded words with what the hints count them by, and how likely the game is to have them."""
    plain = lexicon.tiling.plain
    commonness = english.about(lexicon).commonness
    # Of another list than the built-in one, this is every word.
    american, _ = allowed_words(lexicon, english, AMERICAN, (), ())
    return [
        Candidate(
            word,
            first=plain(word[0]),
            start=plain(word[:2]),
            length=len(word),
            pangram=len(set(word)) == _HIVE_SIZE,
            everyday=not commonness.numbers or commonness.is_everyday(word),
            cost=cost_of(word, commonness, american.holds(word)),
        )
        for word in words
    ]


@checked
def solve_bee(
    lexicon: Lexicon,
    letters: Annotated[str, Text("the seven letters, or the six around the centre")],
    *,
    centre: Annotated[str, Text("the letter that every word has; the first if left out", placeholder="LETTER")] = "",
    everyday: Annotated[bool, Switch("everyday words only")] = False,
    found: Annotated[Sequence[str], Texts("the words found so far", placeholder="WORDS", most=MAX_RULED)] = (),
    published: Annotated[str, Text("the game's own hints, as they are pasted", placeholder="TEXT")] = "",
    refused: Refused = (),
    accepted: Accepted = (),
    offensive: Offensive = True,
    english: English = ENGLISH,
) -> Bee:
    """Return every word that the hive makes, with its points, and what is left after those that have been found.

    A found word counts even if the list lacks it. Raises InputError unless the letters and the centre come to seven
    different letters, with one in the centre, or if the published hints cannot be read.
    """
    tiling = lexicon.tiling
    hive, centre_letter = _read_hive(letters, centre, tiling)
    counts = read_published(published, tiling.decode(hive), tiling)
    pasted = read_found(found, tiling)
    found_words = {word for word in pasted if _is_in_hive(word, hive, centre_letter)}
    allowed, _ = allowed_words(lexicon, english, INTERNATIONAL, refused, accepted)
    shelves = [shelf for length, shelf in allowed.shelves.items() if length >= _SHORTEST_WORD]
    spelled = [word for shelf in shelves for word in shelf.words(_spelled(shelf, hive, centre_letter))]
    spelled += sorted(found_words.difference(spelled))
    candidates = _candidates(spelled, lexicon, english)
    wanted = [one for one in candidates if one.everyday or not everyday or one.word in found_words]
    # The game has none of these, so they are never likely, even when they are shown.
    rude = english.offensive_in(lexicon).words - found_words
    shown = [one for one in wanted if offensive or one.word not in rude]

    ranked = sorted((one for one in wanted if one.word not in rude), key=attrgetter("cost"))
    likely = likely_words(ranked, found_words, counts)
    missing = [one for one in ranked if one.word in likely and one.word not in found_words]
    words = [
        BeeWord(
            tiling.plain(one.word),
            _points(one.word, one.pangram),
            one.pangram,
            one.everyday,
            likely=one.word in likely,
            found=one.word in found_words,
        )
        for one in shown
    ]
    words.sort(key=lambda entry: (not entry.pangram, not entry.everyday, -entry.points))
    return Bee(
        len(words),
        sum(entry.points for entry in words),
        sum(entry.pangram for entry in words),
        words,
        _hints([one.word for one in shown], tiling),
        hidden=len(wanted) - len(shown),
        left=left_after([one for one in ranked if one.word in found_words], missing, counts),
        missing=[tiling.plain(one.word) for one in missing],
        score=sum(entry.points for entry in words if entry.found),
        genius=round(_GENIUS_SHARE * (counts.points or sum(entry.points for entry in words if entry.likely))),
        ignored=[tiling.plain(word) for word in pasted if word not in found_words],
        not_in_list=[tiling.plain(word) for word in pasted if word in found_words and not lexicon.holds(word)],
    )
