"""This finds *near answers* to a Jumble, for puns that no quotation marks point out.

A near answer has real words in most slots. The rest holds a coined spelling, or just the letters left over.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import KW_ONLY
from functools import cache, partial
from itertools import chain, zip_longest
from math import inf

from solver.phrases.answers import as_answer, written
from solver.phrases.gaps import Gapped, leftover_cost
from solver.phrases.marks import NO_MARKS, Punctuation
from solver.phrases.search import PhraseSearch
from solver.phrases.shape import Shape
from solver.puns.coinages import SHORTEST_COINAGE
from solver.record import Record
from solver.tiles.letters import BLANK, without

# The steps allowed for placing the real words.
_BUDGET = 400
# The fewest letters in a slot that is left open, and the most slots that one coinage fills.
_SHORTEST_OPEN = 3
_LONGEST_GAP = 3
# Only this many of the cheapest are examined for a likeness to a real word, or coined, as each takes a search.
_MOST_EXAMINED = 10
_MOST_COINED = 24
# With fewer letters, almost any set is one away from some word.
_SHORTEST_LIKENED = 5
_LIKENESSES_PER_LENGTH = 50
# In the units of a word's cost: one letter's difference from a real word, and about the least that a coinage adds.
_CHANGE_COST = 9.0
_CHEAPEST_COINAGE = 6.0


class NearAnswer(Record):
    """An answer in which one word is not real. If it has `meant`, that word is a coinage, with its letters in order."""

    words: tuple[str, ...]
    text: str
    clues: tuple[str, ...]
    open: int
    """Which of `words` is no word, but the letters left over, or part of a coinage."""
    like: str
    """A common word that those letters all but spell, which the pun may be on. It is empty if there is none."""
    _: KW_ONLY
    marks: Punctuation = NO_MARKS
    meant: str = ""

    @property
    def printed(self) -> str:
        """The text with its quotation marks and hyphens."""
        return self.marks.printed(self.text.split(" "))


def _spells_everyday_word(search: PhraseSearch, letters: str) -> bool:
    vocabulary = search.vocabulary
    return any(map(vocabulary.english.commonness.is_everyday, vocabulary.lexicon.coded_anagrams(letters)))


def _likeness(search: PhraseSearch, letters: str) -> str:
    """Return the commonest everyday word that the letters spell with one dropped, changed or added, or else ""."""
    length = len(letters)
    if length < _SHORTEST_LIKENED:
        return ""
    vocabulary = search.vocabulary
    commonness = vocabulary.english.commonness
    held = Counter(letters)
    words = []
    for word_length, blanks in ((length - 1, 0), (length, 1), (length + 1, 1)):
        shelf = vocabulary.lexicon.shelf(word_length)
        words += shelf.words(shelf.spelled_by(held, blanks) & commonness.everyday(shelf), _LIKENESSES_PER_LENGTH)
    return min(sorted(set(words) - vocabulary.offensive), key=commonness.cost, default="")


def _with_leftovers(search: PhraseSearch, shape: Shape, found: list[Gapped]) -> Iterator[tuple[float, NearAnswer]]:
    """Yield the near answers in which one slot shows the letters left over, each after its cost."""
    with_open_slot = [gapped for gapped in found if len(gapped.gap) == 1 and BLANK in gapped.slots[gapped.start]]
    for gapped in with_open_slot[:_MOST_EXAMINED]:
        if _spells_everyday_word(search, gapped.leftover):
            continue
        like = _likeness(search, gapped.leftover)
        slot = gapped.slots[gapped.start]
        unplaced = without(gapped.leftover, slot.replace(BLANK, "")) or ""
        letters = slot.replace(BLANK, "{}").format(*unplaced)
        cost = gapped.cost + leftover_cost(gapped.leftover)
        if like:
            cost = min(cost, search.ranking.interpret(gapped.with_words([like]), gapped.pool).cost + _CHANGE_COST)
        tiling = search.vocabulary.lexicon.tiling
        whole = written(search, gapped.with_words([letters]))
        whole[shape.places[gapped.start]] = f"[{tiling.typed(letters)}]"
        words = [*map(tiling.plain, gapped.slots)]
        words[gapped.start] = tiling.typed(letters)
        clues = tuple(map(tiling.plain, gapped.pool.clues))
        yield cost, NearAnswer(tuple(words), " ".join(whole), clues, gapped.start, like)


def _with_coinages(search: PhraseSearch, shape: Shape, gapped: Gapped) -> list[tuple[float, NearAnswer]]:
    """Return the near answers in which a coinage fills this gap, each after its cost."""
    places = frozenset(shape.places[number] for number in gapped.gap)
    marks = shape.marks._replace(quoted=places, hyphens=shape.marks.hyphens | places - {max(places)})
    costed = []
    for words, pun in search.gaps.coin(gapped):
        # One of real words only is among the answers.
        if made_up := [number for number in gapped.gap if words[number] not in search.vocabulary.lexicon]:
            interpretation = search.ranking.interpret(words, gapped.pool, (pun,))
            answer = as_answer(search, interpretation)
            near = NearAnswer(
                answer.words, answer.text, answer.clues, made_up[-1], pun.meant[0], marks=marks, meant=answer.meant
            )
            costed.append((interpretation.cost, near))
    return costed


class NearAnswers:
    """The near answers for one search. It keeps its work, so asking again as the search goes on costs little."""

    def __init__(self, search: PhraseSearch) -> None:
        self._search = search
        shape = search.rules.shape or Shape(())
        hearing = search.ranking.hearing
        numbers = range(len(shape.slots))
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
        """Return the likeliest near answers. No coinage is sought where it could not rival the best real answer."""
        best_real_cost = min((interpretation.cost for interpretation in self._search.found.weighed()[:1]), default=inf)
        hopeful = [gapped for gapped in self._coinable if gapped.cost + _CHEAPEST_COINAGE < best_real_cost][
            :_MOST_COINED
        ]
        best: dict[tuple[str, ...], NearAnswer] = {}
        for _, near in sorted([*self._leftovers, *chain.from_iterable(map(self._coined, hopeful))]):
            # A coinage and its own letters left over are one answer.
            best.setdefault(tuple("".join(sorted(word)) for word in near.words), near)
        return list(best.values())[:limit]
