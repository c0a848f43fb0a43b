"""Runs the `unjumble` command: it reads the arguments and the word list, asks the solver, and prints the reply.

What is particular to one command is in its feature's `terminal.py`.
"""

import gc
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from solver import features
from solver.api.handler import Solver, operation
from solver.cli.options import build_parser, command_named
from solver.cli.streams import run_command, say, typed_lines, warn
from solver.cli.word_list import READING_OPTIONS, remarks_on
from solver.errors import InputError
from solver.interface import Reply, Request
from solver.interface.terminal import Command, Invocation
from solver.lists.bundled import nearest_path
from solver.lists.reader import WordList, load_word_list
from solver.options import read_fields


def _remark(line: str) -> None:
    warn(f"unjumble: {line}")


def _read_word_list(arguments: dict[str, Any], quietly: bool) -> WordList:
    """Return the word list, after warning of anything odd in it. `quietly` is for a command that is not about it."""
    path = arguments.get("dictionary", nearest_path())
    word_list = load_word_list(path, **read_fields(READING_OPTIONS, arguments))
    if quietly and (word_list.repeats or word_list.skipped):
        _remark(word_list.summary)
    for remark in remarks_on(word_list, quietly):
        _remark(remark)
    return word_list


def _request(op: str, command: Command, invocation: Invocation) -> Request:
    """Return the request that a command's arguments stand for."""
    request = {**invocation.arguments, "op": op}
    options = operation(op).options
    if command.subject in request and command.subject in options:
        request[command.subject] = options[command.subject].kind.from_words(request[command.subject])
    if command.prepare:
        request |= command.prepare(request, invocation)
    return request


def _lines(command: Command, reply: Reply, as_json: bool) -> Iterable[str]:
    """Return the lines for standard output. There are none if an error is all that the reply has."""
    show = command.show_partial if "error" in reply else command.show
    if show is None or reply.keys() == {"error"}:
        return []
    return [json.dumps(reply)] if as_json else show(reply)


def _run_feature(name: str, arguments: dict[str, Any], solver: Solver) -> None:
    """Ask a feature's operation and print its reply. Raises InputError if the reply has an error."""

    def ask(request: Request) -> Reply:
        reply: Reply = json.loads(solver.handle(json.dumps(request)))
        return reply

    typed = typed_lines()

    def read_line() -> str | None:
        # Through a pipe, the question would otherwise wait in a buffer for its own answer.
        sys.stdout.flush()
        return next(typed, None)

    command = command_named(name)
    invocation = Invocation(arguments, ask, _remark, read_line)
    reply = ask(_request(features.COMMANDS[name].op, command, invocation))
    for line in _lines(command, reply, as_json="json" in arguments):
        say(line)
    if error := reply.get("error"):
        explanation = command.explain_error(reply) if command.explain_error else []
        raise InputError(error["field"], " ".join([error["message"], *explanation]), error["code"])
    if command.converse and "json" not in arguments:
        for line in command.converse(reply, invocation):
            say(line)


def _serve_json(solver: Solver) -> None:
    """Answer each line of standard input as a request."""
    for line in typed_lines():
        if line.strip():
            print(solver.handle(line), flush=True)


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Turn the collector off. One answer makes next to no garbage, and looking for some takes a tenth of its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _run(command_line: Sequence[str]) -> None:
    arguments = vars(build_parser(command_line).parse_args(command_line))
    name = arguments.pop("command", None)
    word_list = _read_word_list(arguments, quietly=name != "list")
    if name == "list":
        print(word_list.summary)
        return
    lexicon = word_list.lexicon()
    if name is None:
        # Only the dialogue needs the Jumble's folder.
        from solver.cli.dialogue import converse

        converse(lexicon, typed_lines())
    elif name == "json":
        _serve_json(Solver(lexicon))
    else:
        with _no_garbage_collection():
            _run_feature(name, arguments, Solver(lexicon))


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `unjumble` with these arguments, or else with the process's own, and return its exit status."""
    return run_command("unjumble", lambda: _run(sys.argv[1:] if arguments is None else arguments))
