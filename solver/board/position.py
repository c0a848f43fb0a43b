"""A grid and a rack: its moves, what each is worth, and whether an exchange is better."""

from collections.abc import Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from solver.board.best import Placed, best_moves
from solver.board.counting import Stray, adrift_on, adrift_warning, bag_size, strays_on, tiles_left, warnings_on
from solver.board.game import Game
from solver.board.grid import Grid, square_name
from solver.board.leave_values import VALUES
from solver.board.leaves import Worth, worth_at_the_end, worth_by
from solver.board.spans import Span, covers, find_spans, without_offensive
from solver.english.knowledge import ENGLISH, English
from solver.memo import Memo
from solver.tiles.rack import Rack

_ADRIFT_NAMED = 3
_FITTED = {name: worth_by(table) for name, table in VALUES.items()}


class Move(NamedTuple):
    at: str
    """The first square of the whole word: `8D` reads across and `D8` down."""
    word: str
    """As a grid has it, with the board's letters."""
    score: int
    leave: str
    equity: float


class Exchange(NamedTuple):
    tiles: str
    leave: str
    equity: float


class Position:
    """A grid and the rack of the player to move."""

    def __init__(self, game: Game, grid: Grid, rack: Rack, english: English = ENGLISH) -> None:
        self.game, self.grid, self.rack, self._english = game, grid, rack, english
        self._left = tiles_left(game, grid, rack.text)
        self.bag = bag_size(game, self._left)
        """How many tiles are left to draw, if the other player holds seven. None if the bag is not known."""
        self.worth: Worth | None = None
        """Nothing if no leave values are known for these tiles and words."""
        if game.name in _FITTED and english.applies_to(game.lexicon):
            self.worth = _FITTED[game.name] if self.bag else worth_at_the_end(game)

    @property
    def unseen(self) -> dict[str, int]:
        return {self.game.lexicon.tiling.decode(tile): count for tile, count in self._left.items() if count > 0}

    @property
    def warnings(self) -> list[str]:
        return warnings_on(self.game, self._left) + list(map(adrift_warning, self.adrift[:_ADRIFT_NAMED]))

    @cached_property
    def adrift(self) -> list[Stray]:
        return adrift_on(self.game, self.grid)

    @cached_property
    def strays(self) -> list[Stray]:
        return strays_on(self.game, self.grid)

    def spans(self, through: int | None = None) -> list[Span]:
        spans = find_spans(self.game, self.grid, self.rack) if self.rack.text else []
        return spans if through is None else [span for span in spans if covers(span, through)]

    def polite(self, spans: list[Span]) -> list[Span]:
        lexicon = self.game.lexicon
        offensive = self._english.offensive_in(lexicon)
        return without_offensive(self.game, spans, offensive.words, Memo(lambda n: offensive.on(lexicon.shelf(n))))

    def best(self, spans: list[Span], wanted: float, by_equity: bool) -> list[Placed]:
        worth = self.worth if by_equity else None
        return best_moves(self.game, self.grid, self.rack, spans, wanted, worth) if wanted and spans else []

    def hides_better(self, every: list[Span], polite: list[Span], shown: Sequence[Placed], by_equity: bool) -> bool:
        """Whether a move that was left out for an offensive word beats all of `shown`."""
        kept = {(line.down, line.number, start, end): mask for line, start, end, _, mask in polite}
        rude = [
            Span(line, start, end, empty, left_out)
            for line, start, end, empty, mask in every
            if (left_out := mask ^ kept.get((line.down, line.number, start, end), 0))
        ]
        return self.better_than(shown, rude, by_equity) is not None

    def better_than(self, shown: Sequence[Placed], spans: list[Span], by_equity: bool) -> Placed | None:
        """The best move of the spans, if it beats all of `shown`."""

        def rank(move: Placed) -> float:
            return self.equity(move.score, move.leave) if by_equity else move.score

        to_beat = max(map(rank, shown), default=-inf)
        return next((move for move in self.best(spans, 1, by_equity) if rank(move) > to_beat), None)

    def _made_by(self, placed: Placed) -> list[str]:
        after = self.grid.with_tiles(tiles := placed.tiles(self.grid))
        return ["".join(after.letters[at] for at in one.squares) for one in self.game.formed(after, tiles, placed.down)]

    def lacking(self, placed: Placed) -> list[str]:
        """The words that a move makes and the list lacks."""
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
        return not self._english.offensive_in(self.game.lexicon).words.isdisjoint(self._made_by(placed))

    def equity(self, score: int, leave: str) -> float:
        return score if self.worth is None else round(score + self.worth[leave], 1)

    def as_move(self, placed: Placed) -> Move:
        tiling, blanks = self.game.lexicon.tiling, self.grid.blanks
        small = (
            placed.blanks + [place for place, square in enumerate(placed.squares) if square in blanks]
            if blanks
            else placed.blanks
        )
        tiles = list(tiling.capital_tiles.each(placed.word))
        for place in small:
            tiles[place] = tiling.typed(placed.word[place])
        word = "".join(tiles)
        at, equity = square_name(placed.first, placed.down, placed.board_size), self.equity(placed.score, placed.leave)
        return Move(at, word, placed.score, tiling.typed(placed.leave), equity)

    def as_pass(self) -> Move:
        return Move("", "", 0, self.game.lexicon.tiling.typed("".join(sorted(self.rack.text))), 0)

    def better_exchange(self, spans: list[Span], known: float = -inf) -> Exchange | None:
        """Return the best exchange if it beats every move, or None. `known`, any move's equity, may save the search."""
        held = "".join(sorted(self.rack.text))
        if not self.bag or self.bag < self.game.least_to_exchange:
            return None
        if not (self.worth and held) or known >= self.worth.ceiling(held):
            return None
        # No more tiles can be exchanged than the bag has.
        kept = max(self.worth.best_leaves(held)[-self.bag :], key=self.worth.__getitem__)
        equity = self.worth[kept]
        if known >= equity or any(self.equity(one.score, one.leave) >= equity for one in self.best(spans, 1, True)):
            return None
        for letter in kept:
            held = held.replace(letter, "", 1)
        return Exchange(held, kept, equity)
