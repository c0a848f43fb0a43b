"""A search for phrases that can stop at a budget and go on: which words it tries, and how it ranks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial, reduce
from heapq import nsmallest
from itertools import islice
from operator import or_
from typing import NamedTuple

from solver.english.knowledge import English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.phrases.candidates import Candidates
from solver.phrases.shape import Shape, arranger, placements
from solver.phrases.walk import Found, Goal, walk
from solver.tiles.letters import BLANK
from solver.words.pattern import Board

DEFAULT_BUDGET = 30_000
# A long phrase holds about a kilobyte a step.
MAX_BUDGET = 240_000
# Indexing every word that 40 letters spell would take seconds, so a search starts with this many of
# each length, the commonest, and takes more when it has tried them all.
_FIRST_QUOTA, _QUOTA_GROWTH = 500, 8
# With no lengths given, each word costs this much more: "a" and "I" would make anything likely.
_WORD_COST = 2.0
# How many answers are weighed; fewer when no lengths are given and each must be put in order too.
_SHORTLIST, _SHORTLIST_TO_ORDER = 1_000, 150
_TYPED_COST = 1_000.0
MAX_GOALS = 2_000


class Pool(NamedTuple):
    """Letters to use up, with the clue words that gave them and how unlikely those are."""

    letters: str
    clues: tuple[str, ...] = ()
    cost: float = 0.0


class Rules(NamedTuple):
    shape: Shape | None = None
    include: tuple[str, ...] = ()
    exclude: frozenset[str] = frozenset()
    most_words: int = 40
    shortest: int = 1
    offensive: bool = False
    typed: tuple[str, ...] = ()
    """The words that were typed, sorted. They are an answer, but the least interesting one."""


class Answer(NamedTuple):
    words: tuple[str, ...]
    """Plain lower-case letters, without the printed words."""
    text: str
    """As it would be written, with capitals, apostrophes and the printed words."""
    clues: tuple[str, ...] = ()
    """The clue words that a Jumble's answer relies on."""


Ranked = tuple[float, tuple[str, ...], Pool]


def without(letters: str, taken: str) -> str | None:
    """The letters that are left when some are taken, if they were all there."""
    for letter in taken:
        if letter not in letters:
            return None
        letters = letters.replace(letter, "", 1)
    return letters


class PhraseSearch:
    """`run` it as far as wanted, then ask for its `answers`. Lower costs rank higher."""

    def __init__(self, lexicon: Lexicon, english: English, pools: Sequence[Pool], rules: Rules) -> None:
        self._commonness, self._pairs = english.commonness, english.pairs
        self._rules = rules
        is_english = self._commonness.describes(lexicon)
        self._lexicons = [lexicon, self._commonness.phrase_words] if is_english else [lexicon]
        self._spellings = self._commonness.spellings if is_english else {}
        self._cost = cache(self._commonness.cost)
        self._in_order, self._fluency = cache(self._order), cache(self._weigh)
        self._found: dict[tuple[str, ...], Ranked] = {}
        goals = self._slot_goals(pools, rules.shape) if rules.shape else self._free_goals(pools)
        self._goals = list(islice(goals, MAX_GOALS))
        self._abridged = len(pools) > MAX_GOALS or next(goals, None) is not None
        self._work = self._rounds()
        self._steps = 0
        self._exhausted = not self._goals

    @property
    def complete(self) -> bool:
        return self._exhausted and not self._abridged

    @property
    def more(self) -> bool:
        """Whether a larger budget is allowed and would try more."""
        return not self._exhausted and self._steps < MAX_BUDGET

    @property
    def found(self) -> int:
        return len(self._found)

    def run(self, budget: int) -> None:
        """Go on until `budget` steps have been taken in all, or nothing is left to try."""
        if not 0 < budget <= MAX_BUDGET:
            raise InputError("budget", f"The budget must be from 1 to {MAX_BUDGET:,} steps.")
        while not self._exhausted and self._steps < budget:
            steps = next(self._work, None)
            self._exhausted = steps is None
            self._steps += steps or 0

    def release(self) -> None:
        """Free its memory now. It refers to itself, so it would otherwise wait for the collector."""
        self._work = iter(())
        self._found.clear()

    def answers(self, limit: int | None) -> list[Answer]:
        return [self._answer(self._in_order(words), pool) for _, words, pool in self._ranked(limit)]

    def _ranked(self, limit: int | None) -> list[Ranked]:
        """Weighing how words go together is slow, so only the answers with the cheapest words are weighed."""
        limit = self.found if limit is None else limit
        shortlist = _SHORTLIST if self._rules.shape else _SHORTLIST_TO_ORDER
        ranked = nsmallest(max(limit, shortlist), self._found.values())
        ranked[:shortlist] = sorted(
            (cost - self._fluency(words), words, pool) for cost, words, pool in ranked[:shortlist]
        )
        return ranked[:limit]

    def _order(self, words: tuple[str, ...]) -> tuple[str, ...]:
        return words if self._rules.shape else self._pairs.best_order(words)

    def _weigh(self, words: tuple[str, ...]) -> float:
        shape = self._rules.shape
        return self._pairs.fluency(shape.filled(words) if shape else self._in_order(words))

    def _answer(self, words: tuple[str, ...], pool: Pool) -> Answer:
        whole = self._rules.shape.filled(words) if self._rules.shape else words
        return Answer(words, " ".join(self._spellings.get(word, word) for word in whole), pool.clues)

    def _free_goals(self, pools: Sequence[Pool]) -> Iterator[Goal]:
        include = self._rules.include

        def found(pool: Pool, chosen: tuple[str, ...], _leftover: str) -> None:
            words = tuple(sorted(chosen + include))
            cost = pool.cost + sum(map(self._cost, words)) + _WORD_COST * len(words)
            self._found[words] = cost + (_TYPED_COST if words == self._rules.typed else 0), words, pool

        most = self._rules.most_words - len(include)
        for pool in pools:
            if most >= 0 and (letters := without(pool.letters, "".join(include))) is not None:
                yield Goal(letters, None, most, pool.cost, partial(found, pool))

    def _slot_goals(self, pools: Sequence[Pool], shape: Shape) -> Iterator[Goal]:
        pinned = "".join(self._rules.include)
        pools = [pool for pool in pools if without(pool.letters, pinned) is not None]
        for slots in placements(shape.slots, self._rules.include):
            # A slot that is spelled out is taken on trust, as it may be a pun or a name.
            spelled = "".join(slot for slot in slots if BLANK not in slot)
            # The longest first, as few words fit them and they leave the least choice.
            unknown = sorted((n for n, slot in enumerate(slots) if BLANK in slot), key=lambda n: -len(slots[n]))
            for pool in pools:
                if (letters := without(pool.letters, spelled)) is None:
                    continue
                for order in self._slots_to_fill(slots, unknown):
                    found = self._filler(pool, slots, order)
                    yield Goal(letters, tuple(slots[n] for n in order), len(order), pool.cost, found)

    def _slots_to_fill(self, slots: tuple[str, ...], unknown: list[int]) -> list[list[int]]:
        return [unknown]

    def _filler(self, pool: Pool, slots: tuple[str, ...], order: list[int]) -> Found:
        """What keeps an answer when words have been chosen for the slots of these numbers."""
        arrange, cost, kept = arranger(slots, order), self._cost, self._found
        fixed = pool.cost + sum(cost(slot) for slot in slots if BLANK not in slot)

        def found(chosen: tuple[str, ...], _leftover: str) -> None:
            words = arrange(chosen)
            kept[words] = fixed + sum(map(cost, chosen)), words, pool

        return found

    def _select(self, pool: Counter[str], quota: int) -> tuple[dict[str, float], bool]:
        """The commonest words for each slot or length, with their costs, and whether that is all of them."""
        rules = self._rules
        if rules.shape:
            slots, quota = set(rules.shape.slots), quota * 3
        else:
            longest = max(len(goal.letters) for goal in self._goals)
            slots = {BLANK * length for length in range(rules.shortest, longest + 1)}
        words: set[str] = set()
        whole = True
        for lexicon in self._lexicons:
            for slot in slots:
                shelf = lexicon.shelf(len(slot))
                mask = shelf.spelled_by(pool) & Board(slot, lexicon.keep_accents).fitting(shelf)
                if mask.bit_count() <= quota:
                    words.update(shelf.words(mask))
                else:
                    words.update(self._commonness.commonest(shelf, mask, quota))
                    whole = False
        words -= rules.exclude
        if not rules.offensive:
            words -= self._commonness.offensive
        extra = 0 if rules.shape else _WORD_COST
        return {word: self._commonness.cost(word) + extra for word in words}, whole

    def _rounds(self) -> Iterator[int]:
        pool = reduce(or_, map(Counter, {goal.letters for goal in self._goals}))
        quota, whole = _FIRST_QUOTA, False
        while not whole:
            costs, whole = self._select(pool, quota)
            yield from walk(Candidates(costs, pool), self._goals)
            quota *= _QUOTA_GROWTH
