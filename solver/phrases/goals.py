"""This turns a shape into goals for walk.py. A *goal* says which slots to fill, in what order, from which letters."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from operator import or_

from solver.phrases.candidates import Candidates
from solver.phrases.ranking import Ranking, Wording
from solver.phrases.rules import Pool, Rules
from solver.phrases.shape import Shape, arranger, placements
from solver.phrases.walk import Goal, Keep
from solver.tiles.letters import BLANK, without

KeepFilled = Callable[[Pool, Wording, str], None]
"""Is called with a pool, the slots with words in those that were to be filled, and the letters left over."""


def _hinter(ranking: Ranking, shape: Shape, order: list[int]) -> Callable[[Wording], float]:
    """Return a function that gives the hint for the words chosen so far, from those that are neighbours."""
    places = [shape.places[number] for number in order]
    neighbours = [(turn, places.index(place + 1)) for turn, place in enumerate(places) if place + 1 in places]
    # By how many words have been chosen.
    ready = [[pair for pair in neighbours if max(pair) < chosen] for chosen in range(len(order) + 1)]
    hint = ranking.fluency.hint
    return lambda chosen: sum([hint(chosen[first], chosen[second]) for first, second in ready[len(chosen)]])


def _keeper(keep: KeepFilled, pool: Pool, arrange: Callable[[Wording], Wording]) -> Keep:
    """Return a goal's callback, which puts the chosen words in their slots and passes them to `keep`."""
    return lambda chosen, leftover: keep(pool, arrange(chosen), leftover)


def shaped_goals(
    ranking: Ranking, pools: Sequence[Pool], rules: Rules, keep: KeepFilled, gap: range = range(0)
) -> Iterator[Goal]:
    """Yield a goal for each pool and each way to place the pinned words, or none if there is no shape.

    The slots of `gap` are not filled, so their letters are left over.
    """
    if not rules.shape:
        return
    pools = [pool for pool in pools if without(pool.letters, "".join(rules.pinned)) is not None]
    for slots in placements(rules.shape.slots, rules.pinned):
        others = [number for number in range(len(slots)) if number not in gap]
        # A slot that is spelled out is taken on trust, as it may be a pun or a name.
        spelled = "".join(slots[number] for number in others if BLANK not in slots[number])
        # The longest first, as few words fit them and they leave the least choice.
        order = sorted((number for number in others if BLANK in slots[number]), key=lambda number: -len(slots[number]))
        wanted = tuple(slots[number] for number in order)
        arrange = arranger(slots, order)
        hint = _hinter(ranking, rules.shape, order)
        for pool in pools:
            if (letters := without(pool.letters, spelled)) is not None:
                cost = ranking.weights.clue * pool.cost
                yield Goal(letters, wanted, len(order), cost, _keeper(keep, pool, arrange), hint)


def most_letters(texts: Iterable[str]) -> Counter[str]:
    """Return the most copies of each letter that any one text has."""
    return reduce(or_, map(Counter, set(texts)), Counter())


def as_candidates(ranking: Ranking, words: Iterable[str], letters: Counter[str]) -> Candidates:
    """Return the words indexed for a walk, each at the cost that the ranking gives it."""
    return Candidates({word: ranking.word_cost(word) for word in words}, letters)
