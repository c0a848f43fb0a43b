"""A request with `slice` is short, and repeating it ends in the reply without one."""

import json

import pytest

from solver import Solver
from solver.board.position import Position
from solver.endgame import searches
from solver.endgame.search import Search
from solver.review import judging
from solver.tiles.tiling import PLAIN
from tests.endgame.games import record_of, turns_of

SLICE = 1_500
# A search stops only between positions, so it may go this far past its limit.
OVERRUN = 1_500
TURN = next(turn for turn in turns_of(1) if not turn.bag)
ENDGAME = {"op": "endgame", "letters": TURN.rack, "grid": TURN.grid.rows(PLAIN), "budget": 12_000}
REVIEW = {"op": "game", "gcg": record_of(1), "budget": 8_000, "parts": True}
each_request = pytest.mark.parametrize("fields", [ENDGAME, REVIEW], ids=["endgame", "review"])


def reply_of(solver, fields, **more):
    return json.loads(solver.handle(json.dumps(fields | more)))


@pytest.fixture
def steps(monkeypatch):
    """The steps that each call of a search has taken past its first line."""
    taken = []
    go_on = Search.go_on

    def counting(search, budget):
        go_on(search, 0)
        before = search.steps
        go_on(search, budget)
        taken.append(search.steps - before)

    monkeypatch.setattr(Search, "go_on", counting)
    return taken


def in_slices(solver, fields, steps):
    """Repeat a request with a slice until it is finished, and return the replies. Assert that each is short."""
    replies = []
    while not replies or "unfinished" in replies[-1]:
        assert len(replies) < 100
        steps.clear()
        replies.append(reply_of(solver, fields, slice=SLICE))
        assert sum(steps) <= SLICE + OVERRUN
    return replies


@each_request
@pytest.mark.parametrize("earlier", [{"budget": 0}, {"budget": 4_000}, {"budget": 20_000}, {"usage": "american"}])
def test_short_slices_end_in_the_whole_reply_whatever_came_before(lexicon, steps, fields, earlier):
    solver = Solver(lexicon)
    reply_of(solver, fields, **earlier)
    replies = in_slices(solver, fields, steps)
    assert len(replies) > 2
    assert replies[-1] == reply_of(Solver(lexicon), fields)


@each_request
def test_the_first_reply_is_that_of_no_budget(lexicon, fields):
    first = reply_of(Solver(lexicon), fields, slice=SLICE)
    assert first == reply_of(Solver(lexicon), fields, budget=0) | {"unfinished": True}


def test_a_review_ends_though_there_is_no_room_to_keep_its_searches(lexicon, steps, monkeypatch):
    whole = reply_of(Solver(lexicon), REVIEW)
    monkeypatch.setattr(judging, "_ROOM", 0)
    monkeypatch.setattr(searches, "_MOST_OUTCOMES", 1)
    assert in_slices(Solver(lexicon), REVIEW, steps)[-1] == whole


def test_a_search_that_was_dropped_keeps_its_outcome_until_it_has_caught_up(lexicon, steps):
    solver = Solver(lexicon)
    reached = reply_of(solver, ENDGAME, budget=8_000)["steps"]
    reply_of(solver, ENDGAME, usage="american", budget=0)
    replies = in_slices(solver, ENDGAME, steps)
    assert [reply["steps"] for reply in replies[:2]] == [reached, reached]
    assert replies[-1] == reply_of(Solver(lexicon), ENDGAME)


def test_a_record_is_judged_by_equity_only_once(lexicon, monkeypatch):
    solver = Solver(lexicon)
    first = reply_of(solver, REVIEW, budget=0)
    monkeypatch.delattr(Position, "spans")
    assert reply_of(solver, REVIEW, budget=0) == first


def test_a_slice_of_nothing_is_refused(lexicon):
    assert reply_of(Solver(lexicon), ENDGAME, slice=0)["error"]["field"] == "slice"
