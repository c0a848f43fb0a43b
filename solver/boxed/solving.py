"""`solve_boxed` gives the shortest solutions of a Letter Boxed, those of everyday words first.

A *solution* is a chain of words that uses all twelve letters. box.py has the rules for one word.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from solver.boxed.box import read_box, read_opening, words_on
from solver.boxed.chains import ANYWHERE, Chains
from solver.english.knowledge import ENGLISH, English
from solver.index.lexicon import Lexicon
from solver.index.prefixes import prefix_tree
from solver.options import Limit, Text, Texts, checked
from solver.words.finder import Offensive

MOST_WORDS = 6
"""No solution that needs more words than this is looked for. The game itself asks for no more."""
_PUBLISHED_WORDS = 2
# Solutions of three words or more are too many to list. So many are found and sorted, unless more are asked for.
_USUALLY_FOUND = 2_000
_MOST_FOUND = 100_000
_SIDES = Texts("the four sides, of three letters each", placeholder="SIDE")


@dataclass(frozen=True)
class Boxed:
    """The best solutions of one square."""

    solutions: list[list[str]]
    """Those of the fewest words first, and among them those of the most everyday words."""
    total: int
    """How many solutions were found."""
    complete: bool
    """Whether those are all that there are of so few words."""
    rare: list[str]
    """The words of `solutions` that are not everyday ones. It is empty where nothing is known of the language."""
    hidden: int
    """How many offensive words the square allows, but were left out."""


def _shortest(tiers: list[Chains], last: str, needed: int, always_up_to: int, limit: int) -> list[list[str]]:
    """Return at most `limit` chains: those of the fewest words, and any others of `always_up_to` words or fewer.

    The last of `tiers` has all the words. The others have some of them, and are searched first.
    """
    found: dict[tuple[str, ...], None] = {}
    for count in range(1, MOST_WORDS + 1):
        if found and count > always_up_to:
            break
        for chains in tiers:
            new = (chain for chain in map(tuple, chains.finishing(last, needed, count)) if chain not in found)
            found |= dict.fromkeys(islice(new, limit - len(found)))
    return list(map(list, found))


@checked
def solve_boxed(
    lexicon: Lexicon,
    sides: Annotated[Sequence[str] | str, _SIDES],
    *,
    first: Annotated[str, Text("a word to begin with, or several in turn", placeholder="WORD")] = "",
    offensive: Offensive = True,
    limit: Annotated[int | None, Limit("solutions to give, or `all`")] = 20,
    english: English = ENGLISH,
) -> Boxed:
    """Return the solutions of the fewest words, each beginning with any `first` word, which need not be in the list.

    Those of two words are given even if one word would do, as the published answer has two. Raise InputError if the
    sides make no square, or if it does not allow `first`.
    """
    box = read_box(_SIDES.from_python(sides), lexicon.tiling)
    opening = read_opening(first, box, lexicon.tiling)
    commonness = english.about(lexicon).commonness
    allowed = set(words_on(box, prefix_tree(lexicon)))
    hidden = frozenset() if offensive else english.offensive_in(lexicon).words & allowed
    costs = {word: commonness.cost(word) for word in allowed - hidden}
    words = sorted(costs, key=lambda word: (costs[word], -len(set(word)), word))
    everyday = list(filter(commonness.is_everyday, words))
    rare = set(words).difference(everyday) if commonness.numbers else set()
    tiers = [Chains(tier, box) for tier in (everyday, words)]

    needed = tiers[-1].letters_in("".join(box)) & ~tiers[-1].letters_in("".join(opening))
    last = opening[-1][-1] if opening else ANYWHERE
    most = _MOST_FOUND if limit is None else min(max(limit, _USUALLY_FOUND), _MOST_FOUND)
    chains = _shortest(tiers, last, needed, _PUBLISHED_WORDS - len(opening), most) if needed else [[]]
    chains.sort(
        key=lambda chain: (
            len(chain),
            sum(map(rare.__contains__, chain)),
            sum(map(costs.__getitem__, chain)),
            sum(map(len, chain)),
            chain,
        )
    )
    shown = chains[:limit]
    return Boxed(
        solutions=[[lexicon.tiling.plain(lexicon.tiling.code(word)) for word in opening + chain] for chain in shown],
        total=len(chains),
        complete=len(chains) < most,
        rare=sorted({word for chain in shown for word in chain} & rare),
        hidden=len(hidden),
    )
