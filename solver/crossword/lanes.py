"""This does arithmetic on *columns*, which have a byte for each of many things, so that the loops run in C."""

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter

Gather = Callable[[bytes | bytearray], bytes]


def added(columns: Iterable[bytes], size: int) -> bytes:
    """Return the columns added byte by byte. No sum may pass 255.

    Nothing carries then, so one addition of long integers does that of every byte.
    """
    return sum(map(int.from_bytes, columns)).to_bytes(size)


def where(flags: bytes, column: bytes) -> bytes:
    """Return the column with 0 wherever the flag is 0. Each flag is 0 or 1."""
    return (int.from_bytes(flags) * 255 & int.from_bytes(column)).to_bytes(len(column))


def gathering(places: Sequence[int]) -> Gather:
    """Return a function that gives a column's bytes at these places."""
    # With fewer than two places it would not give a tuple.
    pick = itemgetter(0, 0, *places)
    return lambda column: bytes(pick(column))[2:]


def highest(column: bytes, most: int) -> list[int]:
    """Return the places of a column's `most` highest bytes, less any that are 0."""
    places: list[int] = []
    for value in range(255, 0, -1):
        place = -1
        while len(places) < most and (place := column.find(value, place + 1)) >= 0:
            places.append(place)
    return places
