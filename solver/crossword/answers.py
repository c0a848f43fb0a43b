"""Every word, name and phrase that fits a crossword's pattern, the likeliest for its clue first."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY
from heapq import nlargest
from typing import Annotated, NamedTuple

from solver.crossword.candidates import Candidates
from solver.crossword.clue import read_clue
from solver.crossword.evidence import Sign, by_target, reason_from, totals_of
from solver.crossword.grid_entry import read_grid_entry
from solver.crossword.ranking import Evidence, Ranking
from solver.crossword.thesaurus import Thesaurus, thesaurus_from
from solver.crossword.weights import Weights
from solver.english.knowledge import ENGLISH, English
from solver.index import masks
from solver.index.lexicon import Lexicon
from solver.index.page import read_page
from solver.index.shelf import Shelf
from solver.options import Limit, Text, checked
from solver.record import Record
from solver.words.finder import Offensive
from solver.words.own_definitions import defined_with, own_terms

_WEIGHTS = Weights()


class CrosswordAnswer(NamedTuple):
    word: str
    """Its letters, run together."""
    text: str
    why: str


class Crossword(Record):
    total: int
    answers: list[CrosswordAnswer]
    _: KW_ONLY
    hidden: int = 0


class _Scored(NamedTuple):
    """Words of one length."""

    shelf: Shelf
    scores: Mapping[int, float]
    """By their places."""
    reason: Callable[[int], str]


def _candidates(shelf: Shelf, own: Shelf, thesaurus: Thesaurus, english: English) -> Candidates:
    return Candidates(shelf, english.names.added_to(own).texts, thesaurus, english.commonness)


def candidates_of(lexicon: Lexicon, length: int, english: English) -> Candidates:
    own = lexicon.shelf(length)
    return english.names.added_to(own).shelf.kept(_candidates, own, thesaurus_from(english.read), english)


def _own_signs(lexicon: Lexicon, shelf: Shelf, clue: str) -> Iterator[Sign]:
    """A list's own definitions serve in any language. The fewer of them have a word, the more it tells."""
    words = dict.fromkeys(own_terms(clue, lexicon.tiling)) if lexicon.definitions else {}
    for word in words:
        if places := masks.members(defined_with(lexicon, shelf, [[word]]), shelf.size):
            yield Sign(
                "own_definition", (1 - (len(places) / (shelf.size + 1)) ** 0.3) * 3 / (len(words) + 1), places, word
            )


def _signs_of_spacing(spacing: list[int], lexicon: Lexicon, shelf: Shelf, english: English) -> Iterator[Sign]:
    """A list may have a phrase as one word, so those that are written otherwise are not ruled out."""
    texts = english.names.added_to(lexicon.shelf(shelf.length)).texts | lexicon.texts if spacing else {}
    spaced = [
        word
        for word, text in texts.items()
        if list(map(len, own_terms(text.replace("'", ""), lexicon.tiling))) == spacing
    ]
    if spaced:
        yield Sign("spacing", 1, masks.members(shelf.mask_of(spaced), shelf.size), "")


def _plainly(shelf: Shelf, fits: int, own: list[Sign], english: English, limit: int | None) -> _Scored:
    """By commonness, after any that their spacing or the list's own definitions speak for."""
    page = read_page(shelf, english.commonness.ratings(shelf), fits, 0, shelf.size if limit is None else limit)
    ratings = {shelf.place_of(word) or 0: float(rating) for word, rating in zip(page.words, page.numbers, strict=True)}
    flags, signs = masks.flags(fits, shelf.size), by_target(own)
    defined = {place: 1000 * (1 + score) for place, score in totals_of(own, _WEIGHTS).items() if flags[place]}
    return _Scored(shelf, ratings | defined, lambda place: reason_from(signs.get(place, []), _WEIGHTS))


def _by_clue(ranking: Ranking, shelf: Shelf, fits: int, limit: int | None) -> _Scored:
    places = ranking.shortlist(fits, shelf.size if limit is None else limit)
    return _Scored(shelf, {place: ranking.score(place) for place in places}, ranking.reason)


def _answer(scored: _Scored, place: int, lexicon: Lexicon, english: English) -> CrosswordAnswer:
    coded = scored.shelf[place]
    word = lexicon.tiling.plain(coded)
    text = lexicon.texts.get(coded) or english.names.added_to(lexicon.shelf(len(coded))).texts.get(coded)
    kind = "An everyday word" if english.commonness.is_everyday(word) else "A rarer word"
    what = "A name or phrase" if text else kind if english.commonness.numbers else "A word of this list"
    return CrosswordAnswer(word, text or word, scored.reason(place) or what)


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
    weights: Weights = _WEIGHTS,
) -> Crossword:
    """The clue orders the answers and removes none. With no clue, the commonest is first."""
    read, known = read_clue(clue), english.about(lexicon)
    entry = read_grid_entry(pattern, anagram, clue, lexicon.tiling)
    evidence = (
        Evidence(read, thesaurus_from(english.read), english) if read.words and english.defines(lexicon) else None
    )
    total, hidden, shelves = 0, 0, []
    for length in entry.lengths:
        shelf = known.names.added_to(lexicon.shelf(length)).shelf
        fits = entry.fitting(shelf)
        if not offensive:
            rude = fits & english.offensive_in(lexicon).on(shelf)
            fits, hidden = fits ^ rude, hidden + rude.bit_count()
        if not fits:
            continue
        total += fits.bit_count()
        own = [*_own_signs(lexicon, shelf, clue), *_signs_of_spacing(entry.spacing, lexicon, shelf, known)]
        if evidence:
            candidates = candidates_of(lexicon, length, english)
            ranking = Ranking(evidence, candidates, evidence.signs_of(candidates, fits) + own, weights)
            shelves.append(_by_clue(ranking, shelf, fits, limit))
        else:
            shelves.append(_plainly(shelf, fits, own, known, limit))
    most = total if limit is None else limit
    leading = [(one, place) for one in shelves for place in nlargest(most, one.scores, key=one.scores.__getitem__)]
    best = nlargest(most, leading, key=lambda pair: pair[0].scores[pair[1]])
    return Crossword(total, [_answer(one, place, lexicon, known) for one, place in best], hidden=hidden)
