"""A search for phrases that can stop at a budget and go on. It gathers them, and ranking.py weighs them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.limits import DEFAULT_BUDGET, MAX_BUDGET
from solver.phrases.gaps import Gaps
from solver.phrases.goals import as_candidates, most_letters, shaped_goals
from solver.phrases.hearing import Hearing
from solver.phrases.ranking import Ranking, Wording
from solver.phrases.rules import Pool, Rules
from solver.phrases.shortlist import Shortlist
from solver.phrases.vocabulary import Vocabulary
from solver.phrases.walk import Goal, walk
from solver.phrases.weights import Weights
from solver.tiles.letters import BLANK, without

MAX_GOALS = 2_000
WEIGHTS = Weights()
# Indexing every word that 40 letters spell would take seconds, so a search starts with this many of
# each length, the commonest, and takes more when it has tried them all.
_FIRST_QUOTA, _QUOTA_GROWTH = 500, 8
# A shape has words of only a few lengths, so it can afford more of each.
_SHAPED_QUOTA_FACTOR = 3
# For each quoted run: the steps for finding the words around it, how many of those get coinages, and the steps for one.
_GAP_BUDGET, _GAPS_COINED, _STEPS_PER_COINING = 3_000, 80, 40
# Hearing a phrase takes longer than finding it.
_STEPS_PER_HEARING = 4

Kept = TypeVar("Kept")


class PhraseSearch:
    """`run` it as far as wanted, then pass it to `best_answers`."""

    def __init__(self, lexicon: Lexicon, english: English, pools: Sequence[Pool], rules: Rules) -> None:
        self.rules, self._pools = rules, pools
        self.vocabulary = Vocabulary(lexicon, english, rules)
        self.ranking = Ranking(self.vocabulary, rules, WEIGHTS)
        self._estimate = self.ranking.estimator()
        self.gaps = Gaps(self.vocabulary, self.ranking, pools, rules)
        goals = shaped_goals(self.ranking, pools, rules, self._keep) if rules.shape else self._free_goals()
        self._goals = list(islice(goals, MAX_GOALS))
        self._abridged = len(pools) > MAX_GOALS or next(goals, None) is not None
        self._hearing = self.ranking.hearing if self.ranking.hearing and self.ranking.hearing.runs else None
        self._kept: dict[object, Any] = {}
        self._start()

    def _start(self) -> None:
        self.found = Shortlist(self.ranking, self.rules)
        if self._hearing:
            self._hearing.coined.clear()
        self._work = self._all_work()
        self._steps = self._budget = 0
        self._exhausted = not self._goals

    @property
    def complete(self) -> bool:
        return self._exhausted and not self._abridged

    @property
    def more(self) -> bool:
        """Whether a larger budget is allowed and would try more."""
        return not self._exhausted and self._steps < MAX_BUDGET

    def run(self, budget: int) -> None:
        """Go on until `budget` steps have been taken in all, or nothing is left to try."""
        # What a larger budget found must not show, or a reply would depend on the requests before it.
        if budget < self._budget and budget <= self._steps:
            self._start()
        self._budget = budget
        while not self._exhausted and self._steps < budget:
            steps = next(self._work, None)
            self._exhausted = steps is None
            self._steps += steps or 0

    def kept(self, make: Callable[["PhraseSearch"], Kept]) -> Kept:
        """What `make` gives for this search, worked out once. It must not depend on how far the search has run."""
        if make not in self._kept:
            self._kept[make] = make(self)
        result: Kept = self._kept[make]
        return result

    def release(self) -> None:
        """Free its memory now. It refers to itself, so it would otherwise wait for the collector."""
        self._work = iter(())
        self.found = Shortlist(self.ranking, self.rules)

    def _free_goals(self) -> Iterator[Goal]:
        pinned, ranking = self.rules.pinned, self.ranking

        def keep(pool: Pool, chosen: Wording, _leftover: str) -> None:
            self.found.add(ranking.rough_cost(pinned + chosen, pool), tuple(sorted(chosen + pinned)), pool)

        def hint(chosen: Wording) -> float:
            return ranking.fluency.unordered_hint(pinned + chosen)

        max_words = self.rules.max_words - len(pinned)
        for pool in self._pools:
            letters = without(pool.letters, "".join(pinned))
            if max_words >= 0 and letters is not None:
                yield Goal(letters, None, max_words, ranking.weights.clue * pool.cost, partial(keep, pool), hint)

    def _keep(self, pool: Pool, words: Wording, _leftover: str) -> None:
        self.found.add(self._estimate(words, pool), words, pool)
        if self._hearing:
            self._steps += _STEPS_PER_HEARING

    def _real_words(self) -> Iterator[int]:
        letters = most_letters(goal.letters for goal in self._goals)
        if self.rules.shape:
            slots, quota = list(self.rules.shape.slots), _FIRST_QUOTA * _SHAPED_QUOTA_FACTOR
        else:
            longest = max(len(goal.letters) for goal in self._goals)
            slots, quota = [BLANK * length for length in range(self.rules.min_length, longest + 1)], _FIRST_QUOTA
        whole = False
        while not whole:
            words, whole = self.vocabulary.words(letters, slots, quota)
            yield from walk(as_candidates(self.ranking, words, letters), self._goals)
            quota *= _QUOTA_GROWTH

    def _coinages(self, hearing: Hearing) -> Iterator[int]:
        for run in hearing.runs:
            for gapped in self.gaps.find([run], _GAP_BUDGET)[:_GAPS_COINED]:
                for words, pun in self.gaps.coin(gapped):
                    hearing.coined[words].append(pun)
                    self.found.forget_reading(words)
                    self.found.add(self.ranking.rough_cost(words, gapped.pool, (pun,)), words, gapped.pool)
                yield _STEPS_PER_COINING

    def _all_work(self) -> Iterator[int]:
        real_words = self._real_words()
        if self._hearing:
            # Real words first, for early answers, but not for so long that coinages never get their turn.
            while self._steps < DEFAULT_BUDGET // 4 and (steps := next(real_words, None)) is not None:
                yield steps
            yield from self._coinages(self._hearing)
        yield from real_words


Searches = Callable[[Lexicon, English, tuple[Pool, ...], Rules], PhraseSearch]


class LatestSearch:
    """Pass one as `searches`, and a repeated question with a larger budget goes on where it stopped."""

    def __init__(self) -> None:
        self._question: object = None
        self.search: PhraseSearch | None = None

    def __call__(self, lexicon: Lexicon, english: English, pools: tuple[Pool, ...], rules: Rules) -> PhraseSearch:
        question = lexicon, english, pools, rules
        if self.search is None or question != self._question:
            search = PhraseSearch(*question)
            if self.search:
                self.search.release()
            self._question, self.search = question, search
        return self.search
