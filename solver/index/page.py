"""Reading a few words of a mask in order, without making strings of the rest."""

from typing import NamedTuple

from solver.index import masks
from solver.index.shelf import Shelf


class Page(NamedTuple):
    words: list[str]
    numbers: list[int]
    """What the words were ordered by."""
    mask: int
    """Has all of `words`, and at most the ties that `offset` passed over besides."""


def read_page(shelf: Shelf, planes: list[int], within: int, offset: int, rows: int) -> Page:
    """Up to `rows` words of `within` after the first `offset`: the highest number first, and ties from A to Z."""
    places: list[int] = []
    numbers: list[int] = []
    reached = 0
    for number, ties in masks.descending(planes, within):
        if offset and offset >= (passed := ties.bit_count()):
            offset -= passed
            continue
        taken = masks.members(ties, shelf.size, offset + rows - len(places))[offset:]
        offset = 0
        places += taken
        numbers += [number] * len(taken)
        if len(places) < rows:
            reached |= ties
            continue
        if taken:
            # The last ties may run on for thousands of words past the page.
            reached |= masks.up_to(ties, shelf.size, taken[-1])
        break
    return Page(shelf.words_at(places), numbers, reached)
