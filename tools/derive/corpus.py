"""Gather the English that WordNet holds into a corpus: its definitions, examples and phrases, as weighted runs of
words.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tools.derive.inflection import Reading
from tools.derive.wordnet import WordNet

EDGE = ""
# Examples and set phrases sound like people; definitions sound like a dictionary.
DEFINITION = 0.5
EXAMPLE = 4.0
PHRASE = 4.0
# A phrase counts for this share of its weight if it is a name, or is inflected, or has an owner in place of "one's".
_NAME_SHARE = 0.3
_VERB_FORM_SHARE = 0.5
_PLURAL_SHARE = 0.3
_OWNER_SHARE = 0.5
_TOKEN = re.compile(r"[a-z0-9]+|[^\sa-z0-9-]")
_OWNERS = ("his", "her", "their", "its", "my", "your")


class Run(NamedTuple):
    """Words between two `EDGE`s, which also stand for punctuation. A phrase is no whole sentence."""

    words: list[str]
    weight: float
    is_phrase: bool = False


def _words(text: str) -> list[str]:
    """Return a text's words in lower case, with an `EDGE` at each end and for each mark of punctuation."""
    tokens = _TOKEN.findall(text.lower().replace("'", "").replace("_", " "))
    return [EDGE, *(token if token.isalnum() else EDGE for token in tokens), EDGE]


def _phrases(wordnet: WordNet, readings: Mapping[str, list[Reading]]) -> Iterator[tuple[list[str], float]]:
    """Yield WordNet's entries of several words and their inflections (take off, took off), each with its weight."""
    forms = defaultdict(list)
    for word, word_readings in readings.items():
        for base, part, inflection in word_readings:
            if inflection:
                forms[base, part].append(word)
    for entry, part in wordnet.senses:
        words = _words(entry)[1:-1]
        if len(words) < 2 or EDGE in words:
            continue
        weight = 1.0 if wordnet.lower_case_senses(entry, part) else _NAME_SHARE
        versions = [(words, weight)]
        if part == "verb":
            versions += [([form, *words[1:]], weight * _VERB_FORM_SHARE) for form in forms[words[0], part]]
        if part == "noun":
            versions += [([*words[:-1], form], weight * _PLURAL_SHARE) for form in forms[words[-1], part]]
        for version, share in versions:
            yield version, share
            if "one's" in entry:
                for owner in _OWNERS:
                    yield [owner if word == "ones" else word for word in version], share * _OWNER_SHARE


def read_runs(wordnet: WordNet, readings: Mapping[str, list[Reading]]) -> list[Run]:
    """Return the whole corpus. `readings` has the forms with which phrases are inflected."""
    runs = [Run(_words(synset.definition), DEFINITION) for synset in wordnet.synsets]
    runs += [Run(_words(example), EXAMPLE) for synset in wordnet.synsets for example in synset.examples]
    runs += [Run([EDGE, *words, EDGE], PHRASE * share, True) for words, share in _phrases(wordnet, readings)]
    return runs
