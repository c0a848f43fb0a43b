"""Read the model-labelled files of labelled/, which have `[headings]` and `# comments`."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent / "labelled"


def read_sections(name: str) -> dict[str, list[str]]:
    """Return the lines under each heading of a file, without comments or empty lines."""
    sections: dict[str, list[str]] = {}
    for line in (_FOLDER / name).read_text("utf-8").splitlines():
        if line.startswith("["):
            lines = sections.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            lines.append(line)
    return sections


def read_words(name: str) -> dict[str, set[str]]:
    """Return the words under each heading of a file."""
    return {heading: set(" ".join(lines).split()) for heading, lines in read_sections(name).items()}


def read_folder(name: str) -> list[str]:
    """Return the lines of every file of a folder, whatever their headings."""
    files = sorted(path.name for path in (_FOLDER / name).glob("*.txt"))
    return [line for file in files for lines in read_sections(f"{name}/{file}").values() for line in lines]


def read_gloss_lines(lines: Iterable[str]) -> dict[str, list[dict[str, Any]]]:
    """Return the groups of a card that lines such as those of glosses.txt give each word."""
    groups = defaultdict(list)
    for word, part, text in (line.split(" ", 2) for line in lines):
        meaning = {"base": text.removeprefix("= ")} if text.startswith("= ") else {"gloss": text}
        groups[word].append({"part": part, **meaning})
    return groups
