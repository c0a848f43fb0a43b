"""Which of a word's senses people use most."""

from math import log
from pathlib import Path

from tools.derive.wordnet import ANIMALS, PEOPLE, Synset, WordNet

CLOSENESS = Path(__file__).with_name("closeness.txt")
"""Each line is a word, its part of speech, and a number for each of its senses in WordNet's order."""
# All in closeness's units. WordNet's first sense keeps its place unless another is clearly nearer.
_FIRST = 8
_PER_LOG_USE = 25
_FIGURATIVE = 15


class SenseOrder:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        lines = map(str.split, CLOSENESS.read_text("utf-8").splitlines())
        self._closeness = {(word, part): list(map(int, numbers)) for word, part, *numbers in lines}

    def usual_first(self, word: str, part: str, senses: list[Synset]) -> list[Synset]:
        """`senses` are some of the word's own."""
        if len(senses) < 2:
            return senses
        every = self._wordnet.lower_case_senses(word, part)
        closeness = {sense.offset: near for sense, near in zip(every, self._closeness[word, part], strict=True)}
        uses = {sense.offset: self._wordnet.sense_uses[word, part, sense.offset] for sense in every}
        # An ostrich is a bird before it is a person. But an angler or a skipper is named for what the person does.
        is_animal = any(sense.topic == ANIMALS for sense in every) and not word.endswith(("er", "or"))

        def weight(sense: Synset) -> float:
            tagged = _PER_LOG_USE * log(1 + uses[sense.offset])
            is_figurative = is_animal and sense.topic == PEOPLE
            return closeness[sense.offset] + tagged + _FIRST * (sense == senses[0]) - _FIGURATIVE * is_figurative

        return sorted(senses, key=weight, reverse=True)
