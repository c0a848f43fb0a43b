"""Order a word's senses by how much people use them.

A sense's *closeness* is how near a sentence encoder puts its definition to the word. closeness.py works that out.
"""

from math import log
from pathlib import Path

from tools.derive.wordnet import ANIMALS, PEOPLE, Synset, WordNet

CLOSENESS = Path(__file__).with_name("closeness.txt")
"""Each line is a word, its part of speech, and a number for each of its senses in WordNet's order."""
# All in closeness's units. WordNet's first sense keeps its place unless another is clearly nearer.
_FIRST_SENSE_BONUS = 8
_PER_LOG_USE = 25
_FIGURATIVE_PENALTY = 15


class SenseOrder:
    """Ranks senses by their closeness, their uses in WordNet's tagged texts, and WordNet's own order."""

    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        lines = map(str.split, CLOSENESS.read_text("utf-8").splitlines())
        self._closeness = {(word, part): list(map(int, numbers)) for word, part, *numbers in lines}

    def usual_first(self, word: str, part: str, senses: list[Synset]) -> list[Synset]:
        """Return `senses`, which are some of the word's own, with the most used first."""
        if len(senses) < 2:
            return senses
        all_senses = self._wordnet.lower_case_senses(word, part)
        closeness = {sense.offset: near for sense, near in zip(all_senses, self._closeness[word, part], strict=True)}
        uses = {sense.offset: self._wordnet.sense_uses[word, part, sense.offset] for sense in all_senses}
        # An ostrich is a bird before it is a person. But an angler or a skipper is named for what the person does.
        is_animal = any(sense.topic == ANIMALS for sense in all_senses) and not word.endswith(("er", "or"))

        def weight(sense: Synset) -> float:
            tagged = _PER_LOG_USE * log(1 + uses[sense.offset])
            is_figurative = is_animal and sense.topic == PEOPLE
            bonus = _FIRST_SENSE_BONUS * (sense == senses[0])
            return closeness[sense.offset] + tagged + bonus - _FIGURATIVE_PENALTY * is_figurative

        return sorted(senses, key=weight, reverse=True)
