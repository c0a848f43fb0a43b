"""Near answers, for puns that are not marked: the real words placed, and a coinage or the letters left over."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import KW_ONLY
from functools import cache, partial
from itertools import chain, zip_longest
from math import inf

from solver.phrases.answers import NO_MARKS, as_answer, written
from solver.phrases.gaps import Gapped, leftover_cost
from solver.phrases.marks import Marks
from solver.phrases.search import PhraseSearch
from solver.phrases.shape import Shape
from solver.puns.coinages import SHORTEST_COINAGE
from solver.record import Record
from solver.tiles.letters import BLANK, without

_BUDGET = 400
_SHORTEST_OPEN, _LONGEST_GAP = 3, 3
# Only this many of the cheapest are examined for a likeness to a real word, or coined, as each takes a search.
_EXAMINED, _COINED = 10, 24
# In the units of a word's cost: one letter's difference from a real word, and about the least that a coinage adds.
_CHANGE_COST, _CHEAPEST_COINAGE = 9.0, 6.0


class NearAnswer(Record):
    """One that has `meant` is a coinage, with its letters in order."""

    words: tuple[str, ...]
    text: str
    clues: tuple[str, ...]
    open: int
    """Which of `words` is no word, but the letters left over, or part of a coinage."""
    like: str
    """A common word that those letters all but spell, which the pun may be on, or nothing."""
    _: KW_ONLY
    marks: Marks = NO_MARKS
    meant: str = ""

    @property
    def printed(self) -> str:
        return self.marks.printed(self.text.split(" "))


def _likeness(search: PhraseSearch, letters: str) -> str | None:
    """The commonest word one letter away, or "" if there is none. None if they spell one as they are."""
    vocabulary, held, length = search.vocabulary, Counter(letters), len(letters)
    commonness = vocabulary.english.commonness
    if any(map(commonness.is_everyday, vocabulary.lexicon.coded_anagrams(letters))):
        return None
    words = []
    # With fewer letters, almost any set is one away from some word.
    for other, blanks in ((length - 1, 0), (length, 1), (length + 1, 1)) if length > 4 else ():
        shelf = vocabulary.lexicon.shelf(other)
        words += shelf.words(shelf.spelled_by(held, blanks) & commonness.everyday(shelf), 50)
    return min(sorted(set(words) - vocabulary.offensive), key=commonness.cost, default="")


def _with_leftovers(search: PhraseSearch, shape: Shape, found: list[Gapped]) -> Iterator[tuple[float, NearAnswer]]:
    for gapped in [one for one in found if len(one.gap) == 1 and BLANK in one.slots[one.start]][:_EXAMINED]:
        if (like := _likeness(search, gapped.leftover)) is None:
            continue
        slot = gapped.slots[gapped.start]
        letters = slot.replace(BLANK, "{}").format(*without(gapped.leftover, slot.replace(BLANK, "")) or "")
        cost = gapped.cost + leftover_cost(gapped.leftover)
        if like:
            cost = min(cost, search.ranking.reading(gapped.with_words([like]), gapped.pool).cost + _CHANGE_COST)
        tiling = search.vocabulary.lexicon.tiling
        whole = written(search, gapped.with_words([letters]))
        whole[shape.places[gapped.start]] = f"[{tiling.typed(letters)}]"
        words = [*map(tiling.plain, gapped.slots)]
        words[gapped.start] = tiling.typed(letters)
        yield (
            cost,
            NearAnswer(tuple(words), " ".join(whole), tuple(map(tiling.plain, gapped.pool.clues)), gapped.start, like),
        )


def _with_coinages(search: PhraseSearch, shape: Shape, gapped: Gapped) -> list[tuple[float, NearAnswer]]:
    places = frozenset(shape.places[number] for number in gapped.gap)
    marks = shape.marks._replace(quoted=places, hyphens=shape.marks.hyphens | places - {max(places)})
    costed = []
    for words, pun in search.gaps.coin(gapped):
        # One of real words only is among the answers.
        if made_up := [number for number in gapped.gap if words[number] not in search.vocabulary.lexicon]:
            reading = search.ranking.reading(words, gapped.pool, (pun,))
            answer = as_answer(search, reading)
            near = NearAnswer(
                answer.words, answer.text, answer.clues, made_up[-1], pun.meant[0], marks=marks, meant=answer.meant
            )
            costed.append((reading.cost, near))
    return costed


class NearAnswers:
    """It keeps its work, so asking again as the search goes on costs little."""

    def __init__(self, search: PhraseSearch) -> None:
        self._search, shape = search, search.rules.shape or Shape(())
        hearing, numbers = search.ranking.hearing, range(len(shape.slots))
        gaps = [range(number, number + 1) for number in numbers if len(shape.slots[number]) >= _SHORTEST_OPEN]
        coinable = []
        # With quotation marks, coinages are among the answers.
        if hearing and not hearing.runs:
            stretches = hearing.stretches(numbers, _LONGEST_GAP)
            coinable = [gap for gap in stretches if sum(len(shape.slots[n]) for n in gap) >= SHORTEST_COINAGE]
        found = search.gaps.find(list(dict.fromkeys(gaps + coinable)), _BUDGET)
        self._leftovers = list(_with_leftovers(search, shape, found))
        by_gap = [sorted(gapped for gapped in found if gapped.gap == gap) for gap in coinable]
        # Each gap in turn, as costs say little about where the pun is.
        self._coinable = [gapped for turn in zip_longest(*by_gap) for gapped in turn if gapped]
        self._coined = cache(partial(_with_coinages, search, shape))

    def best(self, limit: int) -> list[NearAnswer]:
        """No coinage is sought where it could not come near the best real answer."""
        rival = min((reading.cost for reading in self._search.found.weighed()[:1]), default=inf)
        hopeful = [gapped for gapped in self._coinable if gapped.cost + _CHEAPEST_COINAGE < rival][:_COINED]
        best: dict[tuple[str, ...], NearAnswer] = {}
        for _, near in sorted([*self._leftovers, *chain.from_iterable(map(self._coined, hopeful))]):
            # A coinage and its own letters left over are one answer.
            best.setdefault(tuple("".join(sorted(word)) for word in near.words), near)
        return list(best.values())[:limit]
