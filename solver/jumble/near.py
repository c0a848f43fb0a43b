"""Near answers, for puns: the real words placed, and the letters left over shown in one slot."""

from collections import Counter
from functools import lru_cache
from math import lgamma
from typing import NamedTuple

from solver.phrases.search import PhraseSearch, Pool, without
from solver.phrases.shape import arranger
from solver.phrases.walk import Found
from solver.tiles.letters import BLANK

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

    def _filler(self, pool: Pool, slots: tuple[str, ...], order: list[int]) -> Found:
        arrange = arranger(slots, order)
        number = next(n for n, slot in enumerate(slots) if BLANK in slot and n not in order)
        template = slots[number].replace(BLANK, "{}")

        def found(chosen: tuple[str, ...], leftover: str) -> None:
            if (spare := without(leftover, template.replace("{}", ""))) is not None:
                words = _replaced(arrange(chosen), number, f"[{template.format(*spare)}]")
                self._found[words] = pool.cost + sum(map(self._cost, chosen)) + _coinage_cost(leftover), words, pool

        return found

    def _likeness(self, letters: str) -> str | None:
        """The commonest word one letter away, or "" if there is none. None if they spell one as they are."""
        lexicon, held, length = self._lexicons[0], Counter(letters), len(letters)
        if any(map(self._commonness.is_everyday, lexicon.anagrams(letters))):
            return None
        words = []
        # With fewer letters, almost any set is one away from some word.
        for other, blanks in ((length - 1, 0), (length, 1), (length + 1, 1)) if length > 4 else ():
            shelf = lexicon.shelf(other)
            words += shelf.words(shelf.spelled_by(held, blanks) & self._commonness.everyday(shelf), 50)
        return min(sorted(set(words) - self._commonness.offensive), key=self._cost, default="")

    def near_answers(self, limit: int) -> list[NearAnswer]:
        ranked = []
        for cost, marked, pool in self._ranked(max(limit, _EXAMINED)):
            number = next(number for number, word in enumerate(marked) if word.startswith("["))
            letters = marked[number][1:-1]
            if (like := self._likeness(letters)) is None:
                continue
            if like:
                pun = _replaced(marked, number, like)
                cost = min(cost, pool.cost + sum(map(self._cost, pun)) - self._weigh(pun) + _CHANGE_COST)
            words = _replaced(marked, number, letters)
            ranked.append((cost, NearAnswer(words, self._answer(marked, pool).text, pool.clues, number, like)))
        return [answer for _, answer in sorted(ranked)[:limit]]
