"""Find the blobs of a stencil. A *blob* is a connected piece, kept as the *runs* of pixels that it has in each row."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from solver.screenshot.picture import Box

_RUN = re.compile(b"\1+")

Run = tuple[int, int, int]
"""A row, and where a stretch of it starts and ends."""


class Blob(NamedTuple):
    """A connected piece of a stencil. `area` is how many pixels it has."""

    box: Box
    area: int
    runs: list[Run]


def _blob_of_runs(runs: list[Run]) -> Blob:
    rows, starts, ends = zip(*runs, strict=True)
    return Blob(Box(min(starts), min(rows), max(ends), max(rows) + 1), sum(ends) - sum(starts), runs)


def blobs_of(stencil: bytes, width: int) -> list[Blob]:
    """Return a stencil's blobs, from the top down. Pixels that touch by a corner are connected too."""
    runs: list[Run] = []
    # A union-find forest: for each run, an earlier one that it is joined to, or itself.
    parents: list[int] = []

    def root_of(run: int) -> int:
        while parents[run] != run:
            grandparent = parents[parents[run]]
            parents[run] = grandparent
            run = grandparent
        return run

    # The first run in the row above that could still touch one in this row.
    above = 0
    for row, offset in enumerate(range(0, len(stencil), width)):
        row_start = len(runs)
        for found in _RUN.finditer(stencil, offset, offset + width):
            start, end = found.start() - offset, found.end() - offset
            run = len(runs)
            runs.append((row, start, end))
            parents.append(run)
            for other in range(above, row_start):
                _, other_start, other_end = runs[other]
                if other_end < start:
                    above = other + 1
                elif other_start > end:
                    break
                else:
                    other_root = root_of(other)
                    root = root_of(run)
                    parents[max(root, other_root)] = min(root, other_root)
        above = row_start
    runs_by_root: dict[int, list[Run]] = {}
    for run, stretch in enumerate(runs):
        runs_by_root.setdefault(root_of(run), []).append(stretch)
    return list(map(_blob_of_runs, runs_by_root.values()))


def filled_in(blob: Blob, margin: int, limits: Box) -> Blob:
    """Return a blob with each row whole from its first pixel to its last, and a margin, within `limits`."""
    box = blob.box.grown(margin, margin).within(limits)
    runs = []
    for row in range(box.top, box.bottom):
        nearby = [(start, end) for run_row, start, end in blob.runs if abs(run_row - row) <= margin]
        starts, ends = zip(*nearby, strict=True)
        runs.append((row, max(min(starts) - margin, box.left), min(max(ends) + margin, box.right)))
    return _blob_of_runs(runs)


def stencil_of(blobs: Iterable[Blob], box: Box) -> bytes:
    """Return a stencil of these blobs alone. It is the size of `box`, which must hold them."""
    stencil = bytearray(box.width * box.height)
    width = box.width
    for blob in blobs:
        for row, start, end in blob.runs:
            first = (row - box.top) * width + start - box.left
            stencil[first : first + end - start] = b"\1" * (end - start)
    return bytes(stencil)
