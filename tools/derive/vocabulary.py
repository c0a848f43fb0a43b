"""Decide which words get a rating, how often each is used, and which only phrases may use.

A word's *rating* is how common it is, on a logarithmic scale. Its *level* is SCOWL's, in which lower is commoner.
"""

import re
from collections import defaultdict
from math import exp, log
from pathlib import Path

from solver.english.commonness import FORMAT, STEPS
from tools.derive.corpus import read_runs
from tools.derive.inflection import Inflector
from tools.derive.labels import read_words
from tools.derive.scowl import UNLISTED_LEVEL, read_levels
from tools.derive.sphinx import Model
from tools.derive.wordnet import WordNet

EVERYDAY_LEVEL = 50
_HIGHEST_LEVEL = 70
_COMMONEST_LEVEL = 10
# The levels that a name is given: the first if SCOWL has it as barely everyday, and the second if as commoner.
_NAME_LEVEL = 55
_COMMON_NAME_LEVEL = 35
# The corpus's phrases are inflected only with forms up to this level.
_CORPUS_LEVEL = 60
# Uses are counted in this many words of talk. Sphinx's model has no capitals, so a word that is also a name, and not
# an everyday one, is credited with only a share of them.
_TALK = 100_000_000
_NAME_SHARE = 0.15
# Uses credited to a word for its SCOWL level alone, as the model lacks many rare words.
_LEVEL_USES = {10: 120, 20: 36, 35: 9, 40: 4, 50: 1.5, 55: 0.7, 60: 0.5, 70: 0.2}
_UNLISTED_USES = 0.05
# The model's other words, which are mostly names, are kept from this many uses up, for puns to play on.
_LEAST_USES = 20


def bare(spelling: str) -> str:
    """Return a spelling as it is played: in lower case, with no apostrophe."""
    return spelling.lower().replace("'", "")


class Vocabulary:
    """The words that get a rating. `ordered` has them with the commonest first, and `uses` how often each is said."""

    def __init__(self, wordnet: WordNet, inflector: Inflector, scowl: Path, model: Model, dictionary: set[str]) -> None:
        probabilities = zip(model.words, model.log_probabilities, strict=True)
        spoken = {word: _TALK * exp(probability) for word, probability in probabilities}
        levels = _ordinary_levels(scowl)
        self.everyday = {word for word, level in levels.items() if level <= EVERYDAY_LEVEL}
        self.spellings = {"a": "a", "i": "I"}
        """How to write each word that only phrases may use, with its capital or its apostrophe."""
        levels |= {"a": _COMMONEST_LEVEL, "i": _COMMONEST_LEVEL}
        self.names: set[str] = set()
        self._add_names(scowl, levels)
        self._add_apostrophes(_possessives(wordnet, spoken, self.everyday) | _contractions(scowl), levels)

        usable = dictionary | set(levels)
        self.uses = self._count_uses(scowl, spoken, levels, usable)
        readings = inflector.readings(wordnet.bases())
        self.readings = {word: readings.get(word, []) for word in sorted(usable)}
        in_corpus = [word for word in self.readings if levels.get(word, UNLISTED_LEVEL) <= _CORPUS_LEVEL]
        self.runs = read_runs(wordnet, {word: self.readings[word] for word in in_corpus})
        self.ordered = sorted(self.uses, key=lambda word: (-self.rating(word), word not in self.everyday, word))

    def _add_names(self, scowl: Path, levels: dict[str, int]) -> None:
        """Add the everyday names that are not also everyday words to `names`, `spellings` and `levels`."""
        for name, level in read_levels(scowl, "upper", "proper-names").items():
            word = name.lower()
            if level <= EVERYDAY_LEVEL and re.fullmatch("[A-Z][a-z]{2,}", name) and word not in self.everyday:
                self.names.add(word)
                self.spellings[word] = name
                levels[word] = _NAME_LEVEL if level == EVERYDAY_LEVEL else _COMMON_NAME_LEVEL

    def _add_apostrophes(self, with_apostrophes: dict[str, int], levels: dict[str, int]) -> None:
        """Add each spelling that is commoner with its apostrophe than without to `spellings` and `levels`."""
        for spelling, level in with_apostrophes.items():
            word = bare(spelling)
            # Were and well are commoner without the apostrophe; cant and wont are not.
            if level < levels.get(word, UNLISTED_LEVEL):
                self.spellings[word] = spelling
                levels[word] = level
                self.names.discard(word)

    def _count_uses(
        self, scowl: Path, spoken: dict[str, float], levels: dict[str, int], usable: set[str]
    ) -> dict[str, float]:
        """Return the uses of each word that gets a rating: those in talk, and those for its level."""
        talk: defaultdict[str, float] = defaultdict(float)
        for spelling, count in spoken.items():
            if re.fullmatch("[a-z']+", spelling):
                talk[bare(spelling)] += count
        capitalised = {name.lower() for name in read_levels(scowl, "upper", "proper-names")} - self.everyday
        uses = {}
        for word in sorted({*levels, *talk}):
            if word in usable or (spoken.get(word, 0) >= _LEAST_USES and len(word) > 1):
                is_name = word in self.names or (word in capitalised and word not in self.spellings)
                share = _NAME_SHARE if is_name else 1
                for_level = _LEVEL_USES.get(levels.get(word, UNLISTED_LEVEL), _UNLISTED_USES)
                uses[word] = talk.get(word, 0) * share + for_level
        return uses

    def rating(self, word: str) -> int:
        """Return how common a word is, from 1 up. Raise a KeyError if it is not in `uses`."""
        return max(1, round(STEPS * log(self.uses[word] / _UNLISTED_USES)))

    def commonness(self) -> dict[str, object]:
        """Return the content of commonness.json."""
        groups: dict[tuple[int, bool], list[str]] = {}
        for word in self.ordered:
            groups.setdefault((self.rating(word), word in self.everyday), []).append(word)
        return {
            "format": FORMAT,
            "nats": round(log(sum(self.uses.values()) / _UNLISTED_USES), 2),
            "groups": [[*marks, " ".join(words)] for marks, words in groups.items()],
            "spellings": dict(sorted(self.spellings.items())),
        }


def _ordinary_levels(scowl: Path) -> dict[str, int]:
    """Return the level of each word in lower case that is not too rare, with the labelled additions as everyday."""
    levels = {
        word: level
        for word, level in read_levels(scowl, "words").items()
        if level <= _HIGHEST_LEVEL and re.fullmatch("[a-z]{2,}", word)
    }
    for word in read_words("additions.txt")["everyday"]:
        levels[word] = min(levels.get(word, EVERYDAY_LEVEL), EVERYDAY_LEVEL)
    return levels


def _contractions(scowl: Path) -> dict[str, int]:
    """Return the everyday contractions, such as can't, with their levels."""
    return {word: level for word, level in read_levels(scowl, "contractions").items() if level <= EVERYDAY_LEVEL}


def _possessives(wordnet: WordNet, spoken: dict[str, float], everyday: set[str]) -> dict[str, int]:
    """Return the possessives that are kept, each with a level.

    They are those in set phrases, as in child's play, those often said, and the short forms that SCOWL files with them.
    """
    owners = {owner for entry, _ in wordnet.senses for owner in re.findall(r"([a-z]+)'s_", entry)} & everyday
    owners |= {
        owner for owner in everyday if spoken.get(f"{owner}'s", 0) >= _LEAST_USES and f"{owner}s" not in everyday
    }
    owners |= {"he", "she", "that", "there", "here", "what", "where", "who"}
    return {f"{owner}'s": _NAME_LEVEL for owner in sorted(owners)}
