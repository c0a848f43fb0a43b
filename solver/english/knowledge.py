"""`English` is the way in to all that the package knows of English. It reads each data file when first needed."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from weakref import WeakKeyDictionary

from solver.english.american import AmericanWords
from solver.english.commonness import Commonness
from solver.english.definitions import Definitions
from solver.english.meaning_index import MeaningIndex
from solver.english.names import Names
from solver.english.no_data import no_data
from solver.english.offensive import OffensiveWords
from solver.english.pairs import Pairs
from solver.english.sounds import Sounds
from solver.english.trigrams import Trigrams
from solver.index.lexicon import Lexicon
from solver.tiles.languages import LANGUAGES

DATA = Path(__file__).parent.parent / "data"
_WORDS_SAMPLED = 400
# A tournament list has over 40% of its words among those that we rate, and a French one under 10%.
_MIN_KNOWN_SHARE = 0.2


def _bundled(name: str) -> bytes:
    return (DATA / name).read_bytes()


def is_surely_english(lexicon: Lexicon) -> bool:
    """Return whether a list is plainly English without reading any data: it says so, or has all the telltale words."""
    if lexicon.language:
        return lexicon.language == "en"
    return all(map(lexicon.holds, LANGUAGES["en"].telltales.split()))


class English:
    """The data on English, each part of which is loaded on first use.

    `read` gives the content of a file under data/. The page passes one that reads its downloads.
    """

    def __init__(self, read: Callable[[str], bytes] = _bundled) -> None:
        self.read = read
        self.definitions = Definitions(read)
        self._has_meanings = True
        self._applies: WeakKeyDictionary[Lexicon, bool] = WeakKeyDictionary()

    def applies_to(self, lexicon: Lexicon) -> bool:
        """Return whether a list is English.

        One with no language is English unless few of its words are, so a club's short list is too.
        """
        if lexicon not in self._applies:
            self._applies[lexicon] = is_surely_english(lexicon) or (
                not lexicon.language and self._knows_enough(lexicon)
            )
        return self._applies[lexicon]

    def _knows_enough(self, lexicon: Lexicon) -> bool:
        """Return whether enough of a sample of the list's words have a rating for commonness."""
        step = len(lexicon) // _WORDS_SAMPLED + 1
        sample = [shelf[place] for shelf in lexicon.shelves.values() for place in range(0, shelf.size, step)]
        return sum(word in self.commonness.numbers for word in sample) >= _MIN_KNOWN_SHARE * len(sample)

    def about(self, lexicon: Lexicon) -> "English":
        """Return what is known of a list's words: this if they are English, and otherwise `NO_KNOWLEDGE`."""
        return self if self.applies_to(lexicon) else NO_KNOWLEDGE

    def defines(self, lexicon: Lexicon) -> bool:
        """Return whether the built-in meanings can be had, and are for this list's words."""
        return self._has_meanings and self.applies_to(lexicon)

    def without_meanings(self) -> "English":
        """Return a copy that defines nothing, for when those files cannot be had and a list's own must do."""
        other = English(self.read)
        # It shares all that has been read.
        vars(other).update(vars(self), _has_meanings=False)
        return other

    def offensive_in(self, lexicon: Lexicon) -> OffensiveWords:
        """Return the offensive words to hide in a list, which are none if it names another language.

        This errs on the side of hiding, and needs no download to decide.
        """
        return (self if lexicon.language in (None, "en") else NO_KNOWLEDGE).offensive

    @cached_property
    def commonness(self) -> Commonness:
        """How common each word is."""
        return Commonness(self.read("commonness.json"))

    @cached_property
    def offensive(self) -> OffensiveWords:
        """The slurs and obscenities."""
        return OffensiveWords(self.read("offensive.txt"))

    @cached_property
    def american(self) -> AmericanWords:
        """Which words of the built-in list are North American."""
        return AmericanWords(self.read("american.bin"))

    @cached_property
    def names(self) -> Names:
        """The names and phrases that crosswords use."""
        return Names(self.read("names.txt"))

    @cached_property
    def meaning_index(self) -> MeaningIndex:
        """The index from the words of a definition to the words that it defines."""
        return MeaningIndex(self.read("definitions/index.bin"))

    @cached_property
    def pairs(self) -> Pairs:
        """How well two words go together in set phrases."""
        return Pairs(self.read("pairs.bin"), self.commonness)

    @cached_property
    def trigrams(self) -> Trigrams:
        """How likely a word is after the one or two before it."""
        return Trigrams(self.read("trigrams.bin"), self.commonness)

    @cached_property
    def sounds(self) -> Sounds:
        """How words are pronounced."""
        return Sounds(self.read("sounds.bin"), self.commonness)


ENGLISH = English()
NO_KNOWLEDGE = English(no_data)
"""For a list in another language: every word is as likely as any other, and none has a meaning."""
