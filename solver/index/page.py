"""A *page* is the few words of a search that are shown. This reads one without making strings of the other words."""

from typing import NamedTuple

from solver.index import masks
from solver.index.shelf import Shelf


class Page(NamedTuple):
    """Some consecutive words of a sorted result, from one shelf."""

    words: list[str]
    numbers: list[int]
    """For each word, the number that it was ordered by, such as its score."""
    mask: int
    """A mask that has all of `words`. It may have others too, such as ties that the offset passed over."""


def read_page(shelf: Shelf, planes: list[int], within: int, offset: int, rows: int) -> Page:
    """Return up to `rows` words of the mask `within`, after passing over the first `offset`.

    The word with the highest number in `planes` comes first, and ties run from A to Z.
    """
    places: list[int] = []
    numbers: list[int] = []
    page_mask = 0
    for number, ties in masks.descending(planes, within):
        if offset and offset >= (passed := ties.bit_count()):
            offset -= passed
            continue
        taken = masks.members(ties, shelf.size, offset + rows - len(places))[offset:]
        offset = 0
        places += taken
        numbers += [number] * len(taken)
        if len(places) < rows:
            page_mask |= ties
            continue
        if taken:
            # The last ties may run on for thousands of words past the page.
            page_mask |= masks.up_to(ties, shelf.size, taken[-1])
        break
    return Page(shelf.words_at(places), numbers, page_mask)
