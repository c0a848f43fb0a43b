"""The finder's options that need English, and why they are off for a list in another language."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.tiles.languages import LANGUAGES

_NEEDS = {
    "everyday": "Only English words are known to be everyday ones",
    "sort": "Only English words are known to be common or rare",
    "names": "The names and phrases are English",
    "meaning": "The built-in meanings are English",
}
_INSTEAD: dict[str, Any] = {"everyday": False, "sort": "alpha", "names": False, "meaning": ""}


def options_off(lexicon: Lexicon, english: English) -> dict[str, str]:
    """By option, the reason. For `sort`, it is the order `common` that is off."""
    if english.applies_to(lexicon):
        return {}
    whose = f"is {LANGUAGES[lexicon.language].name}" if lexicon.language else "is not"
    reasons = {option: f"{need}, and this list {whose}." for option, need in _NEEDS.items()}
    if lexicon.definitions:
        del reasons["meaning"]
    return reasons


class EnglishOptions(NamedTuple):
    everyday: bool
    sort: str
    names: bool
    meaning: str
    off: Mapping[str, str] = MappingProxyType({})
    """Those that were asked for and have been passed over, each with the reason."""

    def usable_on(self, lexicon: Lexicon, english: English) -> "EnglishOptions":
        # A list's own definitions serve in any language.
        meaning = self.meaning and not lexicon.definitions
        asked = {"everyday": self.everyday, "sort": self.sort == "common", "names": self.names, "meaning": meaning}
        # Telling whether a list is English may take a download.
        if not any(asked.values()):
            return self
        off = {option: reason for option, reason in options_off(lexicon, english).items() if asked[option]}
        return self._replace(off=off, **{option: _INSTEAD[option] for option in off})
