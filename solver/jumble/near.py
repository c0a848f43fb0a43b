"""Near answers, for puns: the real words placed, and the letters left over shown in one slot."""

from collections import Counter
from functools import lru_cache
from math import lgamma
from typing import NamedTuple

from solver.phrases.answers import written
from solver.phrases.rules import Pool
from solver.phrases.search import PhraseSearch
from solver.phrases.shape import arranger
from solver.phrases.walk import Keep
from solver.tiles.letters import BLANK, without

NEAR_BUDGET = 400
_SHORTEST_OPEN = 3
# Only this many of the cheapest are examined for a likeness to a real word, which takes a search each.
_EXAMINED = 25
# In the units of a word's cost: a letter of English, and one letter's difference from a real word.
_LETTER_COST, _CHANGE_COST = 3.2, 2.0
_VOWELS = frozenset("aeiouy")


class NearAnswer(NamedTuple):
    words: tuple[str, ...]
    text: str
    clues: tuple[str, ...]
    open: int
    """Which of `words` is no word, but the letters left over."""
    like: str
    """A common word that those letters all but spell, which the pun may be on, or nothing."""


def _replaced(words: tuple[str, ...], number: int, word: str) -> tuple[str, ...]:
    return (*words[:number], word, *words[number + 1 :])


@lru_cache(maxsize=1024)
def _coinage_cost(letters: str) -> float:
    """How unlikely a made-up word is to have these letters, in any order."""
    orders = lgamma(len(letters) + 1) - sum(lgamma(count + 1) for count in Counter(letters).values())
    vowels = sum(letter in _VOWELS for letter in letters)
    return _LETTER_COST * len(letters) - orders / 2 + 2 * abs(vowels - 0.4 * len(letters))


class NearSearch(PhraseSearch):
    """In each answer that it finds, one word is the leftover letters in brackets."""

    def _slots_to_fill(self, slots: tuple[str, ...], unknown: list[int]) -> list[list[int]]:
        openable = [number for number in unknown if len(slots[number]) >= _SHORTEST_OPEN]
        return [[number for number in unknown if number != left_open] for left_open in openable]

    def _keeper(self, pool: Pool, slots: tuple[str, ...], order: list[int]) -> Keep:
        arrange = arranger(slots, order)
        number = next(n for n, slot in enumerate(slots) if BLANK in slot and n not in order)
        template = slots[number].replace(BLANK, "{}")

        def keep(chosen: tuple[str, ...], leftover: str) -> None:
            if (spare := without(leftover, template.replace("{}", ""))) is not None:
                words = _replaced(arrange(chosen), number, f"[{template.format(*spare)}]")
                self.phrases[words] = self.ranking.rough_cost(chosen, pool) + _coinage_cost(leftover), words, pool

        return keep

    def _likeness(self, letters: str) -> str | None:
        """The commonest word one letter away, or "" if there is none. None if they spell one as they are."""
        lexicon, held, length = self.lexicon, Counter(letters), len(letters)
        if any(map(self.commonness.is_everyday, lexicon.anagrams(letters))):
            return None
        words = []
        # With fewer letters, almost any set is one away from some word.
        for other, blanks in ((length - 1, 0), (length, 1), (length + 1, 1)) if length > 4 else ():
            shelf = lexicon.shelf(other)
            words += shelf.words(shelf.spelled_by(held, blanks) & self.commonness.everyday(shelf), 50)
        return min(sorted(set(words) - self.left_out), key=self.ranking.word_cost, default="")

    def near_answers(self, limit: int) -> list[NearAnswer]:
        ranked = []
        for cost, marked, pool in self.ranking.best(self.phrases.values(), max(limit, _EXAMINED)):
            number = next(number for number, word in enumerate(marked) if word.startswith("["))
            letters = marked[number][1:-1]
            if (like := self._likeness(letters)) is None:
                continue
            if like:
                pun = _replaced(marked, number, like)
                cost = min(cost, self.ranking.rough_cost(pun, pool) - self.ranking.fluency(pun) + _CHANGE_COST)
            words = _replaced(marked, number, letters)
            ranked.append((cost, NearAnswer(words, written(self, marked), pool.clues, number, like)))
        return [answer for _, answer in sorted(ranked)[:limit]]
