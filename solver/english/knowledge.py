"""What the package knows of English beyond a word list. Each file is read when first needed."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from solver.english.commonness import Commonness
from solver.english.definitions import Definitions
from solver.english.meaning_index import MeaningIndex
from solver.english.names import Names
from solver.english.offensive import OffensiveWords
from solver.english.pairs import Pairs
from solver.english.sounds import Sounds
from solver.english.trigrams import Trigrams

DATA = Path(__file__).parent.parent / "data"


def _bundled(name: str) -> bytes:
    return (DATA / name).read_bytes()


class English:
    """`read` gives the content of a file under data/. The page passes one that reads its downloads."""

    def __init__(self, read: Callable[[str], bytes] = _bundled) -> None:
        self._read = read
        self.definitions = Definitions(read)

    @cached_property
    def commonness(self) -> Commonness:
        return Commonness(self._read("commonness.json"))

    @cached_property
    def offensive(self) -> OffensiveWords:
        return OffensiveWords(self._read("offensive.txt"))

    @cached_property
    def names(self) -> Names:
        return Names(self._read("names.txt"))

    @cached_property
    def meaning_index(self) -> MeaningIndex:
        return MeaningIndex(self._read("definitions/index.bin"))

    @cached_property
    def pairs(self) -> Pairs:
        return Pairs(self._read("pairs.bin"), self.commonness)

    @cached_property
    def trigrams(self) -> Trigrams:
        return Trigrams(self._read("trigrams.bin"), self.commonness)

    @cached_property
    def sounds(self) -> Sounds:
        return Sounds(self._read("sounds.bin"), self.commonness)


ENGLISH = English()
