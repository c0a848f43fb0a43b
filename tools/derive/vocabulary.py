"""Which words get a rating, how often each is used, and which only phrases may use."""

import re
from collections import defaultdict
from math import exp, log
from pathlib import Path

from solver.english.commonness import FORMAT, STEPS
from tools.derive.corpus import read_runs
from tools.derive.inflection import Inflector
from tools.derive.labels import read_words
from tools.derive.scowl import read_levels
from tools.derive.sphinx import Model
from tools.derive.wordnet import WordNet

EVERYDAY_LEVEL = 50
_HIGHEST_LEVEL = 70
_NAME_LEVEL = 55
# Uses are counted in this many words of talk. Sphinx's model has no capitals, so a word that is also a name, and not
# an everyday one, is credited with only a share of them.
_TALK, _NAME_SHARE = 100_000_000, 0.15
# Uses credited to a word for its SCOWL level alone, as the model lacks many rare words.
_LEVEL_USES = {10: 120, 20: 36, 35: 9, 40: 4, 50: 1.5, 55: 0.7, 60: 0.5, 70: 0.2}
_UNLISTED_USES = 0.05
# The model's other words, which are mostly names, are kept from this many uses up, for puns to play on.
_LEAST_USES = 20


def bare(spelling: str) -> str:
    return spelling.lower().replace("'", "")


class Vocabulary:
    def __init__(self, wordnet: WordNet, inflector: Inflector, scowl: Path, model: Model, dictionary: set[str]) -> None:
        said = {word: _TALK * exp(probability) for word, probability in zip(model.words, model.alone, strict=True)}
        listed = read_levels(scowl, "words")
        levels = {w: n for w, n in listed.items() if n <= _HIGHEST_LEVEL and re.fullmatch("[a-z]{2,}", w)}
        for word in read_words("additions.txt")["everyday"]:
            levels[word] = min(levels.get(word, EVERYDAY_LEVEL), EVERYDAY_LEVEL)
        self.everyday = {word for word, level in levels.items() if level <= EVERYDAY_LEVEL}
        self.spellings = {"a": "a", "i": "I"}
        levels |= {"a": 10, "i": 10}
        self.names = set()
        for name, level in read_levels(scowl, "upper", "proper-names").items():
            word = name.lower()
            if level <= EVERYDAY_LEVEL and re.fullmatch("[A-Z][a-z]{2,}", name) and word not in self.everyday:
                self.names.add(word)
                self.spellings[word] = name
                levels[word] = _NAME_LEVEL if level == EVERYDAY_LEVEL else 35
        for spelling, level in (_possessives(wordnet, said, self.everyday) | _contractions(scowl)).items():
            word = bare(spelling)
            # Were and well are commoner without the apostrophe; cant and wont are not.
            if level < levels.get(word, 100):
                self.spellings[word], levels[word] = spelling, level
                self.names.discard(word)

        talk: defaultdict[str, float] = defaultdict(float)
        for spelling, uses in said.items():
            if re.fullmatch("[a-z']+", spelling):
                talk[bare(spelling)] += uses
        capitalised = {name.lower() for name in read_levels(scowl, "upper", "proper-names")} - self.everyday
        usable = dictionary | set(levels)
        self.uses = {
            word: talk.get(word, 0)
            * (_NAME_SHARE if word in self.names or (word in capitalised and word not in self.spellings) else 1)
            + _LEVEL_USES.get(levels.get(word, 0), _UNLISTED_USES)
            for word in sorted({*levels, *talk})
            if word in usable or (said.get(word, 0) >= _LEAST_USES and len(word) > 1)
        }
        readings = inflector.readings(wordnet.bases())
        self.readings = {word: readings.get(word, []) for word in sorted(usable)}
        self.runs = read_runs(wordnet, {w: r for w, r in self.readings.items() if levels.get(w, 100) <= 60})
        self.ordered = sorted(self.uses, key=lambda word: (-self.rating(word), word not in self.everyday, word))

    def rating(self, word: str) -> int:
        return max(1, round(STEPS * log(self.uses[word] / _UNLISTED_USES)))

    def commonness(self) -> dict[str, object]:
        """The content of commonness.json."""
        groups: dict[tuple[int, bool], list[str]] = {}
        for word in self.ordered:
            groups.setdefault((self.rating(word), word in self.everyday), []).append(word)
        return {
            "format": FORMAT,
            "nats": round(log(sum(self.uses.values()) / _UNLISTED_USES), 2),
            "groups": [[*marks, " ".join(words)] for marks, words in groups.items()],
            "spellings": dict(sorted(self.spellings.items())),
        }


def _contractions(scowl: Path) -> dict[str, int]:
    return {word: level for word, level in read_levels(scowl, "contractions").items() if level <= EVERYDAY_LEVEL}


def _possessives(wordnet: WordNet, said: dict[str, float], everyday: set[str]) -> dict[str, int]:
    """Those in set phrases, as in child's play, those often said, and the short forms that SCOWL files with them."""
    owners = {owner for entry, _ in wordnet.senses for owner in re.findall(r"([a-z]+)'s_", entry)} & everyday
    owners |= {owner for owner in everyday if said.get(f"{owner}'s", 0) >= _LEAST_USES and f"{owner}s" not in everyday}
    owners |= {"he", "she", "that", "there", "here", "what", "where", "who"}
    return {f"{owner}'s": _NAME_LEVEL for owner in sorted(owners)}
