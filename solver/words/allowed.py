"""The words that a player's own game allows: those of its usage, less those that it has refused."""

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
    lexicon: Lexicon
    off: Mapping[str, str]
    """`usage` and the reason, if it was passed over."""


@lru_cache(maxsize=4)
def _read_refused(typed: tuple[str, ...], tiling: Tiling) -> dict[int, frozenset[str]]:
    """By length. The same ones come with every key that is typed."""
    too_many = InputError("refused", f"The limit is {MAX_REFUSED:,} refused words. Leave some out.", "over_limit")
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
    return Memo(partial(_mask_without, shelf), most=4)


def _american_masks(lexicon: Lexicon, english: English) -> dict[int, int] | None:
    # Another language needs no download to rule out.
    return english.american.masks(lexicon) if lexicon.language in (None, "en") else None


def allowed_words(lexicon: Lexicon, english: English, usage: str, refused: Sequence[str]) -> Allowed:
    off = {}
    by_length = _read_refused(tuple(refused), lexicon.tiling) if refused else {}
    if usage == AMERICAN:
        if masks := _american_masks(lexicon, english):
            lexicon = lexicon.keeping(masks)
        else:
            off["usage"] = _ONLY_BUILT_IN
    if by_length:
        shelves = [shelf for length, shelf in lexicon.shelves.items() if length in by_length]
        lexicon = lexicon.keeping({one.length: one.kept(_masks_without)[by_length[one.length]] for one in shelves})
    return Allowed(lexicon, off)


def usages_of(word: str, lexicon: Lexicon, english: English) -> list[str] | None:
    """Those that have a word. None unless the list is the built-in one."""
    if not (masks := _american_masks(lexicon, english)):
        return None
    shelf = lexicon.shelf(len(word))
    if not (bit := shelf.mask_of([word])):
        return []
    return [str(INTERNATIONAL), AMERICAN] if masks[shelf.length] & bit else [str(INTERNATIONAL)]
