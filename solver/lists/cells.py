"""These functions split a spreadsheet's export into rows and cells, allowing for quoted cells."""

import csv
import re

DELIMITERS = "\t;,|"
# Text in quotation marks, within which two such marks stand for one.
_CONTENT = r' *+"[^"]*+(?:""[^"]*+)*+" *+'
# A quoted cell that follows another on its row, or begins a row that has more.
_QUOTED = re.compile(rf"(?<=[{DELIMITERS}]){_CONTENT}(?![^{DELIMITERS}\r\n])|(?<![^\r\n]){_CONTENT}(?=[{DELIMITERS}])")
_LONGEST_CELL = 20_000


def cells_of(line: str, delimiter: str) -> list[str]:
    """Return the cells of one row, without the quotation marks round any."""
    if '"' not in line:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _on_one_line(match: re.Match[str]) -> str:
    """Return a quoted cell with its line breaks made spaces, or unchanged if it seems to be no cell."""
    cell = match[0]
    before = match.string[match.start() - 1]
    after = match.string[match.end() : match.end() + 1]
    # With tabs in it and beside it, or at such a length, it is whole rows between two stray quotation marks.
    has_rows = "\t" in cell and "\t" in (before, after)
    return cell if has_rows or len(cell) > _LONGEST_CELL else " ".join(cell.splitlines())


def join_cells(text: str) -> str:
    """Return text with the line breaks inside quoted cells made spaces, so that each row is one line."""
    return _QUOTED.sub(_on_one_line, text) if '"' in text else text
