"""The `unjumble` command."""

import gc
import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from solver.api.handler import Solver, operation
from solver.api.operation import Reply
from solver.cli.board_display import doubts_in
from solver.cli.dialogue import converse
from solver.cli.display import remarks_on, show_advice, show_clues
from solver.cli.images import pixels_of
from solver.cli.options import COMMANDS, READING_OPTIONS, build_parser
from solver.cli.streams import run_command, say, typed_lines, warn
from solver.errors import InputError
from solver.lists.bundled import nearest_path
from solver.lists.reader import WordList, load_word_list
from solver.lists.text import refusal
from solver.notation.decoding import MAX_BYTES, decode
from solver.options import read_fields


def _word_list(options: dict[str, Any]) -> WordList:
    listed = load_word_list(options.get("dictionary", nearest_path()), **read_fields(READING_OPTIONS, options))
    if options["op"] != "list" and (listed.repeats or listed.skipped):
        warn(f"unjumble: {listed.summary}")
    for remark in remarks_on(listed, quietly=options["op"] != "list"):
        warn(f"unjumble: {remark}")
    return listed


def _read_file(field: str, path: str) -> str:
    try:
        with open(0 if path == "-" else path, "rb") as file:
            # One byte past the limit is enough to refuse it.
            text = decode(file.read(MAX_BYTES + 1), field)
    except OSError as error:
        raise refusal(
            path, f"cannot be read: {(error.strerror or 'unknown error').lower()}", "file_error", field
        ) from None
    # As an option, empty text would stand for the empty board, or the game's own layout.
    if not text.strip(" \r\n"):
        raise refusal(path, "is empty. Choose another file", "missing", field)
    return text


def _request(options: dict[str, Any]) -> dict[str, Any]:
    op, _, subject, _ = COMMANDS[options["op"]]
    request = options | {"op": op}
    if op == "read":
        return {"op": op} | pixels_of(options[subject])
    if op == "crossword" and options.get(subject):
        # Whatever follows the pattern is the clue.
        request["pattern"], *clue = options[subject]
        request["clue"] = " ".join([*clue, options.get("clue", "")]).strip()
    elif subject in options:
        request[subject] = operation(op).options[subject].kind.from_words(options[subject])
    if "grid" in request:
        request["grid"] = _read_file("grid", request["grid"][-1])
    # A layout's rows have nothing that a file's name needs, so they may be given in its place.
    if "premiums" in request and "".join(request["premiums"]).strip(".dtqDTQ/ \n"):
        request["premiums"] = _read_file("premiums", request["premiums"][-1])
    if "gcg" in request:
        request["gcg"] = _read_file("gcg", request["gcg"])
    if "known" in options:
        request["known"] = re.split(r"\s*,\s*|\s+", ",".join(options["known"]).strip())
    if "csv" in options:
        request |= {"op": "export", "format": "csv"}
    elif options["op"] == "find" and "json" not in options:
        request["advice"] = True
    elif options["op"] == "word" and "json" not in options:
        request["usages"] = True
    return request


def _lines(reply: Reply, options: dict[str, Any]) -> Iterable[str]:
    # A puzzle with an error still has its clues. Any other error is the whole reply.
    if "error" in reply and "clues" not in reply:
        return []
    if "json" in options:
        return [json.dumps(reply)]
    if "error" in reply:
        return show_clues(reply)
    if "csv" in options:
        return str(reply["text"]).splitlines()
    return COMMANDS[options["op"]].show(reply)


def _from_screenshot(solver: Solver, options: dict[str, Any]) -> dict[str, Any]:
    """The fields of `moves` that a screenshot gives. A rack, game or layout that was given outranks its own."""
    if "grid" in options:
        raise InputError("screenshot", "Give either --grid or --screenshot, and not both.", "mismatch")
    reading = json.loads(solver.handle(json.dumps({"op": "read"} | pixels_of(options["screenshot"]))))
    if error := reading.get("error"):
        raise InputError(error["field"], error["message"], error["code"])
    for doubt in doubts_in(reading):
        warn(f"unjumble: {doubt}")
    read = {"grid": reading["grid"], "as_written": True, "letters": reading["letters"], "tiles": reading["tiles"]}
    read["premiums"] = reading["premiums"] if reading.get("own_layout") else None
    return {field: value for field, value in read.items() if not options.get(field)}


def _ask(solver: Solver, options: dict[str, Any]) -> None:
    request = _request(options)
    if options["op"] in ("moves", "endgame") and "screenshot" in options:
        request |= _from_screenshot(solver, options)
    reply = json.loads(solver.handle(json.dumps(request)))
    for line in _lines(reply, options):
        say(line)
    if error := reply.get("error"):
        message = " ".join([error["message"], *map(show_advice, reply.get("advice", []))])
        raise InputError(error["field"], message, error["code"])


def _serve_json(solver: Solver) -> None:
    for line in typed_lines():
        if line.strip():
            print(solver.handle(line), flush=True)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """One answer makes many objects and next to no garbage, and looking for some takes a tenth of its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _run(arguments: Sequence[str] | None) -> None:
    options = {"op": None} | vars(build_parser(sys.argv[1:] if arguments is None else arguments).parse_args(arguments))
    listed = _word_list(options)
    if options["op"] == "list":
        print(listed.summary)
        return
    lexicon = listed.lexicon()
    if options["op"] is None:
        converse(lexicon, typed_lines())
    elif options["op"] == "json":
        _serve_json(Solver(lexicon))
    else:
        with _no_collecting():
            _ask(Solver(lexicon), options)


def main(arguments: Sequence[str] | None = None) -> int:
    return run_command("unjumble", lambda: _run(arguments))
