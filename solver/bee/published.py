"""This reads the hints that the game publishes, as they are pasted. Any of their three parts may be missing.

    WORDS: 9, POINTS: 39, PANGRAMS: 1
        4   5   6   7   Σ
    C:  1   2   -   -   3
    P:  3   1   1   1   6
    Two letter list:
    CE-1 CL-2 PE-2 PI-4

A phone may put tabs, spaces or line breaks anywhere between the cells, so lines count for nothing here.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import pairwise

from solver.errors import InputError, counted
from solver.tiles.tiling import Tiling

MAX_PUBLISHED = 10_000
_SHORTEST_WORD = 4
_TOTAL = re.compile(r"\b(word|point|pangram)s?\s*:\s*(\d[\d,]{0,5}(?<!,))(?:\s*\(\d+ perfect\))?")
_START = re.compile(r"(?<![^\W\d])([^\W\d]{2})\s*[-×]\s*(\d{1,3})(?!\d)")
_SUM = re.compile(r"[Σσ∑]|\btot(?:al)?\b", re.IGNORECASE)
_SUM_SIGN = "="
_ROW = re.compile(r"(?<![^\W\d])([^\W\d])(?![^\W\d])\s*:?((?:[\s|]*(?:\d{1,3}(?!\d)|-))+)")
_HEADING = re.compile(r"((?:\d\d?[\s|]+)*\d\d?)[\s|]*=?[\s|]*$")
_CELL = re.compile(r"\d+|-")
_AS_HYPHENS = str.maketrans(dict.fromkeys("‐‑‒–—−·", "-"))


@dataclass(frozen=True)
class Published:
    """What the game says of its own words. A part that was not pasted is None, or empty."""

    words: int | None
    points: int | None
    pangrams: int | None
    lengths: Mapping[tuple[str, int], int]
    """By first letter and length, how many words there are."""
    starts: Mapping[str, int]
    """The same by the first two letters."""


NOTHING_PUBLISHED = Published(None, None, None, {}, {})


def _refusal(message: str) -> InputError:
    return InputError("published", message, "mismatch")


def _read_lengths(text: str) -> dict[tuple[str, int], int]:
    """Return the counts of the grid in some folded text. Raise InputError if its rows do not fit its heading."""
    rows = list(_ROW.finditer(text))
    # The hive's last letter may stand just before the heading, and so look like a row.
    if len(rows) > 1 and not _HEADING.search(text[: rows[0].start()]) and ":" not in rows[0][0]:
        rows = rows[1:]
    if not rows:
        return {}
    heading = _HEADING.search(text[: rows[0].start()])
    lengths = list(map(int, _CELL.findall(heading[1]))) if heading else []
    if not lengths or lengths[0] < _SHORTEST_WORD or any(one >= other for one, other in pairwise(lengths)):
        raise _refusal("The grid has lost its top row, which gives the lengths. Copy it again from there.")
    counts: dict[tuple[str, int], int] = {}
    for row in rows:
        letter = row[1]
        cells = [0 if cell == "-" else int(cell) for cell in _CELL.findall(row[2])]
        by_length, row_sum = cells[: len(lengths)], cells[len(lengths) :]
        if len(by_length) < len(lengths) or row_sum not in ([], [sum(by_length)]):
            columns = counted(len(lengths), "length")
            raise _refusal(f"The grid’s row for {letter.upper()} does not fit its {columns}. Copy the grid again.")
        counts |= {(letter, length): count for length, count in zip(lengths, by_length, strict=True) if count}
    return counts


def _check_letters(letters: Collection[str], hive: Collection[str]) -> None:
    """Raise InputError if the hints name a letter that the hive lacks."""
    if strange := sorted(set(letters).difference(hive)):
        raise _refusal(f"These hints have {strange[0].upper()}, which is not in the hive. Are they another day’s?")


def read_published(pasted: str, hive: Collection[str], tiling: Tiling) -> Published:
    """Return what some pasted hints say. `hive` has the puzzle's letters, as they are written.

    Raise InputError if the text is too long, has no hints, was cut short, or is of other letters.
    """
    if len(pasted) > MAX_PUBLISHED:
        message = f"That is too long for hints. The limit is {MAX_PUBLISHED:,} characters."
        raise InputError("published", message, "over_limit")
    if not pasted.strip():
        return NOTHING_PUBLISHED
    text = tiling.fold(_SUM.sub(f" {_SUM_SIGN} ", pasted)).translate(_AS_HYPHENS)
    totals = {name: int(number.replace(",", "")) for name, number in _TOTAL.findall(text)}
    text = _TOTAL.sub(" ; ", text)
    starts = {start: int(count) for start, count in _START.findall(text)}
    lengths = _read_lengths(_START.sub(" ; ", text))
    if not (totals or starts or lengths):
        raise _refusal("No hints were found in that. Copy the counts, the grid or the two-letter list.")
    _check_letters([*"".join(starts), *(letter for letter, _ in lengths)], hive)
    sums = {
        "The count of words": totals.get("word"),
        "the grid": sum(lengths.values()),
        "the list": sum(starts.values()),
    }
    given = [(part, total) for part, total in sums.items() if total]
    for (part, total), (other, other_total) in pairwise(given):
        if total != other_total:
            raise _refusal(f"{part.capitalize()} has {total}, and {other} has {other_total}. Copy all of it again.")
    words = given[0][1] if given else None
    return Published(words, totals.get("point"), totals.get("pangram"), lengths, starts)
