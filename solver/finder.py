"""Find the words that a rack spells, scored and in columns by length."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from solver import masks
from solver.board import Board
from solver.english import ENGLISH, English
from solver.errors import InputError, quoted
from solver.letters import MAX_WORD, Rack, read_rack
from solver.lexicon import Lexicon
from solver.regex_filter import matching, read_regex
from solver.shelf import Shelf
from solver.tiles import tile_set

ORDERS = ("score", "alpha", "common")
DEFAULT_ROWS = 50
Guard = Callable[[], AbstractContextManager[object]]


class Play(NamedTuple):
    """A word as it would be played. `blanks` and `board` are positions in it, from 0."""

    word: str
    score: int
    blanks: tuple[int, ...]
    bonus: int
    board: tuple[int, ...]


class Column(NamedTuple):
    """The words of one length. `total` counts them all, however few are in `words`."""

    length: int
    total: int
    words: list[Play]


class Found(NamedTuple):
    """`rack` is the tiles as they were read, with `?` for a blank."""

    total: int
    columns: list[Column]
    rack: str


def blank_positions(word: str, letters: Mapping[str, int], board: tuple[int, ...] = ()) -> tuple[int, ...]:
    """Where a word needs blanks: on the later copies of a letter, once the real ones have run out."""
    left = dict(letters)
    blanks = []
    for position, letter in enumerate(word):
        if position in board:
            continue
        if left.get(letter):
            left[letter] -= 1
        else:
            blanks.append(position)
    return tuple(blanks)


def _fitting(shelf: Shelf, rack: Rack, board: Board, held: Counter[str], exact: bool) -> int:
    played = shelf.length - board.letters.total()
    if rack.tiles and not (played == len(rack.tiles) if exact else 0 < played <= len(rack.tiles)):
        return 0
    mask = board.fitting(shelf) if board else shelf.everything
    return mask & shelf.spelled_by(held, rack.blanks) if mask and rack.tiles else mask


def _page(
    shelf: Shelf, planes: list[int], within: int, offset: int, rows: int
) -> Iterator[tuple[int, list[str]]]:
    """One page of (number, words), the highest number first. Only these words become strings."""
    for number, mask in masks.descending(planes, within):
        if offset and (size := mask.bit_count()) <= offset:
            offset -= size
            continue
        words = shelf.words(mask, offset + rows)[offset:]
        yield number, words
        offset, rows = 0, rows - len(words)
        if not rows:
            return


def find(
    lexicon: Lexicon,
    letters: str = "",
    *,
    regex: str = "",
    board: str = "",
    exact: bool = False,
    tiles: str = "scrabble",
    sort: str = "score",
    everyday: bool = False,
    length: int | None = None,
    offset: int = 0,
    limit: int | None = DEFAULT_ROWS,
    english: English = ENGLISH,
    regex_guard: Guard = nullcontext,
) -> Found:
    """Every word that some or all of the rack spells; with no rack, all that match the patterns.

    `offset` and `limit` page through each column (None is no limit), and `length` picks one column.
    The regex runs inside `regex_guard()`, where a caller can put a time limit.
    """
    rack = read_rack(letters, lexicon.keep_accents)
    pattern = Board(board, lexicon.keep_accents)
    search = read_regex(regex) if regex else None
    game = tile_set(tiles)
    if sort not in ORDERS:
        raise InputError("sort", f"There is no order {quoted(sort)}. Use score, alpha or common.")
    for field, number in (("offset", offset), ("limit", limit)):
        if number is not None and number < 0:
            raise InputError(field, f"The {field} cannot be negative.")
    if not (rack.tiles or pattern or search):
        return Found(0, [], "")

    # A word that fits the pattern has all the board's letters, so they can be counted as tiles held.
    held = rack.letters + pattern.letters if rack.tiles else Counter(dict.fromkeys(game.values, MAX_WORD))
    shelves = [shelf for shelf in lexicon.shelves.values() if length in (None, shelf.length)]
    fits = {shelf: mask for shelf in shelves if (mask := _fitting(shelf, rack, pattern, held, exact))}
    if everyday:
        fits = {shelf: mask & english.commonness.everyday(shelf) for shelf, mask in fits.items()}
    if search:
        with regex_guard():
            fits = {shelf: matching(search, shelf, mask) for shelf, mask in fits.items()}

    own = dict(rack.letters)
    columns = []
    for shelf, mask in fits.items():
        if not mask:
            continue
        if sort == "score":
            planes = shelf.scores(held, game.values)
        else:
            planes = english.commonness.ratings(shelf) if sort == "common" else []
        bonus = game.bonus_for(shelf.length - pattern.letters.total()) if rack.tiles else 0
        plays = []
        for number, words in _page(shelf, planes, mask, offset, shelf.size if limit is None else limit):
            for word in words:
                placed = pattern.positions(word) or () if pattern else ()
                blanks = blank_positions(word, own, placed) if rack.blanks else ()
                score = number if sort == "score" else sum(game.points(word, blanks))
                plays.append(Play(word, score, blanks, bonus, placed))
        columns.append(Column(shelf.length, mask.bit_count(), plays))
    return Found(sum(column.total for column in columns), columns, rack.tiles)
