"""Arrays of whole numbers, packed small. The binary files of data/ are made of them.

A file is a zlib stream of arrays. Each is its length in four bytes, its numbers' width in one, then the lowest byte
of every number, the next byte of each and so on, which compresses well.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from sys import byteorder


def pack(arrays: Iterable[Iterable[int]]) -> bytes:
    chunks = []
    for numbers in map(list, arrays):
        shifts = range(0, max([1, *numbers]).bit_length(), 8)
        chunks += [len(numbers).to_bytes(4, "little"), bytes([len(shifts)])]
        chunks += [bytes(number >> shift & 255 for number in numbers) for shift in shifts]
    return zlib.compress(b"".join(chunks), 9)


def unpack(content: bytes) -> Iterator[Sequence[int]]:
    """An array of numbers below 256 comes as bytes."""
    data = memoryview(zlib.decompress(content))
    while data:
        size, width, data = int.from_bytes(data[:4], "little"), data[4], data[5:]
        if width == 1:
            yield bytes(data[:size])
        else:
            stride = 2 if width == 2 else 4
            numbers = bytearray(stride * size)
            for byte in range(width):
                place = byte if byteorder == "little" else stride - 1 - byte
                numbers[place::stride] = data[byte * size : (byte + 1) * size]
            yield memoryview(numbers).cast("H") if width == 2 else memoryview(numbers).cast("I")
        data = data[width * size :]


def check_format(name: str, found: object, expected: object) -> None:
    """Data ships with its reader, so a difference means that one was changed without the other."""
    if found != expected:
        raise ValueError(f"{name} is in format {found}, and this code reads {expected}. Derive the data again.")
