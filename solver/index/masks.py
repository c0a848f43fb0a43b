"""Arithmetic on thousands of words at once.

A *mask* is an integer with one bit per word, the first word in the highest bit. *Planes* hold one
number per word as a list of masks, one per binary digit, the lowest digit first.
"""

from collections.abc import Iterable, Iterator
from itertools import compress

from solver.memo import Memo

# Tables that turn each byte into the character for one of its bits, ready for int(…, 2).
_DIGITS = [bytes(48 + (byte >> bit & 1) for byte in range(256)) for bit in range(8)]
_FLAGS = bytes.maketrans(b"01", b"\0\1")
# Taking one bit off copies the whole mask. Past this many, spelling the mask out once is cheaper.
_FEW = 200
_PIECE = 1_800
# By a number's length in bits, its highest bit.
_HIGHEST = [0, *(1 << bit for bit in range(_PIECE))]


def plane(numbers: bytes | bytearray, bit: int = 0) -> int:
    """The mask of the words whose number has this bit set."""
    return int(numbers.translate(_DIGITS[bit]) or b"0", 2)


def of_places(places: Iterable[int], size: int) -> int:
    marked = bytearray(size)
    for place in places:
        marked[place] = 1
    return plane(marked)


@Memo
def digits_of(number: int) -> list[int]:
    """Which of its binary digits are 1."""
    return [digit for digit in range(number.bit_length()) if number >> digit & 1]


def add_up(columns: list[list[int]]) -> list[int]:
    """Planes of the sum in which each mask of `columns[n]` counts for 2 ** n. `columns` is used up."""
    planes: list[int] = []
    carries: list[int] = []
    columns.reverse()
    while columns or carries:
        column, carries = columns.pop() + carries if columns else carries, []
        ones = column.pop() if len(column) & 1 else 0
        # A full adder folds two more masks in, for one carry.
        pairs = iter(column)
        for first in pairs:
            second = next(pairs)
            either = first ^ second
            carries.append(first & second | ones & either if ones else first & second)
            ones = ones ^ either if ones else either
        planes.append(ones)
    return planes


def total(terms: Iterable[tuple[int, int]]) -> list[int]:
    """Planes in which each word has the sum of the weights of the (weight, mask) terms that hold it."""
    columns: list[list[int]] = []
    for weight, mask in terms:
        while len(columns) < weight.bit_length():
            columns.append([])
        for digit in digits_of[weight]:
            columns[digit].append(mask)
    return add_up(columns)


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


def flags(mask: int, size: int) -> bytes:
    """A byte for each of `size` words, which is 1 for those of the mask."""
    return format(mask, f"0{size}b").encode().translate(_FLAGS)


def lines_of(text: str, mask: int) -> str:
    """Return the lines that belong to a mask's words, from a text that has a line for every word."""
    lines = text.split("\n")
    return "\n".join(compress(lines, flags(mask, len(lines))))


def members(mask: int, size: int, most: int | None = None) -> list[int]:
    """The places of the first `most` words in a mask over `size` words."""
    if most is None or most > _FEW:
        most = min(mask.bit_count(), size if most is None else most)
    if most > _FEW:
        return list(compress(range(size), flags(mask, size)))[:most]
    places: list[int] = []
    while mask and most:
        # The copying is cheap on a short piece, so the top of the mask is split off for it.
        below = length - _PIECE if (length := mask.bit_length()) > _PIECE else 0
        piece = rest = mask >> below
        end = size - below
        taken = min(piece.bit_count(), most)
        for _ in range(taken):
            length = rest.bit_length()
            rest ^= _HIGHEST[length]
            places.append(end - length)
        most -= taken
        mask = most and below and mask ^ piece << below
    return places
