"""The command `unjumble sheet`, which prints a search's words from A to Z, each between its hooks."""

from collections.abc import Iterator

from solver.errors import counted
from solver.interface import Reply
from solver.interface.terminal import Command, hidden_note, passed_over_notes, table
from solver.study.search import FLAGS
from solver.words.finder import SUBJECTS


def show_sheet(reply: Reply) -> Iterator[str]:
    """Yield a line for each word, with its group's letter beside the first of that group, and then the notes."""
    rows = [
        ["" if place else f"{group['letter'] or 'no blank'}:", row["front_hooks"], row["word"], row["back_hooks"]]
        for group in reply["groups"]
        for place, row in enumerate(group["rows"])
    ]
    yield from table(rows, right_aligned=[1])
    of_all = f" of {reply['total']:,}" if len(rows) < reply["total"] else ""
    yield " ".join([f"{counted(len(rows), 'word')}{of_all}.", *hidden_note(reply)])
    if unused := reply.get("unused"):
        yield f"No word with {' '.join(unused)}."
    yield from passed_over_notes(reply)


COMMAND = Command(
    summary="print a search's words from A to Z with their hooks, to learn from",
    subject="letters",
    show=show_sheet,
    flags={4: f"{FLAGS} by-blank"},
    conditions=SUBJECTS,
)
