"""Works out once what a board allows, so that many racks can be tried on it, and on boards that are nearly the same.

A board is a list of strips, as solver/board/strips.py has them. A move changes only a few, and the rest keep their
slots.
"""

from collections.abc import Iterable, Sequence
from operator import itemgetter

from solver.board.best import Placed
from solver.board.game import Game
from solver.board.grid import EMPTY, Grid
from solver.board.spans import ANY, BoardLine, Span, spans_in
from solver.board.spelling import spellings
from solver.board.strips import SOME_CROSS_WORD, BoardMaker, Strip, StripBoard
from solver.board.weights import SquareWeights
from solver.tiles.letters import BLANK
from solver.tiles.rack import Rack

_WEIGHT = itemgetter(0)
# Steps are units of work that each take about as long as those of an endgame's search.
_STEPS_OF_A_STRIP = 1
_SLOTS_A_STEP = 5


class Slot:
    """A run of squares in one strip, with the mask of the words that fit its tiles and its cross-words."""

    __slots__ = (
        "_line_weights",
        "base",
        "empty",
        "end",
        "line",
        "shape",
        "squares",
        "start",
        "tiles",
        "weights",
        "words",
    )

    def __init__(self, strip: Strip, span: Span, line_weights: SquareWeights, bonus: int) -> None:
        _, self.start, self.end, self.empty, self.words = span
        self.line = strip.line
        self.tiles = strip.letters[self.start : self.end].replace(EMPTY, "")
        """The letters that are on the board there."""
        self.shape = self.end - self.start, len(self.tiles)
        """Its length, and how many tiles it has already."""
        self._line_weights = line_weights
        self.base = bonus
        """Once it is weighed, what any word scores there before its new tiles are counted."""
        self.squares: Sequence[tuple[int, int]] = ()
        """Once it is weighed, the weight of each empty square and its place in the word, the heaviest first."""
        self.weights: Sequence[int] = ()

    def weigh(self) -> Sequence[int]:
        """Fill in `base`, `squares` and `weights`, and return the last. Most slots fit no rack, and never need this."""
        base, weights = self._line_weights.of_span(self.start, self.end)
        self.base += base
        # A square that has a tile weighs nothing, so the heaviest are the empty ones.
        self.squares = sorted(zip(weights, range(len(weights)), strict=True), key=_WEIGHT, reverse=True)[: self.empty]
        self.weights = list(map(_WEIGHT, self.squares))
        return self.weights


class Boards:
    """Makes the boards of one simulation, and keeps the slots of their strips."""

    def __init__(self, game: Game, grid: Grid) -> None:
        self.game = game
        self._maker = BoardMaker(game, None)
        self._any_rack = spellings(game.lexicon, Rack(BLANK * game.tile_set.rack_size))
        self._slots: dict[Strip, list[Slot]] = {}
        self.first = self._maker.of_grid(grid)
        """The board that has the grid's tiles."""
        self._is_opening = not grid.letters.strip(EMPTY)
        self.steps = 0.0
        """The work that has been done on these boards. It stands in for a clock, so that every device agrees."""

    def after(self, board: StripBoard, move: Placed) -> StripBoard:
        """Return a new board on which a move has been made."""
        size = self.game.size
        row, column = divmod(move.first, size)
        line, start = (size + column, row) if move.down else (row, column)
        values = self.game.tile_set.values
        letters = board[line].letters
        laid = tuple(
            (start + place, letter, 0 if place in move.blanks else values.get(letter, 0))
            for place, letter in enumerate(move.word)
            if letters[start + place] == EMPTY
        )
        return self._maker.after(board, line, laid)

    def keep_only(self, boards: Iterable[StripBoard]) -> None:
        """Forget every strip that is on none of these boards, as a slot's mask may take several kilobytes."""
        strips = {strip for board in boards for strip in board}
        self._maker.keep_only(strips)
        self._slots = {strip: slots for strip, slots in self._slots.items() if strip in strips}

    def slots_of(self, strip: Strip) -> list[Slot]:
        """Return the slots of a strip that some rack could fill."""
        slots = self._slots.get(strip)
        if slots is None:
            slots = self._slots[strip] = self._find_slots(strip)
            self.steps += _STEPS_OF_A_STRIP + len(slots) // _SLOTS_A_STEP
        return slots

    def peek_at_slots(self, strip: Strip) -> list[Slot]:
        """Return what `slots_of` does, but keep and count nothing, so that looking changes no simulation."""
        return self._slots.get(strip) or self._find_slots(strip)

    def _find_slots(self, strip: Strip) -> list[Slot]:
        game = self.game
        down, number = divmod(strip.line, game.size)
        crosses = {place: cross for place, cross in enumerate(strip.crosses) if cross}
        allowed = {place: takes for place, (takes, _) in crosses.items()}
        centre = game.size // 2
        if not (allowed or strip.letters.strip(EMPTY)):
            if number != centre or not self._is_opening:
                return []
            allowed[centre] = ANY
        line = BoardLine(bool(down), number, strip.letters, allowed, dict.fromkeys(crosses, SOME_CROSS_WORD))
        cross_points = {place: points for place, (_, points) in crosses.items()}
        line_weights = SquareWeights(game, bool(down), number, strip.letters, strip.points, cross_points)
        spans = spans_in(line, self._any_rack, game.tile_set.rack_size)
        return [Slot(strip, span, line_weights, game.tile_set.bonus_for(span.empty)) for span in spans]
