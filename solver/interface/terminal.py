"""How a feature declares its command, and the pieces of output that several commands share.

A command turns its arguments into a JSON request, and the reply into lines. No file whose name ends in `terminal.py`
is sent to the browser, so an operation must not import one.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from solver.errors import counted
from solver.interface import Reply, Request

FlagsByRelease = Mapping[int, str]
"""The flags that each release added, without their dashes and with spaces between. Releases count from 1."""


class Invocation(NamedTuple):
    """One run of a command."""

    arguments: Mapping[str, Any]
    """What was typed, by the options' names. One that was not given is absent."""
    ask: Callable[[Request], Reply]
    """Answers a request, for a command that needs more than one."""
    warn: Callable[[str], None]
    """Writes a remark to standard error."""
    read_line: Callable[[], str | None]
    """Returns the next line that is typed, or None at the end of the input."""


class Command(NamedTuple):
    """A feature's command. It has a flag for each of its operation's options, and `--json`."""

    summary: str
    """Its line in the help."""
    subject: str
    """The option that is given as the command's own words, with no flag."""
    show: Callable[[Reply], Iterable[str]]
    """Gives the lines to print for a reply."""
    flags: FlagsByRelease
    """Its flags by age, so that a new one cannot take an old one's abbreviation. Shared flags need no listing."""
    prepare: Callable[[Request, Invocation], Request] | None = None
    """Returns the fields to change in the request that the arguments make, such as a file's text for its name."""
    extend_parser: Callable[[ArgumentParser], None] | None = None
    """Adds the arguments that are not options of the operation."""
    conditions: Collection[str] = ()
    """The options that narrow a search. A second value is joined to the first if both can apply, or else refused."""
    show_partial: Callable[[Reply], Iterable[str]] | None = None
    """Gives the lines to print for a reply that has results beside its error."""
    explain_error: Callable[[Reply], Iterable[str]] | None = None
    """Gives sentences to follow an error's message."""
    converse: Callable[[Reply, Invocation], Iterable[str]] | None = None
    """Gives more lines after those of `show`, and may read the user's own between them."""


def hidden_note(reply: Reply, remedy: str = "drop --no-offensive") -> list[str]:
    """Return a line that says how many offensive words were left out, or no line if none was."""
    hidden = reply.get("hidden")
    return [f"{counted(hidden, 'offensive word')} left out; {remedy} to see them."] if hidden else []


def passed_over_notes(reply: Reply) -> list[str]:
    """Return a line for each option that does not apply to this word list, with the reason."""
    return [f"--{option} was passed over. {reason}" for option, reason in reply.get("off", {}).items()]


def table(rows: Sequence[Sequence[object]], right_aligned: Collection[int]) -> Iterator[str]:
    """Yield the rows with their columns lined up. `right_aligned` numbers columns from 0."""
    cells = [list(map(str, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = [
            cell.rjust(widths[column]) if column in right_aligned else cell.ljust(widths[column])
            for column, cell in enumerate(row)
        ]
        yield "  ".join(padded).rstrip()
