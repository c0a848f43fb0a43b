"""Index the definitions by their words, as solver/english/meaning_index.py reads it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

from solver.english.arrays import pack
from solver.english.definitions import Definitions
from solver.english.meaning_index import FORMAT, terms_in
from tools.derive.inflection import Reading


def _families(terms: Iterable[str], readings: Mapping[str, list[Reading]]) -> dict[str, set[str]]:
    """Each base that the definitions have some form of, with all its forms."""
    # The adjective spined is no inflection of the noun spine.
    bases = {
        word: {reading.base for reading in word_readings if reading[1:] != ("noun", "ed")}
        for word, word_readings in readings.items()
    }
    forms = defaultdict(set)
    for word, word_bases in bases.items():
        for base in word_bases:
            forms[base].add(word)
    wanted = {base for term in terms for base in bases.get(term) or [term]}
    return {base: forms[base] | {base} for base in sorted(wanted)}


def index_file(definitions: Definitions, words: Iterable[str], readings: Mapping[str, list[Reading]]) -> bytes:
    numbers: dict[str, int] = {}
    listed: dict[bool, dict[str, list[int]]] = {False: {}, True: {}}
    # In A to Z order a word and its forms are neighbours, so their senses' numbers are close, and pack small.
    for word in sorted(filter(re.compile("[a-z]+").fullmatch, words)):
        for meaning in definitions.meanings(word, names=True):
            number = numbers.setdefault(meaning.text, len(numbers))
            listed[meaning.is_name].setdefault(word, []).append(number)

    having = defaultdict(set)
    for text, number in numbers.items():
        for term in terms_in(text):
            having[term].add(number)
    families = _families(having, readings)
    senses = [sorted(set().union(*(having.get(form, ()) for form in forms))) for forms in families.values()]

    arrays: list[Iterable[int]] = [
        [FORMAT, len(numbers)],
        "".join(f" {' '.join(sorted(forms))} \n" for forms in families.values()).encode(),
        map(len, senses),
        [later - earlier for numbered in senses for earlier, later in pairwise([0, *numbered])],
    ]
    for by_word in listed.values():
        ordered = sorted(by_word, key=len)
        arrays += [
            "\n".join(ordered).encode(),
            [len(by_word[word]) for word in ordered],
            [number for word in ordered for number in by_word[word]],
        ]
    return pack(arrays)
