"""Read the model-labelled files of labelled/, which have `[headings]` and `# comments`."""

from pathlib import Path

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
