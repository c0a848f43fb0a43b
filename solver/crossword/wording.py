"""What a clue's wording says of each word, whatever it means: gaps, set phrases, and the clue's own words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import product

from solver.crossword.candidates import CAPITALS, Candidates
from solver.crossword.clue import Clue, Gap
from solver.crossword.evidence import Sign
from solver.crossword.set_phrases import set_phrases_from
from solver.english.knowledge import English

# Only so many of the commonest words that fit are tried in a gap, as the trigrams know little of the rest.
_MOST_TRIED = 1_000
_CONTEXT, _SHORTEST_STEM = 2, 4


def _places(words: Iterable[str], candidates: Candidates) -> set[int]:
    return {candidates.place_of[word] for word in words if word in candidates.place_of}


def _lift(before: list[int], word: int, after: list[int], english: English) -> float:
    """How much likelier the words are together than apart, in nats."""
    run, at, trigrams = [*before, word, *after], len(before), english.trigrams
    lift = sum(trigrams.pair(*run[start : start + 2]) for start in range(max(0, at - 1), min(at + 1, len(run) - 1)))
    return lift + sum(trigrams.triple(*run[start : start + 3]) for start in range(len(run) - 2))


def _signs_of_gap(gap: Gap, candidates: Candidates, fits: int, english: English) -> Iterator[Sign]:
    completing: dict[int, str] = {}
    for before, after in product(range(min(len(gap.before), 3) + 1), range(min(len(gap.after), 3) + 1)):
        sides = " ".join(gap.before[len(gap.before) - before :]), " ".join(gap.after[:after])
        for place in _places(set_phrases_from(english.read).completing(*sides), candidates) if before or after else ():
            completing[place] = f"{sides[0]} {candidates.shelf[place]} {sides[1]}".strip()
    yield from (Sign("completes", 1, [place], phrase) for place, phrase in completing.items())

    commonness = english.commonness
    near = gap.before[-_CONTEXT:], gap.after[:_CONTEXT]
    numbers = [[commonness.numbers.get(word, commonness.unlisted) for word in side] for side in near]
    by_chance = _lift(numbers[0], commonness.unlisted, numbers[1], english)
    for word in commonness.commonest(candidates.shelf, fits, _MOST_TRIED):
        lift = _lift(numbers[0], commonness.numbers.get(word, commonness.unlisted), numbers[1], english) - by_chance
        yield Sign("follows", lift, [candidates.place_of[word]], " ".join([*near[0], word, *near[1]]))


def signs_of_words(
    clue: Clue, shares: Mapping[str, float], candidates: Candidates, fits: int, english: English
) -> Iterator[Sign]:
    if clue.gap:
        yield from _signs_of_gap(clue.gap, candidates, fits, english)
    if clue.wants_short:
        yield Sign("short", 1, [place for place, writing in enumerate(candidates.writing) if writing == CAPITALS], "")
    text, stride = candidates.shelf.text, candidates.shelf.length + 1
    for word, share in shares.items():
        if len(word) >= _SHORTEST_STEM:
            yield Sign("contains", 1, {found.start() // stride for found in re.finditer(re.escape(word), text)}, word)
        for before, after in () if clue.gap else ((word, ""), ("", word)):
            partners = set_phrases_from(english.read).completing(before, after)
            for place in _places(partners, candidates):
                phrase = f"{before} {candidates.shelf[place]} {after}".strip()
                # Few words go with Bruckner, and many with bean.
                yield Sign("partner", share / len(partners) ** 0.25, [place], phrase)
