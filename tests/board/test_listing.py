"""These test what `moves` adds for a page: one row for moves that are alike, and the first move of the other order."""

import random

import pytest

from tests.board.test_moves import WINDY


def tiles_laid(move):
    return move["at"][0].isdigit(), [(square, "?" if tile.islower() else tile) for square, tile in move["tiles"]]


@pytest.mark.parametrize("seed", range(6))
def test_moves_that_differ_only_in_a_blanks_letter_share_a_row(ask, seed):
    chance = random.Random(seed)
    rack = "".join(chance.sample("aeinrstqzvo", 3)) + "?" * (seed % 3)
    search = {"letters": rack[-4:], "grid": WINDY, "sort": chance.choice(["score", "equity"]), "parts": True}
    groups = {}
    for move in ask("moves", **search, limit=2_000)["moves"]:
        groups.setdefault(str([tiles_laid(move), len(move["word"])]), []).append(move)
    expected = [first | {"alike": others} for first, *others in groups.values()]
    for offset, limit in [(0, 1), (0, 20), (3, 4)]:
        assert ask("moves", **search, grouped=True, offset=offset, limit=limit)["moves"] == expected[offset:][:limit]
    assert any(row["alike"] for row in expected) == ("?" in rack)


def test_the_rival_is_the_first_move_of_the_other_order_if_that_is_better_by_it(ask):
    rivals = 0
    for rack in ("retains", "qsu?vvw", "sszea?o", "adeegil", "uuuiiis"):
        best = {sort: ask("moves", letters=rack, grid=WINDY, sort=sort, rival=True) for sort in ("score", "equity")}
        for sort, other in (("score", "equity"), ("equity", "score")):
            own_first, other_first = best[sort]["moves"][0], best[other]["moves"][0]
            assert best[sort].get("rival") == (other_first if other_first[other] > own_first[other] else None)
            rivals += "rival" in best[sort]
    assert rivals
    assert "rival" not in ask("moves", letters="sszea?o", grid=WINDY, sort="equity")
