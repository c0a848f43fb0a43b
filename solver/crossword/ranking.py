"""A clue's evidence, weighed: the score of each word that fits, and the reason for it.

A word scores what its best sense does, and what speaks for the word itself. Most of that is in *columns*, which have a
byte for each sense or word, and a score for each value of the byte. So all can be scored roughly at once.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from solver.crossword import lanes
from solver.crossword.candidates import DEAREST, PHRASE, WRITINGS, Candidates
from solver.crossword.clue import Clue
from solver.crossword.evidence import Sign, by_target, reason_from, totals_of
from solver.crossword.meaning import scores_of_kinds, shares_of, signs_of_senses
from solver.crossword.thesaurus import Thesaurus
from solver.crossword.weights import Weights
from solver.crossword.wording import signs_of_words
from solver.english.knowledge import English
from solver.index import masks

# In standard deviations. Among so many senses, some are nearly this near to any clue.
_VERY_NEAR = 3.5
# Setters want words that are known, and below this cost in nats care less how well.
_WELL_KNOWN = 14
# So many rows are scored in full, beside a few for each answer that is wanted.
_SHORTLIST, _FOR_EACH = 400, 8


class _Column(NamedTuple):
    values: bytes
    scores: Sequence[float]

    @property
    def spread(self) -> float:
        return max(self.scores) - min(self.scores)

    def in_steps(self, step: float) -> bytes:
        least = min(self.scores)
        return self.values.translate(bytes([round((score - least) / step) for score in self.scores]).ljust(256))


def _roughly(columns: Sequence[_Column], signs: Mapping[int, float], step: float) -> bytearray:
    """Signs that speak against a word are left for its full score."""
    total = bytearray(lanes.added((column.in_steps(step) for column in columns), len(columns[0].values)))
    for target, score in signs.items():
        if score > 0:
            total[target] += round(score / step)
    return total


class Evidence:
    """What a clue says of the senses, for words of any length."""

    def __init__(self, clue: Clue, thesaurus: Thesaurus, english: English) -> None:
        self.clue, self.thesaurus, self.english = clue, thesaurus, english
        self.shares = shares_of(clue.words, english.commonness)
        terms = {word: term for word in clue.words if (term := thesaurus.entry(word).term) is not None}
        self.terms = set(terms.values())
        self.near = thesaurus.nearness.to((terms[word], share) for word, share in self.shares.items() if word in terms)
        self.signs = list(signs_of_senses(clue, self.shares, thesaurus))

    def signs_of(self, candidates: Candidates, fits: int) -> list[Sign]:
        return list(signs_of_words(self.clue, self.shares, candidates, fits, self.english))


class Ranking:
    """Of the words of one length. `signs` are those that point to these words, and not to senses."""

    def __init__(self, evidence: Evidence, candidates: Candidates, signs: Sequence[Sign], weights: Weights) -> None:
        self._evidence, self._candidates, self._weights = evidence, candidates, weights
        self._signs = by_target(signs)
        self._by_sense, self._by_word = totals_of(evidence.signs, weights), totals_of(signs, weights)
        near, length = evidence.near, candidates.shelf.length
        by_nearness = [weights.near * one + weights.very_near * max(0, one - _VERY_NEAR) for one in near.meanings]
        by_kind = [*scores_of_kinds(evidence.clue, evidence.thesaurus, weights), 0]
        costs = map(evidence.english.commonness.cost_of_mark, range(256))
        by_mark = [weights.rating * -cost + weights.well_known * max(0, _WELL_KNOWN - cost) for cost in costs]
        self._senses, self._kinds = _Column(near.senses, by_nearness), _Column(candidates.row_kinds, by_kind)
        self._words = [
            _Column(candidates.terms_of_words(near.terms), [weights.near_word * one for one in near.meanings]),
            _Column(candidates.marks, by_mark),
            _Column(candidates.writing, [weights.phrase * (writing == PHRASE) for writing in WRITINGS]),
            # A grid needs cheap letters and vowels.
            _Column(candidates.values, [weights.tile_values * total for total in range(DEAREST * length + 1)]),
            _Column(candidates.vowels, [weights.vowels * total for total in range(length + 1)]),
        ]

    def _best_sense(self, place: int) -> tuple[float, int]:
        (nearness, by_nearness), by_kind, by_signs = self._senses, self._kinds.scores, self._by_sense
        rows = self._candidates.rows_of(place)
        return max(
            (by_nearness[nearness[sense]] + by_kind[kind] + by_signs.get(sense, 0), sense) for sense, kind in rows
        )

    def score(self, place: int) -> float:
        is_in_clue = self._candidates.terms[place] - 1 in self._evidence.terms
        itself = sum(scores[values[place]] for values, scores in self._words) + self._by_word.get(place, 0)
        return self._best_sense(place)[0] + itself + self._weights.repeats * is_in_clue

    def shortlist(self, fits: int, wanted: int) -> Iterable[int]:
        """The places of the words that could be among that many of the best."""
        candidates, size, most = self._candidates, self._candidates.shelf.size, _SHORTLIST + _FOR_EACH * wanted
        if fits.bit_count() <= most:
            return masks.members(fits, size)
        columns = [self._senses, self._kinds, *self._words]
        strongest = sum(max([0, *signs.values()]) for signs in (self._by_sense, self._by_word))
        # Each of the terms may be rounded up, and 0 is kept for the words that do not fit.
        step = (sum(column.spread for column in columns) + strongest) / (250 - len(columns)) or 1
        parts = [
            candidates.senses_of_rows(_roughly([self._senses], self._by_sense, step)),
            self._kinds.in_steps(step),
            candidates.words_of_rows(_roughly(self._words, self._by_word, step) + b"\0"),
            b"\1" * len(candidates.row_places),
        ]
        fitting = candidates.words_of_rows(masks.flags(fits, size) + b"\0")
        rough = lanes.where(fitting, lanes.added(parts, len(fitting)))
        places = {candidates.row_places[row] for row in lanes.highest(rough, most)}
        return sorted(places) if len(places) >= wanted else masks.members(fits, size)

    def reason(self, place: int) -> str:
        """Nothing if the clue does not speak for the word."""
        sense, near = self._best_sense(place)[1], self._evidence.near
        signs = [sign for sign in self._evidence.signs if sense in sign.targets] + self._signs.get(place, [])
        return reason_from(signs, self._weights) or "Near in meaning" * (near.meanings[near.senses[sense]] > _VERY_NEAR)
