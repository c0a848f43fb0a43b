"""This works out what a clue's wording says of each word, whatever it means: by gaps, set phrases and repeats."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import product

from solver.crossword.clue import Gap, ParsedClue, spoken_words
from solver.crossword.evidence import Signal
from solver.crossword.facts import ShelfFacts
from solver.crossword.meaning import senses_of_phrase
from solver.crossword.set_phrases import set_phrases_from
from solver.crossword.thesaurus import Thesaurus
from solver.english.knowledge import English

# Only so many of the commonest words that fit are tried in a gap, as the trigrams know little of the rest.
_MOST_TRIED = 1_000
# The words on each side of a gap that the trigrams can use, and that a set phrase may share with the clue.
_TRIGRAM_CONTEXT = 2
_PHRASE_CONTEXT = 3
# A shorter word of the clue may be inside an answer by chance.
_SHORTEST_STEM = 4
# A partner counts for less when a word has many, by this root of their number: few go with Bruckner, many with bean.
_PARTNERS_EXPONENT = 0.25
_ENDINGS = ("s", "ed", "ing")


def _places(words: Iterable[str], facts: ShelfFacts) -> set[int]:
    """Return the places of those of the words that are on the shelf."""
    return {facts.place_of[word] for word in words if word in facts.place_of}


def _lift(before: list[int], word: int, after: list[int], english: English) -> float:
    """Return how much likelier a word and its neighbours are together than apart, in nats. Each is a number."""
    run = [*before, word, *after]
    at = len(before)
    trigrams = english.trigrams
    lift = sum(trigrams.pair(*run[start : start + 2]) for start in range(max(0, at - 1), min(at + 1, len(run) - 1)))
    return lift + sum(trigrams.triple(*run[start : start + 3]) for start in range(len(run) - 2))


def _set_phrase_signals(gap: Gap, facts: ShelfFacts, english: English) -> Iterator[Signal]:
    """Yield a signal for each word that makes a set phrase with some of the words beside the gap."""
    set_phrases = set_phrases_from(english.read)
    counts_before = range(min(len(gap.before), _PHRASE_CONTEXT) + 1)
    counts_after = range(min(len(gap.after), _PHRASE_CONTEXT) + 1)
    phrases: dict[int, str] = {}
    for count_before, count_after in product(counts_before, counts_after):
        if not (count_before or count_after):
            continue
        before = " ".join(gap.before[len(gap.before) - count_before :])
        after = " ".join(gap.after[:count_after])
        for place in _places(set_phrases.completing(before, after), facts):
            phrases[place] = f"{before} {facts.shelf[place]} {after}".strip()
    for place, phrase in phrases.items():
        yield Signal("completes", 1, [place], phrase)


def _trigram_signals(gap: Gap, facts: ShelfFacts, fits: int, english: English) -> Iterator[Signal]:
    """Yield a signal for each common word that fits, of how much better it reads in the gap than an unknown word."""
    commonness = english.commonness
    before = gap.before[-_TRIGRAM_CONTEXT:]
    after = gap.after[:_TRIGRAM_CONTEXT]
    numbers_before = [commonness.numbers.get(word, commonness.unlisted) for word in before]
    numbers_after = [commonness.numbers.get(word, commonness.unlisted) for word in after]
    by_chance = _lift(numbers_before, commonness.unlisted, numbers_after, english)
    for word in commonness.commonest(facts.shelf, fits, _MOST_TRIED):
        number = commonness.numbers.get(word, commonness.unlisted)
        lift = _lift(numbers_before, number, numbers_after, english) - by_chance
        yield Signal("follows", lift, [facts.place_of[word]], " ".join([*before, word, *after]))


def _partner_signals(word: str, share: float, facts: ShelfFacts, english: English) -> Iterator[Signal]:
    """Yield a signal for each word that makes a set phrase with this word of the clue, on either side of it."""
    for before, after in ((word, ""), ("", word)):
        partners = set_phrases_from(english.read).completing(before, after)
        for place in _places(partners, facts):
            phrase = f"{before} {facts.shelf[place]} {after}".strip()
            yield Signal("partner", share / len(partners) ** _PARTNERS_EXPONENT, [place], phrase)


def describing_signal(clue: ParsedClue, facts: ShelfFacts, thesaurus: Thesaurus) -> Signal:
    """Return the signal for the words by which the clue is itself described: oaf, if a clod is described as one."""
    senses = () if clue.gap else senses_of_phrase(clue.lead, thesaurus)
    words = ["".join(spoken_words(thesaurus.descriptions.text_of(sense))) for sense in senses]
    endings = [ending for ending in _ENDINGS if clue.lead and clue.lead[0].endswith(ending)]
    # Oafs, for clods. A spelling that is wrong is on no shelf.
    forms = [stem + ending for word in words for stem in (word, word.removesuffix("e")) for ending in endings]
    return Signal("describes_clue", 1, _places(words + forms, facts), " ".join(clue.lead))


def wording_signals(
    clue: ParsedClue, shares: Mapping[str, float], facts: ShelfFacts, fits: int, english: English
) -> Iterator[Signal]:
    """Yield the signals that a clue's wording gives for the words of one length.

    `shares` has each clue word's share of the meaning, and `fits` is the mask of the words that fit the grid.
    """
    if clue.gap:
        yield from _set_phrase_signals(clue.gap, facts, english)
        yield from _trigram_signals(clue.gap, facts, fits, english)
    if clue.wants_short:
        yield Signal("short", 1, facts.in_capitals, "")
    text = facts.shelf.text
    stride = facts.shelf.length + 1
    for word, share in shares.items():
        if len(word) >= _SHORTEST_STEM:
            yield Signal("contains", 1, {found.start() // stride for found in re.finditer(re.escape(word), text)}, word)
        if not clue.gap:
            yield from _partner_signals(word, share, facts, english)
