"""Arithmetic on thousands of words at once.

A *mask* is an integer with one bit per word, the first word in the highest bit. *Planes* hold one
number per word as a list of masks, one per binary digit, the lowest digit first.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress

from solver.memo import Memo

# Tables that turn each byte into the character for one of its bits, ready for int(…, 2).
_DIGITS = [bytes(48 + (byte >> bit & 1) for byte in range(256)) for bit in range(8)]
_FLAGS = bytes.maketrans(b"01", b"\0\1")
# Taking one bit off copies the whole mask. Past this many, spelling the mask out once is cheaper.
_FEW = 200
_PIECE = 6_000


def plane(numbers: bytes | bytearray, bit: int = 0) -> int:
    """The mask of the words whose number has this bit set."""
    return int(numbers.translate(_DIGITS[bit]) or b"0", 2)


def of_places(places: Iterable[int], size: int) -> int:
    flags = bytearray(size)
    for place in places:
        flags[place] = 1
    return plane(flags)


@Memo
def _set_digits(number: int) -> list[int]:
    return [digit for digit in range(number.bit_length()) if number >> digit & 1]


def total(terms: Iterable[tuple[int, int]]) -> list[int]:
    """Planes in which each word has the sum of the weights of the (weight, mask) terms that hold it."""
    digits: defaultdict[int, list[int]] = defaultdict(list)
    for weight, mask in terms:
        for digit in _set_digits[weight]:
            digits[digit].append(mask)
    planes: list[int] = []
    carries: list[int] = []
    while digits or carries:
        column, carries = digits.pop(len(planes), []) + carries, []
        ones = column.pop() if column else 0
        while column:
            # A full adder folds two more masks in for one carry; the odd one out takes a half adder.
            first = column.pop()
            carry, ones = ones & first, ones ^ first
            if column:
                second = column.pop()
                carry, ones = carry | ones & second, ones ^ second
            if carry:
                carries.append(carry)
        planes.append(ones)
    return planes


def at_least(planes: list[int], least: int, within: int) -> int:
    """The words of `within` whose number is `least` or more."""
    if least <= 0:
        return within
    if least >> len(planes):
        return 0
    enough = within
    for digit, ones in enumerate(planes):
        enough = enough & ones if least >> digit & 1 else enough | ones
    return enough & within


def descending(planes: list[int], within: int) -> Iterator[tuple[int, int]]:
    """Split `within` into (number, mask) groups, the highest number first, only as far as is asked."""
    pending = [(len(planes), 0, within)] if within else []
    while pending:
        digit, number, mask = pending.pop()
        while digit:
            digit -= 1
            if ones := mask & planes[digit]:
                if ones != mask:
                    pending.append((digit, number, mask ^ ones))
                number, mask = number | 1 << digit, ones
        yield number, mask


def up_to(mask: int, size: int, place: int) -> int:
    """The words of a mask over `size` words that come no later than `place`."""
    later = size - 1 - place
    return (mask >> later) << later


def members(mask: int, size: int, most: int | None = None) -> list[int]:
    """The places of the first `most` words in a mask over `size` words."""
    if most is None or most > _FEW:
        most = min(mask.bit_count(), size if most is None else most)
    if most > _FEW:
        flags = format(mask, f"0{size}b").encode().translate(_FLAGS)
        return list(compress(range(size), flags))[:most]
    places: list[int] = []
    while mask and len(places) < most:
        # The copying is cheap on a short piece, so the top of the mask is split off for it.
        below = max(0, mask.bit_length() - _PIECE)
        piece, last = mask >> below, size - 1 - below
        for _ in range(min(piece.bit_count(), most - len(places))):
            top = piece.bit_length() - 1
            places.append(last - top)
            piece ^= 1 << top
        if len(places) < most:
            mask &= (1 << below) - 1
    return places
