"""`solve_crossword` gives every word, name and phrase that fits a pattern, the likeliest for its clue first."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY
from heapq import nlargest
from itertools import pairwise
from operator import itemgetter
from typing import Annotated, NamedTuple

from solver.crossword.clue import read_clue
from solver.crossword.evidence import Signal, by_target, reason_from, totals_of
from solver.crossword.facts import ShelfFacts
from solver.crossword.grid_entry import read_grid_entry
from solver.crossword.ranking import ClueEvidence, ClueRanking
from solver.crossword.thesaurus import Thesaurus, thesaurus_from
from solver.crossword.weights import ClueWeights
from solver.english.knowledge import ENGLISH, English
from solver.english.meaning_index import terms_in
from solver.index import masks
from solver.index.lexicon import Lexicon
from solver.index.page import read_page
from solver.index.shelf import Shelf
from solver.options import Limit, Text, checked
from solver.record import Record
from solver.words.finder import Offensive
from solver.words.own_definitions import defined_with, own_terms

_WEIGHTS = ClueWeights()
# A clue's word tells less as more of a list's definitions have it. This root makes even a small share count against it.
_SHARE_EXPONENT = 0.3
# The strength is shared among the clue's words, and is scaled so that each word of a two-word clue can reach 1.
_OWN_DEFINITION_SCALE = 3
# More than any rating of commonness, so that a word with a signal comes before every word without.
_ABOVE_ANY_RATING = 1000
# The least score of an answer that matches its clue well. docs/performance.md says how often those are right.
_LEAST_MATCH = 10


class CrosswordAnswer(NamedTuple):
    """One word, name or phrase that fits."""

    word: str
    """Its letters, run together."""
    text: str
    """As it is written, with any spaces and capitals."""
    why: str
    """A short reason for offering it."""


class Crossword(Record):
    """The best answers to a clue, and in `total` how many fit its pattern."""

    total: int
    answers: list[CrosswordAnswer]
    _: KW_ONLY
    hidden: int = 0
    """How many offensive words fit, but were left out."""
    matching: int | None = None
    """How many of the first `answers` match the clue well; the rest only fit. It is None if no clue could be used."""


class _Scored(NamedTuple):
    """The scores of some words of one length, and a function that gives the reason for each."""

    shelf: Shelf
    scores: Mapping[int, float]
    """By their places."""
    reason: Callable[[int], str]


def _shelf_facts(shelf: Shelf, own: Shelf, thesaurus: Thesaurus, english: English) -> ShelfFacts:
    return ShelfFacts(shelf, english.names.added_to(own).texts, thesaurus, english.commonness)


def facts_of(lexicon: Lexicon, length: int, english: English) -> ShelfFacts:
    """Return the facts about a list's words of one length, with the names and phrases added. They are cached."""
    own = lexicon.shelf(length)
    return english.names.added_to(own).shelf.kept(_shelf_facts, own, thesaurus_from(english.read), english)


def _own_definition_signals(lexicon: Lexicon, shelf: Shelf, clue: str) -> Iterator[Signal]:
    """Yield a signal for each word of the clue that the list's own definitions use, in any language."""
    words = dict.fromkeys(own_terms(clue, lexicon.tiling)) if lexicon.definitions else {}
    for word in words:
        if places := masks.members(defined_with(lexicon, shelf, [[word]]), shelf.size):
            share_defined = len(places) / (shelf.size + 1)
            rarity = 1 - share_defined**_SHARE_EXPONENT
            yield Signal("own_definition", rarity * _OWN_DEFINITION_SCALE / (len(words) + 1), places, word)


def _spaced_phrases(spacing: list[int], lexicon: Lexicon, english: English) -> dict[str, str]:
    """Return how each phrase whose words have these lengths is written, by its letters, listed word or not."""
    texts = {**english.names.written(sum(spacing)), **lexicon.texts} if spacing else {}
    return {
        word: text
        for word, text in texts.items()
        if not text.isalpha() and list(map(len, own_terms(text.replace("'", ""), lexicon.tiling))) == spacing
    }


def _cost_of_phrase(text: str, english: English) -> float:
    """Return minus the logarithm of a phrase's probability, by its words and their pairs."""
    commonness = english.commonness
    words = terms_in(text)
    numbers = [commonness.numbers.get(word, commonness.unlisted) for word in words]
    return sum(map(commonness.cost, words)) - sum(english.trigrams.pair(*pair) for pair in pairwise(numbers))


def _by_commonness(
    shelf: Shelf, fits: int, own: list[Signal], spaced: dict[str, str], english: English, limit: int | None
) -> _Scored:
    """Score the words that fit by commonness, after any that their spacing or the list's definitions speak for.

    Of the `spaced` phrases, the likeliest in speech comes first.
    """

    page = read_page(shelf, english.commonness.ratings(shelf), fits, 0, shelf.size if limit is None else limit)
    ratings = {shelf.place_of(word) or 0: float(rating) for word, rating in zip(page.words, page.numbers, strict=True)}
    flags = masks.flags(fits, shelf.size)
    signals = by_target(own)
    defined = {
        place: _ABOVE_ANY_RATING * (1 + score) - _cost_of_phrase(spaced.get(shelf[place], ""), english)
        for place, score in totals_of(own, _WEIGHTS).items()
        if flags[place]
    }
    return _Scored(shelf, ratings | defined, lambda place: reason_from(signals.get(place, []), _WEIGHTS))


def _by_clue(ranking: ClueRanking, shelf: Shelf, fits: int, limit: int | None) -> _Scored:
    """Score by the clue those of the fitting words that could be among the best `limit`."""
    places = ranking.shortlist(fits, shelf.size if limit is None else limit)
    return _Scored(shelf, {place: ranking.score(place) for place in places}, ranking.reason)


def _highest(shelves: list[_Scored], count: int) -> list[tuple[_Scored, int]]:
    """Return the best words of all the lengths, the best first, each as its length's scores and its place."""
    leaders = [
        (scored.scores[place], scored, place)
        for scored in shelves
        for place in nlargest(count, scored.scores, key=scored.scores.__getitem__)
    ]
    return [(scored, place) for _, scored, place in nlargest(count, leaders, key=itemgetter(0))]


def _answer(scored: _Scored, place: int, lexicon: Lexicon, english: English, spaced: dict[str, str]) -> CrosswordAnswer:
    """Return the answer for a scored word. If the clue gives no reason for it, `why` says what kind of word it is.

    `spaced` has the phrases whose words have the lengths that were given.
    """
    coded = scored.shelf[place]
    word = lexicon.tiling.plain(coded)
    named = english.names.added_to(lexicon.shelf(len(coded))).texts
    text = spaced.get(coded) or lexicon.texts.get(coded) or named.get(coded)
    if text:
        description = "A name or phrase"
    elif not english.commonness.numbers:
        description = "A word of this list"
    elif english.commonness.is_everyday(word):
        description = "An everyday word"
    else:
        description = "A rarer word"
    return CrosswordAnswer(word, text or word, scored.reason(place) or description)


@checked
def solve_crossword(
    lexicon: Lexicon,
    pattern: Annotated[str, Text("the answer with `?` for each empty square, or its length")] = "",
    clue: Annotated[str, Text("the clue as it is printed, with `___` for a gap")] = "",
    *,
    anagram: Annotated[
        str, Text("letters to rearrange into the pattern: all of the answer's, or some", placeholder="LETTERS")
    ] = "",
    offensive: Offensive = True,
    limit: Annotated[int | None, Limit("answers to give, or `all`")] = 10,
    english: English = ENGLISH,
    weights: ClueWeights = _WEIGHTS,
) -> Crossword:
    """Return the answers that fit the pattern, the likeliest for the clue first.

    The clue orders the answers and removes none. With no clue, the commonest is first. Raises InputError if nothing
    gives the answer's length, if the pattern cannot be read or is at odds with the clue's lengths, or if
    the clue or the anagram is too long.
    """
    parsed = read_clue(clue)
    list_english = english.about(lexicon)
    entry = read_grid_entry(pattern, anagram, clue, lexicon.tiling)
    evidence = None
    if parsed.words and english.defines(lexicon):
        evidence = ClueEvidence(parsed, thesaurus_from(english.read), english)

    spaced = _spaced_phrases(entry.spacing, lexicon, list_english)
    total = 0
    hidden = 0
    shelves = []
    for length in entry.lengths:
        shelf = list_english.names.added_to(lexicon.shelf(length)).shelf
        fits = entry.fitting(shelf)
        if not offensive:
            offensive_mask = fits & english.offensive_in(lexicon).on(shelf)
            fits ^= offensive_mask
            hidden += offensive_mask.bit_count()
        if not fits:
            continue
        total += fits.bit_count()
        list_signals = list(_own_definition_signals(lexicon, shelf, clue))
        if spaced:
            # Those that are written otherwise are not ruled out, as a list may have a phrase as one word.
            list_signals.append(Signal("spacing", 1, masks.members(shelf.mask_of(spaced), shelf.size), ""))
        if evidence:
            facts = facts_of(lexicon, length, english)
            ranking = ClueRanking(evidence, facts, evidence.word_signals(facts, fits) + list_signals, weights)
            shelves.append(_by_clue(ranking, shelf, fits, limit))
        else:
            shelves.append(_by_commonness(shelf, fits, list_signals, spaced, list_english, limit))
    best = _highest(shelves, total if limit is None else limit)
    answers = [_answer(scored, place, lexicon, list_english, spaced) for scored, place in best]
    matching = sum(scored.scores[place] >= _LEAST_MATCH for scored, place in best) if evidence else None
    return Crossword(total, answers, hidden=hidden, matching=matching)
