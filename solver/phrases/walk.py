"""This is the best-first search for words that use up a pool of letters.

Partial answers wait in one queue for each number of letters left. The search takes the most
promising from each queue in turn, so whole answers arrive from the first round, the good ones
early, and given long enough it finds them all. A partial answer's *promise* is an estimate of what
the whole answer will cost, so lower is better. candidates.py explains it, with masks and packed letters.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from solver.index import masks
from solver.phrases.candidates import Candidates

Keep = Callable[[tuple[str, ...], str], None]
"""Is called with an answer's words and the letters left over."""

# Work is counted in steps of about equal time: placing a word, keeping an answer, or this many look-ups.
_LOOK_UPS_PER_STEP = 8
_STEPS_PER_GOAL = 3


class Goal(NamedTuple):
    """Letters to use up, and the callback `keep` for each way to do it."""

    letters: str
    slots: tuple[str, ...] | None
    """A pattern for each word to find, in the order to try them, or None for any words.

    Letters may be left over only if there are slots.
    """
    max_words: int
    cost: float
    """What every answer to this goal costs before any word is chosen."""
    keep: Keep
    hint: Callable[[tuple[str, ...]], float]
    """Gives what to take off the cost of the words chosen so far, for how well they go together."""


@dataclass(slots=True)
class _Partial:
    """Some words chosen. It stands for all the ways to go on, and goes back in its queue until each is tried."""

    goal: Goal
    chosen: tuple[str, ...]
    promise: float
    """The sum of the chosen words' promises, with the goal's own. Lower is better."""
    left: int
    """The letters left, packed."""
    length: int
    """How many those are."""
    parent: "_Partial | None" = None
    place: int = 0
    """The place of the last word chosen, among the candidates."""
    hint: float = 0.0
    next_place: int = 0
    """The place of the word to try next."""
    fits: int = 0
    """The mask of the words that the letters left spell. To save memory it is kept only from its first turn on."""


class _Walk:
    """The queues of partial answers, and the steps that move one from a queue towards a whole answer."""

    def __init__(self, candidates: Candidates, longest: int) -> None:
        self._candidates = candidates
        self._matching = cache(candidates.matching)
        # A partial answer waits with its promise once its best untried word is added, and a number to break ties.
        self.queues: list[list[tuple[float, int, _Partial]]] = [[] for _ in range(longest + 1)]
        self._arrivals = count()
        self._steps = 0

    def take_steps(self) -> int:
        """Return how many steps have been taken since the last call."""
        steps = self._steps
        self._steps = 0
        return steps

    def start(self, goal: Goal) -> None:
        """Begin a goal, with no words chosen."""
        candidates = self._candidates
        left = candidates.pack(goal.letters)
        promise = goal.cost + sum(candidates.prices[letter] for letter in goal.letters)
        self._arrive(_Partial(goal, (), promise, left, len(goal.letters)))
        self._steps += _STEPS_PER_GOAL

    def _fits(self, partial: _Partial) -> int:
        """Return the mask of the words that may still be chosen, at this turn or a later one."""
        candidates = self._candidates
        parent = partial.parent
        if not parent:
            return candidates.fitting(partial.left, candidates.everything)
        within = parent.fits
        if partial.goal.slots is None:
            # Drop the options that the parent tried before this word. Their answers are found under them.
            later = candidates.size - partial.place
            tried_before = (self._options(parent, within) >> later) << later
            within ^= tried_before
        return candidates.fitting(partial.left, within, changed=partial.chosen[-1])

    def _options(self, partial: _Partial, fits: int) -> int:
        """Return the mask of the words of `fits` that may be chosen next."""
        if partial.goal.slots is None:
            # Some word must take the scarcest letter. Choosing that word next finds each set once.
            return fits & self._candidates.with_scarcest(partial.left)
        return fits & self._matching(partial.goal.slots[len(partial.chosen)])

    def extend(self, partial: _Partial) -> None:
        """Add a partial answer's most promising untried word, and queue it again if it has others."""
        candidates = self._candidates
        place = partial.next_place
        partial.fits = partial.fits or self._fits(partial)
        untried = self._options(partial, partial.fits) & (1 << (candidates.size - 1 - place)) - 1
        self._queue(partial, untried)

        word = candidates.words[place]
        left = partial.left - candidates.packed[place]
        promise = partial.promise + candidates.promise[place]
        self._arrive(
            _Partial(partial.goal, (*partial.chosen, word), promise, left, partial.length - len(word), partial, place)
        )
        self._steps += 1

    def _queue(self, partial: _Partial, untried: int) -> None:
        """Queue a partial answer at the promise of its best untried word, if it has any."""
        if untried:
            # The most promising word is the mask's highest bit.
            partial.next_place = self._candidates.size - untried.bit_length()
            promise = partial.promise - partial.hint + self._candidates.promise[partial.next_place]
            heappush(self.queues[partial.length], (promise, next(self._arrivals), partial))

    def _wait(self, partial: _Partial, fits: int) -> None:
        """Queue a new partial answer, unless no word can come next."""
        if options := self._options(partial, fits):
            partial.hint = partial.goal.hint(partial.chosen)
            self._queue(partial, options)

    def _arrive(self, partial: _Partial) -> None:
        """Deal with a new partial answer: keep it if it is whole, and otherwise finish it or queue it."""
        if partial.goal.slots is None:
            self._arrive_freely(partial)
        else:
            self._arrive_at_slots(partial, partial.goal.slots[len(partial.chosen) :])

    def _arrive_freely(self, partial: _Partial) -> None:
        """Do `_arrive` for a goal that has no slots."""
        goal = partial.goal
        chosen = partial.chosen
        if not partial.left:
            # Only a goal with no letters is kept here. `_finish` has kept any other answer, one word earlier.
            if not chosen:
                goal.keep((), "")
            return
        words_left = goal.max_words - len(chosen)
        fits = self._fits(partial)
        if words_left >= 1:
            self._finish(goal, chosen, partial.left, fits)
        if words_left >= 2:
            self._wait(partial, fits)

    def _arrive_at_slots(self, partial: _Partial, slots: tuple[str, ...]) -> None:
        """Do `_arrive` for a goal that has these slots still to fill."""
        if not slots:
            self._steps += 1
            partial.goal.keep(partial.chosen, self._candidates.unpack(partial.left))
        elif len(slots) == 2 and len(slots[0]) + len(slots[1]) == partial.length:
            # Most of a search is its last two words, and they need no queue.
            self._finish_with_two(partial, self._fits(partial), slots[1])
        else:
            self._wait(partial, self._fits(partial))

    def _finish_with_two(self, partial: _Partial, fits: int, last_slot: str) -> None:
        """Keep every answer that two more words complete."""
        options = self._options(partial, fits)
        last_words = options and fits & self._matching(last_slot)
        if not last_words:
            return
        words = self._candidates.words
        packed = self._candidates.packed
        by_letters = self._candidates.by_letters
        left = partial.left
        places = masks.members(options, self._candidates.size)
        self._steps += len(places) // _LOOK_UPS_PER_STEP
        for place in places:
            if left - packed[place] in by_letters:
                self._finish(partial.goal, (*partial.chosen, words[place]), left - packed[place], last_words)

    def _finish(self, goal: Goal, chosen: tuple[str, ...], left: int, allowed: int) -> None:
        """Keep every answer that one more word of `allowed` completes. It takes all that is left, so is looked up."""
        candidates = self._candidates
        for place in candidates.by_letters.get(left, ()):
            is_allowed = (allowed >> (candidates.size - 1 - place)) & 1
            if is_allowed:
                self._steps += 1
                goal.keep((*chosen, candidates.words[place]), "")


def walk(candidates: Candidates, goals: Sequence[Goal]) -> Iterator[int]:
    """Search for the goals' answers, pausing now and then to yield the number of steps just taken."""
    search = _Walk(candidates, longest=max(len(goal.letters) for goal in goals))
    for goal in goals:
        search.start(goal)
        yield search.take_steps()
    while any(search.queues):
        for queue in reversed(search.queues):
            if queue:
                _, _, partial = heappop(queue)
                search.extend(partial)
        yield search.take_steps()
