"""The operation `paste`, which tells a grid from a game's record."""

import json
from base64 import b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Lexicon, Solver
from tests.board.test_grids import CASES, CGP, FORMS, WINDY, centred

SPANISH = Solver(Lexicon(["año"], language="es"))


def as_file(content):
    return {"file": b64encode(content).decode()}


def paste_in_spanish(**fields):
    return json.loads(SPANISH.handle(json.dumps({"op": "paste", **fields})))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_grid_is_told(ask, form):
    reply = ask("paste", text=FORMS[form], tiles="wordfeud")
    assert (reply["kind"], reply["grid"], reply["tiles"]) == ("grid", WINDY, "wordfeud")


def test_a_grid_is_of_the_game_that_it_names_or_fits(ask):
    small = centred("AT", 11, 5)
    assert ask("paste", text="\n".join(small)) == {"kind": "grid", "grid": small, "tiles": "wwf-small"}
    assert ask("paste", **as_file("\n".join(WINDY).encode()), tiles="super")["tiles"] == "scrabble"
    line = f"{CGP} AB?/CD 0/32 0 bdn CrosswordGame; lex CSW21;"
    said = {"tiles": "scrabble", "letters": "ab?", "usage": "international"}
    assert ask("paste", text=line, tiles="wwf") == {"kind": "grid", "grid": WINDY} | said


@pytest.mark.parametrize(
    ("gcg", "hint", "tiles"),
    [
        (">a: 8D WINDY +32", "scrabble", "scrabble"),
        (">a: 8D WINDY +28", "scrabble", "crossplay"),
        (">a: 8D WINDY +999", "wwf", "wwf"),
        (">a: 8D WINDY +32", "wwf-small", "scrabble"),
        (">a: 8M SAILED +999", "super", "super"),
        ("#board-layout CrosswordGame\n>a: 8D WINDY +28", "crossplay", "scrabble"),
    ],
)
def test_a_record_is_of_the_game_that_it_names_or_fits(ask, gcg, hint, tiles):
    assert ask("paste", text=gcg, tiles=hint) == {"kind": "record", "gcg": gcg, "tiles": tiles}


def test_a_records_usage_and_encoding(ask):
    assert ask("paste", text="#lexicon NWL23\n>a: 8D WINDY +32")["usage"] == "american"
    reply = paste_in_spanish(**as_file((CASES / "latin1-es.gcg").read_bytes()), tiles="crossplay")
    assert ("8G AÑO" in reply["gcg"], reply["tiles"]) == (True, "scrabble")


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({}, "That is empty"),
        ({"text": "-----"}, "neither"),
        ({"text": "Well, yes, no, maybe, so, then, what, now.\n> Sam: see you at 8"}, "neither"),
        ({"text": "cat\ndog\n" * 10_000}, "neither"),
        ({"text": "cat,3\ndog,4\n" * 10}, "neither"),
        ({"text": "oxyphenbutazone\n" * 15}, "neither"),
        ({"text": "https://example.com/a/b/c/d/e/f/g/h"}, "neither"),
        (as_file(b"\x89PNG\r\n\x1a\n\0\0" + bytes(2**21)), "not text. Choose a grid"),
        (as_file(">a: 8D WINDY +32".encode("utf-16")), "UTF-16"),
        ({"file": "é"}, "base64"),
        ({"text": "a", "file": "YQ=="}, "not both"),
        ({"text": "x" * (2**20 + 1)}, "1 MB"),
        ({"text": "\n".join(WINDY[:14])}, "Row 15 is missing"),
        ({"text": ">a: 8N WINDY +32"}, "Line 1: “WINDY” runs off"),
        ({"text": ">a: WINDY +32"}, "Line 1: a play is written like"),
        ({"text": "#player1 a Ann"}, "no plays"),
        ({"text": "#lexicon FRA24\n>a: 8D WINDY +32"}, "French"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_real_cause(ask, fields, said):
    error = ask("paste", **fields)["error"]
    assert (error["field"], said in error["message"]) == ("text", True), error


@given(st.text().map(lambda text: {"text": text}) | st.binary().map(as_file))
def test_anything_is_told_or_refused(fields):
    reply = paste_in_spanish(**fields)
    assert reply["error"]["field"] == "text" if "error" in reply else reply["kind"] in ("grid", "record")


def test_a_grid_has_warnings_only_if_there_are_any(ask):
    assert "warnings" not in ask("paste", text=CGP)
    [warning] = ask("paste", text=f"{CGP} A/ 0/32 0 var wordsmog;")["warnings"]
    assert warning.startswith("The rules of “wordsmog” are not known")
    [warning] = paste_in_spanish(text="\n".join(centred("CHE", column=7)))["warnings"]
    assert warning.startswith("CH at 8H is on two squares")
