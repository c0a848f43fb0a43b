"""This matches a clue with the *descriptions*, which are model-written notes of what each common answer is known for.

A description is a few words, such as "Lyft rival", or a saying or title with a gap where the answer goes. Each has a
number as a *sense*, and answers that have the same description share that sense. thesaurus.py defines *sense* and
*term*, and telling.py how much a word *tells*. The file's arrays, which thesaurus.py places, are:

    texts       a description a line, those with a gap first
    sizes       for each description, how much its words tell in all, in `SIZE_STEPS` to a nat
    using       a table, by term, of the descriptions that have it
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from solver.crossword.clue import Gap, spoken_words
from solver.crossword.evidence import Signal
from solver.crossword.telling import information
from solver.english.commonness import Commonness
from solver.english.tables import Table

GAP = "___"
SIZE_STEPS = 4
# Any word beside a gap tells this much at least, in nats, as a saying may have nothing but words such as "a".
_LEAST_INFORMATION = 1.5
# Matches are grouped in so many levels of strength, as one signal for each description would be slow.
_LEVELS = 8


class _Saying(NamedTuple):
    """A description that has a gap: its sense, and its words on each side, counted outwards from the gap."""

    sense: int
    before: list[str]
    after: list[str]


def _in_levels(evidence: str, strengths: Mapping[int, float]) -> Iterator[Signal]:
    """Yield signals that give each sense about its strength, which is from 0 to 1."""
    by_level = defaultdict(set)
    for sense, strength in strengths.items():
        by_level[round(strength * _LEVELS)].add(sense)
    yield from (Signal(evidence, level / _LEVELS, senses, "") for level, senses in by_level.items() if level)


def _shared_start(one: Sequence[str], other: Sequence[str]) -> list[str]:
    """Return the words with which two runs of words both begin."""
    return [word for word, _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))]


class Descriptions:
    """The descriptions, made from the file's next arrays. They are the senses from `first` on."""

    def __init__(self, arrays: Iterator[Sequence[int]], first: int) -> None:
        self.first = first
        self._texts = bytes(next(arrays)).decode().split("\n")
        self._sizes = next(arrays)
        self._using = Table(arrays)

    def text_of(self, sense: int) -> str:
        """Return a sense's description, or "" if it is not one."""
        return self._texts[sense - self.first] if 0 <= sense - self.first < len(self._texts) else ""

    def using(self, term: int) -> Sequence[int]:
        """Return the senses of the descriptions that have a term."""
        return self._using.columns(term)

    def word_signals(self, words: Iterable[tuple[int, float, float]]) -> Iterator[Signal]:
        """Yield the signals for the descriptions that share words with a clue.

        Each of the clue's `words` is its term, its share of the clue's meaning, and how much it tells in nats.
        `described` is the share of the clue that a description has. `described_alike` is that, times the share of the
        description that the clue has.
        """
        of_clue: defaultdict[int, float] = defaultdict(float)
        shared_nats: defaultdict[int, float] = defaultdict(float)
        for term, share, nats in words:
            for sense in self.using(term):
                of_clue[sense] += share
                shared_nats[sense] += nats
        of_both = {
            sense: share * min(1, shared_nats[sense] * SIZE_STEPS / (self._sizes[sense - self.first] or 1))
            for sense, share in of_clue.items()
        }
        yield from _in_levels("described", of_clue)
        yield from _in_levels("described_alike", of_both)

    @cached_property
    def _gapped(self) -> str:
        """The descriptions that have a gap, a line each, in lower case and with no punctuation but the gap."""
        text = "\n".join(takewhile(lambda text: GAP in text, self._texts)).lower()
        return re.sub(r"[^\w\n]+", " ", re.sub(r"['’.]", "", text))

    def _sayings_beside(self, gap: Gap) -> Iterator[_Saying]:
        """Yield the sayings that have the clue's word just before their gap, or just after it. One may come twice."""
        text = self._gapped
        for sought in (*(f"{word} {GAP}" for word in gap.before[-1:]), *(f"{GAP} {word}" for word in gap.after[:1])):
            line_number = counted_to = 0
            for found in re.finditer(re.escape(sought), text):
                line_number += text.count("\n", counted_to, found.start())
                counted_to = found.start()
                before, _, after = self._texts[line_number].partition(GAP)
                yield _Saying(self.first + line_number, spoken_words(before)[::-1], spoken_words(after))

    def gap_signals(self, gap: Gap, commonness: Commonness) -> Iterator[Signal]:
        """Yield the signals for the sayings whose words beside the gap are the clue's.

        A saying's strength is the geometric mean of two shares: what those words tell of the clue, and of the saying.
        """

        def nats(words: list[str]) -> float:
            return sum(max(_LEAST_INFORMATION, information(word, commonness)) for word in words)

        in_clue = nats(gap.before + gap.after)
        strengths = {}
        for sense, before, after in self._sayings_beside(gap):
            if shared := nats(_shared_start(before, gap.before[::-1]) + _shared_start(after, gap.after)):
                strengths[sense] = shared / in_clue * shared / nats(before + after)
        yield from _in_levels("saying", {sense: strength**0.5 for sense, strength in strengths.items()})
