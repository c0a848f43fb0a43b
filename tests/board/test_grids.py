"""Test reading a position from text: typed and printed rows, a spreadsheet's cells, and CGP lines."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, Lexicon, Solver, find_moves
from solver.notation.grid_text import read_grid
from solver.tiles.games import GAMES
from solver.tiles.tiling import PLAIN
from tests.endgame.games import turns_of

CASES = Path(__file__).parent / "cases"
FEW = Solver(Lexicon(["hello", "sailed", "at"]))
SPANISH = Lexicon(["che", "año"], language="es")
LETTERS = "ABCDEFGHIJKLMNO"
CGP = "15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15"


def centred(word, size=15, column=3):
    """Return the rows of a board that has just this word, in its middle row."""
    return [("." * column + word).ljust(size, ".") if row == size // 2 else "." * size for row in range(size)]


WINDY = centred("WINDY")


def read(text, size=15):
    """Return the rows of the grid that is read from a text."""
    return read_grid(text, PLAIN, size).grid.rows(PLAIN)


def cells_of(rows):
    """Return rows as a spreadsheet's cells, in which an empty square is an empty cell."""
    return [[square.strip(".") for square in row] for row in rows]


def sheet(rows, delimiter=","):
    """Return the text that a spreadsheet saves for these cells."""
    return "\r\n".join(map(delimiter.join, rows)) + "\r\n"


def labelled(rows):
    """Return the cells with column letters above them and row numbers beside them."""
    return [["", *LETTERS], *([str(number), *row] for number, row in enumerate(rows, 1))]


def printed(rows, tiles):
    """Return the rows as Quackle prints them, with the premiums of the game `tiles` and a remark beside each."""
    marks = str.maketrans("TDtdQq.", "=-\"'~^ ")
    lines = [
        " ".join(mark.translate(marks) if square == "." else square for square, mark in zip(row, line, strict=True))
        for row, line in zip(rows, GAMES[tiles].premiums, strict=True)
    ]
    return "\n".join(f"{number:2}|{line}|  a remark, 1/2" for number, line in enumerate(lines, 1))


CELLS = cells_of(WINDY)
FORMS = {
    "sheet": (CASES / "grid-sheet.csv").read_text(),
    "titled": (CASES / "grid-titled.txt").read_text(),
    "a title as long as a row": "\n".join(["Tuesday evenings", *WINDY]),
    "a title and a footnote": "\n".join(["Game 3, 27/12/2026", "", *WINDY, "Rack: AEINRST"]),
    "unspaced column letters": "\n".join([LETTERS, *WINDY]),
    "numbered with stops": "\n".join(f"{n}. {row}" for n, row in enumerate(WINDY, 1)),
    "numbered with stops and no space": "\n".join(f"{n}.{row}" for n, row in enumerate(WINDY, 1)),
    "numbered with no stops": "\n".join(f"{n}{row}{n}" for n, row in enumerate(WINDY, 1)),
    "commas as spacing": sheet(WINDY),
    "semicolons and stops": sheet(WINDY, ";"),
    "tabs": sheet(CELLS, "\t"),
    "semicolons": "sep=;\n" + sheet(CELLS, ";"),
    "quoted": sheet([[f'"{cell}"' for cell in row] for row in CELLS]),
    "labelled": sheet(labelled(CELLS)),
    "column letters": sheet([LETTERS, *CELLS]),
    "row numbers": sheet(labelled(CELLS)[1:]),
    "only the used rows, labelled": sheet(labelled(CELLS)[::8]),
    "labelled, with remarks": sheet([["My game"], [], *([*row, "", "ok"] for row in labelled(CELLS))]),
    "a sheet's title": sheet([["My game", *[""] * 14], [""] * 15, *CELLS]),
    "a spare column": sheet([[*row, ""] for row in CELLS]),
    "remarks on the right": sheet([[*row, "", "checked"] for row in CELLS]),
    "row numbers with decimals": sheet([[f"{n}.0", *row] for n, row in enumerate(CELLS, 1)]),
    "spare rows": sheet(CELLS + CELLS[:3]),
    "trimmed to the last tile": sheet([row[:8] for row in CELLS[:8]]),
    "trimmed rows": "\n".join(",".join(row).rstrip(",") for row in CELLS) + "\n",
    "premiums in cells": sheet([["TW", *row[1:]] for row in CELLS]),
    "printed": printed(WINDY, "scrabble"),
    "CGP": f"{CGP} ADEEGIL/ 0/32 0 lex NWL23;",
    "CGP in a command": f'load cgp "{CGP} / 0/32 0"',
}


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + "\r\n".join(WINDY) + "\r\n\r\n",
        "\n".join(WINDY).lower(),
        "\n".join(WINDY).replace("...", "…"),
        "\n".join(map(" ".join, WINDY)).replace(".", "_"),
        "   A B C D E F G H I J K L M N O\n   ---------\n"
        + "\n".join(f"{n:2}|{' '.join(row)}|" for n, row in enumerate(WINDY, 1)),
    ],
    ids=["windows", "small letters", "ellipses", "spaced", "framed"],
)
def test_grids_as_people_paste_them(text):
    assert read_grid(text, PLAIN, 15).grid.rows(PLAIN) == WINDY


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"grid": [*WINDY[:4], "...", *WINDY[5:]]}, "Row 5 has 3 squares"),
        ({"grid": [*WINDY[:14], "......?........"]}, "Row 15 has “?”"),
        ({"grid": WINDY[:9]}, "Row 10 is missing"),
        ({"grid": WINDY * 2}, "Row 16"),
        ({"grid": "." * 10**6}, "too long"),
        ({"letters": "abcdefgh"}, "The limit is 7"),
        ({"through": "P1"}, "no square"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named(ask, fields, said):
    error = ask("moves", **{"letters": "cat"} | fields)["error"]
    assert (error["field"], said in error["message"]) == (*fields, True)


@given(st.integers(0, 14), st.integers(0, 15), st.text(max_size=4) | st.text("[]chß.İ|\n 1", max_size=4), st.text())
def test_any_text_is_a_grid_or_is_refused_by_row(row, column, inserted, anything):
    rows = [*WINDY[:row], WINDY[row][:column] + inserted + WINDY[row][column + 1 :], *WINDY[row + 1 :]]
    for grid in (rows, anything):
        reply = json.loads(FEW.handle(json.dumps({"op": "moves", "letters": "e?", "grid": grid, "parts": True})))
        assert (
            reply["error"]["message"].startswith(("Row", "That", "The sheet"))
            if "error" in reply
            else len(reply["grid"]) == 15
        )


@pytest.mark.parametrize("form", FORMS)
def test_grids_as_programs_write_them(form):
    assert read(FORMS[form]) == WINDY


def test_a_trimmed_sheet_is_not_taken_for_the_small_board():
    rows = [*centred("WINDIEST")[:8], *[".......A......."] * 3, *WINDY[11:]]
    assert read(sheet([row[:11] for row in cells_of(rows)[:11]])) == rows


def test_a_printed_board_keeps_its_blanks():
    assert read((CASES / "grid-printed.txt").read_text()) == [*WINDY[:6], "..GALe.........", *WINDY[7:]]


@pytest.mark.parametrize("tiles", ["scrabble", "wwf-small", "super"])
def test_any_position_reads_back_from_every_form(tiles):
    chance = random.Random(tiles)
    size = len(GAMES[tiles].premiums)
    for empty in (1, 10, 100) * 5:
        rows = ["".join(chance.choices("ABQz" + "." * empty, k=size)) for _ in range(size)]
        forms = ["\n".join(rows), "/".join(rows), printed(rows, tiles), *(sheet(cells_of(rows), d) for d in ",;\t")]
        for text in forms:
            assert read_grid(text, PLAIN, 15, as_written=True).grid.rows(PLAIN) == rows


@pytest.mark.parametrize(
    ("grid", "said"),
    [
        ("-----", "no rows of squares"),
        ("   A B C D E F G H I J K L M N O\n", "no rows of squares"),
        ("Dear Sam, here is the board.", "no rows of squares"),
        ("a" + " " * 19_990 + "x", "no rows of squares"),
        (["My game", *WINDY[:14]], "Row 15 is missing"),
        (["QUIZ.JOKERS.AB", *WINDY[1:]], "Row 1 has 14 squares"),
        (["OXYPHENBUTAZONE", *WINDY], "Row 16"),
        (centred("AT", 11, 5), "Choose WWF small board (tiles: wwf-small)"),
        (sheet(cells_of(centred("AT", 21, 10))), "Choose Super Scrabble"),
        (sheet(CELLS).replace("W,I", "WI,"), "Row 8 has “WI”"),
        (sheet([["", *LETTERS], *(["row", *row] for row in CELLS[7:])]), "not clear where the board"),
        (sheet(CELLS[7:]), "not clear where the board"),
        (sheet([row[3:] for row in CELLS]), "not clear where the board"),
        (sheet([["My game"], [""] * 15, *zip(*CELLS, strict=True)]), "not clear where the board"),
        (sheet(labelled(CELLS) + labelled(CELLS)[8:9]), "a row 8 too many"),
        (printed(WINDY, "scrabble").replace("W I", "W 7"), "Row 8 has “7”"),
        (CGP.replace("Y7", "Y8"), "Row 8 has 16 squares"),
        (CGP[3:], "Row 15 is missing"),
        (f"{CGP} ABCDEFGH/ 0/0 0", "rack is “ABCDEFGH”"),
        (f"{CGP} A/ 0/0 0 lex RD28;", "Choose a word list in German"),
        (f"{CGP} Ł/ 0/0 0", "Choose a word list in Polish"),
        (CGP.replace("W", "[CH]"), "Choose a word list in Spanish"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_refusal_names_the_real_cause(ask, grid, said):
    error = ask("moves", grid=grid)["error"]
    assert (error["field"], said in error["message"]) == ("grid", True), error


def test_a_cgp_line_gives_what_was_left_out(ask):
    line = f"{CGP} OZ/AB 0/32 0 lex NWL23;"
    assert ask("moves", grid=line) == ask("moves", letters="oz", grid=WINDY, usage="american") | {"usage": "american"}
    assert ask("moves", grid=line, letters="ch", usage="international") == ask("moves", letters="ch", grid=WINDY)
    large = "/".join(centred("AT", 21, 10)) + " S/ 0/4 0 bdn SuperCrosswordGame;"
    as_given = ask("moves", letters="s", grid=centred("AT", 21, 10), tiles="super")
    assert ask("moves", grid=large) == as_given | {"tiles": "super"}
    assert "Choose Super Scrabble" in ask("moves", grid=large, tiles="scrabble")["error"]["message"]
    assert find_moves(Lexicon(["at"]), grid=line).off == {}


def test_a_game_that_the_text_chooses_is_said(ask, unjumble, tmp_path):
    turn = turns_of(1, "wwf")[-1]
    line = f"{'/'.join(turn.grid.rows(PLAIN))} {turn.rack.upper()}/ 0/0 0 bdn wwf; lex NWL23;"
    (tmp_path / "line.cgp").write_text(line)
    for op in ("moves", "endgame"):
        shown = unjumble(op, "--grid", "line.cgp").stdout
        assert ("the game is Words With Friends" in shown, "lexicon is North American" in shown) == (True, True)
        assert not ask(op, grid=line, tiles="wwf", usage="american").keys() & {"tiles", "usage"}


def test_when_a_lone_small_letter_is_a_blank(ask):
    def score(grid, **more):
        return ask("moves", letters="t", grid=grid, **more)["moves"][0]["score"]

    alone = centred("a", column=7)
    assert (score(alone), score(alone, as_written=True), score(CGP.replace("3WINDY", "7a"))) == (2, 1, 1)


def test_a_two_letter_tile_on_two_squares_gets_a_hint():
    def warnings(grid):
        return find_moves(SPANISH, "a", grid).warnings

    assert warnings(centred("CHE", column=7)) == ["CH at 8H is on two squares. If CH is one tile, write it as [CH]."]
    assert warnings(CGP.replace("3WINDY7", "7[CH]E6")) == warnings(sheet(CELLS).replace("W,I,N,D,Y", ",,,CH,E")) == []
    with pytest.raises(InputError, match=r"Row 8 has 16 squares.*\[CH\]"):
        warnings([*WINDY[:7], ".......CHE......", *WINDY[8:]])


def test_no_grid_is_the_empty_board_but_an_empty_file_is_a_mistake(ask, unjumble, tmp_path):
    assert ask("moves", letters="at", grid="") == ask("moves", letters="at", grid=[]) == ask("moves", letters="at")
    for content, said in ((b"", "is empty"), (b"-----", "no rows"), (FORMS["tabs"].encode("utf-16"), "UTF-16")):
        (tmp_path / "grid.txt").write_bytes(content)
        assert said in unjumble("moves", "at", "--grid", "grid.txt").stderr


def test_the_command_needs_no_rack_beside_a_cgp_line(unjumble, tmp_path):
    (tmp_path / "line.cgp").write_text(f"{CGP} ADEEGIL/ 0/32 0")
    shown = unjumble("moves", "--grid", "line.cgp").stdout
    assert (shown, "moves." in shown) == (unjumble("moves", "--grid", "line.cgp", "adeegil").stdout, True)


def test_a_damaged_grid_is_read_whole_or_refused():
    chance = random.Random(1)
    outcomes = set()
    for text in list(FORMS.values()) * 40:
        for _ in range(chance.randint(1, 4)):
            place = chance.randrange(len(text) + 1)
            inserted = chance.choice([*'\0\n\r\t ,;|/"[]1.A²ß', "", "99"])
            text = text[:place] + inserted * chance.choice((1, 1, 30)) + text[place + chance.choice((0, 1, 40)) :]
        try:
            grid = read_grid(text, PLAIN, 15).grid
            outcomes.add(len(grid.letters) if grid else 15**2)
        except InputError as error:
            outcomes.add(error.field)
    assert {"grid", 15**2} <= outcomes <= {"grid", 11**2, 15**2, 21**2}
