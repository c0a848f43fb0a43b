"""The definitions that came with a word list."""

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
    char = chr(point)
    return " \n " if char == "\n" else char if _TERM.match(char) else " "


def own_terms(text: str, tiling: Tiling) -> list[str]:
    return tiling.fold(text).translate(_spaced).split()


def _lines(_shelf: Shelf, text: str) -> list[str]:
    return text.split("\n")


def _searchable(_shelf: Shelf, text: str, tiling: Tiling) -> str:
    """Folded, with a space on each side of every word."""
    return f" {tiling.fold(text).translate(_spaced)} "


def own_meanings(lexicon: Lexicon, coded: str) -> list[Meaning]:
    shelf, text = lexicon.shelf(len(coded)), lexicon.definitions.get(len(coded))
    place = shelf.place_of(coded)
    if text is None or place is None or not (line := shelf.kept(_lines, text)[place]):
        return []
    return [Meaning(lexicon.tiling.plain(coded), "", line, is_from_list=True)]


def _having(text: str, forms: Collection[str], size: int) -> int:
    places = []
    for form in forms:
        place = start = 0
        while (found := text.find(f" {form} ", start)) >= 0:
            place += text.count("\n", start, found)
            places.append(place)
            start = found + 1
    return masks.of_places(places, size)


def defined_with(lexicon: Lexicon, shelf: Shelf, families: Iterable[Collection[str]]) -> int:
    """The words of a shelf whose own definition has a form from each family. The shelf may hold names too."""
    own = lexicon.shelf(shelf.length)
    if shelf.length not in lexicon.definitions:
        return 0
    text = own.kept(_searchable, lexicon.definitions[shelf.length], lexicon.tiling)
    mask = reduce(and_, (_having(text, forms, own.size) for forms in families), own.everything)
    return mask if shelf is own else shelf.mask_of(own.words(mask))
