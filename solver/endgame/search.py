"""Alpha-beta search to the end of the game, one turn deeper at a time.

Beyond its depth it tries only the most promising play of each turn, so every value is that of a whole line. A result is
*proven* only if it rests on no such guess. The search is a generator, so that it can stop at any step and go on later.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from solver.board.game import Game
from solver.board.grid import Grid
from solver.endgame.board import Board, Boards, Play
from solver.endgame.plays import Plays
from solver.tiles.letters import BLANK

_BEYOND = 100_000
"""More than any spread, or any depth."""
PASS = Play(0, "", 0, 0, "", (), (), 0)

Line = tuple[Play, "Line"] | None
"""A turn, and the turns after it."""


class Result(NamedTuple):
    """For the player to move. Outside the window that it was searched with, its value is only a bound."""

    value: int
    depth: int
    """How many turns were searched in full, or `_BEYOND` if it is proven."""
    line: Line


class Node(NamedTuple):
    key: int
    """Of the tiles that have been played."""
    player: int
    rack: str
    other: str
    turns_left: int
    """How many turns the game lasts if nobody plays a tile. This one counts."""


class _Known(NamedTuple):
    result: Result
    is_least: bool
    is_most: bool
    """Its value is a lower bound, an upper bound, or if both exact."""

    def settles(self, depth: int, least: int, most: int) -> bool:
        value, searched, _ = self.result
        return searched >= depth and (self.is_least or value <= least) and (self.is_most or value >= most)


Searching = Generator[None, None, Result]
Threats = list[tuple[int, Play]]
"""The other player's ways to go out, each after its zone."""
_WORST = Result(-_BEYOND, 0, None)


class Search:
    """`best` is the best result so far. The racks are sorted."""

    def __init__(self, game: Game, grid: Grid, rack: str, other: str, turns_left: int) -> None:
        """Set up the search of a position. It takes no step until `go_on` is called."""
        self._boards = Boards(game, None if BLANK in rack + other else rack + other)
        self._plays = Plays(game, self._boards, (rack, other))
        self._counts_leftovers = game.rules.end == "going out"
        self._passes_to_end = game.rules.passes_to_end
        self._known: dict[Node, _Known] = {}
        self._killers: dict[str, Play] = {}
        """By rack, the play that last refuted a line. It often refutes the next too."""
        self._root = Node(0, 0, rack, other, turns_left)
        self._limit = 0
        self._run = self._deepen(self._boards.of_grid(grid))
        self.best = Result(0, 0, None)

    @property
    def steps(self) -> int:
        return self._plays.steps

    @property
    def is_proven(self) -> bool:
        return self.best.depth == _BEYOND

    def go_on(self, budget: int) -> None:
        """Until that many steps have been taken in all, and in any case until there is a line."""
        self._limit = budget
        while not self.is_proven and (self.steps < budget or not self.best.line):
            next(self._run, None)

    def _deepen(self, board: Board) -> Iterator[None]:
        depth = 0
        while not self.is_proven:
            self.best = yield from self._search(board, PASS, self._root, depth, -_BEYOND, _BEYOND)
            depth += 1
            yield

    def _ending(self, node: Node, play: Play, kept: str) -> Result | None:
        """Return the result of a turn that ends the game, or None if the game goes on."""
        points = self._plays.points
        if not self._counts_leftovers:
            return Result(play.score, _BEYOND, (play, None)) if node.turns_left == 1 else None
        if not kept:
            return Result(play.score + 2 * points[node.other], _BEYOND, (play, None))
        if play is PASS and node.turns_left == 1:
            return Result(points[node.other] - points[kept], _BEYOND, (play, None))
        return None

    def _in_order(self, board: Board, node: Node, before: _Known | None, is_guess: bool) -> Iterator[Play]:
        """A play that was good before often settles the matter, and the others need not even be listed."""
        tried = []
        if before and before.result.line:
            tried.append(before.result.line[0])
            yield tried[0]
        killer = self._killers.get(node.rack)
        if killer and killer is not PASS and not is_guess and killer not in tried:
            for _, play in self._plays.of_strip(node.player, node.rack, board[killer.line]):
                if play.laid == killer.laid:
                    tried.append(play)
                    yield play
                    break
        for _, play in self._plays.of_board(node.player, node.rack, board):
            if play not in tried:
                yield play
        if PASS not in tried:
            yield PASS

    def _under_threat(self, threats: Threats, play: Play, kept: str, floor: int) -> Result | None:
        """A play that leaves the other a way out is worth no more than that allows, which is often too little."""
        for zone, threat in threats:
            if not zone & play.squares and (most := play.score - threat.score - 2 * self._plays.points[kept]) <= floor:
                return Result(most, _BEYOND, (play, (threat, None)))
        return None

    def _note_threat(self, threats: Threats, board: Board, node: Node, line: Line) -> None:
        """A reply that goes out, and that owes nothing to the play before it, is there after other plays too."""
        if self._counts_leftovers and line and line[1] and (reply := line[1][0]).used == node.other:
            zone = self._boards.zone(board, reply)
            if not zone & line[0].squares:
                threats.append((zone, reply))

    def _after(
        self, board: Board, node: Node, play: Play, depth: int, floor: int, most: int, is_first: bool
    ) -> Searching:
        """Search the replies to a play, and return what it leads to for the one who makes it."""
        kept, score = self._plays.leaves[node.rack][play.used], play.score
        key = node.key + self._plays.key_of(play)
        turns_left = self._passes_to_end if self._counts_leftovers and play is not PASS else node.turns_left - 1
        child = Node(key, 1 - node.player, node.other, kept, turns_left)
        # Showing that a later play is no better is much quicker than finding how good it is.
        ceiling = most if is_first else floor + 1
        reply = yield from self._search(board, play, child, depth, score - ceiling, score - floor)
        if ceiling <= score - reply.value < most:
            reply = yield from self._search(board, play, child, depth, score - most, score - floor)
        return Result(score - reply.value, reply.depth, (play, reply.line))

    def _search(self, before: Board, made: Play, node: Node, depth: int, least: int, most: int) -> Searching:
        """The node comes of a play made on the board before. Values up to `least` or from `most` need not be exact."""
        known = self._known.get(node)
        if known and known.settles(depth, least, most):
            return known.result
        self._plays.steps += 1
        if self._plays.steps >= self._limit:
            yield
        board = before if made is PASS else self._boards.after(before, made)
        leaves, best, is_proven = self._plays.leaves[node.rack], _WORST, True
        threats: Threats = []
        for play in self._in_order(board, node, known, is_guess=not depth):
            if not depth and best.line:
                is_proven = False
                break
            kept, floor = leaves[play.used], max(least, best.value)
            result = self._ending(node, play, kept) or self._under_threat(threats, play, kept, floor)
            if not result:
                result = yield from self._after(board, node, play, max(0, depth - 1), floor, most, not best.line)
                self._note_threat(threats, board, node, result.line)
            if result.value >= most:
                # One play that is proven good enough settles it, whatever is known of the others.
                best, is_proven, self._killers[node.rack] = result, result.depth == _BEYOND, play
                break
            is_proven = is_proven and result.depth == _BEYOND
            if result.value > best.value:
                best = result
                if node is self._root:
                    self.best = best._replace(depth=depth)
        best = Result(best.value, _BEYOND if is_proven else depth, best.line)
        self._known[node] = _Known(best, best.value > least, best.value < most)
        return best
