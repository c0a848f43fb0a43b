"""Turns one JSON request into one JSON reply, for the page's worker and for `unjumble json`."""

import json
from contextlib import nullcontext
from functools import cache
from importlib import import_module

from solver import features
from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.interface import Context, Operation, RegexGuard
from solver.options import REQUIRED, Choice, Option, read_fields

_OP = Choice("what is asked", "op", features.OPERATIONS)


@cache
def operation(name: str) -> Operation:
    """Return the operation of this name. It is imported only now, so that the finder starts without the others."""
    found: Operation = import_module(features.OPERATIONS[name].operation_module).OPERATION
    return found


def _parse(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise InputError("request", "The request is not JSON.", "bad_syntax") from None


class Solver:
    """Answers requests about one word list. docs/json.md describes them."""

    def __init__(self, lexicon: Lexicon, english: English = ENGLISH, regex_guard: RegexGuard = nullcontext) -> None:
        self._context = Context(lexicon, english, regex_guard)

    def handle(self, line: str) -> str:
        """Return the reply to a request, both as JSON text. Bad input gives a reply with `error`."""
        try:
            request = _parse(line)
            name = read_fields({"op": Option(_OP, REQUIRED)}, request)["op"]
            _OP.check("op", name)
            answer, options = operation(name)
            reply = answer(self._context, **read_fields(options, request))
        except InputError as error:
            reply = {"error": error.as_dict()}
        return reply if isinstance(reply, str) else json.dumps(reply, separators=(",", ":"))
