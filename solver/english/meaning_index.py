"""This reads data/definitions/index.bin, which finds the words whose definitions have some given words, or *terms*.

The file is packed as arrays.py describes. Each distinct definition, or *sense*, has a number. The arrays, in order:

    header      the format, and the number of senses
    families    text: a line for each word of the definitions, with all its forms between spaces
    sizes       for each family, how many senses have one of its forms
    gaps        those senses, as differences between their numbers
    then, for ordinary words and again for names and phrases:
      words     text: a word a line, the shortest first
      counts    how many senses each has
      senses    their numbers
"""

import re
from array import array
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, chain, compress, count, repeat
from operator import and_

from solver.english.arrays import check_format, unpack
from solver.index import masks
from solver.index.shelf import Shelf
from solver.tiles.letters import APOSTROPHES, fold

FORMAT = 1
# In characters. Only this much is sliced off to find where a family's line ends.
_LONGEST_FAMILY = 1_000
_POSSESSIVE = re.compile(rf"[{APOSTROPHES}]s\b")
_TERM = re.compile(r"[^\W_]+")


def terms_in(text: str) -> list[str]:
    """Return the folded words of a definition, or of what is sought in one, without any possessive 's."""
    return _TERM.findall(_POSSESSIVE.sub("", fold(text)))


class _WordSenses:
    """Which senses each word has. It is made from the file's next three arrays."""

    def __init__(self, arrays: Iterator[Sequence[int]]) -> None:
        self._text = bytes(next(arrays)).decode()
        self._counts = next(arrays)
        self._senses = next(arrays)
        # For each length: where its words are in the text, and where they are among the words.
        self._stretches: dict[int, tuple[range, range]] = {}
        start = first = 0
        while start < len(self._text):
            stride = (self._text.find("\n", start) + 1 or len(self._text) + 1) - start
            # The words of this length go on for as long as every `stride`th character ends a line.
            line_ends = self._text[start + stride - 1 :: stride] + "\n"
            size = min(len(line_ends) - len(line_ends.lstrip("\n")), len(self._counts) - first)
            self._stretches[stride - 1] = range(start, start + size * stride - 1), range(first, first + size)
            start += size * stride
            first += size

    def pairs_on(self, shelf: Shelf) -> tuple[Sequence[int], Sequence[int]]:
        """Return two parallel arrays, with an item for each sense of each word of the shelf's length.

        The first has the word's place on the shelf, or -1 if it is not there. The second has the sense's number.
        """
        text, words = self._stretches.get(shelf.length, (range(0), range(0)))
        place_of = dict(zip(shelf.all_words(), count(), strict=False))
        places = map(place_of.get, self._text[text.start : text.stop].split("\n"), repeat(-1))
        counts = self._counts[words.start : words.stop]
        start = sum(self._counts[: words.start])
        return array("i", chain.from_iterable(map(repeat, places, counts))), self._senses[start : start + sum(counts)]


class MeaningIndex:
    """Searches the built-in definitions: `senses` finds those with some terms, and `defined_by` their words."""

    def __init__(self, content: bytes) -> None:
        arrays = unpack(content)
        file_format, self._sense_count = next(arrays)
        check_format("definitions/index.bin", file_format, FORMAT)
        self._families = bytes(next(arrays)).decode()
        self._starts = array("I", accumulate(next(arrays), initial=0))
        self._gaps = next(arrays)
        self._words = _WordSenses(arrays)
        self._names = _WordSenses(arrays)

    def forms(self, term: str) -> set[str]:
        """Return a term and all the other forms in its families, such as its plural."""
        text = self._families
        forms = {term}
        for match in re.finditer(f" {re.escape(term)} ", text):
            start = text.rfind("\n", 0, match.start()) + 1
            forms.update(text[start : start + _LONGEST_FAMILY].partition("\n")[0].split())
        return forms

    def _having(self, term: str) -> int:
        """Return the senses that have some form of a term, as an integer with a byte for each sense."""
        flags = bytearray(self._sense_count)
        for match in re.finditer(f" {re.escape(term)} ", self._families):
            family = self._families.count("\n", 0, match.start())
            for sense in accumulate(self._gaps[self._starts[family] : self._starts[family + 1]]):
                flags[sense] = 1
        return int.from_bytes(flags)

    def senses(self, terms: Sequence[str]) -> bytes:
        """Return a byte for each sense, which is 1 if it has a form of every term. There must be a term."""
        return reduce(and_, map(self._having, set(terms))).to_bytes(self._sense_count)

    def defined_by(self, senses: bytes, shelf: Shelf, names: bool) -> int:
        """Return the mask of a shelf's words that have one of these senses. With `names`, a name's senses count."""
        # One flag more than there are words, where the words that the shelf lacks land.
        flags = bytearray(shelf.size + 1)
        for defined in (self._words, self._names) if names else (self._words,):
            places, numbers = shelf.kept(defined.pairs_on)
            for place in compress(places, map(senses.__getitem__, numbers)):
                flags[place] = 1
        return masks.plane(flags[:-1])
