"""Test that a grid which has lost or gained lines is read as the position that was meant, or is refused."""

import json
from collections import Counter
from itertools import product

import pytest

from solver import InputError
from solver.board.grid import COLUMNS
from solver.board.premiums import SIZES
from solver.notation.grid_text import read_grid
from solver.tiles.games import GAMES
from solver.tiles.tiling import PLAIN
from tests.board.test_grids import CASES, CELLS, LETTERS, WINDY, cells_of, centred, labelled, printed, read, sheet
from tests.endgame.games import turns_of

EDGES = "top", "bottom", "left", "right"


def boards_of(size):
    """Return boards from seeded games. A smaller size has the middles of the early boards that fit on it."""
    is_super = size == len(GAMES["super"].premiums)
    games = [turns_of(1, "super")] if is_super else [turns_of(1), turns_of(2)]
    boards = [turn.grid.rows(PLAIN) for turns in games for turn in [*turns[1:6], *turns[6::4]]]
    margin = (len(boards[0]) - size) // 2
    inside = slice(margin, margin + size)
    middles = [[row[inside] for row in rows[inside]] for rows in boards]
    return [middle for middle, rows in zip(middles, boards, strict=True) if tiles_on(middle) == tiles_on(rows)]


def tiles_on(rows):
    return "".join(rows).replace(".", "")


def resized(rows, edge, change):
    """Return the rows with `change` empty lines added at an edge, or if it is below 0 with lines taken away."""
    if edge in ("left", "right"):
        columns = resized(list(map("".join, zip(*rows, strict=True))), "top" if edge == "left" else "bottom", change)
        return list(map("".join, zip(*columns, strict=True)))
    added = ["." * len(rows[0])] * change
    return added + rows[max(0, -change) :] if edge == "top" else rows[: len(rows) + change] + added


def as_saved(rows):
    """Return the rows as a spreadsheet saves them, with nothing past the last filled row and column."""
    height = max(number for number, row in enumerate(rows, 1) if row.strip("."))
    width = max(len(row.rstrip(".")) for row in rows)
    return sheet(cells_of([row[:width] for row in rows[:height]]))


def numbered(rows, line):
    """Return the rows as text, with each number and row put into the format `line`."""
    return "\n".join(line.format(number, row) for number, row in enumerate(rows, 1))


FORMS = {
    "typed": "\n".join,
    "dashes": lambda rows: "\n".join(rows).replace(".", "-"),
    "typed under letters": lambda rows: "\n".join([COLUMNS[: len(rows[0])], *rows]),
    "numbered": lambda rows: numbered(rows, "{}. {}"),
    "printed": lambda rows: numbered([" ".join(row).replace(".", " ") for row in rows], "{:2}|{} |"),
    "sheet": lambda rows: sheet(cells_of(rows)),
    "sheet under letters": lambda rows: sheet([COLUMNS[: len(rows[0])], *cells_of(rows)]),
    "sheet with numbers": lambda rows: sheet([[str(n), *row] for n, row in enumerate(cells_of(rows), 1)], ";"),
    "sheet with a title": lambda rows: sheet([["My game"], *cells_of(rows)], "\t"),
}


def outcome(text, meant, expected):
    """Return whether a text is "read" as it was meant, "refused", read wrongly but "warned" of, or "misread"."""
    try:
        written = read_grid(text, PLAIN, expected, as_written=True)
    except InputError:
        return "refused"
    if written.grid.rows(PLAIN) == meant:
        return "read"
    return "warned" if written.warnings else "misread"


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("size", SIZES)
def test_lines_added_or_removed_at_an_edge_never_shift_a_tile(size, form):
    outcomes = Counter()
    for rows, expected in product(boards_of(size), SIZES):
        assert outcome(FORMS[form](rows), rows, size) == "read"
        for edge, change in product(EDGES, (-2, -1, 1, 2)):
            # Labels that are written after the change say that the tiles are where they now lie.
            if (form, edge) in (("sheet under letters", "left"), ("sheet with numbers", "top")):
                continue
            damaged = resized(rows, edge, change)
            result = outcome(FORMS[form](damaged), rows, expected)
            # A sheet that has lost its last tiles is just what a spreadsheet saves of another position.
            allowed = ("read", "refused") if tiles_on(damaged) == tiles_on(rows) else ("refused", "warned")
            assert result in allowed, (expected, edge, change, rows)
            outcomes[result] += 1
    assert outcomes["refused"]
    assert outcomes["read"] or not form.startswith("sheet")


@pytest.mark.parametrize("size", SIZES)
def test_a_sheet_changed_at_two_edges_is_never_misread_in_silence(size):
    outcomes = Counter()
    for rows, expected in product(boards_of(size), SIZES):
        for first, second, one, other in product(EDGES[:2], EDGES[2:], (-1, 1), (-1, 1)):
            outcomes[outcome(FORMS["sheet"](resized(resized(rows, first, one), second, other)), rows, expected)] += 1
    assert (outcomes["misread"], outcomes["read"] > 0) == (0, True)


@pytest.mark.parametrize("size", SIZES)
def test_sheets_as_spreadsheets_save_them(size):
    outcomes = Counter(outcome(as_saved(rows), rows, size) for rows in boards_of(size))
    assert outcomes.keys() <= {"read", "refused"}
    assert outcomes["read"]
    for rows, expected in product(boards_of(size), SIZES):
        assert outcome(as_saved(rows), rows, expected) != "misread"


@pytest.mark.parametrize("expected", SIZES)
def test_column_letters_tell_the_size_of_the_board(expected):
    assert read(sheet(labelled(CELLS)[::8]), expected) == WINDY


def test_labels_may_run_on_past_the_board():
    assert read(sheet([["", *COLUMNS], *labelled(CELLS + CELLS[:3])[1:]])) == WINDY


def test_a_sheet_that_stops_at_its_last_tile_is_said_to_be_filled_out(ask):
    [warning] = ask("paste", text=as_saved(WINDY))["warnings"]
    assert warning.startswith("The sheet has only 8 rows of 8 cells")
    assert ask("moves", letters="s", grid=as_saved(WINDY))["warnings"] == [warning]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ((CASES / "sheet-extra-row.csv").read_text(), "16 rows of 15 cells"),
        ((CASES / "sheet-gap-under-headings.csv").read_text(), "16 rows of 15 cells"),
        ((CASES / "sheet-left-margin.csv").read_text(), centred("CAT", column=7)),
        (sheet(CELLS[1:]), WINDY),
        (sheet([row[1:] for row in CELLS]), WINDY),
        (sheet([row[1:] for row in cells_of(centred("WINDY", column=5))]), "15 rows of 14 cells"),
    ],
    ids=["extra row", "gap under headings", "left margin", "no first row", "no first column", "two placements"],
)
def test_every_way_in_gives_the_position_or_the_size_found(ask, unjumble, tmp_path, text, meant):
    (tmp_path / "grid.csv").write_text(text)
    done = unjumble("moves", "s", "--grid", "grid.csv", "--json")
    pasted = ask("paste", text=text)
    moves = ask("moves", letters="s", grid=text, parts=True)
    if isinstance(meant, str):
        assert all(meant in said for said in (pasted["error"]["message"], moves["error"]["message"], done.stderr))
    else:
        assert (pasted["grid"], pasted["tiles"], moves["grid"]) == (meant, "scrabble", meant)
        assert json.loads(done.stdout) == ask("moves", letters="s", grid=meant)


NUMBERED = {
    "printed": printed(WINDY, "scrabble"),
    "typed": numbered(WINDY, "{} {}"),
    "with stops": numbered(WINDY, "{}. {}"),
    "dashes": numbered(WINDY, "{} {}").replace(".", "-"),
    "sheet": sheet(labelled(CELLS)[1:]),
}


@pytest.mark.parametrize("form", NUMBERED)
@pytest.mark.parametrize("row", [1, 3, 8])
def test_a_missing_row_is_named_by_its_number(form, row):
    lines = NUMBERED[form].splitlines()
    del lines[row - 1]
    with pytest.raises(InputError, match=f"Row {row} is missing"):
        read("\n".join(lines))


def test_numbered_rows_must_be_in_order_but_may_count_from_anywhere():
    first, second, *rest = NUMBERED["typed"].splitlines()
    with pytest.raises(InputError, match="Row 2 is where row 1 should be"):
        read("\n".join([second, first, *rest]))
    for numbers in (range(15), range(15, 0, -1)):
        assert read("\n".join(f"{number} {row}" for number, row in zip(numbers, WINDY, strict=True))) == WINDY


@pytest.mark.parametrize("title", [LETTERS, "Tuesday evenings"])
def test_a_title_does_not_stand_in_for_a_missing_row(title):
    with pytest.raises(InputError, match="this one has 14"):
        read("\n".join([title, *WINDY[:14]]))


@pytest.mark.parametrize("line", ["{1}", "{} {}", "{:2}|{}|"])
@pytest.mark.parametrize("gap", ["", " "])
def test_a_dash_is_an_empty_square(line, gap):
    assert read(numbered([gap.join(row).replace(".", "-") for row in WINDY], line)) == WINDY
