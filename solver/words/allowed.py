"""This fits a word list to the words that a player's own game allows.

The *usage* says whose English counts, international or North American. The *refused* words are those that the player
has seen their game turn down, and the *accepted* ones are those that they have seen it allow.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Annotated, NamedTuple

from solver.english.knowledge import English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.limits import MAX_RULED
from solver.memo import Memo
from solver.options import Choice, Texts, Unsaid
from solver.tiles.letters import MAX_WORD
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_word

AMERICAN = "american"
INTERNATIONAL = Unsaid("international")
_ONLY_BUILT_IN = "Only the built-in list’s words are known to be North American or not."

Usage = Annotated[str, Choice("`american` keeps to North American words", "usage", (INTERNATIONAL, AMERICAN))]
Refused = Annotated[
    Sequence[str],
    Texts("words to treat as not in the list, with commas between", placeholder="WORDS", most=MAX_RULED),
]

Accepted = Annotated[
    Sequence[str],
    Texts("words to treat as in the list, with commas between", placeholder="WORDS", most=MAX_RULED),
]


class Allowed(NamedTuple):
    """A word list as it was narrowed or widened for one request."""

    lexicon: Lexicon
    off: Mapping[str, str]
    """The options that were passed over, each with the reason. Only `usage` can be."""


@lru_cache(maxsize=8)
def _read_ruled(typed: tuple[str, ...], field: str, tiling: Tiling) -> dict[int, frozenset[str]]:
    """Return the words of `refused` or `accepted`, coded and by length. The same ones come with every keystroke."""
    too_many = InputError(field, f"The limit is {MAX_RULED:,} {field} words. Leave some out.", "over_limit")
    # Checked first, so that a huge paste is never split. Each word may have a comma and a space after it.
    if sum(map(len, typed)) > MAX_RULED * (MAX_WORD + 2):
        raise too_many
    entries = " ".join(typed).replace(",", " ").split()
    if len(entries) > MAX_RULED:
        raise too_many
    words = [word for entry in entries if (word := read_word(entry, field, tiling))]
    return {length: frozenset(word for word in words if len(word) == length) for length in set(map(len, words))}


def _mask_without(shelf: Shelf, words: frozenset[str]) -> int:
    return shelf.everything ^ shelf.mask_of(words)


def _masks_without(shelf: Shelf) -> Memo[frozenset[str], int]:
    """Return a cache that gives, by some words, the mask of the shelf's others. Pass it to `Shelf.kept`."""
    return Memo(partial(_mask_without, shelf), most=4)


def _lacking(shelf: Shelf, words: frozenset[str]) -> frozenset[str]:
    """Return those of the words that the shelf does not have."""
    return frozenset(word for word in words if word not in shelf)


def _lacked_words(shelf: Shelf) -> Memo[frozenset[str], frozenset[str]]:
    """Return a cache that gives, by some words, those of them that the shelf lacks. Pass it to `Shelf.kept`."""
    return Memo(partial(_lacking, shelf), most=4)


def _without(lexicon: Lexicon, refused: Mapping[int, frozenset[str]]) -> Lexicon:
    """Return the list less some coded words, which are given by length."""
    shelves = [shelf for length, shelf in lexicon.shelves.items() if length in refused]
    return lexicon.keeping({shelf.length: shelf.kept(_masks_without)[refused[shelf.length]] for shelf in shelves})


def _with(lexicon: Lexicon, accepted: Mapping[int, frozenset[str]]) -> Lexicon:
    """Return the list with some more coded words, which are given by length."""
    lacked = {length: lexicon.shelf(length).kept(_lacked_words)[words] for length, words in accepted.items()}
    return lexicon.adding({length: words for length, words in lacked.items() if words})


def _american_masks(lexicon: Lexicon, english: English) -> dict[int, int] | None:
    """Return the masks of the North American words by length, or None if the list is not the built-in one."""
    # Another language needs no download to rule out.
    return english.american.masks(lexicon) if lexicon.language in (None, "en") else None


def allowed_words(
    lexicon: Lexicon, english: English, usage: str, refused: Sequence[str], accepted: Sequence[str]
) -> Allowed:
    """Return the list with only the words of the usage and the accepted ones, less the refused ones.

    A word that is both accepted and refused is left out. Raise `InputError` if there are too many of either kind, or
    one is not a word.
    """
    off = {}
    if usage == AMERICAN:
        if masks := _american_masks(lexicon, english):
            lexicon = lexicon.keeping(masks)
        else:
            off["usage"] = _ONLY_BUILT_IN
    if accepted:
        lexicon = _with(lexicon, _read_ruled(tuple(accepted), "accepted", lexicon.tiling))
    if refused:
        lexicon = _without(lexicon, _read_ruled(tuple(refused), "refused", lexicon.tiling))
    return Allowed(lexicon, off)


def usages_of(word: str, lexicon: Lexicon, english: English) -> list[str] | None:
    """Return the usages that have a coded word, or None if the list is not the built-in one."""
    if not (masks := _american_masks(lexicon, english)):
        return None
    shelf = lexicon.shelf(len(word))
    if not (bit := shelf.mask_of([word])):
        return []
    return [str(INTERNATIONAL), AMERICAN] if masks[shelf.length] & bit else [str(INTERNATIONAL)]
