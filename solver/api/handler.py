"""One JSON request in, one JSON reply out, for the page's worker and for `unjumble json`."""

import json
from contextlib import nullcontext

from solver.api import export, find, info, jumble, phrase, word
from solver.api.operation import Context
from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.options import REQUIRED, Choice, Option, read_fields
from solver.phrases.search import LatestSearch
from solver.words.finder import Guard

OPERATIONS = {
    "find": find.OPERATION,
    "export": export.OPERATION,
    "phrase": phrase.OPERATION,
    "jumble": jumble.OPERATION,
    "word": word.OPERATION,
    "info": info.OPERATION,
}
_OP = Choice("what is asked", "op", OPERATIONS)


def _parse(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise InputError("request", "The request is not JSON.", "bad_syntax") from None


class Solver:
    """Answers requests about one word list. docs/json.md describes them."""

    def __init__(self, lexicon: Lexicon, english: English = ENGLISH, regex_guard: Guard = nullcontext) -> None:
        self._context = Context(lexicon, english, regex_guard, LatestSearch())

    def handle(self, line: str) -> str:
        """The reply to a request, both as JSON. Bad input is a reply too."""
        try:
            request = _parse(line)
            name = read_fields({"op": Option(_OP, REQUIRED)}, request)["op"]
            _OP.check("op", name)
            answer, options = OPERATIONS[name]
            reply = answer(self._context, **read_fields(options, request))
        except InputError as error:
            reply = {"error": error.as_dict()}
        return reply if isinstance(reply, str) else json.dumps(reply, separators=(",", ":"))
