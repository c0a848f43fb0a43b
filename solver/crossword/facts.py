"""This holds what is known of a shelf's words before there is a clue. It is worked out once for each length.

Most of it is in *columns*, with one byte for each word or for each row. A *row* is one sense of one word.
"""

from array import array
from collections.abc import Mapping, Sequence
from itertools import chain, count, repeat

from solver.crossword.lanes import gathering
from solver.crossword.thesaurus import KINDS, Thesaurus
from solver.english.commonness import Commonness
from solver.index.shelf import Shelf

UNDEFINED = len(KINDS)
"""The kind of the one row that a word with no sense is given."""


class ShelfFacts:
    """The columns for one shelf, where a word goes by its place. `texts` has how its names and phrases are written."""

    def __init__(self, shelf: Shelf, texts: Mapping[str, str], thesaurus: Thesaurus, commonness: Commonness) -> None:
        self.shelf = shelf
        self._thesaurus = thesaurus
        self.place_of = dict(zip(shelf.all_words(), count(), strict=False))
        self.marks = commonness.marks_on(shelf)
        """For each word, a byte that stands for how common it is."""
        self.in_capitals = [self.place_of[word] for word, text in texts.items() if text.isupper()]
        """The places of the abbreviations."""

        self._index_senses(shelf, thesaurus)

    def _index_senses(self, shelf: Shelf, thesaurus: Thesaurus) -> None:
        """Match the shelf's words with the thesaurus's, to give each its term, its tier and its rows."""
        thesaurus_words, first = thesaurus.of_length(shelf.length)
        numbers = slice(first, first + len(thesaurus_words))
        # The thesaurus's other words land one place past the end.
        places = list(map(self.place_of.get, thesaurus_words, repeat(shelf.size)))
        self._numbers = dict(zip(places, count(first), strict=False))
        terms = dict(zip(places, thesaurus.terms[numbers], strict=True))
        self.terms = array("I", map(terms.get, range(shelf.size), repeat(0)))
        """For each word, 1 + its term's number, or 0."""
        self.terms_of_words = gathering(self.terms)
        tiers = dict(zip(places, thesaurus.tiers[numbers], strict=True))
        self.tiers = bytes(map(tiers.get, range(shelf.size), repeat(0)))
        """For each word, how often grids use it."""

        rows = slice(thesaurus.starts[numbers.start], thesaurus.starts[numbers.stop])
        self.row_places = array("I", chain.from_iterable(map(repeat, places, thesaurus.counts[numbers])))
        """For each row, its word's place."""
        undefined = sorted(set(range(shelf.size)).difference(self.row_places))
        self.row_places.extend(undefined)
        self.row_kinds = bytes(thesaurus.kinds[rows]) + bytes([UNDEFINED]) * len(undefined)
        self.senses_of_rows = gathering([*thesaurus.senses[rows], *[thesaurus.sense_count] * len(undefined)])
        self.words_of_rows = gathering(self.row_places)

    def rows_of(self, place: int) -> Sequence[tuple[int, int]]:
        """Return each of a word's senses with the number of its kind. A word with none gets one stand-in row."""
        thesaurus = self._thesaurus
        number = self._numbers.get(place)
        rows = slice(0) if number is None else slice(*thesaurus.starts[number : number + 2])
        senses = list(zip(thesaurus.senses[rows], thesaurus.kinds[rows], strict=True))
        return senses or [(thesaurus.sense_count, UNDEFINED)]
