"""How likely a word is to be drawn: its *ways* are the sets of that many tiles in a full bag that spell it."""

from functools import cache, partial
from math import ceil, comb, floor, log

from solver.index import masks
from solver.index.page import Page, read_page
from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.tiles.sets import BLANKS_IN_BAG, TileSet

_BLANK_COUNTS = range(BLANKS_IN_BAG + 1)
_MOST_BLANK_WAYS = max(comb(BLANKS_IN_BAG, blanks) for blanks in _BLANK_COUNTS)
# A ceiling is a logarithm in these steps. Each letter's part has the offset added, to keep it above 0.
_STEPS, _OFFSET = 32, 256


@cache
def _letter_ways(copies: int, in_bag: int) -> list[int]:
    """The ways to draw a letter's copies with no blank among them, with one, and so on."""
    return [comb(in_bag, copies - blanks) if blanks <= copies else 0 for blanks in _BLANK_COUNTS]


def ways(word: str, tile_set: TileSet) -> int:
    # The ways to draw the letters so far with no blank, with one and with two, which are all that a bag has.
    none, one, two = 1, 0, 0
    in_bag = tile_set.counts.get
    for letter in set(word):
        real, less_one, less_two = _letter_ways(word.count(letter), in_bag(letter, 0))
        none, one, two = none * real, one * real + none * less_one, two * real + one * less_one + none * less_two
    return none + one * BLANKS_IN_BAG + two


def _ceilings(shelf: Shelf, tile_set: TileSet) -> list[int]:
    """Planes of an upper bound on each word's ways.

    Letting every letter have the blanks to itself makes the ways a product, and so its logarithm a sum of masks.
    """
    terms = []
    for letter in shelf.alphabet:
        before = 0
        for copies, words in enumerate(shelf.copies[letter], 1):
            level = ceil(_STEPS * log(max(1, sum(_letter_ways(copies, tile_set.counts.get(letter, 0))))))
            terms.append((_OFFSET + level - before, words))
            before = level
    return masks.total(terms)


def page_by_odds(shelf: Shelf, tile_set: TileSet, within: int, offset: int, rows: int) -> Page:
    """The likeliest words first. Only those whose ceiling could put them on the page are worked out."""
    wanted = offset + rows
    ways_of = Memo(partial(ways, tile_set=tile_set))
    if wanted < within.bit_count():
        ceilings = shelf.kept(_ceilings, tile_set)
        promising = read_page(shelf, ceilings, within, 0, wanted).words
        if enough := min(ways_of.each(promising)):
            level = floor(_STEPS * log(enough / _MOST_BLANK_WAYS))
            within = masks.at_least(ceilings, level + _OFFSET * shelf.length, within)
    ranked = sorted((-ways_of[word], word) for word in shelf.words(within))[offset:wanted]
    return Page([word for _, word in ranked], [-negated for negated, _ in ranked], within)
