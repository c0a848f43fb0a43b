"""What `unjumble` and `build_dict.py` share about a word list: the options for reading one, and the remarks on it."""

from collections.abc import Iterator

from solver.lists.reader import WordList, load_word_list
from solver.options import options_of
from solver.tiles.languages import LANGUAGES

READING_OPTIONS = options_of(load_word_list)


def remarks_on(listed: WordList, quietly: bool = False) -> Iterator[str]:
    """Yield the warnings and notes about a list that has been read.

    With `quietly`, what became of its letters is said only if the list seems to need a language.
    """
    yield from (f"warning: {warning}" for warning in listed.warnings)
    if listed.likely_language or not quietly:
        yield from (f"note: {note}" for note in listed.notes)
    if code := listed.likely_language:
        yield f"note: If this list is {LANGUAGES[code].name}, use --language {code} for its own tiles."
