"""What the site's owner last chose to build, kept in data/choice.json so that `build_dict.py --again` can repeat it.

    {"format": 1, "name": "club.txt", "file": "lists/club.txt", "reading": {"encoding": "cp1252"},
     "use_cdn": true, "words": "the text of a words.json"}

`file` is the list's path within the project, or null if it lies elsewhere. `words` is a copy for when the
file cannot be reached, as in a fresh clone. It is the one file of data/ that git does not ignore.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple

from solver import InputError
from solver.cli.word_list import READING_OPTIONS
from solver.options import read_fields
from tools.packages import ROOT

CHOICE = "choice.json"
FORMAT = 1
STOCK = "dictionary.in"


class BuildChoice(NamedTuple):
    """A word list and the options to build it with. Its fields are those of choice.json."""

    name: str
    file: str | None
    reading: dict[str, Any]
    use_cdn: bool
    words: str | None = None

    @property
    def list_name(self) -> str | None:
        """What the page calls the list, if it is not the project's own."""
        return None if self.file == STOCK else self.name

    def saved_with(self, words: str) -> bytes | None:
        """Return the content of choice.json, or None if there is nothing to remember."""
        if self == STOCK_CHOICE:
            return None
        kept = self._replace(words=None if self.file == STOCK else words)
        return json.dumps({"format": FORMAT} | kept._asdict(), ensure_ascii=False, indent=1).encode() + b"\n"


STOCK_CHOICE = BuildChoice(STOCK, STOCK, {}, use_cdn=True)


def choose(path: Path, reading: dict[str, Any], use_cdn: bool) -> BuildChoice:
    """Return the choice of the word list at a path, with the options for reading it."""
    # Links are not followed, so that a dictionary.in that is one still counts as the project's.
    place = path.parent.resolve() / path.name
    file = place.relative_to(ROOT).as_posix() if place.is_relative_to(ROOT) else None
    # A name in no encoding could not be written out.
    return BuildChoice(path.name.encode(errors="replace").decode(), file, reading, use_cdn)


def _checked(choice: BuildChoice) -> BuildChoice:
    """Return a choice that was read from the file, which someone may have edited.

    Raises TypeError or ValueError if a field has a value that cannot be used.
    """
    name, file, reading, use_cdn, words = choice
    if not (isinstance(name, str) and isinstance(use_cdn, bool) and {type(file), type(words)} <= {str, type(None)}):
        raise TypeError(choice)
    return choice._replace(reading=read_fields(READING_OPTIONS, reading))


def last_choice(folder: Path) -> BuildChoice:
    """Return what was last built in a folder, or else the stock choice. Raises InputError if its file is damaged."""
    try:
        saved = json.loads((folder / CHOICE).read_bytes())
        if saved.pop("format") == FORMAT:
            return _checked(BuildChoice(**saved))
    except FileNotFoundError:
        return STOCK_CHOICE
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        pass
    message = f"{folder / CHOICE} is damaged or from a later release. Build once with your word list named."
    raise InputError("out", message, "damaged")
