"""How likely a word is to be drawn: its *ways* are the sets of that many tiles in a full bag that spell it."""

from functools import cache, partial
from math import ceil, comb, floor, log

from solver.index import masks
from solver.index.page import Page, read_page
from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.tiles.sets import TileSet

# A ceiling is a logarithm in these steps. Each letter's part has the offset added, to keep it above 0.
_STEPS, _OFFSET = 32, 256
# The ways with no blank, with one and so on are the digits of one number, in a base that no count reaches. Multiplying
# two such numbers then combines the ways of two letters, for any number of blanks.
_DIGIT_BITS = 200
_DIGIT = (1 << _DIGIT_BITS) - 1


def _letter_ways(copies: int, in_bag: int, blanks: int) -> list[int]:
    """The ways to draw a letter's copies with no blank among them, with one, and so on."""
    return [comb(in_bag, copies - spent) for spent in range(min(copies, blanks) + 1)]


@cache
def _as_digits(copies: int, in_bag: int, blanks: int) -> int:
    return sum(count << _DIGIT_BITS * spent for spent, count in enumerate(_letter_ways(copies, in_bag, blanks)))


def ways(word: str, tile_set: TileSet) -> int:
    in_bag, blanks = tile_set.counts.get, tile_set.blanks
    digits, all_digits = 1, (1 << _DIGIT_BITS * (blanks + 1)) - 1
    for letter in set(word):
        digits = digits * _as_digits(word.count(letter), in_bag(letter, 0), blanks) & all_digits
    return sum([comb(blanks, spent) * (digits >> _DIGIT_BITS * spent & _DIGIT) for spent in range(blanks + 1)])


def _ceilings(shelf: Shelf, tile_set: TileSet) -> list[int]:
    """Planes of an upper bound on each word's ways.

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
    """The likeliest words first. Only those whose ceiling could put them on the page are worked out."""
    wanted = offset + rows
    ways_of = Memo(partial(ways, tile_set=tile_set))
    if wanted < within.bit_count():
        ceilings = shelf.kept(_ceilings, tile_set)
        promising = read_page(shelf, ceilings, within, 0, wanted).words
        if enough := min(ways_of.each(promising)):
            most_blank_ways = comb(tile_set.blanks, tile_set.blanks // 2)
            level = floor(_STEPS * log(enough / most_blank_ways))
            within = masks.at_least(ceilings, level + _OFFSET * shelf.length, within)
    ranked = sorted((-ways_of[word], word) for word in shelf.words(within))[offset:wanted]
    return Page([word for _, word in ranked], [-negated for negated, _ in ranked], within)
