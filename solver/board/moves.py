"""Every legal move from a position, the best first."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import inf
from typing import Annotated, NamedTuple

from solver.board.best import Placed, best_moves
from solver.board.declared import Declared
from solver.board.game import Game, game_of
from solver.board.grid import Grid, read_square, square_name
from solver.board.grid_text import read_grid, split_pairs
from solver.board.leave_values import VALUES
from solver.board.leaves import Worth, worth_at_the_end, worth_by
from solver.board.position import Stray, adrift_on, adrift_warning, bag_size, strays_on, tiles_left, warnings_on
from solver.board.premiums import OwnPremiums
from solver.board.spans import Span, covers, find_spans, without_offensive
from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError, quoted
from solver.index.lexicon import Lexicon
from solver.memo import Memo
from solver.options import Choice, Count, Limit, Switch, Text, Texts, checked
from solver.tiles.games import USUAL_GAME, GameName
from solver.tiles.letters import BLANK
from solver.tiles.rack import Rack
from solver.tiles.typed import read_letters
from solver.words.allowed import AMERICAN, INTERNATIONAL, Refused, Usage, allowed_words
from solver.words.finder import Offensive

NO_LEAVE_VALUES = "Leave values are fitted only in English, for a known bag, so these moves are ordered by score."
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
            (line, start, end, empty, left_out)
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

    def lacking(self, placed: Placed) -> list[str]:
        """The words that a move makes and the list lacks."""
        tiles, lexicon = placed.tiles(self.grid), self.game.lexicon
        after = self.grid.with_tiles(tiles)
        made = ("".join(after.letters[at] for at in one.squares) for one in self.game.formed(after, tiles, placed.down))
        return [lexicon.tiling.plain(word) for word in dict.fromkeys(made) if not lexicon.holds(word)]

    def equity(self, score: int, leave: str) -> float:
        return round(score + self.worth[leave], 1) if self.worth else score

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

    def better_exchange(self, spans: list[Span], known: float = -inf) -> Exchange | None:
        """The best one, if it beats every move. `known` is the equity of any move, which may save the search."""
        held = "".join(sorted(self.rack.text))
        if not (
            self.worth and held and self.bag and self.bag >= self.game.rules.least_to_exchange
        ) or known >= self.worth.ceiling(held):
            return None
        # No more tiles can be exchanged than the bag has.
        kept = max(self.worth.best_leaves(held)[-self.bag :], key=self.worth.__getitem__)
        equity = self.worth[kept]
        if known >= equity or any(self.equity(one.score, one.leave) >= equity for one in self.best(spans, 1, True)):
            return None
        for letter in kept:
            held = held.replace(letter, "", 1)
        return Exchange(held, kept, equity)


class Moves:
    """What `find_moves` gives."""

    def __init__(self, position: Position, spans: list[Span], hidden: int, placed: list[Placed]) -> None:
        self.position, self.placed = position, placed
        self.total = count_moves(spans)
        self.hidden = hidden
        """How many were left out for making an offensive word."""
        self.hides_best = False
        """Whether one of those is better than every move that is left."""
        self.moves = list(map(position.as_move, placed))
        self.exchange: Exchange | None = None
        """If one is better than every move."""
        self.doubtful: Placed | None = None
        """The best move that the usage leaves out, if it is better than every move that is left."""
        self.off: Mapping[str, str] = {}
        """`usage` and the reason, if it was passed over."""


def count_moves(spans: list[Span]) -> int:
    return sum([span[-1].bit_count() for span in spans])


def _read_through(through: str, size: int) -> int | None:
    if not through:
        return None
    if square := read_square(through, size):
        return square[0]
    last = square_name(size**2 - 1, True, size)
    raise InputError("through", f"There is no square {quoted(through)}. They go from A1 to {last}.", "out_of_range")


class _WrittenPosition(Position):
    """One that was read from text, and so may have been written wrongly."""

    declared = Declared()

    @property
    def warnings(self) -> list[str]:
        return [*self.declared.warnings, *split_pairs(self.grid, self.game.lexicon.tiling), *super().warnings]


@checked
def find_moves(
    lexicon: Lexicon,
    letters: Annotated[str, Text("the rack, with ? for a blank; a CGP line has its own", placeholder="RACK")] = "",
    grid: Annotated[
        str | Sequence[str],
        Texts(
            "a row a line, where `.` is empty, a capital a tile and a small letter a blank; or a sheet, a printed board"
            " or a CGP line",
            placeholder="FILE",
        ),
    ] = (),
    *,
    as_written: Annotated[
        bool, Switch("a small letter is a blank even if the grid has no capitals", json_only=True)
    ] = False,
    tiles: GameName = USUAL_GAME,
    premiums: OwnPremiums = (),
    usage: Usage = INTERNATIONAL,
    refused: Refused = (),
    sort: Annotated[str, Choice("the order", "order", ("score", "equity"))] = "score",
    through: Annotated[str, Text("only moves whose word covers this square, as `H8`", placeholder="SQUARE")] = "",
    offensive: Offensive = True,
    offset: Annotated[int, Count("moves to pass over")] = 0,
    limit: Annotated[int | None, Limit("how many moves to give, or `all`")] = 50,
    english: English = ENGLISH,
) -> Moves:
    """Each set of squares and letters comes once."""
    tiling, asked_for_usage = lexicon.tiling, usage is not INTERNATIONAL
    written = read_grid(grid, tiling, game_of(lexicon, tiles, premiums).size, as_written)
    usage = written.declared.usage_for(usage)
    allowed, off = allowed_words(lexicon, english, usage, refused)
    game = game_of(allowed, written.declared.game_for(tiles), premiums)
    own_rack = written.rack_for(game) if not letters.strip() else ""
    rack = Rack(
        own_rack or read_letters(letters, "letters", game.tile_set.rack_size, tiling, symbols=BLANK, loose=True)
    )
    position = _WrittenPosition(game, written.grid_for(game), rack, english)
    position.declared = written.declared
    square = _read_through(through, game.size)
    every = position.spans(square)
    spans = every if offensive else position.polite(every)
    ranked = position.best(spans, inf if limit is None else limit and offset + limit, sort == "equity")
    found = Moves(position, spans, 0 if offensive else count_moves(every) - count_moves(spans), ranked[offset:])
    if found.hidden and limit != 0:
        found.hides_best = position.hides_better(every, spans, ranked[:1], sort == "equity")
    found.off = off if asked_for_usage else {}
    if usage == AMERICAN and not off and limit != 0:
        whole = allowed_words(lexicon, english, INTERNATIONAL, refused).lexicon
        wider = Position(game._replace(lexicon=whole), position.grid, rack, english)
        more = wider.spans(square)
        found.doubtful = wider.better_than(ranked[:1], more if offensive else wider.polite(more), sort == "equity")
    if square is None:
        found.exchange = position.better_exchange(spans, max((move.equity for move in found.moves), default=-inf))
    return found
