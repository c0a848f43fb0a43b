"""These functions look up and search a list's *own* definitions, which are those that came in its file.

A lexicon holds them as one text for each shelf, with a line for each word. A *term* is a word of a definition.
"""

import re
from collections.abc import Collection, Iterable
from functools import reduce
from operator import and_

from solver.english.definitions import Meaning
from solver.index import masks
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.tiles.tiling import Tiling

_TERM = re.compile(r"[^\W_]+")


@Memo
def _spaced(point: int) -> str:
    """Return what a code point becomes in searchable text: itself if it is part of a term, and otherwise a space."""
    char = chr(point)
    if char == "\n":
        return " \n "
    return char if _TERM.match(char) else " "


def own_terms(text: str, tiling: Tiling) -> list[str]:
    """Return the terms in a text, folded as the list's words are."""
    return tiling.fold(text).translate(_spaced).split()


def _lines(_shelf: Shelf, text: str) -> list[str]:
    """Return a shelf's definitions as a list. Pass it to `Shelf.kept`."""
    return text.split("\n")


def _searchable(_shelf: Shelf, text: str, tiling: Tiling) -> str:
    """Return a shelf's definitions folded, with a space on each side of every term. Pass it to `Shelf.kept`."""
    return f" {tiling.fold(text).translate(_spaced)} "


def own_meanings(lexicon: Lexicon, coded: str) -> list[Meaning]:
    """Return a list of the word's one own definition, which is empty if it has none."""
    shelf = lexicon.shelf(len(coded))
    text = lexicon.definitions.get(len(coded))
    place = shelf.place_of(coded)
    if text is None or place is None:
        return []
    line = shelf.kept(_lines, text)[place]
    return [Meaning(lexicon.tiling.plain(coded), "", line, is_from_list=True)] if line else []


def _having(text: str, forms: Collection[str], size: int) -> int:
    """Return the mask over `size` words of those whose line of searchable text has any of these forms."""
    places = []
    for form in forms:
        place = start = 0
        while (found := text.find(f" {form} ", start)) >= 0:
            place += text.count("\n", start, found)
            places.append(place)
            start = found + 1
    return masks.of_places(places, size)


def defined_with(lexicon: Lexicon, shelf: Shelf, families: Iterable[Collection[str]]) -> int:
    """Return the mask of a shelf's words whose own definition has a term from each family of forms.

    The shelf may be one that holds names besides the list's words.
    """
    own = lexicon.shelf(shelf.length)
    if shelf.length not in lexicon.definitions:
        return 0
    text = own.kept(_searchable, lexicon.definitions[shelf.length], lexicon.tiling)
    mask = reduce(and_, (_having(text, forms, own.size) for forms in families), own.everything)
    return mask if shelf is own else shelf.mask_of(own.words(mask))
