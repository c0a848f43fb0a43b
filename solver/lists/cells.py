"""The cells of a spreadsheet's export."""

import csv
import re

DELIMITERS = "\t;,|"
# A quoted cell that follows another on its row, or begins a row that has more.
_CONTENT = r' *+"[^"]*+(?:""[^"]*+)*+" *+'
_QUOTED = re.compile(rf"(?<=[{DELIMITERS}]){_CONTENT}(?![^{DELIMITERS}\r\n])|(?<![^\r\n]){_CONTENT}(?=[{DELIMITERS}])")
_LONGEST_CELL = 20_000


def cells_of(line: str, delimiter: str) -> list[str]:
    if '"' not in line:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _on_one_line(cell: re.Match[str]) -> str:
    # With tabs in it and beside it, or at such a length, it is whole rows between two stray quotation marks.
    has_rows = "\t" in cell[0] and "\t" in (cell.string[cell.start() - 1], cell.string[cell.end() : cell.end() + 1])
    return cell[0] if has_rows or len(cell[0]) > _LONGEST_CELL else " ".join(cell[0].splitlines())


def join_cells(text: str) -> str:
    """With the line breaks inside quoted cells made spaces, so that each row is one line."""
    return _QUOTED.sub(_on_one_line, text) if '"' in text else text
