"""A quiz and a sheet both begin with a search of the finder's. This runs it, and gives what both need to know of it."""

from collections.abc import Mapping
from typing import Any

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.options import Options, options_of
from solver.tiles.games import USUAL_GAME
from solver.words.allowed import INTERNATIONAL, allowed_words
from solver.words.finder import SUBJECTS, Guard, find
from solver.words.found import Found

FLAGS = (
    "regex exact board tiles everyday limit starts ends contains length min-length has lacks guess meaning repeat "
    "names offensive no-offensive usage refused accepted"
)
"""The flags that the commands `quiz` and `sheet` both have."""


def finder_options(*left_out: str) -> Options:
    """Return the options of `find`, less its rack, its limit and those that are named."""
    return {name: option for name, option in options_of(find).items() if name not in ("letters", "limit", *left_out)}


class Search:
    """Some options of `find`, with the list that they are for."""

    def __init__(self, lexicon: Lexicon, english: English, regex_guard: Guard, options: Mapping[str, Any]) -> None:
        self.lexicon = lexicon
        self.english = english
        self.options = options
        self._regex_guard = regex_guard
        rulings = options.get("refused", ()), options.get("accepted", ())
        self.allowed, self.off = allowed_words(lexicon, english, options.get("usage", INTERNATIONAL), *rulings)
        """The words that the player's game allows; and the options passed over by any run so far, each with why."""
        self.hidden = frozenset() if options.get("offensive", True) else english.offensive_in(lexicon).words
        """The offensive words, unless those are wanted."""

    @property
    def subjects(self) -> list[str]:
        """The names of the options that were given and that pick out words."""
        return [name for name in SUBJECTS if self.options.get(name)]

    @property
    def has_odds(self) -> bool:
        """Whether the game's bag is known."""
        return bool(self.lexicon.tiling.tile_set(self.options.get("tiles", USUAL_GAME)).counts)

    def run(self, **changes: Any) -> Found:
        """Return all that the search finds, with some of its options changed. Raise `InputError` as `find` does."""
        options = {**self.options, "limit": None, **changes}
        found = find(self.lexicon, english=self.english, regex_guard=self._regex_guard, **options)
        self.off = {**self.off, **found.off}
        return found

    def run_on(self, strings: list[str], **changes: Any) -> Found:
        """Return those of some coded strings that the search would find if they were words, going by letters alone."""
        decoded = map(self.lexicon.tiling.decode, strings)
        pretended = Lexicon(decoded, self.lexicon.keep_accents, self.lexicon.language)
        by_letters = {"meaning": "", "everyday": False, "sort": "alpha", "usage": INTERNATIONAL}
        options = {**self.options, **changes, **by_letters, "refused": (), "accepted": (), "limit": None}
        return find(pretended, english=self.english, regex_guard=self._regex_guard, **options)

    def coded(self, words: list[str]) -> list[str]:
        """Return the finder's words as the index has them: coded, and with Greek's final sigma as any other."""
        text = "\n".join(words).replace("ς", "σ")
        return self.lexicon.tiling.code(text).split("\n") if words else []
