"""A search for phrases that can stop at a budget and go on. It gathers them, and ranking.py orders them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from itertools import islice
from operator import or_

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.phrases.candidates import Candidates
from solver.phrases.ranking import Costed, Ranking
from solver.phrases.rules import Pool, Rules
from solver.phrases.shape import Shape, arranger, placements
from solver.phrases.walk import Goal, Keep, walk
from solver.tiles.letters import BLANK, without
from solver.words.pattern import Pattern

DEFAULT_BUDGET = 30_000
# A long phrase holds about a kilobyte a step.
MAX_BUDGET = 240_000
MAX_GOALS = 2_000
# Indexing every word that 40 letters spell would take seconds, so a search starts with this many of
# each length, the commonest, and takes more when it has tried them all.
_FIRST_QUOTA, _QUOTA_GROWTH = 500, 8
# A shape has words of only a few lengths, so it can afford more of each.
_SHAPED_QUOTA_FACTOR = 3


class PhraseSearch:
    """`run` it as far as wanted, then pass it to `best_answers`."""

    def __init__(self, lexicon: Lexicon, english: English, pools: Sequence[Pool], rules: Rules) -> None:
        self.lexicon, self.commonness, self.rules = lexicon, english.commonness, rules
        self.left_out = frozenset() if rules.offensive else english.offensive.words
        self.ranking = Ranking(english, rules)
        is_english = self.commonness.describes(lexicon)
        self._lexicons = [lexicon, self.commonness.phrase_words] if is_english else [lexicon]
        self.spellings = self.commonness.spellings if is_english else {}
        self.phrases: dict[tuple[str, ...], Costed] = {}
        """Those found so far, by their words, each with its rough cost."""
        goals = self._shaped_goals(pools, rules.shape) if rules.shape else self._free_goals(pools)
        self._goals = list(islice(goals, MAX_GOALS))
        self._abridged = len(pools) > MAX_GOALS or next(goals, None) is not None
        self._start()

    def _start(self) -> None:
        self.phrases.clear()
        self._work = self._rounds()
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

    def release(self) -> None:
        """Free its memory now. It refers to itself, so it would otherwise wait for the collector."""
        self._work = iter(())
        self.phrases.clear()

    def count_left_out(self, letters: str) -> int:
        """How many offensive words, of lengths that an answer could have, these letters spell."""
        shape, held = self.rules.shape, Counter(letters)
        lengths = set(map(len, shape.slots)) if shape else range(self.rules.min_length, len(letters) + 1)
        return sum(
            len(word) in lengths and held.keys() >= set(word) and held >= Counter(word) and word in self.lexicon
            for word in self.left_out
        )

    def _free_goals(self, pools: Sequence[Pool]) -> Iterator[Goal]:
        pinned = self.rules.pinned

        def keep(pool: Pool, chosen: tuple[str, ...], _leftover: str) -> None:
            words = tuple(sorted(chosen + pinned))
            self.phrases[words] = self.ranking.rough_cost(words, pool), words, pool

        max_words = self.rules.max_words - len(pinned)
        for pool in pools:
            letters = without(pool.letters, "".join(pinned))
            if max_words >= 0 and letters is not None:
                yield Goal(letters, None, max_words, pool.cost, partial(keep, pool))

    def _shaped_goals(self, pools: Sequence[Pool], shape: Shape) -> Iterator[Goal]:
        pinned_letters = "".join(self.rules.pinned)
        pools = [pool for pool in pools if without(pool.letters, pinned_letters) is not None]
        for slots in placements(shape.slots, self.rules.pinned):
            # A slot that is spelled out is taken on trust, as it may be a pun or a name.
            spelled = "".join(slot for slot in slots if BLANK not in slot)
            unknown = [number for number, slot in enumerate(slots) if BLANK in slot]
            # The longest first, as few words fit them and they leave the least choice.
            unknown.sort(key=lambda number: -len(slots[number]))
            for pool in pools:
                if (letters := without(pool.letters, spelled)) is None:
                    continue
                for order in self._slots_to_fill(slots, unknown):
                    wanted = tuple(slots[number] for number in order)
                    yield Goal(letters, wanted, len(order), pool.cost, self._keeper(pool, slots, order))

    def _slots_to_fill(self, slots: tuple[str, ...], unknown: list[int]) -> list[list[int]]:
        """Each set of slots to find words for, by their numbers. A search for near answers leaves one out."""
        return [unknown]

    def _keeper(self, pool: Pool, slots: tuple[str, ...], order: list[int]) -> Keep:
        """What keeps a phrase when words have been chosen for the slots of these numbers."""
        arrange, rough_cost, phrases = arranger(slots, order), self.ranking.rough_cost, self.phrases

        def keep(chosen: tuple[str, ...], _leftover: str) -> None:
            words = arrange(chosen)
            phrases[words] = rough_cost(words, pool), words, pool

        return keep

    def _words_to_try(self, letters: Counter[str], quota: int) -> tuple[set[str], bool]:
        """The commonest words for each slot or length, and whether that is all of them."""
        rules = self.rules
        if rules.shape:
            slots = set(rules.shape.slots)
            quota *= _SHAPED_QUOTA_FACTOR
        else:
            longest = max(len(goal.letters) for goal in self._goals)
            slots = {BLANK * length for length in range(rules.min_length, longest + 1)}
        words: set[str] = set()
        whole = True
        for lexicon in self._lexicons:
            for slot in slots:
                shelf = lexicon.shelf(len(slot))
                mask = shelf.spelled_by(letters) & Pattern(slot, lexicon.keep_accents).fitting(shelf)
                if mask.bit_count() <= quota:
                    words.update(shelf.words(mask))
                else:
                    words.update(self.commonness.commonest(shelf, mask, quota))
                    whole = False
        return words - rules.excluded - self.left_out, whole

    def _rounds(self) -> Iterator[int]:
        # The most copies of each letter that any goal has.
        letters = reduce(or_, map(Counter, {goal.letters for goal in self._goals}))
        quota, whole = _FIRST_QUOTA, False
        while not whole:
            words, whole = self._words_to_try(letters, quota)
            costs = {word: self.ranking.word_cost(word) + self.ranking.cost_per_word for word in words}
            yield from walk(Candidates(costs, letters), self._goals)
            quota *= _QUOTA_GROWTH


Searches = Callable[[Lexicon, English, tuple[Pool, ...], Rules], PhraseSearch]


class LatestSearch:
    """Pass one as `searches`, and a repeated question with a larger budget goes on where it stopped."""

    def __init__(self) -> None:
        self._question: object = None
        self._search: PhraseSearch | None = None

    def __call__(self, lexicon: Lexicon, english: English, pools: tuple[Pool, ...], rules: Rules) -> PhraseSearch:
        question = lexicon, english, pools, rules
        if self._search is None or question != self._question:
            search = PhraseSearch(*question)
            if self._search:
                self._search.release()
            self._question, self._search = question, search
        return self._search
