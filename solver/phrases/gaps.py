"""Answers with a gap: real words in most slots, and letters left over, of which a pun may be coined."""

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
# A pun's other words are common ones.
_QUOTA = 300
# In the units of a word's cost.
_LETTER_COST = 2.6
_VOWELS = frozenset("aeiouy")


class Gapped(NamedTuple):
    cost: float
    """Of the real words."""
    slots: Wording
    """Those of the gap are still patterns."""
    leftover: str
    start: int
    stop: int
    pool: Pool

    @property
    def gap(self) -> range:
        return range(self.start, self.stop)

    def with_words(self, words: Sequence[str]) -> Wording:
        return (*self.slots[: self.start], *words, *self.slots[self.stop :])


@lru_cache(maxsize=1024)
def leftover_cost(letters: str) -> float:
    """How unlikely a made-up word is to have these letters, in any order."""
    orders = lgamma(len(letters) + 1) - sum(lgamma(letters.count(letter) + 1) for letter in sorted(set(letters)))
    vowels = sum(letter in _VOWELS for letter in letters)
    return _LETTER_COST * len(letters) - orders / 3 + 1.2 * abs(vowels - 0.4 * len(letters))


class Gaps:
    def __init__(self, vocabulary: Vocabulary, ranking: Ranking, pools: Sequence[Pool], rules: Rules) -> None:
        self._vocabulary, self._ranking, self._pools, self._rules = vocabulary, ranking, pools, rules

    def find(self, gaps: Sequence[range], budget: int) -> list[Gapped]:
        """The likeliest first. Starting the goals is free, or an ambiguous puzzle would spend its budget on that."""
        ranking, found = self._ranking, {}

        def keep(gap: range, pool: Pool, slots: Wording, leftover: str) -> None:
            known = "".join(slots[gap.start : gap.stop]).replace(BLANK, "")
            if (slots, leftover, gap) not in found and without(leftover, known) is not None:
                before, after = slots[: gap.start], slots[gap.stop :]
                cost = ranking.weights.clue * pool.cost + sum(map(ranking.word_cost, before + after))
                cost -= sum(
                    ranking.fluency.hint(*pair) for pair in chain(pairwise((EDGE, *before)), pairwise((*after, EDGE)))
                )
                found[slots, leftover, gap] = Gapped(cost, slots, leftover, gap.start, gap.stop, pool)

        each = [shaped_goals(ranking, self._pools, self._rules, partial(keep, gap), gap) for gap in gaps]
        goals = [goal for one in each for goal in islice(one, _MOST_GOALS // len(gaps) + 1)]
        if not goals:
            return []
        letters = most_letters(goal.letters for goal in goals)
        words, _ = self._vocabulary.words(letters, (slot for goal in goals for slot in goal.slots or ()), _QUOTA)
        work = walk(as_candidates(ranking, words, letters), goals)
        for spent in accumulate(islice(work, len(goals), None)):
            if spent >= budget:
                break
        return sorted(found.values(), key=lambda gapped: (gapped.cost + leftover_cost(gapped.leftover), gapped[1:5]))

    @cached_property
    def _coiner(self) -> Coiner:
        vocabulary = self._vocabulary
        letters: Counter[str] = most_letters(pool.letters for pool in self._pools[:_MOST_GOALS])
        known = vocabulary.english.sounds.known
        shelves = [known.shelf(length) for length in range(2, 9)]
        everyday = vocabulary.english.commonness.everyday
        words = [word for shelf in shelves for word in shelf.words(shelf.spelled_by(letters) & everyday(shelf))]
        return Coiner(vocabulary.english.sounds, filter(vocabulary.is_allowed, words))

    def coin(self, gapped: Gapped) -> Iterator[tuple[Wording, Pun]]:
        """The phrases in which a coined spelling fills the gap."""
        patterns = gapped.slots[gapped.start : gapped.stop]
        if len(gapped.leftover) < SHORTEST_COINAGE or not gapped.leftover.isascii():
            return
        ends = list(accumulate(map(len, patterns), initial=0))
        for text, meant, real, distance in self._coiner.coinages(gapped.leftover, list(map(len, patterns))):
            parts = [text[start:end] for start, end in pairwise(ends)]
            is_allowed = all(map(self._vocabulary.is_allowed, parts)) and meant not in self._vocabulary.offensive
            if is_allowed and all(map(fits_slot, parts, patterns)):
                yield gapped.with_words(parts), Pun(gapped.gap, (meant,), distance, (real,), is_coined=True)
