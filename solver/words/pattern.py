"""A *pattern* outlines a whole word: the letters already on the board, and the gaps that the rack fills.

`?` is a gap of one tile, and `*` is a *run* of any number. A *stretch* is a part of the pattern between runs.
"""

import re
import sys
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import repeat
from operator import methodcaller
from typing import Annotated

from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.options import Text
from solver.tiles.blanks import Positions
from solver.tiles.letters import BLANK, count_letters
from solver.tiles.rack import MAX_RACK
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters
from solver.words.demand import Demand

RUN = "*"
GAP_SIGNS = re.compile(r"[?_.*？…]")
# Phone keyboards make one long dash of two hyphens.
DASHES_AS_GAPS = str.maketrans({"-": "?", "‐": "?", "–": "?", "—": "??"})
BoardPattern = Annotated[
    str, Text("letters in play: `?` is one tile and `*` any run, as in `*g*`", placeholder="PATTERN")
]


def _letter_positions(stretches: list[str], starts: tuple[int, ...]) -> Positions:
    """Return the positions of the board's letters in a word, given where each stretch starts in it."""
    placed = zip(stretches, starts, strict=True)
    return tuple(at for stretch, start in placed for at, char in enumerate(stretch, start) if char != BLANK)


class Pattern:
    """A coded pattern, ready to be matched. An empty one is false, and means that there is no pattern."""

    def __init__(self, coded: str) -> None:
        self.text = re.sub(r"\*+", RUN, coded)
        self.letters = self.text.replace(BLANK, "").replace(RUN, "")
        """The letters that are on the board."""
        self._stretches = self.text.split(RUN)
        self._shortest = sum(map(len, self._stretches))
        self._positions = Memo(partial(_letter_positions, self._stretches))

    def __bool__(self) -> bool:
        return bool(self.text)

    def demand(self) -> Demand:
        """Return as much of it as a demand can say: its length, its letters, and the places of those at either end."""
        first = self._stretches[0]
        last = self._stretches[-1]
        squares = [*enumerate(first), *enumerate(last, -len(last))]
        return Demand(
            "board",
            "the board pattern",
            shortest=self._shortest,
            longest=sys.maxsize if RUN in self.text else self._shortest,
            placed=[(place, letter) for place, letter in squares if letter != BLANK],
            least=count_letters(self.letters),
        )

    def fitting(self, shelf: Shelf) -> int:
        """Return the mask of a shelf's words that match it."""
        # How many letters the runs must take between them.
        slack = shelf.length - self._shortest
        if slack < 0 or (slack and RUN not in self.text):
            return 0
        # fits[n]: the words that match so far when the runs so far have taken n letters in all.
        fits = [shelf.everything] + [0] * slack
        position = 0
        for char in self.text:
            if char == RUN:
                for taken in range(slack):
                    fits[taken + 1] |= fits[taken]
                continue
            if char != BLANK:
                places = shelf.places[char]
                fits = [mask and mask & places[position + taken] for taken, mask in enumerate(fits)]
            position += 1
        return fits[slack]

    def positions(self, word: str) -> Positions | None:
        """Return where the board's letters stand in a word, each as early as it can, or None if it does not match."""
        return self.positions_in_each([word])[0] if self.fitting(Shelf(len(word), word)) else None

    def positions_in_each(self, words: list[str]) -> list[Positions]:
        """Return `positions` for each of these words, which must be of one length and must all match."""
        if not words:
            return []
        first, *rest = self._stretches
        # Where each stretch starts in each word. The first and the last are tied to the word's ends.
        starts: list[Iterable[int]] = [repeat(0, len(words))]
        earliest: Iterable[int] = repeat(len(first))
        for stretch in rest[:-1]:
            if BLANK in stretch:
                matches = map(re.compile(stretch.replace(BLANK, ".")).search, words, earliest)
                found = list(map(methodcaller("start"), matches))
            else:
                found = list(map(str.find, words, repeat(stretch), earliest))
            starts.append(found)
            earliest = map(len(stretch).__add__, found)
        starts += [repeat(len(words[0]) - len(last)) for last in rest[-1:]]
        return list(self._positions.each(zip(*starts, strict=False)))


@lru_cache(maxsize=8)
def read_pattern(text: str, tiling: Tiling) -> Pattern:
    """Return the pattern that was typed. Raise `InputError` if it is too long, or has a character that it cannot.

    It is cached, as the pattern stays the same while a rack is typed.
    """
    return Pattern(read_letters(text, "board", MAX_RACK, tiling, symbols=BLANK + RUN))
