"""The `meaning` filter keeps the words whose definition has some given words, its *terms*.

It searches both the built-in definitions and a list's own. A term's *family* is the term with its inflections.
"""

from solver.english.knowledge import English
from solver.english.meaning_index import terms_in
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.words.own_definitions import defined_with, own_terms

MAX_MEANING = 200


def read_meaning(meaning: str) -> str:
    """Return the filter's text, or "" if it has no word to search for. Raise `InputError` if it is too long."""
    if len(meaning) > MAX_MEANING:
        message = f"The meaning is {len(meaning):,} characters long. The limit is {MAX_MEANING}, so shorten it."
        raise InputError("meaning", message, "over_limit")
    return meaning if meaning and terms_in(meaning) else ""


def with_meaning(
    fits: dict[Shelf, int], meaning: str, lexicon: Lexicon, english: English, names: bool
) -> dict[Shelf, int]:
    """Return each shelf's mask narrowed to the words that have a definition with every term of `meaning`."""
    families: list[set[str]] = [{term} for term in own_terms(meaning, lexicon.tiling)]
    defined = dict.fromkeys(fits, 0)
    if english.defines(lexicon):
        index = english.meaning_index
        terms = terms_in(meaning)
        senses = index.senses(terms)
        defined = {shelf: index.defined_by(senses, shelf, names) for shelf in fits}
        families = list(map(index.forms, terms)) if lexicon.definitions else []
    return {shelf: mask & (defined[shelf] | defined_with(lexicon, shelf, families)) for shelf, mask in fits.items()}
