"""`find` searches for the words that a rack spells, and gives them scored and in columns by length.

It narrows a mask of each shelf's words, one test after another, and reads out only the words that will be shown.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Annotated, Any

from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.options import Choice, Count, Limit, Switch, Text, checked, with_options
from solver.tiles.games import USUAL_GAME, GameName
from solver.tiles.rack import read_rack
from solver.words.allowed import INTERNATIONAL, Accepted, Refused, Usage, allowed_words
from solver.words.columns import ORDERS, ColumnBuilder
from solver.words.demand import Demand, find_conflict
from solver.words.english_only import EnglishOptions
from solver.words.filters import FILTERS, read_filters
from solver.words.found import Found
from solver.words.hand import Hand, RepeatingHand
from solver.words.meaning import read_meaning, with_meaning
from solver.words.pattern import BoardPattern, read_pattern
from solver.words.regex_filter import matching, read_regex

Guard = Callable[[], AbstractContextManager[object]]
"""Makes the context in which a regex is run, so that a caller can limit its time."""
Offensive = Annotated[bool, Switch("include slurs and obscenities")]
SUBJECTS = ("letters", "regex", "board", *FILTERS, "meaning")
"""The options of which any one makes a search."""


def _shelves(lexicon: Lexicon, english: English, lengths: range, demands: Sequence[Demand], names: bool) -> list[Shelf]:
    """Return the shelves of those `lengths` that every demand allows, the longest first, with names if asked."""
    for demand in demands:
        lengths = range(max(lengths.start, demand.shortest), min(lengths.stop, demand.longest + 1))
    if not names:
        return [shelf for length, shelf in lexicon.shelves.items() if length in lengths]
    every = sorted({*lexicon.shelves, *english.names.lengths}, reverse=True)
    return [english.names.added_to(lexicon.shelf(length)).shelf for length in every if length in lengths]


def _everyday_test(lexicon: Lexicon, english: English) -> Callable[[str], bool] | None:
    """Return what tells whether a word is an everyday one, or None for a list that is not general English."""
    commonness = english.about(lexicon).commonness
    return commonness.is_everyday if commonness.describes(lexicon) else None


def _fitting(shelves: Sequence[Shelf], hand: Hand, demands: Sequence[Demand], exact: bool) -> dict[Shelf, int]:
    """Return, by shelf, the mask of the words that the hand plays and that meet the demands. No mask is empty."""
    fits = {}
    for shelf in shelves:
        mask = shelf.everything
        for demand in demands:
            mask = demand.fitting(shelf, mask)
        # The hand comes last, as it costs the most and often nothing is left for it.
        if mask := mask and hand.fitting(shelf, mask, exact):
            fits[shelf] = mask
    return fits


@checked
@with_options({field: option for field, (option, _) in FILTERS.items()}, after="board")
def find(
    lexicon: Lexicon,
    letters: Annotated[str, Text("the rack, with ? for a blank")] = "",
    *,
    regex: Annotated[str, Text("keep only the words in which this Python regex is found")] = "",
    board: BoardPattern = "",
    meaning: Annotated[
        str, Text("only words with a definition that has all these words", placeholder="WORDS", adds_up=True)
    ] = "",
    exact: Annotated[bool, Switch("use every tile")] = False,
    repeat: Annotated[bool, Switch("use the rack's letters any number of times, as in Spelling Bee")] = False,
    names: Annotated[bool, Switch("search names and phrases too, as for a crossword")] = False,
    everyday: Annotated[bool, Switch("everyday words only")] = False,
    offensive: Offensive = True,
    tiles: GameName = USUAL_GAME,
    usage: Usage = INTERNATIONAL,
    refused: Refused = (),
    accepted: Accepted = (),
    sort: Annotated[str, Choice("the order within a column", "order", ORDERS)] = "score",
    everyday_first: Annotated[
        bool, Switch("by score, begin each column with an everyday word if one ties for the best", json_only=True)
    ] = False,
    hooks: Annotated[bool, Switch("give each word's front and back hooks")] = False,
    offset: Annotated[int, Count("rows of each column to pass over", json_only=True)] = 0,
    limit: Annotated[int | None, Limit("rows of each column to give, or `all`")] = 50,
    english: English = ENGLISH,
    regex_guard: Guard = nullcontext,
    **filters: Any,
) -> Found:
    """Return the words that some or all of the rack spells and that pass the filters. With no rack, any word may.

    With neither a rack nor a filter, nothing is found. `filters` are those of `FILTERS`. The regex runs inside
    `regex_guard()`, where a caller can put a time limit.

    Raise `InputError` if an option cannot be read, or does not suit the others.
    """
    # Read what is asked.
    tiling = lexicon.tiling
    rack = read_rack(letters, tiling)
    pattern = read_pattern(board, tiling)
    compiled_regex = read_regex(regex, tiling) if regex else None
    demands = read_filters(filters, tiling)
    english_options = EnglishOptions(everyday, sort, names, read_meaning(meaning)).usable_on(lexicon, english)
    is_preferred = _everyday_test(lexicon, english) if everyday_first else None
    lexicon, off = allowed_words(lexicon, english, usage, refused, accepted)
    if off:
        english_options = english_options._replace(off={**english_options.off, **off})
    hand_type = RepeatingHand if repeat and rack.text else Hand
    hand = hand_type(rack, pattern, tiling.tile_set(tiles))
    if sort == "odds" and not hand.tile_set.counts:
        raise InputError("sort", "This game’s bag is not known, so there are no odds. Use another order.", "mismatch")
    builder = ColumnBuilder(
        lexicon,
        english,
        hand,
        english_options,
        offset,
        limit,
        hooks=hooks,
        offensive=offensive,
        is_preferred=is_preferred,
    )
    if not (rack.text or pattern or compiled_regex or demands or english_options.meaning):
        return builder.found({})

    # Narrow each shelf, by the cheapest test first.
    shelves = _shelves(lexicon, english, hand.lengths(exact), demands, english_options.names)
    fits = _fitting(shelves, hand, demands, exact)
    if english_options.everyday:
        fits = {shelf: mask & english.commonness.everyday(shelf) for shelf, mask in fits.items()}
    if english_options.meaning:
        fits = with_meaning(fits, english_options.meaning, lexicon, english, english_options.names)
    if compiled_regex:
        with regex_guard():
            fits = {shelf: matching(compiled_regex, shelf, mask, tiling) for shelf, mask in fits.items()}

    # Lay out what is left, or say why nothing is.
    found = builder.found(fits)
    if demands and not found.total:
        return found._replace(conflict=find_conflict(demands + hand.demands(exact), tiling))
    return found
