"""The finder's options that need English, and why they are off for a list in another language."""

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.tiles.languages import LANGUAGES

_NEEDS = {
    "everyday": "Only English words are known to be everyday ones",
    "sort": "Only English words are known to be common or rare",
    "names": "The names and phrases are English",
    "meaning": "The built-in meanings are English",
}


def options_off(lexicon: Lexicon, english: English) -> dict[str, str]:
    """By option, the reason. For `sort`, it is the order `common` that is off."""
    if english.applies_to(lexicon):
        return {}
    whose = f"is {LANGUAGES[lexicon.language].name}" if lexicon.language else "is not"
    reasons = {option: f"{need}, and this list {whose}." for option, need in _NEEDS.items()}
    if lexicon.definitions:
        del reasons["meaning"]
    return reasons
