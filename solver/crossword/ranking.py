"""This weighs a clue's evidence, to give the score of each word that fits and the reason for it.

A word scores what its best sense does, and what speaks for the word itself. Most of that is in *columns*, which have a
byte for each sense or word, and a score for each value of the byte. So all can be scored roughly at once.

A *sense* is one meaning, and a *row* is one sense of one word, whose *kind* says what sort of sense it is. A *term* is
the thesaurus's number for a word with all its forms. A *signal* is one piece of evidence for some senses or words.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from solver.crossword import lanes
from solver.crossword.clue import ParsedClue
from solver.crossword.evidence import Signal, by_target, reason_from, totals_of
from solver.crossword.facts import ShelfFacts
from solver.crossword.meaning import description_signals, scores_of_kinds, sense_signals
from solver.crossword.telling import shares_of
from solver.crossword.thesaurus import TOP_TIER, Thesaurus
from solver.crossword.weights import ClueWeights
from solver.crossword.wording import describing_signal, wording_signals
from solver.english.knowledge import English
from solver.index import masks

# In standard deviations. Among so many senses, some are nearly this near to any clue.
_VERY_NEAR = 3.5
# Setters want words that are known, and below this cost in nats care less how well.
_WELL_KNOWN = 14
# So many rows are scored in full, beside a few for each answer that is wanted.
_SHORTLIST = 400
_ROWS_PER_ANSWER = 8
# A rough score must fit in a byte, with room for the signals' rounding and for the 1 that every row is given.
_ROUGH_STEPS = 250


class _ScoredColumn(NamedTuple):
    """A byte for each sense, row or word, and the score that each value of the byte stands for."""

    values: bytes
    scores: Sequence[float]

    @property
    def score_range(self) -> float:
        """The highest score less the lowest."""
        return max(self.scores) - min(self.scores)

    def in_steps(self, step: float) -> bytes:
        """Return each score as a byte: how many steps of this size it is above the lowest."""
        lowest = min(self.scores)
        return self.values.translate(bytes([round((score - lowest) / step) for score in self.scores]).ljust(256))


def _roughly(columns: Sequence[_ScoredColumn], signals: Mapping[int, float], step: float) -> bytearray:
    """Return the sum of the columns and the signals, in steps. Signals against a word are left for its full score."""
    total = bytearray(lanes.added((column.in_steps(step) for column in columns), len(columns[0].values)))
    for target, score in signals.items():
        if score > 0:
            total[target] += round(score / step)
    return total


class ClueEvidence:
    """What a clue says of the senses, for words of any length."""

    def __init__(self, clue: ParsedClue, thesaurus: Thesaurus, english: English) -> None:
        self.clue = clue
        self.thesaurus = thesaurus
        self.english = english
        self.shares = shares_of(clue.words, english.commonness)
        """How much each of the clue's words counts for."""
        terms = {word: term for word in clue.words if (term := thesaurus.entry(word).term) is not None}
        self.terms = set(terms.values())
        """The terms of the clue's own words, which an answer seldom repeats."""
        self.near = thesaurus.nearness.to((terms[word], share) for word, share in self.shares.items() if word in terms)
        self.signals = [
            *sense_signals(clue, self.shares, thesaurus),
            *description_signals(clue, self.shares, thesaurus, english.commonness),
        ]
        self._senses_with = {
            word: {*thesaurus.descriptions.using(terms[word]), *thesaurus.defining.columns(terms[word])}
            for word in self.shares
            if word in terms
        }
        """For each telling word, the senses whose description or definition has it."""

    def words_in(self, senses: Sequence[int]) -> list[str]:
        """Return the clue's telling words that the description or definition of any of these senses has."""
        return [word for word, having in self._senses_with.items() if not having.isdisjoint(senses)]

    @property
    def across_one_sense(self) -> list[Signal]:
        """Signals that give each sense the part of `described_across` that it would earn alone, for a rough score."""
        return [
            Signal("described_across", self.shares[word], senses, word) for word, senses in self._senses_with.items()
        ]

    def word_signals(self, facts: ShelfFacts, fits: int) -> list[Signal]:
        """Return the signals that point to words of one length, and not to senses."""
        return [
            *wording_signals(self.clue, self.shares, facts, fits, self.english),
            describing_signal(self.clue, facts, self.thesaurus),
        ]


class ClueRanking:
    """Scores the words of one length for a clue. `signals` are those that point to these words, and not to senses."""

    def __init__(
        self, evidence: ClueEvidence, facts: ShelfFacts, signals: Sequence[Signal], weights: ClueWeights
    ) -> None:
        self._evidence = evidence
        self._facts = facts
        self._weights = weights
        self._signals = by_target(signals)
        self._by_sense = totals_of(evidence.signals, weights)
        self._by_word = totals_of(signals, weights)
        near = evidence.near
        by_nearness = [
            weights.near * deviation + weights.very_near * max(0, deviation - _VERY_NEAR)
            for deviation in near.deviations
        ]
        # The last score is for a row that has no kind.
        by_kind = [*scores_of_kinds(evidence.clue, evidence.thesaurus, weights), 0]
        # A word's commonness is stored as one byte, its `mark`.
        costs = map(evidence.english.commonness.cost_of_mark, range(256))
        by_commonness = [weights.rating * -cost + weights.well_known * max(0, _WELL_KNOWN - cost) for cost in costs]
        by_term = [weights.near_word * deviation for deviation in near.deviations]
        self._senses = _ScoredColumn(near.senses, by_nearness)
        self._kinds = _ScoredColumn(facts.row_kinds, by_kind)
        self._words = [
            _ScoredColumn(facts.terms_of_words(near.terms), by_term),
            _ScoredColumn(facts.marks, by_commonness),
            _ScoredColumn(facts.tiers, [weights.tier * tier for tier in range(TOP_TIER + 1)]),
        ]

    def _best_sense(self, rows: Sequence[tuple[int, int]]) -> tuple[float, int]:
        """Return the score of the best of a word's rows, and its sense."""
        nearness, by_nearness = self._senses
        by_kind = self._kinds.scores
        by_signals = self._by_sense
        return max(
            (by_nearness[nearness[sense]] + by_kind[kind] + by_signals.get(sense, 0), sense) for sense, kind in rows
        )

    def score(self, place: int) -> float:
        """Return the word's log odds of being the answer, up to a constant."""
        # A term is stored plus 1, so that 0 can mean none.
        term = self._facts.terms[place] - 1
        is_in_clue = term in self._evidence.terms
        itself = sum(scores[values[place]] for values, scores in self._words) + self._by_word.get(place, 0)
        rows = self._facts.rows_of(place)
        sense_score, _ = self._best_sense(rows)
        used = self._evidence.words_in([sense for sense, _ in rows])
        across = self._weights.described_across * sum(map(self._evidence.shares.__getitem__, used))
        return sense_score + across + itself + self._weights.repeats * is_in_clue

    def shortlist(self, fits: int, wanted: int) -> Iterable[int]:
        """Return the places of the fitting words that could be among the best `wanted`, by their rough scores."""
        facts = self._facts
        size = facts.shelf.size
        most = _SHORTLIST + _ROWS_PER_ANSWER * wanted
        if fits.bit_count() <= most:
            return masks.members(fits, size)
        by_sense = totals_of([*self._evidence.signals, *self._evidence.across_one_sense], self._weights)
        columns = [self._senses, self._kinds, *self._words]
        strongest = sum(max([0, *signals.values()]) for signals in (by_sense, self._by_word))
        # Each column may be rounded up, and 0 is kept for the words that do not fit.
        step = (sum(column.score_range for column in columns) + strongest) / (_ROUGH_STEPS - len(columns)) or 1
        # Each part has a byte for each row, copied from the row's sense or word. The zero byte after a column of words
        # is for the rows of thesaurus words that the shelf lacks.
        parts = [
            facts.senses_of_rows(_roughly([self._senses], by_sense, step)),
            self._kinds.in_steps(step),
            facts.words_of_rows(_roughly(self._words, self._by_word, step) + b"\0"),
            b"\1" * len(facts.row_places),
        ]
        fitting = facts.words_of_rows(masks.flags(fits, size) + b"\0")
        rough = lanes.where(fitting, lanes.added(parts, len(fitting)))
        places = {facts.row_places[row] for row in lanes.highest(rough, most)}
        return sorted(places) if len(places) >= wanted else masks.members(fits, size)

    def reason(self, place: int) -> str:
        """Return why the clue suggests the word, or "" if it does not. The best reason is a description of it."""
        evidence = self._evidence
        rows = self._facts.rows_of(place)
        _, sense = self._best_sense(rows)
        is_near = evidence.near.deviations[evidence.near.senses[sense]] > _VERY_NEAR
        signals = [signal for signal in evidence.signals if sense in signal.targets]
        description = evidence.thesaurus.descriptions.text_of(sense)
        if description and (signals or is_near):
            return description[0].upper() + description[1:]
        signals += self._signals.get(place, [])
        for word in evidence.words_in([sense for sense, _ in rows]):
            signals.append(Signal("described_across", evidence.shares[word], [place], word))
        return reason_from(signals, self._weights) or ("Near in meaning" if is_near else "")
