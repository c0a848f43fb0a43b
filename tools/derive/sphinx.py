"""Read CMU Sphinx's English trigram model and its pronouncing dictionary.

The model's writers of ARPA text fail on this file, so it is read as Sphinx's ngram_model_trie.c lays it out:

    header      "Trie Language Model", the order in a byte, and each order's count
    bins        4 unused bytes, then 65,536 floats each for the pairs' probabilities, their back-offs and the triples'
    words       for each, and one more: probability, back-off, and where its pairs begin
    pairs       packed bits: the word before, a back-off's bin, a probability's bin, and where its triples begin
    triples     packed bits: the word before those two, and a probability's bin
    spellings   their length in bytes, then each with a zero after it

It is a trie of n-grams written backwards, and its logarithms are to base 1.0001.
"""

import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from math import log
from pathlib import Path

START = "<s>"
END = "</s>"
_MAGIC = b"Trie Language Model\3"
_BIN_BITS = 16
# No record reaches over more bytes than this, wherever in a byte it starts.
_RECORD_BYTES = 12
_WORD_RECORD = struct.Struct("<ffI")
_NATS_PER_UNIT = log(1.0001)


class _BitRecords:
    """An array of records whose fields are not whole bytes. `widths` are the fields' sizes in bits."""

    def __init__(self, file: BytesIO, count: int, *widths: int) -> None:
        self._widths = widths
        self._record_bits = sum(widths)
        self._data = file.read(((count + 1) * self._record_bits + 7) // 8 + 8)

    def __getitem__(self, place: int) -> list[int]:
        byte, bit = divmod(place * self._record_bits, 8)
        bits = int.from_bytes(self._data[byte : byte + _RECORD_BYTES], "little") >> bit
        fields = []
        for width in self._widths:
            fields.append(bits & (1 << width) - 1)
            bits >>= width
        return fields


class Model:
    """The trigram model. Words are given as their places in `words`, and probabilities as natural logarithms."""

    def __init__(self, path: Path) -> None:
        """Read the model's file. Raise a ValueError if it is some other file."""
        file = BytesIO(path.read_bytes())
        if file.read(len(_MAGIC)) != _MAGIC:
            raise ValueError(f"{path} is not a Sphinx trigram model")
        words, pairs, triples, _ = struct.unpack("<4I", file.read(16))
        self._pair_bins, _, self._triple_bins = (
            [value * _NATS_PER_UNIT for (value,) in struct.iter_unpack("<f", file.read(4 << _BIN_BITS))]
            for _ in range(3)
        )
        records = list(_WORD_RECORD.iter_unpack(file.read(_WORD_RECORD.size * (words + 1))))
        self._pair_starts = [start for _, _, start in records]
        self._pairs = _BitRecords(file, pairs, words.bit_length(), _BIN_BITS, _BIN_BITS, triples.bit_length())
        self._triples = _BitRecords(file, triples, words.bit_length(), _BIN_BITS)
        self.words = file.read()[4:].decode().split("\0")[:words]
        self.log_probabilities = [probability * _NATS_PER_UNIT for probability, _, _ in records[:words]]
        """Each word's probability."""
        # No start is ever predicted, but there is one for every end.
        self.log_probabilities[self.words.index(START)] = self.log_probabilities[self.words.index(END)]

    def _pair_places(self) -> Iterator[tuple[int, int]]:
        """Yield each pair's second word, and the pair's place among the records."""
        for last, (start, end) in enumerate(pairwise(self._pair_starts)):
            yield from ((last, place) for place in range(start, end))

    def pairs(self) -> Iterator[tuple[int, int, float]]:
        """Yield each pair's two words, and the probability of the second after the first."""
        for second, place in self._pair_places():
            first, _, probability, _ = self._pairs[place]
            yield first, second, self._pair_bins[probability]

    def triples(self) -> Iterator[tuple[int, int, int, float]]:
        """Yield each triple's three words, and the probability of the third after the other two."""
        following = self._pairs[0]
        for third, place in self._pair_places():
            second, _, _, start = following
            # A pair's triples end where the next pair's begin.
            following = self._pairs[place + 1]
            _, _, _, end = following
            for first, probability in map(self._triples.__getitem__, range(start, end)):
                yield first, second, third, self._triple_bins[probability]


def read_pronunciations(path: Path) -> dict[str, list[list[str]]]:
    """Return each spelling's ways to be said, as lists of phonemes."""
    ways = defaultdict(list)
    for spelling, *phonemes in map(str.split, path.read_text("utf-8").splitlines()):
        ways[re.sub(r"\(\d\)$", "", spelling)].append(phonemes)
    return ways
