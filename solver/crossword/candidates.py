"""What is known of a shelf's words before there is a clue. It is worked out once for each length."""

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
DEAREST = 3
_VALUES = GAMES[USUAL_GAME].tile_set("en").values
_VALUE_OF = bytes(min(_VALUES.get(chr(byte), 1) - 1, DEAREST) for byte in range(256))
_IS_VOWEL = bytes(chr(byte) in "aeiou" for byte in range(256))


def _sum_of_letters(shelf: Shelf, table: bytes) -> bytes:
    values = shelf.text.encode("ascii", "replace").translate(table)
    return added((values[place :: shelf.length + 1] for place in range(shelf.length)), shelf.size)


def _writing(text: str) -> int:
    return PHRASE if " " in text or "-" in text else CAPITALS if text.isupper() else WORD


class Candidates:
    """A word goes by its place on the shelf. `texts` has how its names and phrases are written."""

    def __init__(self, shelf: Shelf, texts: Mapping[str, str], thesaurus: Thesaurus, commonness: Commonness) -> None:
        self.shelf, self._thesaurus = shelf, thesaurus
        self.place_of = dict(zip(shelf.all_words(), count(), strict=False))
        self.marks = commonness.marks_on(shelf)
        self.values, self.vowels = (_sum_of_letters(shelf, table) for table in (_VALUE_OF, _IS_VOWEL))
        writing = bytearray(shelf.size)
        for word, text in texts.items():
            writing[self.place_of[word]] = _writing(text)
        self.writing = bytes(writing)

        known, first = thesaurus.of_length(shelf.length)
        numbers = slice(first, first + len(known))
        # The thesaurus's other words land one place past the end.
        places = list(map(self.place_of.get, known, repeat(shelf.size)))
        self._numbers = dict(zip(places, count(first), strict=False))
        terms = dict(zip(places, thesaurus.terms[numbers], strict=True))
        self.terms = array("I", map(terms.get, range(shelf.size), repeat(0)))
        """For each word, 1 + its term's number, or 0."""
        self.terms_of_words = gathering(self.terms)

        rows = slice(thesaurus.starts[numbers.start], thesaurus.starts[numbers.stop])
        self.row_places = array("I", chain.from_iterable(map(repeat, places, thesaurus.counts[numbers])))
        undefined = sorted(set(range(shelf.size)).difference(self.row_places))
        self.row_places.extend(undefined)
        self.row_kinds = bytes(thesaurus.kinds[rows]) + bytes([UNDEFINED]) * len(undefined)
        self.senses_of_rows = gathering([*thesaurus.senses[rows], *[thesaurus.sense_count] * len(undefined)])
        self.words_of_rows = gathering(self.row_places)

    def rows_of(self, place: int) -> Sequence[tuple[int, int]]:
        """Each of a word's senses, and its kind."""
        thesaurus, number = self._thesaurus, self._numbers.get(place)
        rows = slice(0) if number is None else slice(*thesaurus.starts[number : number + 2])
        return list(zip(thesaurus.senses[rows], thesaurus.kinds[rows], strict=True)) or [
            (thesaurus.sense_count, UNDEFINED)
        ]
