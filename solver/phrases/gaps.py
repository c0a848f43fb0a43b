"""This finds partial answers in which a pun may be coined.

A *gap* is a run of slots that is left unfilled. Real words go in the other slots, and the letters left over may then
make a coined spelling for the gap (see puns/coinages.py).
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from itertools import accumulate, chain, islice, pairwise
from math import lgamma
from typing import NamedTuple

from solver.phrases.candidates import fits_slot
from solver.phrases.fluency import EDGE
from solver.phrases.goals import as_candidates, most_letters, shaped_goals
from solver.phrases.hearing import Pun
from solver.phrases.ranking import Ranking, Wording
from solver.phrases.rules import Pool, Rules
from solver.phrases.vocabulary import Vocabulary
from solver.phrases.walk import walk
from solver.puns.coinages import SHORTEST_COINAGE, Coiner
from solver.tiles.letters import BLANK, without

_MOST_GOALS = 60
# A pun's other words are common ones, so only this many are tried for each slot.
_WORDS_PER_SLOT = 300
# A rough model of a made-up word, in the units of a word's cost. Each letter costs this much.
_LETTER_COST = 2.6
# Letters with more orders are likelier to have a good one, but most orders cannot be said, so they count for a third.
_ORDERS_DIVISOR = 3
# About this share of English letters are vowels, and each vowel too many or too few has a cost.
_USUAL_VOWEL_SHARE = 0.4
_ODD_VOWEL_COST = 1.2
# The lengths of the real words that a coinage may hold.
_REAL_WORD_LENGTHS = range(2, 9)
_VOWELS = frozenset("aeiouy")


class Gapped(NamedTuple):
    """A partial answer: real words around a gap, and the letters left over for it."""

    cost: float
    """The cost of the real words."""
    slots: Wording
    """A word for each slot, except that those of the gap are still patterns."""
    leftover: str
    start: int
    stop: int
    pool: Pool

    @property
    def gap(self) -> range:
        """The numbers of the unfilled slots."""
        return range(self.start, self.stop)

    def with_words(self, words: Sequence[str]) -> Wording:
        """Return the phrase with these words in the gap."""
        return (*self.slots[: self.start], *words, *self.slots[self.stop :])


@lru_cache(maxsize=1024)
def leftover_cost(letters: str) -> float:
    """Return the cost of a made-up word that has these letters, in any order."""
    log_orders = lgamma(len(letters) + 1) - sum(lgamma(letters.count(letter) + 1) for letter in sorted(set(letters)))
    vowels = sum(letter in _VOWELS for letter in letters)
    odd_vowels = abs(vowels - _USUAL_VOWEL_SHARE * len(letters))
    return _LETTER_COST * len(letters) - log_orders / _ORDERS_DIVISOR + _ODD_VOWEL_COST * odd_vowels


def _likeliest_first(gapped: Gapped) -> tuple[float, Wording, str, int, int]:
    """Return a sort key: the whole cost, and then enough to break ties the same way each time."""
    cost = gapped.cost + leftover_cost(gapped.leftover)
    return cost, gapped.slots, gapped.leftover, gapped.start, gapped.stop


class Gaps:
    """Finds the partial answers for one search's shape, and coins spellings for their gaps."""

    def __init__(self, vocabulary: Vocabulary, ranking: Ranking, pools: Sequence[Pool], rules: Rules) -> None:
        self._vocabulary = vocabulary
        self._ranking = ranking
        self._pools = pools
        self._rules = rules

    def find(self, gaps: Sequence[range], budget: int) -> list[Gapped]:
        """Return the partial answers that leave any one of these gaps, the likeliest first."""
        ranking = self._ranking
        found = {}

        def keep(gap: range, pool: Pool, slots: Wording, leftover: str) -> None:
            known = "".join(slots[gap.start : gap.stop]).replace(BLANK, "")
            if (slots, leftover, gap) not in found and without(leftover, known) is not None:
                before = slots[: gap.start]
                after = slots[gap.stop :]
                cost = ranking.weights.clue * pool.cost + sum(map(ranking.word_cost, before + after))
                neighbours = chain(pairwise((EDGE, *before)), pairwise((*after, EDGE)))
                cost -= sum(ranking.fluency.hint(*pair) for pair in neighbours)
                found[slots, leftover, gap] = Gapped(cost, slots, leftover, gap.start, gap.stop, pool)

        goals_by_gap = [shaped_goals(ranking, self._pools, self._rules, partial(keep, gap), gap) for gap in gaps]
        goals = [goal for gap_goals in goals_by_gap for goal in islice(gap_goals, _MOST_GOALS // len(gaps) + 1)]
        if not goals:
            return []
        letters = most_letters(goal.letters for goal in goals)
        words, _ = self._vocabulary.words(
            letters, (slot for goal in goals for slot in goal.slots or ()), _WORDS_PER_SLOT
        )
        work = walk(as_candidates(ranking, words, letters), goals)
        # Starting the goals is free, or an ambiguous puzzle would spend its budget on that.
        for spent in accumulate(islice(work, len(goals), None)):
            if spent >= budget:
                break
        return sorted(found.values(), key=_likeliest_first)

    @cached_property
    def _coiner(self) -> Coiner:
        """A coiner that knows the everyday words which the pools' letters spell."""
        vocabulary = self._vocabulary
        letters: Counter[str] = most_letters(pool.letters for pool in self._pools[:_MOST_GOALS])
        known = vocabulary.english.sounds.known
        shelves = [known.shelf(length) for length in _REAL_WORD_LENGTHS]
        everyday = vocabulary.english.commonness.everyday
        words = [word for shelf in shelves for word in shelf.words(shelf.spelled_by(letters) & everyday(shelf))]
        return Coiner(vocabulary.english.sounds, filter(vocabulary.is_allowed, words))

    def coin(self, gapped: Gapped) -> Iterator[tuple[Wording, Pun]]:
        """Yield each phrase in which a coined spelling fills the gap, with its pun."""
        patterns = gapped.slots[gapped.start : gapped.stop]
        if len(gapped.leftover) < SHORTEST_COINAGE or not gapped.leftover.isascii():
            return
        ends = list(accumulate(map(len, patterns), initial=0))
        for text, meant, real, distance in self._coiner.coinages(gapped.leftover, list(map(len, patterns))):
            parts = [text[start:end] for start, end in pairwise(ends)]
            is_allowed = all(map(self._vocabulary.is_allowed, parts)) and meant not in self._vocabulary.offensive
            if is_allowed and all(map(fits_slot, parts, patterns)):
                yield gapped.with_words(parts), Pun(gapped.gap, (meant,), distance, (real,), is_coined=True)
