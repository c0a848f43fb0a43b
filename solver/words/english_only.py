"""Some of the finder's options need knowledge of English. This turns them off for a list in another language."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.tiles.languages import LANGUAGES

_WHY_ENGLISH = {
    "everyday": "Only English words are known to be everyday ones",
    "sort": "Only English words are known to be common or rare",
    "names": "The names and phrases are English",
    "meaning": "The built-in meanings are English",
}
_VALUE_WHEN_OFF: dict[str, Any] = {"everyday": False, "sort": "alpha", "names": False, "meaning": ""}


def options_off(lexicon: Lexicon, english: English) -> dict[str, str]:
    """Return the options that do not work on this list, each with the reason. Of `sort`, only `common` is off."""
    if english.applies_to(lexicon):
        return {}
    is_what = f"is {LANGUAGES[lexicon.language].name}" if lexicon.language else "is not"
    reasons = {option: f"{need}, and this list {is_what}." for option, need in _WHY_ENGLISH.items()}
    if lexicon.definitions:
        del reasons["meaning"]
    return reasons


class EnglishOptions(NamedTuple):
    """The values of the finder's options that may need English."""

    everyday: bool
    sort: str
    names: bool
    meaning: str
    off: Mapping[str, str] = MappingProxyType({})
    """The options that were asked for and have been passed over, each with the reason."""

    def usable_on(self, lexicon: Lexicon, english: English) -> "EnglishOptions":
        """Return these options with any that do not work on the list turned off, and noted in `off`."""
        needs_english = {
            "everyday": self.everyday,
            "sort": self.sort == "common",
            "names": self.names,
            # A list's own definitions serve in any language.
            "meaning": self.meaning and not lexicon.definitions,
        }
        # Telling whether a list is English may take a download.
        if not any(needs_english.values()):
            return self
        off = {option: reason for option, reason in options_off(lexicon, english).items() if needs_english[option]}
        return self._replace(off=off, **{option: _VALUE_WHEN_OFF[option] for option in off})
