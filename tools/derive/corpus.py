"""The English that WordNet holds, as weighted runs of words: definitions, examples and phrases."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tools.derive.inflection import Reading
from tools.derive.wordnet import WordNet

EDGE = ""
# Examples and set phrases sound like people; definitions sound like a dictionary.
DEFINITION, EXAMPLE, PHRASE = 0.5, 4.0, 4.0
_TOKEN = re.compile(r"[a-z0-9]+|[^\sa-z0-9-]")
_OWNERS = ("his", "her", "their", "its", "my", "your")


class Run(NamedTuple):
    """Words between two `EDGE`s, which also stand for punctuation. A phrase is no whole sentence."""

    words: list[str]
    weight: float
    is_phrase: bool = False


def _words(text: str) -> list[str]:
    tokens = _TOKEN.findall(text.lower().replace("'", "").replace("_", " "))
    return [EDGE, *(token if token.isalnum() else EDGE for token in tokens), EDGE]


def _phrases(wordnet: WordNet, readings: Mapping[str, list[Reading]]) -> Iterator[tuple[list[str], float]]:
    """WordNet's entries of several words, and their inflections: take off, took off."""
    forms = defaultdict(list)
    for word, word_readings in readings.items():
        for base, part, inflection in word_readings:
            if inflection:
                forms[base, part].append(word)
    for entry, part in wordnet.senses:
        words = _words(entry)[1:-1]
        if len(words) < 2 or EDGE in words:
            continue
        weight = 1.0 if wordnet.lower_case_senses(entry, part) else 0.3
        versions = [(words, weight)]
        if part == "verb":
            versions += [([form, *words[1:]], weight * 0.5) for form in forms[words[0], part]]
        if part == "noun":
            versions += [([*words[:-1], form], weight * 0.3) for form in forms[words[-1], part]]
        for version, share in versions:
            yield version, share
            if "one's" in entry:
                for owner in _OWNERS:
                    yield [owner if word == "ones" else word for word in version], share * 0.5


def read_runs(wordnet: WordNet, readings: Mapping[str, list[Reading]]) -> list[Run]:
    runs = [Run(_words(synset.definition), DEFINITION) for synset in wordnet.synsets]
    runs += [Run(_words(example), EXAMPLE) for synset in wordnet.synsets for example in synset.examples]
    runs += [Run([EDGE, *words, EDGE], PHRASE * share, True) for words, share in _phrases(wordnet, readings)]
    return runs
