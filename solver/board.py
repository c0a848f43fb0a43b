"""Board patterns: the letters already in play, and the gaps that the rack fills."""

import re
from collections import Counter
from functools import cached_property

from solver.letters import BLANK, MAX_RACK, read_tiles
from solver.shelf import Shelf

RUN = "*"


class Board:
    """A pattern for a whole word: a letter is on the board, `?` is one tile and `*` any run of them."""

    def __init__(self, text: str, keep_accents: bool = False) -> None:
        typed = read_tiles(text, "board", MAX_RACK, keep_accents=keep_accents, symbols=BLANK + RUN)
        self.pattern = re.sub(r"\*+", RUN, typed)
        self.letters = Counter(char for char in self.pattern if char not in (BLANK, RUN))
        self._stretches = self.pattern.split(RUN)
        self._shortest = sum(map(len, self._stretches))

    def __bool__(self) -> bool:
        return bool(self.pattern)

    def fitting(self, shelf: Shelf) -> int:
        """The words of a shelf that have this pattern."""
        slack = shelf.length - self._shortest
        if slack < 0 or (slack and RUN not in self.pattern):
            return 0
        # fits[n]: the words that match so far when the runs so far have taken n letters in all.
        fits = [shelf.everything] + [0] * slack
        position = 0
        for char in self.pattern:
            if char == RUN:
                for taken in range(slack):
                    fits[taken + 1] |= fits[taken]
                continue
            if char != BLANK:
                places = shelf.places(char)
                fits = [mask and mask & places[position + taken] for taken, mask in enumerate(fits)]
            position += 1
        return fits[slack]

    @cached_property
    def _matcher(self) -> re.Pattern[str]:
        # Atomic groups: the earliest place for a stretch is always right, so none is tried twice.
        first, *rest = [
            "".join("." if char == BLANK else f"({char})" for char in stretch) for stretch in self._stretches
        ]
        middle = "".join(f"(?>.*?{stretch})" for stretch in rest[:-1])
        return re.compile(first + middle + (f".*{rest[-1]}" if rest else ""))

    def positions(self, word: str) -> tuple[int, ...] | None:
        """Where the board's letters stand in a word, each as early as it can, if the word fits."""
        match = self._matcher.fullmatch(word)
        return tuple(map(match.start, range(1, self._matcher.groups + 1))) if match else None
