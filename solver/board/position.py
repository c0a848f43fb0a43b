"""A position is a grid and a rack. It finds its moves, values them, and tells whether an exchange is better.

Finding moves takes two steps: `Position.spans` finds them all as masks, and `Position.best` scores the best of those.
"""

from collections.abc import Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from solver.board.best import Placed, best_moves
from solver.board.counting import Stray, adrift_on, adrift_warning, bag_size, strays_on, unseen_tiles, warnings_on
from solver.board.fitted import fitted_for
from solver.board.game import Game
from solver.board.grid import Grid, square_name
from solver.board.leaves import LeaveWorth, worth_at_the_end
from solver.board.pool import worth_with_pool
from solver.board.spans import Span, covers, find_spans, without_offensive
from solver.english.knowledge import ENGLISH, English
from solver.memo import Memo
from solver.tiles.rack import Rack

_MOST_ADRIFT_WARNINGS = 3


class Move(NamedTuple):
    """A move as it is shown to a person. A pass has an empty `at` and `word`."""

    at: str
    """The first square of the whole word: `8D` reads across and `D8` down."""
    word: str
    """The whole word, with a capital for a tile and a small letter for a blank."""
    score: int
    leave: str
    equity: float


class Exchange(NamedTuple):
    """A turn that puts `tiles` back in the bag and keeps `leave`. Its equity is the worth of that leave."""

    tiles: str
    leave: str
    equity: float


class Position:
    """A grid and the rack of the player to move."""

    def __init__(self, game: Game, grid: Grid, rack: Rack, english: English = ENGLISH) -> None:
        self.game = game
        self.grid = grid
        self.rack = rack
        self._english = english
        self._left = unseen_tiles(game, grid, rack.text)
        self.bag = bag_size(game, self._left)
        """How many tiles are left to draw, if the other rack is full, or None if the bag is not known."""
        self.worth: LeaveWorth | None = None
        """The worth of each leave, or None if no leave values are known for these tiles and words."""
        fitted = fitted_for(game)
        # A list with no language has English tiles, though its words may be anything.
        if fitted and (game.lexicon.language or english.applies_to(game.lexicon)):
            self.worth = worth_with_pool(fitted, self._left, rack.text) if self.bag else worth_at_the_end(game)

    @property
    def unseen(self) -> dict[str, int]:
        """How many of each tile are in the bag or on the other rack."""
        return {self.game.lexicon.tiling.decode(tile): count for tile, count in self._left.items() if count > 0}

    @property
    def warnings(self) -> list[str]:
        """What looks wrong: too many of a tile, and the first few words that touch no other."""
        return warnings_on(self.game, self._left) + list(map(adrift_warning, self.adrift[:_MOST_ADRIFT_WARNINGS]))

    @cached_property
    def adrift(self) -> list[Stray]:
        """A word of each group of tiles that is not joined to the main one."""
        return adrift_on(self.game, self.grid)

    @cached_property
    def strays(self) -> list[Stray]:
        """The words on the board that the list lacks."""
        return strays_on(self.game, self.grid)

    def spans(self, through: int | None = None) -> list[Span]:
        """Return the spans in which the rack can make a word, or with `through` only those on that square."""
        spans = find_spans(self.game, self.grid, self.rack) if self.rack.text else []
        return spans if through is None else [span for span in spans if covers(span, through)]

    def polite(self, spans: list[Span]) -> list[Span]:
        """Return the spans without the moves that make an offensive word."""
        lexicon = self.game.lexicon
        offensive = self._english.offensive_in(lexicon)
        on_shelf = Memo[int, int](lambda length: offensive.on(lexicon.shelf(length)))
        return without_offensive(self.game, spans, offensive.words, on_shelf)

    def best(self, spans: list[Span], wanted: float, by_equity: bool) -> list[Placed]:
        """Return the best `wanted` moves of some spans. They go by score unless `by_equity` and `worth` are set."""
        worth = self.worth if by_equity else None
        return best_moves(self.game, self.grid, self.rack, spans, wanted, worth) if wanted and spans else []

    def hides_better(self, every: list[Span], polite: list[Span], shown: Sequence[Placed], by_equity: bool) -> bool:
        """Return whether a move that is in `every` span, but not in the `polite` ones, beats all of `shown`."""
        kept = {(line.down, line.number, start, end): mask for line, start, end, _, mask in polite}
        left_out_spans = [
            Span(line, start, end, empty, left_out)
            for line, start, end, empty, mask in every
            if (left_out := mask ^ kept.get((line.down, line.number, start, end), 0))
        ]
        return self.better_than(shown, left_out_spans, by_equity) is not None

    def better_than(self, shown: Sequence[Placed], spans: list[Span], by_equity: bool) -> Placed | None:
        """Return the best move of the spans if it beats all of `shown`, or else None."""

        def rank(move: Placed) -> float:
            return self.equity(move.score, move.leave) if by_equity else move.score

        to_beat = max(map(rank, shown), default=-inf)
        return next((move for move in self.best(spans, 1, by_equity) if rank(move) > to_beat), None)

    def _made_by(self, placed: Placed) -> list[str]:
        """Return the words that a move makes, with the main word first."""
        tiles = placed.tiles(self.grid)
        after = self.grid.with_tiles(tiles)
        words = self.game.formed(after, tiles, placed.down)
        return ["".join(after.letters[square] for square in word.squares) for word in words]

    def lacking(self, placed: Placed) -> list[str]:
        """Return the words that a move makes and the list lacks, each once."""
        lexicon = self.game.lexicon
        return [lexicon.tiling.plain(word) for word in dict.fromkeys(self._made_by(placed)) if not lexicon.holds(word)]

    def strays_made_by(self, placed: Placed) -> list[Stray]:
        """Return the words that a move makes and the list lacks, with their places. The main word is first."""
        tiles = placed.tiles(self.grid)
        after = self.grid.with_tiles(tiles)
        strays = []
        for word in self.game.formed(after, tiles, placed.down):
            if not self.game.has_word(after, word.squares):
                at = square_name(word.squares[0], word.squares.step > 1, after.size)
                strays.append(Stray(at, after.written(word.squares, self.game.lexicon.tiling), list(word.squares)))
        return strays

    def is_offensive(self, placed: Placed) -> bool:
        """Return whether a move makes an offensive word, across or down."""
        return not self._english.offensive_in(self.game.lexicon).words.isdisjoint(self._made_by(placed))

    def equity(self, score: int, leave: str) -> float:
        """Return a score and the worth of a sorted leave together, or the score alone if no worth is known."""
        return score if self.worth is None else round(score + self.worth[leave], 1)

    def as_move(self, placed: Placed) -> Move:
        """Return a move written out for a person, with its equity."""
        tiling = self.game.lexicon.tiling
        blank_places = placed.blanks
        if board_blanks := self.grid.blanks:
            blank_places = blank_places + [place for place, at in enumerate(placed.squares) if at in board_blanks]
        tiles = list(tiling.capital_tiles.each(placed.word))
        for place in blank_places:
            tiles[place] = tiling.typed(placed.word[place])
        at = square_name(placed.first, placed.down, placed.board_size)
        equity = self.equity(placed.score, placed.leave)
        return Move(at, "".join(tiles), placed.score, tiling.typed(placed.leave), equity)

    def as_pass(self) -> Move:
        """Return a pass, as a move that has no word and keeps the whole rack."""
        leave = self.game.lexicon.tiling.typed("".join(sorted(self.rack.text)))
        return Move(at="", word="", score=0, leave=leave, equity=0)

    def better_exchange(self, spans: list[Span], known: float = -inf) -> Exchange | None:
        """Return the best exchange if it beats every move of the spans, or else None.

        `known` is the equity of any one move. If that is high enough, it saves looking for the best.
        """
        held = "".join(sorted(self.rack.text))
        if not self.bag or self.bag < self.game.least_to_exchange:
            return None
        if not (self.worth and held) or known >= self.worth.ceiling(held):
            return None
        # No more tiles can be exchanged than the bag has.
        kept = max(self.worth.best_leaves(held)[-self.bag :], key=self.worth.__getitem__)
        equity = self.worth[kept]
        if known >= equity:
            return None
        if any(self.equity(move.score, move.leave) >= equity for move in self.best(spans, 1, by_equity=True)):
            return None
        for letter in kept:
            held = held.replace(letter, "", 1)
        return Exchange(held, kept, equity)
