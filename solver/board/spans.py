"""Every move on a board, as masks.

A *span* is a run of squares in one line, with no tile just outside it, no more empty squares than the rack has tiles,
and a join to the board. Its words are the shelf of its length, masked by its tiles, by the letters that its cross-words
allow, and by what the rack and those tiles spell.
"""

from collections.abc import Collection, Iterator
from functools import partial, reduce
from operator import or_
from typing import NamedTuple

from solver.board.crosses import BESIDE_TILES, fillings
from solver.board.game import Game
from solver.board.grid import EMPTY, Grid
from solver.index import masks
from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.tiles.rack import Rack

# In place of a square's letters: it joins the board, and takes whatever the rack has.
_ANY = "*"
_MOST_BITS_KEPT = 8_000_000


class Line(NamedTuple):
    down: bool
    number: int
    letters: str
    allowed: dict[int, str]
    """By place, the letters of the rack's that a square which joins the board takes."""
    crosses: dict[int, tuple[str, int, int]]
    """By place, the cross-word with its empty square, and where in its own line it starts and ends."""


Span = tuple[Line, int, int, int, int]
"""A line, where the span starts and ends in it, its empty squares, and the mask of its words. There are hundreds."""


class _Words:
    """One shelf, as one rack sees it."""

    def __init__(self, shelf: Shelf, rack: Rack) -> None:
        self.shelf, self.places = shelf, shelf.places
        self._held, self._blanks = rack.letters, rack.blanks
        self._used: list[int] | None = None
        self._short_by: dict[int, int] = {}
        self.spelled = Memo(self._spelled_with)
        """By the board's tiles in a span, what they and the rack spell, of the words that have those tiles."""
        self.having_one_of = shelf.kept(_having_one_of)

    def _short_by_at_most(self, letters: int) -> int:
        """The words for which the rack, with its blanks, lacks at most this many letters."""
        if letters not in self._short_by:
            shelf = self.shelf
            if self._used is None:
                self._used = masks.add_up([shelf.tiles_used(self._held.items())])
            needed = shelf.length - self._blanks - letters
            self._short_by[letters] = masks.at_least(self._used, needed, shelf.everything)
        return self._short_by[letters]

    def _spelled_with(self, tiles: str) -> int:
        # A board tile that the rack lacks always supplies a letter. One that the rack has too supplies one only to a
        # word with more copies than the rack.
        held = self._held
        if held.keys().isdisjoint(tiles):
            return self._short_by_at_most(len(tiles))
        helped = [
            self.shelf.with_copies(letter, held[letter] + tiles.count(letter, 0, place) + 1)
            for place, letter in enumerate(tiles)
            if letter in held
        ]
        levels = [self._short_by_at_most(short) for short in range(len(tiles) - len(helped), len(tiles) + 1)]
        for words in helped:
            levels = [levels[short] | levels[short + 1] & words for short in range(len(levels) - 1)]
        return levels[0]


def _one_of(shelf: Shelf, square: tuple[str, int]) -> int:
    letters, place = square
    return reduce(or_, [shelf.places[letter][place] for letter in letters])


def _having_one_of(shelf: Shelf) -> Memo[tuple[str, int], int]:
    return Memo(partial(_one_of, shelf), most=_MOST_BITS_KEPT // max(shelf.size, 1_000) + 1)


def _lines(game: Game, grid: Grid, rack: Rack, down: bool) -> list[Line]:
    lines = [Line(down, number, letters, {}, {}) for number, letters in enumerate(grid.lines(down))]
    shelf, held = game.lexicon.shelf, "" if rack.blanks else "".join(sorted(rack.letters))
    by_length = Memo[int, Memo[str, str]](lambda length: shelf(length).kept(fillings))
    for place, crossing in enumerate(grid.lines(not down)):
        for found in BESIDE_TILES.finditer(crossing):
            pattern = found[1] + found[2]
            allowed = by_length[len(pattern)][pattern]
            if held and allowed:
                allowed = "".join(filter(allowed.__contains__, held))
            line = lines[found.end() - 1]
            line.allowed[place] = _ANY if held and allowed == held else allowed
            line.crosses[place] = pattern, found.start(), found.end(2)
    return lines


def _spans_in(line: Line, by_length: Memo[int, _Words], most: int) -> Iterator[Span]:
    """One tile that makes a word each way is one move, and counts as across."""
    letters, allowed, size = line.letters + EMPTY, line.allowed, len(line.letters)
    join = -1
    for start in range(size - 1):
        if letters[start - 1] != EMPTY:
            continue
        # The squares before the first join are all alike, so they are passed over.
        if join < start:
            join = start
            while join < size and letters[join] == EMPTY and join not in allowed:
                join += 1
        if (empty := join - start) > most:
            continue
        tiles, placed, limited = "", [], []
        for place in range(join, size):
            if (letter := letters[place]) != EMPTY:
                tiles += letter
                placed.append((letter, place - start))
            else:
                empty += 1
                takes = allowed.get(place, _ANY)
                if empty > most or not takes:
                    break
                if takes is not _ANY:
                    limited.append((takes, place - start))
            if letters[place + 1] != EMPTY or not empty or place == start:
                continue
            words = by_length[place + 1 - start]
            mask, places = -1, words.places
            for letter, offset in placed:
                mask = places[letter][offset] if mask == -1 else mask & places[letter][offset]
                if not mask:
                    break
            else:
                mask = words.spelled[tiles] if mask == -1 else mask & words.spelled[tiles]
                for square in limited:
                    if not mask:
                        break
                    mask &= words.having_one_of[square]
                if mask and (empty > 1 or not line.down or letters.index(EMPTY, start) not in line.crosses):
                    yield line, start, place + 1, empty, mask


def find_spans(game: Game, grid: Grid, rack: Rack) -> list[Span]:
    """Those that have a word."""
    by_length = Memo[int, _Words](lambda length: _Words(game.lexicon.shelf(length), rack))
    is_opening, centre = not grid.letters.strip(EMPTY), game.size // 2
    spans: list[Span] = []
    # On most boards an opening down is the mirror of one across.
    for down in (False,) if is_opening and game.premiums.is_same_both_ways else (False, True):
        lines = _lines(game, grid, rack, down)
        if is_opening:
            lines[centre].allowed[centre] = _ANY
        for line in lines:
            if line.allowed or line.letters.strip(EMPTY):
                spans += _spans_in(line, by_length, rack.size)
    return spans


def covers(span: Span, square: int) -> bool:
    """Whether its word has that square. A move of one tile has two words, and either counts."""
    line, start, end, empty, _ = span
    row, column = divmod(square, len(line.letters))
    number, place = (column, row) if line.down else (row, column)
    if not start <= place < end:
        return False
    if number == line.number:
        return True
    if empty > 1 or place not in line.crosses:
        return False
    _, cross_start, cross_end = line.crosses[place]
    return cross_start <= number < cross_end


def without_offensive(
    game: Game, spans: list[Span], offensive: Collection[str], on_shelf: Memo[int, int]
) -> list[Span]:
    """Less the moves that make such a word, across or down. `on_shelf` has their masks, by length."""
    shelf = game.lexicon.shelf

    def rude_letters(pattern: str) -> str:
        letters = shelf(len(pattern)).kept(fillings)[pattern]
        return "".join(letter for letter in letters if pattern.replace(EMPTY, letter) in offensive)

    rude, polite = Memo(rude_letters), []
    for line, start, end, empty, mask in spans:
        left = mask ^ mask & on_shelf[end - start]
        for place, (pattern, _, _) in line.crosses.items():
            for letter in rude[pattern] if start <= place < end else "":
                left ^= left & shelf(end - start).places[letter][place - start]
        if left:
            polite.append((line, start, end, empty, left))
    return polite
