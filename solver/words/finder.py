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
from solver.tiles.sets import TILE_SETS, TileSetName
from solver.words.columns import ORDERS, Layout
from solver.words.demand import Demand, find_conflict
from solver.words.filters import Contains, Ends, Has, Lacks, MeaningWords, Starts, check_meaning, read_filters
from solver.words.found import Found
from solver.words.guesses import Guess, Guesses, read_guesses
from solver.words.hand import Hand, RepeatingHand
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
    keep_accents = lexicon.keep_accents
    rack, pattern = read_rack(letters, keep_accents), read_pattern(board, keep_accents)
    search = read_regex(regex) if regex else None
    demands = read_guesses(guesses, keep_accents) + read_filters(
        starts=starts, ends=ends, contains=contains, length=length, has=has, lacks=lacks, keep_accents=keep_accents
    )
    check_meaning(meaning)
    terms = terms_in(meaning) if meaning else []
    hand = (RepeatingHand if repeat and rack.text else Hand)(rack, pattern, TILE_SETS[tiles])
    layout = Layout(lexicon, english, hand, sort, offset, limit, names=names, hooks=hooks, offensive=offensive)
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
        senses = english.meaning_index.senses(terms)
        fits = {shelf: mask & english.meaning_index.defined_by(senses, shelf, names) for shelf, mask in fits.items()}
    if search:
        with regex_guard():
            fits = {shelf: matching(search, shelf, mask) for shelf, mask in fits.items()}

    found = layout.found(fits)
    if demands and not found.total:
        found.conflict = find_conflict(demands + hand.demands(exact))
    return found
