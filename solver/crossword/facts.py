"""This holds what is known of a shelf's words before there is a clue. It is worked out once for each length.

Most of it is in *columns*, with one byte for each word or for each row. A *row* is one sense of one word.
"""

from array import array
from collections.abc import Mapping, Sequence
from itertools import chain, count, repeat

from solver.crossword.lanes import added, gathering
from solver.crossword.thesaurus import KINDS, Thesaurus
from solver.english.commonness import Commonness
from solver.index.shelf import Shelf
from solver.tiles.games import GAMES, USUAL_GAME

WRITINGS = WORD, PHRASE, CAPITALS = range(3)
"""How an answer is written."""
UNDEFINED = len(KINDS)
"""The kind of the one row that a word with no sense is given."""
# Past this value a tile is no rarer in a grid. A longest word of such tiles just fits a byte.
MAX_TILE_VALUE = 3
_VALUES = GAMES[USUAL_GAME].tile_set("en").values
_VALUE_OF = bytes(min(_VALUES.get(chr(byte), 1) - 1, MAX_TILE_VALUE) for byte in range(256))
_IS_VOWEL = bytes(chr(byte) in "aeiou" for byte in range(256))


def _sum_of_letters(shelf: Shelf, table: bytes) -> bytes:
    """Return a column with each word's sum of what the table gives for its letters."""
    values = shelf.text.encode("ascii", "replace").translate(table)
    return added((values[place :: shelf.length + 1] for place in range(shelf.length)), shelf.size)


def _writing(text: str) -> int:
    """Return which of `WRITINGS` a name or phrase has."""
    if " " in text or "-" in text:
        return PHRASE
    return CAPITALS if text.isupper() else WORD


class ShelfFacts:
    """The columns for one shelf, where a word goes by its place. `texts` has how its names and phrases are written."""

    def __init__(self, shelf: Shelf, texts: Mapping[str, str], thesaurus: Thesaurus, commonness: Commonness) -> None:
        self.shelf = shelf
        self._thesaurus = thesaurus
        self.place_of = dict(zip(shelf.all_words(), count(), strict=False))
        self.marks = commonness.marks_on(shelf)
        """For each word, a byte that stands for how common it is."""
        self.values = _sum_of_letters(shelf, _VALUE_OF)
        self.vowels = _sum_of_letters(shelf, _IS_VOWEL)
        writing = bytearray(shelf.size)
        for word, text in texts.items():
            writing[self.place_of[word]] = _writing(text)
        self.writing = bytes(writing)

        self._index_senses(shelf, thesaurus)

    def _index_senses(self, shelf: Shelf, thesaurus: Thesaurus) -> None:
        """Match the shelf's words with the thesaurus's, to give each its term and its rows."""
        thesaurus_words, first = thesaurus.of_length(shelf.length)
        numbers = slice(first, first + len(thesaurus_words))
        # The thesaurus's other words land one place past the end.
        places = list(map(self.place_of.get, thesaurus_words, repeat(shelf.size)))
        self._numbers = dict(zip(places, count(first), strict=False))
        terms = dict(zip(places, thesaurus.terms[numbers], strict=True))
        self.terms = array("I", map(terms.get, range(shelf.size), repeat(0)))
        """For each word, 1 + its term's number, or 0."""
        self.terms_of_words = gathering(self.terms)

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
