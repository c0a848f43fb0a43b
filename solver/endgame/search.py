"""Searches an endgame by alpha-beta in its negamax form, with iterative deepening and a transposition table.

A *value* is the spread that the player to move gains from here to the end. A node is searched with a window from
*alpha* to *beta*: a value at or below alpha is only an upper bound, and one at or above beta only a lower bound. Moves
after the first are tried with a null window, as in principal variation search.

Beyond its depth the search tries only the most promising move of each turn, so every value is that of a variation that
ends the game. A result is *proven* only if it rests on no such guess. The search is a generator, so that it can stop
at any node and go on later. board.py defines a *strip*, which is a row or a column that remembers its moves.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from solver.board.game import Game
from solver.board.grid import Grid
from solver.board.strips import BoardMaker, StripBoard, StripMove
from solver.endgame.move_generator import NEVER_FORGET, MoveGenerator
from solver.memo import Memo
from solver.tiles.letters import BLANK

_INFINITY = 100_000
"""A value that is more than any spread."""
_PROVEN_DEPTH = 100_000
"""The depth of a proven result. It is more than any real depth, so such a result serves a search of any depth."""
PASS = StripMove(score=0, used="", line=0, start=0, word="", laid=(), blanks=(), squares=0)

Variation = tuple[StripMove, "Variation"] | None
"""A sequence of turns as a linked list: the first move and the variation after it, or None for no turns."""


class SearchResult(NamedTuple):
    """The value of a node for the player to move, and the variation that gives it."""

    value: int
    depth: int
    """How many turns were searched in full, or `_PROVEN_DEPTH`."""
    variation: Variation


class SearchNode(NamedTuple):
    """A position in the search, and its key in the transposition table. The racks are sorted."""

    board_key: int
    """The sum of the keys of the moves that have been made."""
    player: int
    """Whose turn it is: 0 for the player who moves first, and 1 for the other."""
    rack: str
    other: str
    turns_left: int
    """How many turns the game lasts if nobody plays a tile. This one counts."""


class TableEntry(NamedTuple):
    """What the transposition table knows of a node. A value that is both kinds of bound is exact."""

    result: SearchResult
    is_lower_bound: bool
    is_upper_bound: bool

    def settles(self, depth: int, alpha: int, beta: int) -> bool:
        """Return whether the result can stand in for a search of this depth with this window."""
        value, searched, _ = self.result
        return searched >= depth and (self.is_lower_bound or value <= alpha) and (self.is_upper_bound or value >= beta)


Searching = Generator[None, None, SearchResult]
"""A search that yields whenever its budget is spent, and returns its result in the end."""
Threats = list[tuple[int, StripMove]]
"""(zone, move) pairs with which the other player could go out. A zone has the squares where a tile could spoil it."""
_NO_MOVE_YET = SearchResult(-_INFINITY, 0, None)


class Search:
    """The search of one endgame. `best` is the best result so far."""

    def __init__(self, game: Game, grid: Grid, rack: str, other: str, turns_left: int) -> None:
        """Set up the search of a position, whose racks are sorted. It takes no step until `go_on` is called."""
        end_rule = game.rules.end_rule
        # With a blank, any letter may be played.
        playable_letters = None if BLANK in rack + other else rack + other
        self._boards = BoardMaker(game, playable_letters)
        self._moves = MoveGenerator(game, self._boards, (rack, other))
        # The end rule is needed for every move that is tried, so its answers are kept where they cost no call.
        self._ends_by_going_out = end_rule.ends_by_going_out
        self._passes_to_end = end_rule.passes_to_end
        self._leftover_spread = Memo[tuple[str, str], int](
            lambda racks: end_rule.leftover_spread(game.tile_set, *racks), NEVER_FORGET
        )
        self._table: dict[SearchNode, TableEntry] = {}
        self._killers: dict[str, StripMove] = {}
        """For each rack, the move that last caused a beta cutoff. It often causes the next too."""
        self._root = SearchNode(0, 0, rack, other, turns_left)
        self._budget = 0
        self._run = self._deepen(self._boards.of_grid(grid))
        self.best = SearchResult(0, 0, None)

    @property
    def steps(self) -> int:
        """The work that has been done so far."""
        return self._moves.steps

    @property
    def is_proven(self) -> bool:
        """Whether `best` is known to be the best play for both players."""
        return self.best.depth == _PROVEN_DEPTH

    def go_on(self, budget: int) -> None:
        """Search until `best` is proven or `budget` steps have been taken in all, but at least until it has a move."""
        self._budget = budget
        while not self.is_proven and (self.steps < budget or not self.best.variation):
            next(self._run, None)

    def _deepen(self, board: StripBoard) -> Iterator[None]:
        """Search the root one turn deeper at a time, until its result is proven."""
        depth = 0
        while not self.is_proven:
            self.best = yield from self._negamax(board, PASS, self._root, depth, -_INFINITY, _INFINITY)
            depth += 1
            yield

    def _final_result(self, node: SearchNode, move: StripMove, kept: str) -> SearchResult | None:
        """Return the result of a turn that ends the game, or None if the game goes on."""
        may_go_out = self._ends_by_going_out and move is not PASS
        # Otherwise only a count ends the game: of passes in a row, or of the last turns that the rules allow.
        goes_on = kept if may_go_out else node.turns_left > 1
        if goes_on:
            return None
        return SearchResult(move.score + self._leftover_spread[kept, node.other], _PROVEN_DEPTH, (move, None))

    def _ordered_moves(
        self, board: StripBoard, node: SearchNode, entry: TableEntry | None, is_guess: bool
    ) -> Iterator[StripMove]:
        """Yield each move once: the table's move, the killer, the rest by rank, and last the pass.

        One of the first two often causes a cutoff, and then the others need not even be listed.
        """
        tried = []
        if entry and entry.result.variation:
            table_move, _ = entry.result.variation
            tried.append(table_move)
            yield table_move
        killer = self._killers.get(node.rack)
        if killer and killer is not PASS and not is_guess and killer not in tried:
            # On this board the killer may score differently, or not be legal at all.
            for _, move in self._moves.of_strip(node.player, node.rack, board[killer.line]):
                if move.laid == killer.laid:
                    tried.append(move)
                    yield move
                    break
        for _, move in self._moves.of_board(node.player, node.rack, board):
            if move not in tried:
                yield move
        if PASS not in tried:
            yield PASS

    def _refuted_by_threat(self, threats: Threats, move: StripMove, kept: str, alpha: int) -> SearchResult | None:
        """Return an upper bound for a move that leaves a threat open and so cannot beat alpha, or else None."""
        for zone, threat in threats:
            if not zone & move.squares:
                bound = move.score - threat.score + self._leftover_spread[kept, ""]
                if bound <= alpha:
                    return SearchResult(bound, _PROVEN_DEPTH, (move, (threat, None)))
        return None

    def _note_threat(self, threats: Threats, board: StripBoard, node: SearchNode, variation: Variation) -> None:
        """Add a variation's reply to the threats, if it goes out and owes nothing to the move before it."""
        if not (self._ends_by_going_out and variation):
            return
        move, rest = variation
        if not rest:
            return
        reply, _ = rest
        if reply.used == node.other:
            zone = self._boards.zone(board, reply)
            if not zone & move.squares:
                threats.append((zone, reply))

    def _search_move(
        self, board: StripBoard, node: SearchNode, move: StripMove, depth: int, alpha: int, beta: int, is_first: bool
    ) -> Searching:
        """Search the replies to a move to this depth, and return its result for the player who makes it."""
        kept = self._moves.leaves[node.rack][move.used]
        score = move.score
        board_key = node.board_key + self._moves.key_of(move)
        turns_left = self._passes_to_end if self._ends_by_going_out and move is not PASS else node.turns_left - 1
        child = SearchNode(board_key, 1 - node.player, node.other, kept, turns_left)
        # A null window shows that a later move is no better much sooner than a full one finds how good it is.
        trial_beta = beta if is_first else alpha + 1
        reply = yield from self._negamax(board, move, child, depth, score - trial_beta, score - alpha)
        if trial_beta <= score - reply.value < beta:
            reply = yield from self._negamax(board, move, child, depth, score - beta, score - alpha)
        return SearchResult(score - reply.value, reply.depth, (move, reply.variation))

    def _negamax(
        self, parent_board: StripBoard, last_move: StripMove, node: SearchNode, depth: int, alpha: int, beta: int
    ) -> Searching:
        """Search a node to this depth with this window, and return its result.

        Its board is `parent_board` after `last_move`, and is made only if the table does not settle the node.
        """
        entry = self._table.get(node)
        if entry and entry.settles(depth, alpha, beta):
            return entry.result
        self._moves.steps += 1
        if self._moves.steps >= self._budget:
            yield
        board = parent_board if last_move is PASS else self._boards.after(parent_board, last_move.line, last_move.laid)
        leaves = self._moves.leaves[node.rack]
        is_guess = depth == 0
        reply_depth = 0 if is_guess else depth - 1
        best = _NO_MOVE_YET
        is_proven = True
        threats: Threats = []
        for move in self._ordered_moves(board, node, entry, is_guess):
            is_first = not best.variation
            if is_guess and not is_first:
                is_proven = False
                break
            kept = leaves[move.used]
            raised_alpha = max(alpha, best.value)
            result = self._final_result(node, move, kept) or self._refuted_by_threat(threats, move, kept, raised_alpha)
            if not result:
                result = yield from self._search_move(board, node, move, reply_depth, raised_alpha, beta, is_first)
                self._note_threat(threats, board, node, result.variation)
            if result.value >= beta:
                best = result
                self._killers[node.rack] = move
                # One move that is proven good enough settles it, whatever is known of the others.
                is_proven = result.depth == _PROVEN_DEPTH
                break
            is_proven = is_proven and result.depth == _PROVEN_DEPTH
            if result.value > best.value:
                best = result
                if node is self._root:
                    # The budget may run out before the other moves have been tried.
                    self.best = best._replace(depth=depth)
        best = SearchResult(best.value, _PROVEN_DEPTH if is_proven else depth, best.variation)
        self._table[node] = TableEntry(best, best.value > alpha, best.value < beta)
        return best
