"""These functions find and load the word list that is used when none is named."""

from pathlib import Path

from solver.index.lexicon import Lexicon
from solver.lists.reader import load_word_list


def default_path() -> Path:
    """Return the path of the bundled list: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "data" / "dictionary.in"
    return installed if installed.exists() else package.parent / "dictionary.in"


def nearest_path() -> Path:
    """Return the list for a command that names none: dictionary.in in the current folder, else the bundled one."""
    local = Path("dictionary.in")
    return local if local.exists() else default_path()


def default_lexicon() -> Lexicon:
    """Return the bundled word list, indexed. It is read anew on each call, so keep the result."""
    return Lexicon(load_word_list(default_path()).words)
