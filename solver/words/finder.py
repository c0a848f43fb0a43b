"""Find the words that a rack spells, scored and in columns by length."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from itertools import repeat
from typing import Annotated, NamedTuple

from solver.english.knowledge import ENGLISH, English
from solver.index.lexicon import Lexicon
from solver.index.page import read_page
from solver.options import Choice, Count, Limit, Switch, Text, checked
from solver.tiles.blanks import Positions
from solver.tiles.rack import read_rack
from solver.tiles.sets import TILE_SETS, TileSetName
from solver.words.hand import Hand
from solver.words.pattern import BoardPattern, read_pattern
from solver.words.regex_filter import matching, read_regex

Guard = Callable[[], AbstractContextManager[object]]


class Play(NamedTuple):
    """A word as it would be played. `blanks` and `board` are positions in it, from 0."""

    word: str
    score: int
    blanks: Positions
    bonus: int
    board: Positions


class Column(NamedTuple):
    """The words of one length. `total` counts them all, however few rows were asked for.

    The rows are held as parallel lists, which are much quicker to make than a `Play` each.
    """

    length: int
    total: int
    bonus: int
    words: list[str]
    scores: list[int]
    blanks: list[Positions]
    boards: list[Positions]

    @property
    def plays(self) -> list[Play]:
        return list(map(Play, self.words, self.scores, self.blanks, repeat(self.bonus), self.boards))


class Found(NamedTuple):
    """`rack` is the tiles as they were read, with `?` for a blank."""

    total: int
    columns: list[Column]
    rack: str


@checked
def find(
    lexicon: Lexicon,
    letters: Annotated[str, Text("the rack, with ? for a blank")] = "",
    *,
    regex: Annotated[str, Text("keep only the words in which this Python regex is found")] = "",
    board: BoardPattern = "",
    exact: Annotated[bool, Switch("use every tile")] = False,
    tiles: TileSetName = "scrabble",
    sort: Annotated[str, Choice("the order within a column", "order", ("score", "alpha", "common"))] = "score",
    everyday: Annotated[bool, Switch("everyday words only")] = False,
    length: Annotated[int | None, Count("only the column of this length", json_only=True)] = None,
    offset: Annotated[int, Count("rows of each column to pass over", json_only=True)] = 0,
    limit: Annotated[int | None, Limit("rows of each column to give, or `all`")] = 50,
    english: English = ENGLISH,
    regex_guard: Guard = nullcontext,
) -> Found:
    """Every word that some or all of the rack spells; with no rack, all that match the patterns.

    The regex runs inside `regex_guard()`, where a caller can put a time limit.
    """
    rack = read_rack(letters, lexicon.keep_accents)
    pattern = read_pattern(board, lexicon.keep_accents)
    search = read_regex(regex) if regex else None
    tile_set = TILE_SETS[tiles]
    if not (rack.text or pattern or search):
        return Found(0, [], "")

    hand = Hand(rack, pattern, tile_set)
    lengths = hand.lengths(exact)
    shelves = [shelf for size, shelf in lexicon.shelves.items() if size in lengths and length in (None, size)]
    fits = {shelf: mask for shelf in shelves if (mask := hand.fitting(shelf))}
    if everyday:
        fits = {shelf: mask & english.commonness.everyday(shelf) for shelf, mask in fits.items()}
    if search:
        with regex_guard():
            fits = {shelf: matching(search, shelf, mask) for shelf, mask in fits.items()}

    columns = []
    for shelf, mask in fits.items():
        if not mask:
            continue
        if sort == "score":
            planes = hand.scores(shelf)
        else:
            planes = english.commonness.ratings(shelf) if sort == "common" else []
        page = read_page(shelf, planes, mask, offset, shelf.size if limit is None else limit)
        blanks, boards = hand.marks(shelf, page)
        scores = page.numbers
        if sort != "score":
            scores = [sum(tile_set.points(word, marked)) for word, marked in zip(page.words, blanks, strict=True)]
        bonus = tile_set.bonus_for(shelf.length - hand.on_board) if rack.text else 0
        columns.append(Column(shelf.length, mask.bit_count(), bonus, page.words, scores, blanks, boards))
    return Found(sum(column.total for column in columns), columns, rack.text)
