"""A *page* is the few words of a search that are shown. This reads one without making strings of the other words."""

from collections.abc import Callable
from typing import NamedTuple

from solver.index import masks
from solver.index.shelf import Shelf

_TIES_READ_FIRST = 64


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


def _first_preferred(is_preferred: Callable[[str], bool], shelf: Shelf, ties: int) -> str | None:
    """Return the first word of a mask that is preferred, if any is. It reads few, as the mask may have thousands."""
    wanted = _TIES_READ_FIRST
    while True:
        words = shelf.words(ties, wanted)
        preferred = next(filter(is_preferred, words), None)
        if preferred or len(words) < wanted:
            return preferred
        wanted *= 4


def read_page_led_by(
    is_preferred: Callable[[str], bool], shelf: Shelf, planes: list[int], within: int, offset: int, rows: int
) -> Page:
    """Return what `read_page` does, except that a preferred word comes first if it ties for the highest number."""
    page = read_page(shelf, planes, within, 0, offset + rows)
    words = page.words
    if not words:
        return page
    page_mask = page.mask
    tied = words[: page.numbers.count(page.numbers[0])]
    leader = next(filter(is_preferred, tied), None)
    if not leader and len(tied) == offset + rows:
        # The ties may run on past the page.
        _, ties = next(masks.descending(planes, within))
        if leader := _first_preferred(is_preferred, shelf, ties):
            words[-1] = leader
            page_mask |= shelf.mask_of([leader])
    if leader:
        words.remove(leader)
        words.insert(0, leader)
    return Page(words[offset:], page.numbers[offset:], page_mask)
