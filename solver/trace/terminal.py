"""The command `unjumble trace`, which prints a letter grid's words with their paths."""

from collections.abc import Iterator

from solver.errors import counted
from solver.interface import Reply
from solver.interface.terminal import Command, hidden_note, table


def show_trace(reply: Reply) -> Iterator[str]:
    """Yield each word with the numbers of its squares, and then the total."""
    rows = [(word["word"] + "*" * (not word["everyday"]), " ".join(map(str, word["path"]))) for word in reply["words"]]
    yield from table(rows, right_aligned=())
    more = " Use --limit all for every one." if len(rows) < reply["total"] else ""
    yield f"{counted(reply['total'], 'word')}.{more} The puzzle’s theme, if it has one, is not known."
    if not all(word["everyday"] for word in reply["words"]):
        yield "* A rarer word, which the game may refuse."
    yield from hidden_note(reply)


COMMAND = Command(
    summary="list the words of a letter grid, as in Boggle or Strands",
    subject="grid",
    show=show_trace,
    flags={4: "min-length used spanning offensive no-offensive limit"},
)
