"""Find the words that a rack spells, scored and in columns by length."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Annotated

from solver.english.knowledge import ENGLISH, English
from solver.english.meaning_index import terms_in
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.options import Choice, Count, Limit, Switch, Text, checked
from solver.tiles.rack import read_rack
from solver.tiles.sets import TileSetName
from solver.words.columns import ORDERS, Layout
from solver.words.demand import Demand, find_conflict
from solver.words.english_only import options_off
from solver.words.filters import Contains, Ends, Has, Lacks, MeaningWords, Starts, check_meaning, read_filters
from solver.words.found import Found
from solver.words.guesses import Guess, Guesses, read_guesses
from solver.words.hand import Hand, RepeatingHand
from solver.words.own_definitions import defined_with, own_terms
from solver.words.pattern import BoardPattern, read_pattern
from solver.words.regex_filter import matching, read_regex

Guard = Callable[[], AbstractContextManager[object]]
Offensive = Annotated[bool, Switch("include slurs and obscenities")]
SUBJECTS = ("letters", "regex", "board", "starts", "ends", "contains", "length", "has", "lacks", "guesses", "meaning")
"""The options of which any one makes a search."""


def _fitting(shelves: Sequence[Shelf], hand: Hand, demands: Sequence[Demand], exact: bool) -> dict[Shelf, int]:
    """On each shelf, the words that the hand plays and that meet the demands."""
    fits = {}
    for shelf in shelves:
        if not all(demand.shortest <= shelf.length <= demand.longest for demand in demands):
            continue
        mask = shelf.everything
        for demand in demands:
            mask = demand.fitting(shelf, mask)
        # The hand comes last, as it costs the most and often nothing is left for it.
        if mask := mask and hand.fitting(shelf, mask, exact):
            fits[shelf] = mask
    return fits


def _with_meaning(
    fits: dict[Shelf, int], meaning: str, lexicon: Lexicon, english: English, names: bool
) -> dict[Shelf, int]:
    families: list[set[str]] = [{term} for term in own_terms(meaning, lexicon.tiling)]
    defined = dict.fromkeys(fits, 0)
    if english.defines(lexicon):
        index, terms = english.meaning_index, terms_in(meaning)
        senses = index.senses(terms)
        defined = {shelf: index.defined_by(senses, shelf, names) for shelf in fits}
        families = list(map(index.forms, terms)) if lexicon.definitions else []
    return {shelf: mask & (defined[shelf] | defined_with(lexicon, shelf, families)) for shelf, mask in fits.items()}


@checked
def find(
    lexicon: Lexicon,
    letters: Annotated[str, Text("the rack, with ? for a blank")] = "",
    *,
    regex: Annotated[str, Text("keep only the words in which this Python regex is found")] = "",
    board: BoardPattern = "",
    starts: Starts = "",
    ends: Ends = "",
    contains: Contains = "",
    length: Annotated[int | None, Count("only words of this many tiles")] = None,
    has: Has = "",
    lacks: Lacks = "",
    guesses: Annotated[
        Sequence[Guess], Guesses("only words that give these Wordle marks, as `crane:xyxxy`", placeholder="WORD:MARKS")
    ] = (),
    meaning: MeaningWords = "",
    exact: Annotated[bool, Switch("use every tile")] = False,
    repeat: Annotated[bool, Switch("use the rack's letters any number of times, as in Spelling Bee")] = False,
    names: Annotated[bool, Switch("search names and phrases too, as for a crossword")] = False,
    everyday: Annotated[bool, Switch("everyday words only")] = False,
    offensive: Offensive = True,
    tiles: TileSetName = "scrabble",
    sort: Annotated[str, Choice("the order within a column", "order", ORDERS)] = "score",
    hooks: Annotated[bool, Switch("give each word's front and back hooks")] = False,
    offset: Annotated[int, Count("rows of each column to pass over", json_only=True)] = 0,
    limit: Annotated[int | None, Limit("rows of each column to give, or `all`")] = 50,
    english: English = ENGLISH,
    regex_guard: Guard = nullcontext,
) -> Found:
    """Every word that some or all of the rack spells; with no rack, all that pass the filters.

    The regex runs inside `regex_guard()`, where a caller can put a time limit.
    """
    tiling = lexicon.tiling
    rack, pattern = read_rack(letters, tiling), read_pattern(board, tiling)
    search = read_regex(regex, tiling) if regex else None
    demands = read_guesses(guesses, tiling) + read_filters(
        tiling, starts=starts, ends=ends, contains=contains, length=length, has=has, lacks=lacks
    )
    check_meaning(meaning)
    terms = bool(terms_in(meaning))
    # A list's own definitions serve in any language, so there is no need to find out which it is in.
    needs_meanings = terms and not lexicon.definitions
    wanted = {"everyday": everyday, "sort": sort == "common", "names": names, "meaning": needs_meanings}
    off = (
        {name: why for name, why in options_off(lexicon, english).items() if wanted[name]}
        if any(wanted.values())
        else {}
    )
    everyday, names = everyday and "everyday" not in off, names and "names" not in off
    terms = terms and "meaning" not in off
    hand = (RepeatingHand if repeat and rack.text else Hand)(rack, pattern, tiling.tile_set(tiles))
    order = "alpha" if "sort" in off else sort
    layout = Layout(
        lexicon, english, hand, order, offset, limit, names=names, hooks=hooks, offensive=offensive, off=off
    )
    if not (rack.text or pattern or search or demands or terms):
        return layout.found({})

    lengths = hand.lengths(exact)
    sizes = sorted({*lexicon.shelves, *english.names.lengths}, reverse=True) if names else lexicon.shelves
    shelves = [lexicon.shelf(size) for size in sizes if size in lengths and length in (None, size)]
    if names:
        shelves = [english.names.added_to(shelf).shelf for shelf in shelves]
    fits = _fitting(shelves, hand, demands, exact)
    if everyday:
        fits = {shelf: mask & english.commonness.everyday(shelf) for shelf, mask in fits.items()}
    if terms:
        fits = _with_meaning(fits, meaning, lexicon, english, names)
    if search:
        with regex_guard():
            fits = {shelf: matching(search, shelf, mask, tiling) for shelf, mask in fits.items()}

    found = layout.found(fits)
    if demands and not found.total:
        return found._replace(conflict=find_conflict(demands + hand.demands(exact), tiling))
    return found
