"""The finder's results as plain text or CSV."""

import csv
import io

from solver.words.finder import Found


def as_text(found: Found) -> str:
    return "".join(f"{word}\n" for column in found.columns for word in column.words)


def as_csv(found: Found) -> str:
    """Every cell is letters or a number, so a spreadsheet has no formula to run."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["word", "length", "score", "bonus", "blanks"])
    writer.writerows(
        [play.word, column.length, play.score, play.bonus, "".join(play.word[at] for at in play.blanks)]
        for column in found.columns
        for play in column.plays
    )
    return sheet.getvalue()
