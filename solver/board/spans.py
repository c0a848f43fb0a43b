"""Every move on a board, as masks.

A *span* is a run of squares in one line, with no tile just outside it, no more empty squares than the rack has tiles,
and a join to the board. Its words are the shelf of its length, masked by its tiles, by the letters that its cross-words
allow, and by what the rack and those tiles spell.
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
"""In place of a square's letters: it takes whatever the rack has."""
_FAR = 1_000


class Line(NamedTuple):
    """A row or a column."""

    down: bool
    number: int
    letters: str
    allowed: dict[int, str]
    """By place, the letters of the rack's that an empty square takes, if it joins the board from the side."""
    crosses: dict[int, tuple[str, int, int]]
    """By place, the cross-word with its empty square, and where in its own line it starts and ends."""


class Span(NamedTuple):
    line: Line
    start: int
    end: int
    empty: int
    """How many of its squares are."""
    words: int
    """A mask over the shelf of its length."""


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
            line.allowed[place] = ANY if held and allowed == held else allowed
            line.crosses[place] = pattern, found.start(), found.end(2)
    return lines


def _starts(line: Line, most: int) -> list[tuple[int, int]]:
    """Each square that a word could start on, with the first from there on that has a tile or joins the board."""
    letters, starts, join = line.letters, [], _FAR
    for place in range(len(letters) - 1, -1, -1):
        if letters[place] != EMPTY or place in line.allowed:
            join = place
        if join - place <= most and (not place or letters[place - 1] == EMPTY):
            starts.append((place, join))
    return starts


def _words_of(spelling: Spelling, tiles: str, placed: list[tuple[str, int]], limited: list[tuple[str, int]]) -> int:
    """Those that have the board's tiles in their places, fit the cross-words, and can be spelled.

    Most spans have none, so each step is taken only if some are left, and the dearest comes last.
    """
    words, places = -1, spelling.places
    for letter, place in placed:
        # Joining -1 would give the same, but by way of a copy.
        if not (words := places[letter][place] if words == -1 else words & places[letter][place]):
            return 0
    nearly = spelling.short_by[len(tiles)]
    if not (words := words & nearly if tiles else nearly):
        return 0
    for square in limited:
        if not (words := words & spelling.having_one_of[square]):
            return 0
    return words if spelling.lacks_all_of(tiles) else words & spelling.spelled_with[tiles]


def spans_in(line: Line, by_length: Mapping[int, Spelling], most: int) -> list[Span]:
    """Those that have a word and at most that many empty squares. Each grows from its start, a square at a time."""
    letters, allowed, spans = line.letters + EMPTY, line.allowed, []
    for start, join in _starts(line, most):
        # The squares before the join are empty, and take anything.
        empty, tiles = join - start, ""
        placed: list[tuple[str, int]] = []
        limited: list[tuple[str, int]] = []
        for place in range(join, len(line.letters)):
            if (letter := letters[place]) != EMPTY:
                tiles += letter
                placed.append((letter, place - start))
            elif empty == most or not (takes := allowed.get(place, ANY)):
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
    # One tile that makes a word each way is one move, and counts as across.
    return [span for span in spans if span.empty > 1 or letters.index(EMPTY, span.start) not in line.crosses]


def find_spans(game: Game, grid: Grid, rack: Rack) -> list[Span]:
    """Those that have a word."""
    by_length = spellings(game.lexicon, rack)
    is_opening, centre = not grid.letters.strip(EMPTY), game.size // 2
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
            polite.append(Span(line, start, end, empty, left))
    return polite
