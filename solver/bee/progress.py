"""This works out how far a player has got in a Spelling Bee: what they have found, and what is left."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solver.bee.likely import Candidate, Room
from solver.bee.published import Published
from solver.errors import InputError
from solver.limits import MAX_RULED
from solver.tiles.letters import MAX_WORD
from solver.tiles.tiling import Tiling

_WORD = re.compile(r"[^\W\d_]+")
# The game has this line above the words, and it is often copied with them.
_HEADING = re.compile(r"you have found \d+ words?")


@dataclass(frozen=True)
class Left:
    """Counts of the words that are still to be found. They are the published ones where there are any, or else ours."""

    total: int
    pangrams: int
    lengths: dict[str, dict[int, int]]
    """By first letter and then by length."""
    starts: dict[str, int]
    """By the first two letters."""


def read_found(found: Sequence[str], tiling: Tiling) -> list[str]:
    """Return the distinct words of some pasted texts, coded. Raise InputError if there are too many."""
    too_many = InputError("found", f"The limit is {MAX_RULED:,} found words. Leave some out.", "over_limit")
    # Checked first, so that a huge paste is never split.
    if sum(map(len, found)) > MAX_RULED * (MAX_WORD + 2):
        raise too_many
    words = _WORD.findall(_HEADING.sub(" ", tiling.fold("\n".join(found))))
    if len(words) > MAX_RULED:
        raise too_many
    return list(dict.fromkeys(map(tiling.code, words)))


def by_first_letter(counts: Mapping[tuple[str, int], int]) -> dict[str, dict[int, int]]:
    """Return counts by first letter and length as a table of rows, in the order that they are given."""
    rows: dict[str, dict[int, int]] = {}
    for (first, length), count in counts.items():
        rows.setdefault(first, {})[length] = count
    return rows


def left_after(found: Sequence[Candidate], missing: Sequence[Candidate], published: Published) -> Left:
    """Return what is left after the found words. `missing` are the likely words that have not been found."""
    room = Room(published)
    for word in found:
        room.take(word)
    # A Counter's + drops the counts that are not above 0.
    lengths = +room.lengths if published.lengths else Counter((word.first, word.length) for word in missing)
    starts = +room.starts if published.starts else Counter(word.start for word in missing)
    return Left(
        total=len(missing) if published.words is None else max(0, room.words),
        pangrams=sum(word.pangram for word in missing) if published.pangrams is None else max(0, room.pangrams),
        lengths=by_first_letter(dict(sorted(lengths.items()))),
        starts=dict(sorted(starts.items())),
    )
