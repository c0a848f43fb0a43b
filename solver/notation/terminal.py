"""What the commands about a board share: reading a grid, layout or record from a file, and saying what it chose."""

from collections.abc import Iterator

from solver.interface import Reply
from solver.lists.text import refusal
from solver.notation.decoding import MAX_BYTES, decode
from solver.tiles.games import GAMES

_STANDARD_INPUT = 0


def read_file(field: str, path: str) -> str:
    """Return the text of a file, or of standard input if the path is `-`.

    Raises InputError, naming `field`, if it cannot be read, is too large, is not text or is empty.
    """
    try:
        with open(_STANDARD_INPUT if path == "-" else path, "rb") as file:
            # One byte past the limit is enough to refuse it.
            text = decode(file.read(MAX_BYTES + 1), field)
    except OSError as error:
        reason = (error.strerror or "unknown error").lower()
        raise refusal(path, f"cannot be read: {reason}", "file_error", field) from None
    # As an option, empty text would stand for the empty board, or the game's own layout.
    if not text.strip(" \r\n"):
        raise refusal(path, "is empty. Choose another file", "missing", field)
    return text


def show_chosen(reply: Reply, source: str) -> Iterator[str]:
    """Yield a line for the game, and one for the words, if the text chose them. `source` is what to call that text."""
    if "tiles" in reply:
        yield f"The {source} says that the game is {GAMES[reply['tiles']].label}."
    if reply.get("usage") == "american":
        yield f"The {source}’s lexicon is North American. Use --usage international for every word."
