"""The command `unjumble find`, which prints a rack's words in a column for each length."""

from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import zip_longest
from shutil import get_terminal_size

from solver.errors import counted
from solver.interface import Reply, Request
from solver.interface.terminal import Command, Invocation, hidden_note, passed_over_notes
from solver.words.finder import SUBJECTS

_GAP = "   "


def _marked(row: Reply) -> str:
    """Return a word with its blanks in brackets, its board letters in capitals, and its hooks.

    A name or a phrase is as it is written.
    """
    if "text" in row:
        return f"{row['text']}†"
    word = ""
    for place, tile in enumerate(row.get("tiles") or row["word"]):
        if place in row["blanks"]:
            word += f"[{tile}]"
        else:
            word += tile.upper() if place in row.get("board", ()) else tile
    if front := row.get("front_hooks"):
        word = f"{front}·{word}"
    if back := row.get("back_hooks"):
        word = f"{word}·{back}"
    return word


def _score_text(row: Reply) -> str:
    """Return a row's score, with its bonus and its ways to be drawn if it has them."""
    score = f"{row['score']}+{row['bonus']}" if row["bonus"] else str(row["score"])
    return f"{score} ({row['ways']:,})" if "ways" in row else score


def _column(column: Reply) -> list[str]:
    """Return the lines for the words of one length, all of one width."""
    rows = [(_marked(row), _score_text(row)) for row in column["words"]]
    heading = f"{counted(column['length'], 'letter')} ({column['total']:,})"
    width = max([len(heading), *(len(word) + 2 + len(score) for word, score in rows)])
    lines = [heading, "-" * width, *(word + score.rjust(width - len(word)) for word, score in rows)]
    if unlisted := column["total"] - len(rows):
        lines.append(f"+{unlisted:,} more")
    return [line.ljust(width) for line in lines]


def _side_by_side(columns: list[list[str]]) -> Iterator[str]:
    """Yield the columns beside each other, in as many bands as the terminal's width needs."""
    room = get_terminal_size().columns
    bands: list[list[list[str]]] = []
    for column in columns:
        if not bands or sum(len(other[0]) + len(_GAP) for other in bands[-1]) + len(column[0]) > room:
            bands.append([])
        bands[-1].append(column)
    for band in bands:
        for cells in zip_longest(*band, fillvalue=""):
            yield _GAP.join(cell.ljust(len(column[0])) for cell, column in zip(cells, band, strict=True)).rstrip()
        yield ""


def _legend(reply: Reply) -> list[str]:
    """Return the total, and a sentence for each kind of mark that the rows have."""
    rows = [row for column in reply["columns"] for row in column["words"]]
    notes = [f"{counted(reply['total'], 'word')}."]
    if any(row["blanks"] for row in rows):
        notes.append("Blanks are in [brackets].")
    if any(row.get("board") for row in rows):
        notes.append("Board letters are CAPITALS.")
    if any("text" in row for row in rows):
        notes.append("† is a name or a phrase, and no game word.")
    if any("front_hooks" in row for row in rows):
        notes.append("Hooks are front·word·back.")
    if any("ways" in row for row in rows):
        notes.append("The ways to draw a word are in (brackets).")
    if len(rows) < reply["total"]:
        notes.append("Use --limit all for every word.")
    return notes


def _advice_lines(reply: Reply) -> Iterator[str]:
    """Yield a sentence for each search that was probably meant."""
    for advice in reply.get("advice", []):
        found = f" ({counted(advice['total'], 'word')})" if advice["total"] else ""
        yield f"{advice['message']}{found}."


def show_find(reply: Reply) -> Iterator[str]:
    """Yield the columns and the notes on them, or the lines of the export that `--csv` asked for."""
    if "text" in reply:
        yield from reply["text"].splitlines()
        return
    yield from _side_by_side([_column(column) for column in reply["columns"]])
    yield " ".join(_legend(reply) + hidden_note(reply))
    yield from passed_over_notes(reply)
    if conflict := reply.get("conflict"):
        yield conflict["message"]
    yield from _advice_lines(reply)


def _export_or_advise(_request: Request, invocation: Invocation) -> Request:
    """Return the fields that make the request an export for `--csv`, or that ask for advice for a person to read."""
    if "csv" in invocation.arguments:
        return {"op": "export", "format": "csv"}
    return {} if "json" in invocation.arguments else {"advice": True}


def _add_csv(parser: ArgumentParser) -> None:
    parser.add_argument("--csv", action="store_true", help="print every word as CSV")


COMMAND = Command(
    summary="list the words that a rack spells",
    subject="letters",
    show=show_find,
    flags={
        1: "csv regex exact board tiles sort everyday limit",
        2: "starts ends contains length has lacks guess meaning repeat names hooks offensive no-offensive",
        3: "usage refused min-length",
        4: "accepted",
    },
    prepare=_export_or_advise,
    extend_parser=_add_csv,
    conditions=SUBJECTS,
    explain_error=_advice_lines,
)
