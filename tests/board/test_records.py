import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Lexicon, Solver

GAME = Path(__file__).parent / "game.gcg"
RECORD = GAME.read_text("utf-8")
FEW = Solver(Lexicon(["hello", "sailed", "at"]))
PLAYS = [
    ("8H", "HELLO", 18, 18),
    ("K5", "SAILED", 14, 14),
    ("9J", "QEZ", 43, 100),
    ("M2", "RETaINS", 73, 73),
    ("9G", "TA", 8, 8),
]


def plays(reply):
    return [(turn["at"], turn["word"], turn["score"], turn["recorded"]) for turn in reply["turns"]]


def test_a_record(ask):
    turns = ask("game", gcg=RECORD)["turns"]
    assert plays({"turns": turns}) == PLAYS
    assert [turn["player"] for turn in turns[:2]] == ["Player <b>A</b>", "b"]
    assert (turns[0]["notes"], turns[1]["rack"], turns[1]["leave"]) == (
        ["An <i>opening</i>", "that runs on."],
        "?adeins",
        "?n",
    )
    assert ([turn["withdrawn"] for turn in turns].index(True), turns[3]["grid"]) == (2, turns[2]["grid"])


def test_each_play_is_beside_the_best_and_what_it_gave_up(ask):
    for turn in ask("game", gcg=RECORD)["turns"]:
        best = ask("moves", letters=turn["rack"], grid=turn["grid"], sort="equity", limit=1)["moves"][0]
        assert (turn["best"], turn["gave_up"]) == (best, round(max(0, best["equity"] - turn["equity"]), 1))
    assert ask("game", gcg=RECORD)["turns"][1]["gave_up"] > 30


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("#character", "\ufeff#character"),
        ("SAI.ED", "SAILED"),
        ("SAI.ED", "SAI(L)ED"),
        ("8H", "8h"),
        (" ", "\t "),
        ("AT 9G", "9G"),
    ],
)
def test_records_as_programs_write_them(ask, old, new):
    assert plays(ask("game", gcg=RECORD.replace(old, new), review=False)) == PLAYS


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("K5", "K99", "Line 7: there is no square"),
        ("K5", "K12", "Line 7: “SAI.ED” runs off"),
        ("SAI.ED", "SAIDED", "Line 7: “SAIDED” does not match"),
        ("HELLO", "HE.LO", "Line 4: “HE.LO” does not match"),
        ("HELLO", "HEL7O", "Line 4: “7” is no tile"),
        ("EHLLOQT", "EHLOQT", "Line 4: the rack"),
        (" +18 18", "", "Line 4: a play is written like"),
        ("#player2 b", ">b: A -- -5 0", "Line 3: there is no play to withdraw"),
        ("#player2 b", "hello", "Line 3: a line of a record"),
        (RECORD, "#player1 a", "no plays"),
        (RECORD, "#" * (2**20 + 1), "1 MB"),
        (RECORD, ">a: AT 8H AT +4 4\n>a: AT -- -4 0\n" * 300, "200 plays"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_with_its_line(ask, old, new, said):
    assert said in ask("game", gcg=RECORD.replace(old, new), review=False)["error"]["message"]


@given(
    st.integers(0, len(RECORD)),
    st.integers(0, 5),
    st.text(max_size=5) | st.text("AHO19.-+()[]>#:? \n", max_size=5),
    st.text(),
)
@settings(max_examples=400)
def test_any_text_is_a_record_or_is_refused(place, cut, inserted, anything):
    for text in (RECORD[:place] + inserted + RECORD[place + cut :], anything):
        reply = json.loads(FEW.handle(json.dumps({"op": "game", "gcg": text, "parts": True})))
        assert reply["error"]["message"].startswith(("Line ", "That record")) if "error" in reply else reply["turns"]


def test_the_commands(unjumble, ask, tmp_path):
    grid = ask("game", gcg=RECORD)["turns"][1]["grid"]
    (tmp_path / "grid.txt").write_text("\n".join(grid))
    done = unjumble("moves", "?adeins", "--grid", "grid.txt", "--sort", "equity", "--limit", "3", "--json")
    assert json.loads(done.stdout) == ask("moves", letters="?adeins", grid=grid, sort="equity", limit=3)
    assert unjumble("moves", "dinnvwy").stdout.splitlines()[1].split()[:4] == ["8D", "WINDY", "32", "nv"]
    (tmp_path / "game.gcg").write_bytes(RECORD.replace("Player <b>A", "\x1b[31mRen\xe9").encode("latin-1"))
    shown = unjumble("review", "game.gcg").stdout
    assert ("8H HELLO" in shown, "withdrawn, recorded as 100" in shown, "\x1b" in shown) == (True, True, False)
    missing = unjumble("review", "none.gcg")
    assert (missing.returncode, len(missing.stderr.splitlines())) == (2, 1)
