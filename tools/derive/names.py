"""Choose the names and phrases in WordNet that a crossword may have for answers."""

import re
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from tools.derive.offensive import is_slur
from tools.derive.wordnet import ANIMALS, PLANTS, Synset, WordNet

_WRITTEN = re.compile(r"[A-Za-z][A-Za-z_.'-]+")
_TAXONOMIC_RANK = re.compile(r"(sub|super)?(genus|family|order|class|phylum|division|kingdom|tribe)_[A-Z]")
_SHORTEST = 3
_LONGEST = 25


class Name(NamedTuple):
    """One sense of a name or a phrase. `text` has its capitals and spaces."""

    text: str
    part: str
    sense: Synset


def _is_latin(written: str, sense: Synset, words: Collection[str]) -> bool:
    """Return whether a name is a scientific one, which no puzzle asks for."""
    if sense.topic not in (ANIMALS, PLANTS):
        return False
    first, *rest = written.split("_")
    is_species = first.istitle() and any(word.isalpha() and word.islower() and word not in words for word in rest)
    return is_species or any(map(_TAXONOMIC_RANK.match, sense.words))


def read_names(wordnet: WordNet, words: Collection[str], offensive: Collection[str]) -> dict[str, list[Name]]:
    """Return the names and phrases by their letters run together, each list with the most used first.

    `words` are those of ordinary English.
    """
    names = defaultdict(list)
    for base, part in sorted(wordnet.senses, key=lambda entry: -wordnet.uses[entry]):
        letters = re.sub("[^a-z]", "", base)
        for sense in wordnet.senses[base, part]:
            written = next(word for word in sense.words if word.lower() == base)
            is_wanted = written != letters and _WRITTEN.fullmatch(written) and _SHORTEST <= len(letters) <= _LONGEST
            # In lower case only, so that Moby Dick stays.
            is_rude = is_slur(sense) or any(word in offensive for word in re.split("[_-]", written))
            if is_wanted and not is_rude and not _is_latin(written, sense, words):
                names[letters].append(Name(written.replace("_", " "), part, sense))
    return dict(sorted(names.items()))
