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


def blobs_of(stencil: bytes, width: int, first_row: int = 0) -> list[Blob]:
    """Return a stencil's blobs, from the top down. Pixels that touch by a corner are connected too.

    `first_row` is the number that the stencil's top row is given.
    """
    # Each piece is a list of runs. One that has been merged into another is emptied, and its owner is then that other.
    pieces: list[list[Run]] = []
    owners: list[int] = []
    # The start, the end and the piece of each run in the row above.
    above: list[tuple[int, int, int]] = []
    for row, offset in enumerate(range(0, len(stencil), width), first_row):
        here = []
        # The first run in the row above that could still touch one in this row.
        first = 0
        for found in _RUN.finditer(stencil[offset : offset + width]):
            start, end = found.span()
            piece = None
            for other_start, other_end, other in above[first:]:
                if other_end < start:
                    first += 1
                    continue
                if other_start > end:
                    break
                while owners[other] != other:
                    other = owners[other]
                if piece is None:
                    piece = other
                elif other != piece:
                    piece, later = (piece, other) if piece < other else (other, piece)
                    pieces[piece] += pieces[later]
                    pieces[later] = []
                    owners[later] = piece
            if piece is None:
                piece = len(pieces)
                pieces.append([])
                owners.append(piece)
            pieces[piece].append((row, start, end))
            here.append((start, end, piece))
        above = here
    return [_blob_of_runs(runs) for runs in pieces if runs]


def filled_in(blob: Blob, margin: int, limits: Box) -> Blob:
    """Return a blob with each row whole from its first pixel to its last, and a margin, within `limits`."""
    box = blob.box.grown(margin, margin).within(limits)
    starts: dict[int, int] = {}
    ends: dict[int, int] = {}
    for row, start, end in blob.runs:
        starts[row] = min(start, starts.get(row, start))
        ends[row] = max(end, ends.get(row, end))
    runs = []
    for row in range(box.top, box.bottom):
        nearby = [other for other in range(row - margin, row + margin + 1) if other in starts]
        start = min(map(starts.__getitem__, nearby)) - margin
        end = max(map(ends.__getitem__, nearby)) + margin
        runs.append((row, max(start, box.left), min(end, box.right)))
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
