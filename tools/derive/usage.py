"""Estimate how much each reading of a word is used: whether routing is more often from route or from rout.

Sphinx's model counts spellings, and not readings. But a base's other forms give it away: routed, routes and route are
far commoner than routs and rout. So each spelling's count is shared among its readings by how much their bases are
used, and each base's use is added up from its shares, in turn until they settle (expectation maximisation).
"""

from collections import defaultdict
from collections.abc import Mapping
from math import exp
from pathlib import Path

from tools.derive.inflection import Reading
from tools.derive.scowl import read_levels
from tools.derive.sphinx import Model
from tools.derive.vocabulary import EVERYDAY_LEVEL
from tools.derive.wordnet import WordNet

# Roughly how much of a word's use each inflection takes.
_SHARES = {
    "noun": {"": 0.75, "s": 0.25, "ed": 0.0},
    "verb": {"": 0.35, "s": 0.1, "ed": 0.4, "ing": 0.15},
    "adj": {"": 0.95, "er": 0.03},
    "adv": {"": 1.0, "er": 0.05},
}
_ROUNDS = 10
# What WordNet's own guess is worth, in uses of the model's rarest word. It decides for words that the model lacks.
_GUESS = 10
# A base's uses are scaled up for the forms that cannot be counted, but as if at least this share of them could.
_LEAST_SEEN = 0.25
# Most words were never met in the tagged texts, so each of a word's senses counts as this many uses too.
_USES_PER_SENSE = 0.3
# The model's evidence counts as this many of WordNet's tagged uses, so it decides only where those are few.
_WORTH = 5
# Keeps a reading that nothing speaks for from a division by zero.
_TRACE = 1e-9


def _inflection_share(reading: Reading) -> float:
    return _SHARES[reading.part][reading.inflection]


def likelihood(reading: Reading, wordnet: WordNet) -> float:
    """Return how much a reading is used by WordNet's evidence alone, in uses in its tagged texts."""
    uses = wordnet.uses[reading.entry] + _USES_PER_SENSE * len(wordnet.lower_case_senses(*reading.entry))
    return uses * _inflection_share(reading)


def read_probabilities(model: Model, scowl: Path) -> dict[str, float]:
    """Return each spelling's probability. The model has no capitals, so a rare word that is a name too has none."""
    everyday = {word for word, level in read_levels(scowl, "words").items() if level <= EVERYDAY_LEVEL}
    names = {name.lower() for name in read_levels(scowl, "upper", "proper-names", "abbreviations")} - everyday
    return {
        word: exp(chance)
        for word, chance in zip(model.words, model.log_probabilities, strict=True)
        if word not in names
    }


class Usage:
    """How each spelling's uses divide among its readings.

    `probabilities` is by spelling. The words in `ignored` are function words, which owe theirs to no reading.
    """

    def __init__(
        self,
        wordnet: WordNet,
        readings: Mapping[str, list[Reading]],
        probabilities: Mapping[str, float],
        ignored: set[str],
    ) -> None:
        self._wordnet = wordnet
        self._readings = readings
        guesses = {
            reading: likelihood(reading, wordnet) for word_readings in readings.values() for reading in word_readings
        }
        rarest = min(probabilities.values())
        counts = {
            word: probabilities[word] / rarest for word in readings if word in probabilities and word not in ignored
        }
        # A base whose own spelling is ignored is judged by its other forms.
        seen = {(base, part): 1 - _SHARES[part][""] * (base in ignored) for base, part, _ in guesses}
        self._weights = guesses
        for _ in range(_ROUNDS):
            uses: defaultdict[tuple[str, str], float] = defaultdict(float)
            for word, count in counts.items():
                for reading, fraction in self._fractions(word).items():
                    uses[reading.entry] += count * fraction
            self._weights = {
                reading: uses[reading.entry] / max(seen[reading.entry], _LEAST_SEEN) * _inflection_share(reading)
                + _GUESS * guess
                for reading, guess in guesses.items()
            }

    def _fractions(self, word: str) -> dict[Reading, float]:
        """Return the fraction of a spelling's uses that each of its readings has."""
        weights = {reading: self._weights[reading] + _TRACE for reading in self._readings[word]}
        total = sum(weights.values())
        return {reading: weight / total for reading, weight in weights.items()}

    def of(self, word: str, reading: Reading) -> float:
        """Return a weight by which one reading of a word can be ranked against its others."""
        return self._wordnet.uses[reading.entry] * _inflection_share(reading) + _WORTH * self._fractions(word)[reading]
