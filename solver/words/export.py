"""These functions write the finder's results as plain text or CSV."""

import csv
import io

from solver.words.found import Found


def as_text(found: Found) -> str:
    """Return the words, one a line. Names and phrases are as they are written, with their capitals and spaces."""
    lines = []
    for column in found.columns:
        texts = column.details.get("text", column.words)
        lines += [f"{text or word}\n" for text, word in zip(texts, column.words, strict=True)]
    return "".join(lines)


def as_csv(found: Found) -> str:
    """Return a CSV table, with headings and then a row for each word.

    Every cell is a number or begins with a letter or a bracket, so a spreadsheet has no formula to run.
    """
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["word", "length", "score", "bonus", "blanks", *found.details])
    for column in found.columns:
        for play, tiles, *details in zip(
            column.plays, column.tiles or column.words, *column.details.values(), strict=True
        ):
            blanks = "".join((tiles or play.word)[position] for position in play.blanks)
            writer.writerow([play.word, column.length, play.score, play.bonus, blanks, *details])
    return sheet.getvalue()
