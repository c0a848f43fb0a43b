"""Reads and writes the standard streams, whatever state they are in.

A command that fails ends with one line, and never with a traceback.
"""

import errno
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TextIO

from solver.errors import InputError

_FAILED = 2
# As a shell reports Ctrl-C: 128 and the signal's number.
_INTERRUPTED = 130
# Windows reports a pipe whose reader has gone as an invalid argument.
_READER_GONE = (errno.EPIPE, errno.EINVAL)
# All control characters but the tab and the line end, and the marks that reorder what follows them.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def _abandon(stream: TextIO) -> None:
    """Point a broken stream at the null device. Python flushes once more as it exits, and would complain of it."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def printable(text: str) -> str:
    """Return the text with its control characters replaced, so that it cannot steer the terminal."""
    return _CONTROL.sub("\ufffd", text)


def say(line: str) -> None:
    """Print a line of results."""
    print(printable(line))


def warn(line: str) -> None:
    """Print a line to standard error, if that can be written to."""
    # Given None, as when standard error is closed, print would write among the results.
    if sys.stderr is not None:
        try:
            print(printable(line), file=sys.stderr, flush=True)
        except OSError:
            _abandon(sys.stderr)


def typed_lines() -> Iterator[str]:
    """Yield the lines of standard input as they arrive. Raises InputError if it is closed or unreadable."""
    if sys.stdin is None:
        raise InputError("input", "Standard input is closed, so there is nothing to read.", "file_error")
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Stray bytes become characters that are refused by name.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    try:
        # Not `yield from`, which would close the stream along with this generator.
        while line := sys.stdin.readline():
            yield line
    except OSError as error:
        raise InputError("input", f"Cannot read standard input: {error.strerror}.", "file_error") from None


def _prepare_output() -> None:
    """Set standard output's encoding. Raises InputError if it is closed."""
    if sys.stdout is None:
        raise InputError("output", "Standard output is closed, so there is nowhere to write.", "file_error")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file or a pipe gets UTF-8, as our input is. A terminal keeps the encoding that it can show.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")


def run_command(program: str, work: Callable[[], object]) -> int:
    """Do a command's work, and return its exit status. A reader that closes its pipe early is no failure."""
    try:
        _prepare_output()
        try:
            work()
        finally:
            sys.stdout.flush()
    except InputError as error:
        warn(f"{program}: {error.message}")
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        _abandon(sys.stdout)
        if error.errno not in _READER_GONE:
            action = f"read {error.filename}" if error.filename else "write"
            warn(f"{program}: Cannot {action}: {error.strerror}.")
            return _FAILED
    return 0
