"""This reads and writes data/american.bin, which marks the North American words of the built-in list.

The file is a byte for its format, four for a checksum of the list that it is of, and a mask for each of that list's
shelves, the longest words first, each in a whole number of bytes.
"""

import io
import zlib
from collections.abc import Collection
from weakref import WeakKeyDictionary

from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf

FORMAT = 1


def _heading(lexicon: Lexicon) -> bytes:
    """Return the bytes with which a file for this list begins: the format and the list's checksum."""
    checksum = 0
    for shelf in lexicon.shelves.values():
        checksum = zlib.crc32(shelf.text.encode(), checksum)
    return bytes([FORMAT]) + checksum.to_bytes(4)


def _bytes_for(shelf: Shelf) -> int:
    """Return how many bytes a shelf's mask takes."""
    return (shelf.size + 7) // 8


def packed(lexicon: Lexicon, words: Collection[str]) -> bytes:
    """Return the content of a file that marks these words of a list."""
    masks = (
        shelf.mask_of(word for word in words if len(word) == length).to_bytes(_bytes_for(shelf))
        for length, shelf in lexicon.shelves.items()
    )
    return _heading(lexicon) + b"".join(masks)


class AmericanWords:
    """The content of american.bin, which is matched against a list when first asked about it."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self._masks: WeakKeyDictionary[Lexicon, dict[int, int] | None] = WeakKeyDictionary()

    def masks(self, lexicon: Lexicon) -> dict[int, int] | None:
        """Return the masks of the North American words by length, or None for any list but the built-in one."""
        if lexicon not in self._masks:
            self._masks[lexicon] = self._read(lexicon)
        return self._masks[lexicon]

    def _read(self, lexicon: Lexicon) -> dict[int, int] | None:
        """Return the file's masks by length, or None if its heading is not this list's."""
        file = io.BytesIO(self._content)
        heading = _heading(lexicon)
        if file.read(len(heading)) != heading:
            return None
        return {length: int.from_bytes(file.read(_bytes_for(shelf))) for length, shelf in lexicon.shelves.items()}
