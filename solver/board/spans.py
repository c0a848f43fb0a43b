"""Finds every legal move on a board, as spans with masks of their words.

An *anchor* is a square that joins a word to the board: one that has a tile, or that makes a cross-word. A *span* is a
run of squares in one line that has an anchor, no tile just outside it, and no more empty squares than the rack has
tiles. Its words are the shelf of its length, masked by its tiles, by the letters that its cross-words allow, and by
what the rack and those tiles spell.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from solver.board.crosses import BESIDE_TILES, fillings
from solver.board.game import Game
from solver.board.grid import EMPTY, Grid
from solver.board.spelling import Spelling, spellings
from solver.memo import Memo
from solver.tiles.rack import Rack

ANY = "*"
"""Stands for the allowed letters of a square that takes whatever the rack has."""
_NO_ANCHOR = 1_000
"""A place so far along a line that no rack reaches it."""


class BoardLine(NamedTuple):
    """A row or a column, with what its cross-words allow one rack to play in it."""

    down: bool
    number: int
    letters: str
    allowed: dict[int, str]
    """For the place of each empty anchor, the letters that the rack may put there."""
    crosses: dict[int, tuple[str, int, int]]
    """For each place that makes a cross-word: its pattern, as `c.t`, and its start and end in its own line."""


class Span(NamedTuple):
    """The places of a line from `start` up to but not including `end`, and the words that can be played on them."""

    line: BoardLine
    start: int
    end: int
    empty: int
    """How many of its squares are empty, which is how many tiles its moves play."""
    words: int
    """A mask over the shelf of its length."""


def _lines(game: Game, grid: Grid, rack: Rack, down: bool) -> list[BoardLine]:
    """Return the rows, or with `down` the columns, each with its cross-words."""
    lines = [BoardLine(down, number, letters, {}, {}) for number, letters in enumerate(grid.lines(down))]
    shelf = game.lexicon.shelf
    # A blank can be any letter, so a rack that has one rules none out.
    held = "" if rack.blanks else "".join(sorted(rack.letters))
    # By a pattern's length and then by the pattern, the letters that fill its gap. Each shelf caches its own.
    fillings_by_length = Memo[int, Memo[str, str]](lambda length: shelf(length).kept(fillings))
    for place, crossing in enumerate(grid.lines(not down)):
        for found in BESIDE_TILES.finditer(crossing):
            # For "c.t" these are "c." and "t", and the match ends with the gap.
            up_to_gap, after_gap = found.groups()
            pattern = up_to_gap + after_gap
            allowed = fillings_by_length[len(pattern)][pattern]
            if held and allowed:
                allowed = "".join(filter(allowed.__contains__, held))
            line = lines[found.end() - 1]
            line.allowed[place] = ANY if held and allowed == held else allowed
            line.crosses[place] = pattern, found.start(), found.end(2)
    return lines


def _starts(line: BoardLine, rack_size: int) -> list[tuple[int, int]]:
    """Return each place that a word could start on, with the first anchor at or after it."""
    letters = line.letters
    starts = []
    anchor = _NO_ANCHOR
    for place in range(len(letters) - 1, -1, -1):
        if letters[place] != EMPTY or place in line.allowed:
            anchor = place
        if anchor - place <= rack_size and (not place or letters[place - 1] == EMPTY):
            starts.append((place, anchor))
    return starts


def _words_of(spelling: Spelling, tiles: str, placed: list[tuple[str, int]], limited: list[tuple[str, int]]) -> int:
    """Return the mask of the words that have a span's tiles in place, fit its cross-words, and can be spelled.

    `tiles` are the board's tiles in the span, and `placed` has each with its place in the word. `limited` has the
    letters and the place of each square that takes only some. Most spans have no word, so each step is taken only if
    some are left, and the dearest comes last.
    """
    # -1 has every bit set, so it stands for all the words.
    words = -1
    places = spelling.places
    for letter, place in placed:
        # Joining -1 would give the same, but by way of a copy.
        if not (words := places[letter][place] if words == -1 else words & places[letter][place]):
            return 0
    # The words for which the rack lacks no more letters than the board has tiles here.
    nearly = spelling.short_by[len(tiles)]
    if not (words := words & nearly if tiles else nearly):
        return 0
    for square in limited:
        if not (words := words & spelling.having_one_of[square]):
            return 0
    # If the rack has none of the board's letters, those are just the ones that it lacked, so the count was exact.
    return words if spelling.lacks_all_of(tiles) else words & spelling.spelled_with[tiles]


def spans_in(line: BoardLine, by_length: Mapping[int, Spelling], rack_size: int) -> list[Span]:
    """Return the spans of a line in which the rack can make a word. Each grows from its start, a square at a time."""
    letters = line.letters + EMPTY
    allowed = line.allowed
    spans = []
    for start, anchor in _starts(line, rack_size):
        # The squares before the anchor are empty, and take anything.
        empty = anchor - start
        tiles = ""
        placed: list[tuple[str, int]] = []
        limited: list[tuple[str, int]] = []
        for place in range(anchor, len(line.letters)):
            if (letter := letters[place]) != EMPTY:
                tiles += letter
                placed.append((letter, place - start))
            elif empty == rack_size or not (takes := allowed.get(place, ANY)):
                break
            else:
                empty += 1
                if takes is not ANY:
                    limited.append((takes, place - start))
            can_end_here = letters[place + 1] == EMPTY and empty and place > start
            if can_end_here and (words := _words_of(by_length[place + 1 - start], tiles, placed, limited)):
                spans.append(Span(line, start, place + 1, empty, words))
    if not line.down:
        return spans
    # One tile that makes a word each way is one move, and counts as across. `index` finds its only empty square.
    return [span for span in spans if span.empty > 1 or letters.index(EMPTY, span.start) not in line.crosses]


def find_spans(game: Game, grid: Grid, rack: Rack) -> list[Span]:
    """Return every span on the board in which the rack can make at least one word."""
    by_length = spellings(game.lexicon, rack)
    is_opening = not grid.letters.strip(EMPTY)
    centre = game.size // 2
    spans: list[Span] = []
    # On most boards an opening down is the mirror of one across.
    for down in (False,) if is_opening and game.premiums.is_same_both_ways else (False, True):
        lines = _lines(game, grid, rack, down)
        if is_opening:
            lines[centre].allowed[centre] = ANY
        for line in lines:
            if line.allowed or line.letters.strip(EMPTY):
                spans += spans_in(line, by_length, rack.size)
    return spans


def covers(span: Span, square: int) -> bool:
    """Return whether a span's word is on a square. A move of one tile may have two words, and either counts."""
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
    """Return the spans without the moves that make an offensive word, across or down.

    `on_shelf` has the mask of the offensive words of each length.
    """
    shelf = game.lexicon.shelf

    def offensive_fillings(pattern: str) -> str:
        letters = shelf(len(pattern)).kept(fillings)[pattern]
        return "".join(letter for letter in letters if pattern.replace(EMPTY, letter) in offensive)

    offensive_letters = Memo(offensive_fillings)
    polite = []
    for line, start, end, empty, mask in spans:
        left = mask ^ (mask & on_shelf[end - start])
        for place, (pattern, _, _) in line.crosses.items():
            for letter in offensive_letters[pattern] if start <= place < end else "":
                left ^= left & shelf(end - start).places[letter][place - start]
        if left:
            polite.append(Span(line, start, end, empty, left))
    return polite
