"""Read SCOWL, a set of word lists for spelling checkers. Its *levels* run from 10, the commonest words, to 95."""

import re
from pathlib import Path

from solver.tiles.letters import fold

# Every country's spellings and their variants, but not the special lists, of hackers' jargon and Roman numerals.
_FILE = re.compile(r"(?!special)\w+-(?P<kind>[a-z-]+)\.(?P<level>\d+)")
UNLISTED_LEVEL = 100
"""Stands for the level of a word that SCOWL lacks, and so is above them all."""


def _without_accents(spelling: str) -> str:
    """Return a spelling in plain letters. Its capital is kept, as that marks a name."""
    if spelling.isascii():
        return spelling
    return fold(spelling).title() if spelling.istitle() else fold(spelling)


def read_levels(folder: Path, *kinds: str) -> dict[str, int]:
    """Return each spelling of these kinds (`words`, `upper`, …), with the lowest level that has it."""
    levels: dict[str, int] = {}
    for path in sorted(folder.iterdir()):
        if (name := _FILE.fullmatch(path.name)) and name["kind"] in kinds:
            for word in map(_without_accents, path.read_text("utf-8").split()):
                levels[word] = min(levels.get(word, UNLISTED_LEVEL), int(name["level"]))
    return levels
