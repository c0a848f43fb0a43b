"""The solver's side of the race for best replies in simulation.py. It is run under Pyodide, in the page's worker."""

import json
from time import perf_counter

import js

from solver import Lexicon, find_moves
from solver.board.grid import EMPTY, Grid
from solver.board.position import Position
from solver.simulation.candidates import candidates_of
from solver.simulation.hand import Hand
from solver.simulation.race import Race
from solver.simulation.slots import Boards
from solver.tiles.rack import Rack

STEPS = 20_000
# The benchmark has put the words there.
LEXICON = Lexicon(js.words.split())


def milliseconds(work):
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def searches_of(position, candidates):
    """Return the board and the rack of every search that a simulation makes."""
    searches = []
    best_turn = Hand.best_turn

    def noting(hand, board, most_exchanged):
        searches.append((board, hand._rack))
        return best_turn(hand, board, most_exchanged)

    race = Race(position, 0, candidates, 0)
    Hand.best_turn = noting
    race.go_on(STEPS)
    Hand.best_turn = best_turn
    replies = [
        (candidates[race.dealer.boards_after.index(board)], rack)
        for board, rack in searches
        if any(board is after for after in race.dealer.boards_after)
    ]
    return [(grid_of(board), rack) for board, rack in searches], replies


def grid_of(board):
    rows = board[: len(board) // 2]
    letters = "".join(row.letters for row in rows)
    points = [points for row in rows for points in row.points]
    return Grid(letters, frozenset(at for at, letter in enumerate(letters) if letter != EMPTY and not points[at]))


def reply_alone(position, replies):
    """Find the replies as the simulation does, from the very start."""
    boards = Boards(position.game, position.grid)
    after = {}
    hands = {}
    for candidate, rack in replies:
        if id(candidate) not in after:
            after[id(candidate)] = boards.after(boards.first, candidate.move) if candidate.move else boards.first
        if rack not in hands:
            hands = {rack: Hand(boards, rack, position.worth)}
        hands[rack].best_turn(after[id(candidate)], 0)


def afresh(game, searches):
    for grid, rack in searches:
        position = Position(game, grid, Rack(rack))
        position.best(position.spans(), 1, by_equity=True)


def race_replies(case):
    """Return, as JSON, the searches of one position's simulation and the times that the solver takes for them."""
    case = json.loads(case)
    position = find_moves(LEXICON, case["letters"], case["grid"], as_written=True, limit=0).position
    candidates = candidates_of(position, position.spans())
    every, replies = searches_of(position, candidates)
    grid = position.grid
    first = [(grid.with_tiles(turn.move.tiles(grid)) if turn.move else grid, rack) for turn, rack in replies]
    tiling = position.game.lexicon.tiling
    times = {
        "replies": (first, milliseconds(lambda: reply_alone(position, replies))),
        "every": (every, milliseconds(lambda: Race(position, 0, candidates, 0).go_on(STEPS))),
    }
    return json.dumps(
        {
            kind: {
                "searches": [(rack, grid.rows(tiling)) for grid, rack in searches],
                "shared": shared,
                "afresh": milliseconds(lambda searches=searches: afresh(position.game, searches)),
            }
            for kind, (searches, shared) in times.items()
        }
    )
