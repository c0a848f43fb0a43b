"""This narrows a word list to the words that a player's own game allows.

The *usage* says whose English counts, international or North American. The *refused* words are those that the player
has seen their game turn down.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Annotated, NamedTuple

from solver.english.knowledge import English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.limits import MAX_REFUSED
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
    Texts("words to treat as not in the list, with commas between", placeholder="WORDS", most=MAX_REFUSED),
]


class Allowed(NamedTuple):
    """A word list as it was narrowed for one request."""

    lexicon: Lexicon
    off: Mapping[str, str]
    """The options that were passed over, each with the reason. Only `usage` can be."""


@lru_cache(maxsize=4)
def _read_refused(typed: tuple[str, ...], tiling: Tiling) -> dict[int, frozenset[str]]:
    """Return the refused words, coded and by length. It is cached, as the same ones come with every keystroke."""
    too_many = InputError("refused", f"The limit is {MAX_REFUSED:,} refused words. Leave some out.", "over_limit")
    # Checked first, so that a huge paste is never split. Each word may have a comma and a space after it.
    if sum(map(len, typed)) > MAX_REFUSED * (MAX_WORD + 2):
        raise too_many
    entries = " ".join(typed).replace(",", " ").split()
    if len(entries) > MAX_REFUSED:
        raise too_many
    words = [read_word(entry, "refused", tiling) for entry in entries]
    return {length: frozenset(word for word in words if len(word) == length) for length in set(map(len, words))}


def _mask_without(shelf: Shelf, words: frozenset[str]) -> int:
    return shelf.everything ^ shelf.mask_of(words)


def _masks_without(shelf: Shelf) -> Memo[frozenset[str], int]:
    """Return a cache that gives, by some words, the mask of the shelf's others. Pass it to `Shelf.kept`."""
    return Memo(partial(_mask_without, shelf), most=4)


def _american_masks(lexicon: Lexicon, english: English) -> dict[int, int] | None:
    """Return the masks of the North American words by length, or None if the list is not the built-in one."""
    # Another language needs no download to rule out.
    return english.american.masks(lexicon) if lexicon.language in (None, "en") else None


def allowed_words(lexicon: Lexicon, english: English, usage: str, refused: Sequence[str]) -> Allowed:
    """Return the list with only the words of the usage, less the refused ones.

    Raise `InputError` if there are too many refused words, or one is not a word.
    """
    off = {}
    by_length = _read_refused(tuple(refused), lexicon.tiling) if refused else {}
    if usage == AMERICAN:
        if masks := _american_masks(lexicon, english):
            lexicon = lexicon.keeping(masks)
        else:
            off["usage"] = _ONLY_BUILT_IN
    if by_length:
        shelves = [shelf for length, shelf in lexicon.shelves.items() if length in by_length]
        kept = {shelf.length: shelf.kept(_masks_without)[by_length[shelf.length]] for shelf in shelves}
        lexicon = lexicon.keeping(kept)
    return Allowed(lexicon, off)


def usages_of(word: str, lexicon: Lexicon, english: English) -> list[str] | None:
    """Return the usages that have a coded word, or None if the list is not the built-in one."""
    if not (masks := _american_masks(lexicon, english)):
        return None
    shelf = lexicon.shelf(len(word))
    if not (bit := shelf.mask_of([word])):
        return []
    return [str(INTERNATIONAL), AMERICAN] if masks[shelf.length] & bit else [str(INTERNATIONAL)]
