"""This runs a search for phrases, which can stop at a budget of steps and go on later.

It sets the goals, feeds words to walk.py, and gathers the phrases in a shortlist. ranking.py weighs them.
"""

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
from solver.phrases.weights import PhraseWeights
from solver.tiles.letters import BLANK, without

MAX_GOALS = 2_000
"""The most goals that a search takes. Ambiguous clues and pinned words multiply them."""
WEIGHTS = PhraseWeights()
# Indexing every word that 40 letters spell would take seconds, so a search starts with this many of
# each length, the commonest, and takes more when it has tried them all.
_FIRST_QUOTA = 500
_QUOTA_GROWTH = 8
# A shape has words of only a few lengths, so it can afford more of each.
_SHAPED_QUOTA_FACTOR = 3
# For each quoted run: the steps for finding the words around it, and how many of those partial answers get coinages.
_GAP_BUDGET = 3_000
_GAPS_COINED = 80
_STEPS_PER_COINING = 40
# Real words come first, for early answers, but not for so long that coinages never get their turn.
_STEPS_BEFORE_COINING = DEFAULT_BUDGET // 4
# Hearing a phrase takes longer than finding it.
_STEPS_PER_HEARING = 4

Kept = TypeVar("Kept")


class PhraseSearch:
    """One resumable search. `run` it as far as wanted, then pass it to `best_answers`."""

    def __init__(self, lexicon: Lexicon, english: English, pools: Sequence[Pool], rules: Rules) -> None:
        self.rules = rules
        self._pools = pools
        self.vocabulary = Vocabulary(lexicon, english, rules)
        self.ranking = Ranking(self.vocabulary, rules, WEIGHTS)
        self._estimate = self.ranking.estimator()
        self.gaps = Gaps(self.vocabulary, self.ranking, pools, rules)
        goals = shaped_goals(self.ranking, pools, rules, self._keep) if rules.shape else self._free_goals()
        self._goals = list(islice(goals, MAX_GOALS))
        self._has_dropped_goals = len(pools) > MAX_GOALS or next(goals, None) is not None
        self._hearing = self.ranking.hearing if self.ranking.hearing and self.ranking.hearing.runs else None
        self._kept: dict[object, Any] = {}
        self._start()

    def _start(self) -> None:
        """Forget all progress, so that the next `run` starts from the beginning."""
        self.found = Shortlist(self.ranking, self.rules)
        if self._hearing:
            self._hearing.coined.clear()
        self._work = self._all_work()
        self._steps = self._budget = 0
        self._exhausted = not self._goals

    @property
    def complete(self) -> bool:
        """Whether every possible answer has been tried."""
        return self._exhausted and not self._has_dropped_goals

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
        """Return `make(self)`, worked out once. It must not depend on how far the search has run."""
        if make not in self._kept:
            self._kept[make] = make(self)
        result: Kept = self._kept[make]
        return result

    def release(self) -> None:
        """Free its memory now. It refers to itself, so it would otherwise wait for the collector."""
        self._work = iter(())
        self.found = Shortlist(self.ranking, self.rules)

    def _free_goals(self) -> Iterator[Goal]:
        """Yield a goal for each pool, for a search with no shape."""
        pinned = self.rules.pinned
        ranking = self.ranking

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
        """Add a phrase that fills the shape to those found."""
        self.found.add(self._estimate(words, pool), words, pool)
        if self._hearing:
            self._steps += _STEPS_PER_HEARING

    def _real_words(self) -> Iterator[int]:
        """Search among ever more of the list's words, yielding the steps taken at each pause."""
        letters = most_letters(goal.letters for goal in self._goals)
        if self.rules.shape:
            slots = list(self.rules.shape.slots)
            quota = _FIRST_QUOTA * _SHAPED_QUOTA_FACTOR
        else:
            longest = max(len(goal.letters) for goal in self._goals)
            slots = [BLANK * length for length in range(self.rules.min_length, longest + 1)]
            quota = _FIRST_QUOTA
        has_every_word = False
        while not has_every_word:
            words, has_every_word = self.vocabulary.words(letters, slots, quota)
            yield from walk(as_candidates(self.ranking, words, letters), self._goals)
            quota *= _QUOTA_GROWTH

    def _coinages(self, hearing: Hearing) -> Iterator[int]:
        """Search for coined spellings of the quoted runs, yielding the steps taken at each pause."""
        for run in hearing.runs:
            for gapped in self.gaps.find([run], _GAP_BUDGET)[:_GAPS_COINED]:
                for words, pun in self.gaps.coin(gapped):
                    hearing.coined[words].append(pun)
                    self.found.forget_interpretation(words)
                    self.found.add(self.ranking.rough_cost(words, gapped.pool, (pun,)), words, gapped.pool)
                yield _STEPS_PER_COINING

    def _all_work(self) -> Iterator[int]:
        """Do the whole search, yielding the steps taken at each pause."""
        real_words = self._real_words()
        if self._hearing:
            while self._steps < _STEPS_BEFORE_COINING and (steps := next(real_words, None)) is not None:
                yield steps
            yield from self._coinages(self._hearing)
        yield from real_words


Searches = Callable[[Lexicon, English, tuple[Pool, ...], Rules], PhraseSearch]
"""Gives the search for a question: `PhraseSearch` makes a new one each time, and a `LatestSearch` may reuse one."""


class LatestSearch:
    """Keeps the last search. Pass one as `searches`, and a repeated question goes on from where it stopped."""

    def __init__(self) -> None:
        self._question: object = None
        self.search: PhraseSearch | None = None

    def __call__(self, lexicon: Lexicon, english: English, pools: tuple[Pool, ...], rules: Rules) -> PhraseSearch:
        """Return the last search if the question is the same, or else a new one that replaces it."""
        question = lexicon, english, pools, rules
        if self.search is None or question != self._question:
            search = PhraseSearch(*question)
            if self.search:
                self.search.release()
            self._question = question
            self.search = search
        return self.search
