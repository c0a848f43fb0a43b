"""Find the words that a rack spells, scored and in columns by length."""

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
from solver.words.allowed import INTERNATIONAL, Refused, Usage, allowed_words
from solver.words.columns import ORDERS, Layout
from solver.words.demand import Demand, find_conflict
from solver.words.english_only import EnglishOptions
from solver.words.filters import FILTERS, read_filters
from solver.words.found import Found
from solver.words.hand import Hand, RepeatingHand
from solver.words.meaning import read_meaning, with_meaning
from solver.words.pattern import BoardPattern, read_pattern
from solver.words.regex_filter import matching, read_regex

Guard = Callable[[], AbstractContextManager[object]]
Offensive = Annotated[bool, Switch("include slurs and obscenities")]
SUBJECTS = ("letters", "regex", "board", *FILTERS, "meaning")
"""The options of which any one makes a search."""


def _shelves(lexicon: Lexicon, english: English, lengths: range, demands: Sequence[Demand], names: bool) -> list[Shelf]:
    """Those of the lengths that every demand allows, the longest first."""
    for demand in demands:
        lengths = range(max(lengths.start, demand.shortest), min(lengths.stop, demand.longest + 1))
    if not names:
        return [shelf for length, shelf in lexicon.shelves.items() if length in lengths]
    every = sorted({*lexicon.shelves, *english.names.lengths}, reverse=True)
    return [english.names.added_to(lexicon.shelf(length)).shelf for length in every if length in lengths]


def _fitting(shelves: Sequence[Shelf], hand: Hand, demands: Sequence[Demand], exact: bool) -> dict[Shelf, int]:
    """On each shelf, the words that the hand plays and that meet the demands."""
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
    sort: Annotated[str, Choice("the order within a column", "order", ORDERS)] = "score",
    hooks: Annotated[bool, Switch("give each word's front and back hooks")] = False,
    offset: Annotated[int, Count("rows of each column to pass over", json_only=True)] = 0,
    limit: Annotated[int | None, Limit("rows of each column to give, or `all`")] = 50,
    english: English = ENGLISH,
    regex_guard: Guard = nullcontext,
    **filters: Any,
) -> Found:
    """Every word that some or all of the rack spells; with no rack, all that pass the filters.

    The filters are those of `FILTERS`. The regex runs inside `regex_guard()`, where a caller can put a time limit.
    """
    # Read what is asked.
    tiling = lexicon.tiling
    rack, pattern = read_rack(letters, tiling), read_pattern(board, tiling)
    search = read_regex(regex, tiling) if regex else None
    demands = read_filters(filters, tiling)
    usable = EnglishOptions(everyday, sort, names, read_meaning(meaning)).usable_on(lexicon, english)
    lexicon, off = allowed_words(lexicon, english, usage, refused)
    if off:
        usable = usable._replace(off={**usable.off, **off})
    hand = (RepeatingHand if repeat and rack.text else Hand)(rack, pattern, tiling.tile_set(tiles))
    if sort == "odds" and not hand.tile_set.counts:
        raise InputError("sort", "This game’s bag is not known, so there are no odds. Use another order.", "mismatch")
    layout = Layout(lexicon, english, hand, usable, offset, limit, hooks=hooks, offensive=offensive)
    if not (rack.text or pattern or search or demands or usable.meaning):
        return layout.found({})

    # Narrow each shelf, by the cheapest test first.
    fits = _fitting(_shelves(lexicon, english, hand.lengths(exact), demands, usable.names), hand, demands, exact)
    if usable.everyday:
        fits = {shelf: mask & english.commonness.everyday(shelf) for shelf, mask in fits.items()}
    if usable.meaning:
        fits = with_meaning(fits, usable.meaning, lexicon, english, usable.names)
    if search:
        with regex_guard():
            fits = {shelf: matching(search, shelf, mask, tiling) for shelf, mask in fits.items()}

    # Lay out what is left, or say why nothing is.
    found = layout.found(fits)
    if demands and not found.total:
        return found._replace(conflict=find_conflict(demands + hand.demands(exact), tiling))
    return found
