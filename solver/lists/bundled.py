"""The word list that is used when none is named."""

from pathlib import Path

from solver.index.lexicon import Lexicon
from solver.lists.reader import load_word_list


def default_path() -> Path:
    """The bundled list: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "data" / "dictionary.in"
    return installed if installed.exists() else package.parent / "dictionary.in"


def nearest_path() -> Path:
    """The list for a command that names none: dictionary.in in the current folder, else the bundled one."""
    local = Path("dictionary.in")
    return local if local.exists() else default_path()


def default_lexicon() -> Lexicon:
    """The bundled word list, read anew on each call."""
    return Lexicon(load_word_list(default_path()).words)
