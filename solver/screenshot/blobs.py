"""The connected pieces of a stencil."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from solver.screenshot.picture import Box

_RUN = re.compile(b"\1+")

Run = tuple[int, int, int]
"""A row, and where a stretch of it starts and ends."""


class Blob(NamedTuple):
    box: Box
    area: int
    runs: list[Run]


def _blob(runs: list[Run]) -> Blob:
    rows, starts, ends = zip(*runs, strict=True)
    return Blob(Box(min(starts), min(rows), max(ends), max(rows) + 1), sum(ends) - sum(starts), runs)


def blobs_of(stencil: bytes, width: int) -> list[Blob]:
    """Pixels that touch by a corner are connected too."""
    runs: list[Run] = []
    # For each run, an earlier one that it is joined to, or itself.
    joined: list[int] = []

    def first_of(run: int) -> int:
        while joined[run] != run:
            joined[run] = run = joined[joined[run]]
        return run

    above = 0
    for row, offset in enumerate(range(0, len(stencil), width)):
        row_start = len(runs)
        for found in _RUN.finditer(stencil, offset, offset + width):
            start, end, run = found.start() - offset, found.end() - offset, len(runs)
            runs.append((row, start, end))
            joined.append(run)
            while above < row_start and runs[above][2] < start:
                above += 1
            for other in range(above, row_start):
                if runs[other][1] > end:
                    break
                one, two = first_of(other), first_of(run)
                joined[max(one, two)] = min(one, two)
        above = row_start
    pieces: dict[int, list[Run]] = {}
    for run, stretch in enumerate(runs):
        pieces.setdefault(first_of(run), []).append(stretch)
    return list(map(_blob, pieces.values()))


def filled_in(blob: Blob, margin: int, limits: Box) -> Blob:
    """With each row whole from its first pixel to its last, and a margin all round."""
    box, runs = blob.box.grown(margin, margin).within(limits), []
    for row in range(box.top, box.bottom):
        _, starts, ends = zip(*(run for run in blob.runs if abs(run[0] - row) <= margin), strict=True)
        runs.append((row, max(min(starts) - margin, box.left), min(max(ends) + margin, box.right)))
    return _blob(runs)


def stencil_of(blobs: Iterable[Blob], box: Box) -> bytes:
    """Of these blobs alone, as large as a box that holds them."""
    stencil, width = bytearray(box.width * box.height), box.width
    for blob in blobs:
        for row, start, end in blob.runs:
            first = (row - box.top) * width + start - box.left
            stencil[first : first + end - start] = b"\1" * (end - start)
    return bytes(stencil)
