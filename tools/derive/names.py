"""WordNet's names and phrases, for crosswords."""

import re
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from tools.derive.offensive import is_slur
from tools.derive.wordnet import ANIMALS, PLANTS, Synset, WordNet

_WRITTEN = re.compile(r"[A-Za-z][A-Za-z_.'-]+")
_RANK = re.compile(r"(sub|super)?(genus|family|order|class|phylum|division|kingdom|tribe)_[A-Z]")
_SHORTEST, _LONGEST = 3, 25


class Name(NamedTuple):
    text: str
    part: str
    sense: Synset


def _is_latin(written: str, sense: Synset, words: Collection[str]) -> bool:
    """Whether it is a scientific name, which no puzzle asks for."""
    if sense.topic not in (ANIMALS, PLANTS):
        return False
    first, *rest = written.split("_")
    is_species = first.istitle() and any(word.isalpha() and word.islower() and word not in words for word in rest)
    return is_species or any(map(_RANK.match, sense.words))


def read_names(wordnet: WordNet, words: Collection[str], offensive: Collection[str]) -> dict[str, list[Name]]:
    """By their letters run together, the most used first. `words` are ordinary English."""
    names = defaultdict(list)
    for (entry, part), senses in sorted(wordnet.senses.items(), key=lambda item: -wordnet.uses[item[0]]):
        letters = re.sub("[^a-z]", "", entry)
        for sense in senses:
            written = next(word for word in sense.words if word.lower() == entry)
            is_wanted = written != letters and _WRITTEN.fullmatch(written) and _SHORTEST <= len(letters) <= _LONGEST
            # In lower case only, so that Moby Dick stays.
            is_rude = is_slur(sense) or any(word in offensive for word in re.split("[_-]", written))
            if is_wanted and not is_rude and not _is_latin(written, sense, words):
                names[letters].append(Name(written.replace("_", " "), part, sense))
    return dict(sorted(names.items()))
