"""These functions do arithmetic on thousands of words at once, with Python's long integers.

A *mask* is an integer with one bit per word, the first word in the highest bit. *Planes* hold one
number per word as a list of masks, one per binary digit, the lowest digit first. A word's
*place* is its index among the words, from 0.
"""

from collections.abc import Iterable, Iterator
from itertools import compress

from solver.memo import Memo

# Tables that turn each byte into the character for one of its bits, ready for int(…, 2).
_BYTE_TO_DIGIT = [bytes(ord("0") + (byte >> bit & 1) for byte in range(256)) for bit in range(8)]
_DIGIT_TO_FLAG = bytes.maketrans(b"01", b"\0\1")
# Taking one bit off copies the whole mask. Past this many, spelling the mask out once is cheaper.
_MOST_TAKEN_SINGLY = 200
# Bits are taken from a piece of the mask at a time. One of this size is cheap to copy.
_PIECE_BITS = 1_800
# By a number's length in bits, its highest bit.
_HIGHEST_BIT = [0, *(1 << bit for bit in range(_PIECE_BITS))]


def plane(numbers: bytes | bytearray, bit: int = 0) -> int:
    """Return the mask of the words whose number has this bit set. `numbers` has a byte for each word."""
    return int(numbers.translate(_BYTE_TO_DIGIT[bit]) or b"0", 2)


def of_places(places: Iterable[int], size: int) -> int:
    """Return the mask over `size` words that has the words at these places."""
    marked = bytearray(size)
    for place in places:
        marked[place] = 1
    return plane(marked)


@Memo
def digits_of(number: int) -> list[int]:
    """Return the positions of a number's binary digits that are 1, the lowest first. Ask as `digits_of[n]`."""
    return [digit for digit in range(number.bit_length()) if number >> digit & 1]


def add_up(columns: list[list[int]]) -> list[int]:
    """Return the planes of a sum in which each mask of `columns[n]` counts for 2 ** n. `columns` is used up."""
    planes: list[int] = []
    carries: list[int] = []
    columns.reverse()
    while columns or carries:
        column = columns.pop() + carries if columns else carries
        carries = []
        sum_digit = column.pop() if len(column) & 1 else 0
        # A full adder folds two more masks in, for one carry.
        pairs = iter(column)
        for first in pairs:
            second = next(pairs)
            either = first ^ second
            both = first & second
            # Joining 0 would give the same, but by way of a copy.
            carries.append(both | (sum_digit & either) if sum_digit else both)
            sum_digit = sum_digit ^ either if sum_digit else either
        planes.append(sum_digit)
    return planes


def total(terms: Iterable[tuple[int, int]]) -> list[int]:
    """Return planes in which each word has the sum of the weights of the (weight, mask) terms that hold it."""
    columns: list[list[int]] = []
    for weight, mask in terms:
        while len(columns) < weight.bit_length():
            columns.append([])
        for digit in digits_of[weight]:
            columns[digit].append(mask)
    return add_up(columns)


def at_least(planes: list[int], minimum: int, within: int) -> int:
    """Return the mask of the words of `within` whose number is `minimum` or more."""
    if minimum <= 0:
        return within
    if minimum >> len(planes):
        return 0
    # The words that reach the minimum in the digits seen so far. A higher digit overrules the lower ones.
    enough = within
    for digit, ones in enumerate(planes):
        enough = enough & ones if minimum >> digit & 1 else enough | ones
    return enough & within


def descending(planes: list[int], within: int) -> Iterator[tuple[int, int]]:
    """Yield (number, mask) for each number that words of `within` have, the highest first. It works lazily."""
    pending = [(len(planes), 0, within)] if within else []
    while pending:
        digit, number, mask = pending.pop()
        while digit:
            digit -= 1
            if ones := mask & planes[digit]:
                if ones != mask:
                    pending.append((digit, number, mask ^ ones))
                number |= 1 << digit
                mask = ones
        yield number, mask


def up_to(mask: int, size: int, place: int) -> int:
    """Return the part of a mask over `size` words that comes no later than `place`."""
    later = size - 1 - place
    return (mask >> later) << later


def flags(mask: int, size: int) -> bytes:
    """Return a byte for each of `size` words, which is 1 for those of the mask and 0 for the others."""
    return format(mask, f"0{size}b").encode().translate(_DIGIT_TO_FLAG)


def lines_of(text: str, mask: int) -> str:
    """Return the lines that belong to a mask's words, from a text that has a line for every word."""
    lines = text.split("\n")
    return "\n".join(compress(lines, flags(mask, len(lines))))


def members(mask: int, size: int, most: int | None = None) -> list[int]:
    """Return the places of the first `most` words in a mask over `size` words, or of them all if `most` is None."""
    if most is None or most > _MOST_TAKEN_SINGLY:
        most = min(mask.bit_count(), size if most is None else most)
    if most > _MOST_TAKEN_SINGLY:
        return list(compress(range(size), flags(mask, size)))[:most]
    places: list[int] = []
    while mask and most:
        # The copying is cheap on a short piece, so the top of the mask is split off for it.
        length = mask.bit_length()
        bits_below = length - _PIECE_BITS if length > _PIECE_BITS else 0
        piece = rest = mask >> bits_below
        end = size - bits_below
        taken = min(piece.bit_count(), most)
        for _ in range(taken):
            length = rest.bit_length()
            rest ^= _HIGHEST_BIT[length]
            places.append(end - length)
        most -= taken
        if not (most and bits_below):
            break
        mask ^= piece << bits_below
    return places
