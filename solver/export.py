"""Results as text to copy or to save."""

import csv
import io

from solver.finder import Found


def as_text(found: Found) -> str:
    return "".join(f"{play.word}\n" for column in found.columns for play in column.words)


def as_csv(found: Found) -> str:
    """Every cell is letters or a number, so a spreadsheet has no formula to run."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["word", "length", "score", "bonus", "blanks"])
    writer.writerows(
        [play.word, column.length, play.score, play.bonus, "".join(play.word[at] for at in play.blanks)]
        for column in found.columns
        for play in column.words
    )
    return sheet.getvalue()
