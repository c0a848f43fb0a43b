"""Find where the board lies in a sheet that has lost or gained empty rows or columns.

Every way to lay a board over the sheet is a `Placement`. A game's first word covers the centre, which rules most of
them out. The sheet is read only if exactly one is left.

A spreadsheet saves nothing past its last filled row and column. A sheet that ends in that way is *trimmed*: its size
says little, and it is taken to begin at the board's top left corner unless it is nearly a whole board.
"""

from dataclasses import dataclass

from solver.board.grid import EMPTY
from solver.board.premiums import SIZES
from solver.errors import InputError, counted

Rows = list[list[str]]

_NEARLY = 3
"""A sheet this few lines from a board's size may be that board with lines lost or gained at any edge."""


@dataclass(frozen=True)
class Axis:
    """A sheet's rows, or its columns."""

    length: int
    filled: list[int]
    """The places of those that have anything in them, in order."""
    is_labelled: bool
    """Whether row numbers or column letters show that the first of them is the board's first."""

    @property
    def ends_filled(self) -> bool:
        """Whether the last of them has anything in it."""
        return self.length - 1 in self.filled

    def starts(self, size: int, is_trimmed: bool) -> list[int]:
        """Return the places at which a board could begin and hold all that is filled. Below 0, lines were lost."""
        spare = self.length - size
        stops_at_last_tile = is_trimmed and self.ends_filled and self.length < size - _NEARLY
        begins_with_board = self.is_labelled or stops_at_last_tile
        starts = [0] if begins_with_board else list(range(min(0, spare), max(0, spare) + 1))
        return [start for start in starts if all(start <= place < start + size for place in self.filled)]

    def may_have_lost_tiles(self, size: int, is_trimmed: bool) -> bool:
        """Return whether lines are missing beside a filled one, so that a word may have been cut short."""
        missing = size - self.length
        if missing <= 0:
            return False
        is_cut_at_start = 0 in self.filled and not self.is_labelled
        is_cut_at_end = self.ends_filled and missing <= _NEARLY and not is_trimmed
        return is_cut_at_start or is_cut_at_end


@dataclass(frozen=True)
class Placement:
    """A board laid over a sheet. `top` and `left` are the sheet's row and column at the board's first square."""

    size: int
    top: int
    left: int


@dataclass(frozen=True)
class Sheet:
    """A sheet without its titles, labels and remarks."""

    squares: dict[tuple[int, int], str]
    """By row and column, each cell that is filled: its tile, or `EMPTY` for a mark such as `TW`."""
    rows: Axis
    columns: Axis
    is_trimmed: bool

    @property
    def shape(self) -> str:
        """Its size, for a message."""
        return f"{counted(self.rows.length, 'row')} of {counted(self.columns.length, 'cell')}"

    def board(self, placement: Placement) -> Rows:
        """Return the squares of the board that lies there, row by row."""
        rows = range(placement.top, placement.top + placement.size)
        columns = range(placement.left, placement.left + placement.size)
        return [[self.squares.get((row, column), EMPTY) for column in columns] for row in rows]

    def covers_centre(self, placement: Placement) -> bool:
        """Return whether the board that lies there has a tile on its centre."""
        half = placement.size // 2
        return self.squares.get((placement.top + half, placement.left + half), EMPTY) != EMPTY

    def may_have_lost_tiles(self, size: int) -> bool:
        """Return whether a board of this size would have lost lines beside a filled one."""
        return any(axis.may_have_lost_tiles(size, self.is_trimmed) for axis in (self.rows, self.columns))

    def placements(self, size: int) -> list[Placement]:
        """Return the ways to lay a board of this size. If its place is in any doubt, a tile must be on its centre."""
        tops = self.rows.starts(size, self.is_trimmed)
        lefts = self.columns.starts(size, self.is_trimmed)
        placements = [Placement(size, top, left) for top in tops for left in lefts]
        if all(axis.is_labelled or axis.length == size for axis in (self.rows, self.columns)):
            return placements
        return list(filter(self.covers_centre, placements))


def _possible_sizes(sheet: Sheet, expected: int) -> set[int]:
    """Return the sizes of board that a sheet could have come from."""
    height, width = sheet.rows.length, sheet.columns.length
    if sheet.columns.is_labelled and width in SIZES and height <= width + _NEARLY:
        return {width}
    if not sheet.is_trimmed:
        # It was saved whole, so it is about as large as its board.
        near_each_way = {size for size in SIZES if max(abs(height - size), abs(width - size)) <= _NEARLY}
        exact_one_way = {size for size in SIZES if size in (height, width)}
        return (near_each_way | exact_one_way) or {expected}
    # A trimmed sheet may be any part of the expected board, so another size needs a sign of its own.
    near_in_all = {size for size in SIZES if abs(height - size) + abs(width - size) <= _NEARLY}
    labelled = {axis.length for axis in (sheet.rows, sheet.columns) if axis.is_labelled and axis.length in SIZES}
    overflows = max(sheet.rows.filled + sheet.columns.filled, default=0) >= expected
    larger = {size for size in SIZES if size > expected and overflows}
    return {expected} | near_in_all | labelled | larger


def _whole_board(sheet: Sheet, expected: int) -> list[Placement]:
    """Return the placements of a sheet that is exactly of a board's size: that board, unless its size is by chance."""
    whole = Placement(sheet.rows.length, 0, 0)
    if whole.size == expected or sheet.columns.is_labelled:
        return [whole]
    if whole.size > expected:
        # With nothing on its centre, it is more likely the expected board with a margin.
        return [whole] if sheet.covers_centre(whole) else sheet.placements(expected) or [whole]
    # A smaller sheet may also be the top left of the expected board, saved as far as its last tiles.
    is_part = sheet.is_trimmed and not sheet.may_have_lost_tiles(expected)
    parts = sheet.placements(expected) if is_part else []
    return [whole, *parts] if sheet.covers_centre(whole) else parts or [whole]


def _advice(sheet: Sheet, expected: int) -> str:
    """Return what would make clear where a sheet's board lies."""
    labels = {"the column letters above it": sheet.columns, "the row numbers beside it": sheet.rows}
    lacking = " and ".join(label for label, axis in labels.items() if not axis.is_labelled)
    resize = f"Give it exactly {expected} rows of {expected} cells"
    return f"{resize}, or put {lacking}." if lacking else f"{resize}."


def place_board(sheet: Sheet, expected: int) -> Placement:
    """Return the one way in which a board lies in a sheet. Raise an InputError if there is none, or more than one.

    The board is of the `expected` size, unless the sheet's rows are exactly as long as another board's.
    """
    height, width = sheet.rows.length, sheet.columns.length
    if height == width and width in SIZES:
        placements = _whole_board(sheet, expected)
    else:
        placements = [placement for size in _possible_sizes(sheet, expected) for placement in sheet.placements(size)]
    if len(placements) == 1:
        size = placements[0].size
        is_shown_by_width = size == width and (size == height or size > expected or sheet.columns.is_labelled)
        if (size == expected or is_shown_by_width) and not sheet.may_have_lost_tiles(size):
            return placements[0]
    message = f"The sheet has {sheet.shape}, so it is not clear where the board of {expected} by {expected} lies."
    raise InputError("grid", f"{message} {_advice(sheet, expected)}", "mismatch")


def placement_warnings(sheet: Sheet, placement: Placement) -> list[str]:
    """Return a warning if a sheet stops at its last tiles, so that the rest of the board had to be assumed."""
    size = placement.size
    short = [axis for axis in (sheet.rows, sheet.columns) if axis.length < size]
    # Labels settle where the board begins, but not whether a word went on past the last line that was saved.
    is_assumed = any(not axis.is_labelled or axis.may_have_lost_tiles(size, is_trimmed=False) for axis in short)
    if not (sheet.is_trimmed and is_assumed):
        return []
    return [f"The sheet has only {sheet.shape}, and was filled out to {size} by {size}. Check where its tiles lie."]
