"""These functions pack arrays of whole numbers small, and unpack them. Most binary files of data/ are made so.

A file is a zlib stream of arrays. Each is its length in four bytes, its numbers' width in one, then the lowest byte
of every number, the next byte of each and so on, which compresses well.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from sys import byteorder

_SIZE_BYTES = 4


def pack(arrays: Iterable[Iterable[int]]) -> bytes:
    """Return the content of a file that holds these arrays. Their numbers must be from 0 to 2 ** 32 - 1."""
    chunks = []
    for numbers in map(list, arrays):
        shifts = range(0, max([1, *numbers]).bit_length(), 8)
        chunks += [len(numbers).to_bytes(_SIZE_BYTES, "little"), bytes([len(shifts)])]
        chunks += [bytes(number >> shift & 255 for number in numbers) for shift in shifts]
    # This strategy suits numbers, in which a short repeat is only chance.
    compressor = zlib.compressobj(level=9, strategy=zlib.Z_FILTERED)
    return compressor.compress(b"".join(chunks)) + compressor.flush()


def _interleaved(data: memoryview, size: int, width: int) -> Sequence[int]:
    """Return `size` numbers of `width` bytes each, from data that has their lowest bytes first, and so on."""
    # There is no type of three bytes, so those numbers take four.
    stride = 2 if width == 2 else 4
    numbers = bytearray(stride * size)
    for byte in range(width):
        place = byte if byteorder == "little" else stride - 1 - byte
        numbers[place::stride] = data[byte * size : (byte + 1) * size]
    return memoryview(numbers).cast("H") if width == 2 else memoryview(numbers).cast("I")


def unpack(content: bytes) -> Iterator[Sequence[int]]:
    """Yield the arrays of a file, in order. An array of numbers below 256 comes as bytes."""
    data = memoryview(zlib.decompress(content))
    while data:
        size = int.from_bytes(data[:_SIZE_BYTES], "little")
        width = data[_SIZE_BYTES]
        data = data[_SIZE_BYTES + 1 :]
        yield bytes(data[:size]) if width == 1 else _interleaved(data, size, width)
        data = data[width * size :]


def check_format(name: str, found: object, expected: object) -> None:
    """Raise `ValueError` if the data file `name` is not in the format that the code expects.

    Data ships with its reader, so a difference means that one was changed without the other.
    """
    if found != expected:
        raise ValueError(f"{name} is in format {found}, and this code reads {expected}. Derive the data again.")
