"""The command `unjumble boxed`, which prints a Letter Boxed's solutions, the best first."""

from collections.abc import Iterator

from solver.errors import counted
from solver.interface import Reply
from solver.interface.terminal import Command, hidden_note


def show_boxed(reply: Reply) -> Iterator[str]:
    """Yield the solutions, with a star after each rarer word, and then their total."""
    for solution in reply["solutions"]:
        yield " - ".join(word + "*" * (word in reply["rare"]) for word in solution)
    total = counted(reply["total"], "solution")
    more = " Use --limit all for more." if len(reply["solutions"]) < reply["total"] else ""
    yield f"{total}.{more}" if reply["complete"] else f"At least {total}.{more}"
    if reply["rare"]:
        yield "* A rarer word, which the game may refuse."
    yield from hidden_note(reply)


COMMAND = Command(
    summary="solve a Letter Boxed, from its four sides",
    subject="sides",
    show=show_boxed,
    flags={4: "first offensive no-offensive limit"},
)
