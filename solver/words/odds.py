"""This orders words by how likely they are to be drawn.

A word's *ways* are how many sets of tiles from a full bag spell it exactly. They are slow to count, so a *ceiling*,
which is an upper bound, is first worked out for a whole shelf at once.
"""

from functools import cache, partial
from math import ceil, comb, floor, log

from solver.index import masks
from solver.index.page import Page, read_page
from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.tiles.sets import TileSet

# A ceiling is a natural logarithm, made a whole number in this many steps to the unit.
_STEPS = 32
# Added to each letter's part of a ceiling, as planes cannot hold a negative number.
_OFFSET = 256
# The ways with no blank, with one and so on are the digits of one number, in a base that no count reaches. Multiplying
# two such numbers then combines the ways of two letters, for any number of blanks.
_DIGIT_BITS = 200
_DIGIT_MASK = (1 << _DIGIT_BITS) - 1


def _letter_ways(copies: int, in_bag: int, blanks: int) -> list[int]:
    """Return the ways to draw a letter's copies with no blank among them, with one, and so on."""
    return [comb(in_bag, copies - spent) for spent in range(min(copies, blanks) + 1)]


@cache
def _as_digits(copies: int, in_bag: int, blanks: int) -> int:
    """Return `_letter_ways` as the digits of one number, with the ways for no blank lowest."""
    return sum(count << _DIGIT_BITS * spent for spent, count in enumerate(_letter_ways(copies, in_bag, blanks)))


def ways(word: str, tile_set: TileSet) -> int:
    """Return how many sets of tiles from a full bag spell exactly this coded word, with or without blanks."""
    in_bag = tile_set.counts.get
    blanks = tile_set.blanks
    # Cuts off the digits for more blanks than the bag has.
    all_digits = (1 << _DIGIT_BITS * (blanks + 1)) - 1
    digits = 1
    for letter in set(word):
        digits = digits * _as_digits(word.count(letter), in_bag(letter, 0), blanks) & all_digits
    return sum([comb(blanks, spent) * (digits >> _DIGIT_BITS * spent & _DIGIT_MASK) for spent in range(blanks + 1)])


def _ceilings(shelf: Shelf, tile_set: TileSet) -> list[int]:
    """Return planes of each word's ceiling.

    Letting every letter have the blanks to itself makes the ways a product, and so its logarithm a sum of masks.
    """
    terms = []
    for letter in shelf.alphabet:
        before = 0
        for copies, words in enumerate(shelf.copies[letter], 1):
            alone = sum(_letter_ways(copies, tile_set.counts.get(letter, 0), tile_set.blanks))
            level = ceil(_STEPS * log(max(1, alone)))
            terms.append((_OFFSET + level - before, words))
            before = level
    return masks.total(terms)


def page_by_odds(shelf: Shelf, tile_set: TileSet, within: int, offset: int, rows: int) -> Page:
    """Return a page of the words of `within`, the likeliest first, with their ways as its numbers.

    The ways are counted only for the words whose ceiling could put them on the page.
    """
    wanted = offset + rows
    ways_of = Memo(partial(ways, tile_set=tile_set))
    if wanted < within.bit_count():
        ceilings = shelf.kept(_ceilings, tile_set)
        likeliest_by_ceiling = read_page(shelf, ceilings, within, 0, wanted).words
        # These would fill the page, so no word with fewer ways than the least of them can be on it.
        if threshold := min(ways_of.each(likeliest_by_ceiling)):
            # A ceiling leaves out the choice of which blanks are drawn, which multiplies the ways by at most this.
            most_blank_ways = comb(tile_set.blanks, tile_set.blanks // 2)
            level = floor(_STEPS * log(threshold / most_blank_ways))
            within = masks.at_least(ceilings, level + _OFFSET * shelf.length, within)
    ranked = sorted((-ways_of[word], word) for word in shelf.words(within))[offset:wanted]
    return Page([word for _, word in ranked], [-negated for negated, _ in ranked], within)
