"""The `meaning` filter, over the built-in definitions and a list's own."""

from solver.english.knowledge import English
from solver.english.meaning_index import terms_in
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.words.own_definitions import defined_with, own_terms

MAX_MEANING = 200


def read_meaning(meaning: str) -> str:
    """Nothing if it has no word to search for."""
    if len(meaning) > MAX_MEANING:
        message = f"The meaning is {len(meaning):,} characters long. The limit is {MAX_MEANING}, so shorten it."
        raise InputError("meaning", message, "over_limit")
    return meaning if meaning and terms_in(meaning) else ""


def with_meaning(
    fits: dict[Shelf, int], meaning: str, lexicon: Lexicon, english: English, names: bool
) -> dict[Shelf, int]:
    families: list[set[str]] = [{term} for term in own_terms(meaning, lexicon.tiling)]
    defined = dict.fromkeys(fits, 0)
    if english.defines(lexicon):
        index, terms = english.meaning_index, terms_in(meaning)
        senses = index.senses(terms)
        defined = {shelf: index.defined_by(senses, shelf, names) for shelf in fits}
        families = list(map(index.forms, terms)) if lexicon.definitions else []
    return {shelf: mask & (defined[shelf] | defined_with(lexicon, shelf, families)) for shelf, mask in fits.items()}
