"""Index the definitions by their words, in the file that solver/english/meaning_index.py reads.

A *term* is a word of a definition. A *family* is a base with all its forms, which a search treats as one.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

from solver.english.arrays import pack
from solver.english.definitions import Definitions
from solver.english.meaning_index import FORMAT, terms_in
from tools.derive.inflection import Reading


def _families(terms: Iterable[str], readings: Mapping[str, list[Reading]]) -> dict[str, set[str]]:
    """Return the family of each base that some term is a form of."""
    # The adjective spined is no inflection of the noun spine.
    bases = {
        word: {reading.base for reading in word_readings if (reading.part, reading.inflection) != ("noun", "ed")}
        for word, word_readings in readings.items()
    }
    forms = defaultdict(set)
    for word, word_bases in bases.items():
        for base in word_bases:
            forms[base].add(word)
    wanted = {base for term in terms for base in bases.get(term) or [term]}
    return {base: forms[base] | {base} for base in sorted(wanted)}


def index_file(definitions: Definitions, words: Iterable[str], readings: Mapping[str, list[Reading]]) -> bytes:
    """Return the content of the index of these words' definitions."""
    numbers: dict[str, int] = {}
    senses_by_word: dict[str, list[int]] = {}
    senses_by_name: dict[str, list[int]] = {}
    # In A to Z order a word and its forms are neighbours, so their senses' numbers are close, and pack small.
    for word in sorted(filter(re.compile("[a-z]+").fullmatch, words)):
        for meaning in definitions.meanings(word, names=True):
            number = numbers.setdefault(meaning.text, len(numbers))
            by_word = senses_by_name if meaning.is_name else senses_by_word
            by_word.setdefault(word, []).append(number)

    senses_by_term = defaultdict(set)
    for text, number in numbers.items():
        for term in terms_in(text):
            senses_by_term[term].add(number)
    families = _families(senses_by_term, readings)
    senses = [sorted(set().union(*(senses_by_term.get(form, ()) for form in forms))) for forms in families.values()]

    arrays: list[Iterable[int]] = [
        [FORMAT, len(numbers)],
        "".join(f" {' '.join(sorted(forms))} \n" for forms in families.values()).encode(),
        map(len, senses),
        [later - earlier for numbered in senses for earlier, later in pairwise([0, *numbered])],
    ]
    for by_word in (senses_by_word, senses_by_name):
        ordered = sorted(by_word, key=len)
        arrays += [
            "\n".join(ordered).encode(),
            [len(by_word[word]) for word in ordered],
            [number for word in ordered for number in by_word[word]],
        ]
    return pack(arrays)
