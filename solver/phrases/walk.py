"""Best-first search for words that use up a pool of letters.

Partial answers wait in one queue for each number of letters left. The search takes the most
promising from each queue in turn, so whole answers arrive from the first round, the good ones
early, and given long enough it finds them all.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from solver.index import masks
from solver.phrases.candidates import Candidates

Found = Callable[[tuple[str, ...], str], None]
"""Told of an answer's words and the letters left over."""


class Goal(NamedTuple):
    """Letters to use up, and who is told of each way to do it."""

    letters: str
    slots: tuple[str, ...] | None
    """The words to find, in the order to try them, or None for any words. Letters may be left over."""
    most_words: int
    cost: float
    found: Found


# (promise with its next word, tie-break, promise so far, letters left, words that fit them,
#  words yet to try next, words so far, goal)
_Partial = tuple[float, int, float, int, int, int, tuple[str, ...], Goal]
# Work is counted in steps of about equal time: placing a word, keeping an answer, or this many look-ups.
_LOOK_UPS_PER_STEP = 8


def walk(candidates: Candidates, goals: Sequence[Goal]) -> Iterator[int]:
    """Search, pausing now and then to yield the number of steps just taken."""
    words, packed, promise, size = candidates.words, candidates.packed, candidates.promise, candidates.size
    by_letters, fitting, matching = candidates.by_letters, candidates.fitting, cache(candidates.matching)
    queues: list[list[_Partial]] = [[] for _ in range(max(len(goal.letters) for goal in goals) + 1)]
    order = count()
    steps = 0

    def finish(goal: Goal, chosen: tuple[str, ...], left: int, allowed: int) -> None:
        """The last word must take all that is left, so it is looked up."""
        nonlocal steps
        for place in by_letters.get(left, ()):
            if allowed >> size - 1 - place & 1:
                steps += 1
                goal.found((*chosen, words[place]), "")

    def arrive(goal: Goal, chosen: tuple[str, ...], so_far: float, left: int, length: int, fits: int) -> None:
        nonlocal steps
        slots = goal.slots
        if slots is None:
            if not left:
                return goal.found(chosen, "") if not chosen else None
            finish(goal, chosen, left, fits if len(chosen) < goal.most_words else 0)
            # Some word must take the scarcest letter. Choosing that word next finds each set once.
            options = fits & candidates.with_scarcest(left) if len(chosen) + 2 <= goal.most_words else 0
        elif not (rest := slots[len(chosen) :]):
            steps += 1
            return goal.found(chosen, candidates.unpack(left))
        else:
            options = fits & matching(rest[0])
            if len(rest) == 2 and len(rest[0]) + len(rest[1]) == length:
                # Most of a search is its last two words, and they need no queue.
                if options and (last := fits & matching(rest[1])):
                    places = masks.members(options, size)
                    steps += len(places) // _LOOK_UPS_PER_STEP
                    for place in places:
                        if left - packed[place] in by_letters:
                            finish(goal, (*chosen, words[place]), left - packed[place], last)
                return None
        if options:
            best = so_far + promise[size - options.bit_length()]
            heappush(queues[length], (best, next(order), so_far, left, fits, options, chosen, goal))
        return None

    for goal in goals:
        left = candidates.pack(goal.letters)
        so_far = goal.cost + sum(map(candidates.prices.__getitem__, goal.letters))
        arrive(goal, (), so_far, left, len(goal.letters), fitting(left, candidates.everything))
        yield steps + 3
        steps = 0

    while any(queues):
        for length in range(len(queues) - 1, 0, -1):
            if not (queue := queues[length]):
                continue
            _, _, so_far, left, fits, options, chosen, goal = heappop(queue)
            top = options.bit_length()
            place, bit = size - top, 1 << top - 1
            if options := options ^ bit:
                best = so_far + promise[size - options.bit_length()]
                # With no slots, every set that holds this word is found below it, so the rest go without.
                others = fits ^ bit if goal.slots is None else fits
                heappush(queue, (best, next(order), so_far, left, others, options, chosen, goal))
            word = words[place]
            left -= packed[place]
            fits = fitting(left, fits, word)
            arrive(goal, (*chosen, word), so_far + promise[place], left, length - len(word), fits)
            steps += 1
        yield steps
        steps = 0
