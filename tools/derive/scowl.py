"""Read SCOWL, whose size levels run from 10 (the commonest words) to 95."""

import re
from pathlib import Path

from solver.tiles.letters import fold

# Every country's spellings and their variants, but not the special lists, of hackers' jargon and Roman numerals.
_FILE = re.compile(r"(?!special)(\w+)-([a-z-]+)\.(\d+)")


def read_levels(folder: Path, *kinds: str) -> dict[str, int]:
    """Each spelling of these kinds (`words`, `upper`, …), with the lowest level that has it."""
    levels: dict[str, int] = {}
    for path in sorted(folder.iterdir()):
        if (name := _FILE.fullmatch(path.name)) and name[2] in kinds:
            for typed in path.read_text("utf-8").split():
                # Capitals are kept, as they mark names.
                word = typed if typed.isascii() else fold(typed).title() if typed.istitle() else fold(typed)
                levels[word] = min(levels.get(word, 100), int(name[3]))
    return levels
