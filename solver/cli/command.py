"""The `unjumble` command."""

import io
import json
import os
import re
import sys
from collections.abc import Sequence
from typing import Any

from solver.api.handler import OPERATIONS, Solver
from solver.cli.dialogue import converse
from solver.cli.options import COMMANDS, READING_OPTIONS, build_parser
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.lists.reader import WordList, load_word_list, nearest_path
from solver.options import read_fields


def _word_list(options: dict[str, Any]) -> WordList:
    listed = load_word_list(options.get("dictionary", nearest_path()), **read_fields(READING_OPTIONS, options))
    if options["op"] != "list" and (listed.repeats or listed.skipped):
        print(f"unjumble: {listed.summary}", file=sys.stderr)
    for warning in listed.warnings:
        print(f"unjumble: warning: {warning}", file=sys.stderr)
    return listed


def _request(options: dict[str, Any]) -> dict[str, Any]:
    request = dict(options)
    if (command := COMMANDS.get(options["op"])) and command.subject in options:
        kind = OPERATIONS[options["op"]].options[command.subject].kind
        request[command.subject] = kind.from_words(options[command.subject])
    if "known" in options:
        request["known"] = re.split(r"\s*,\s*|\s+", options["known"][-1].strip())
    if "csv" in options:
        request |= {"op": "export", "format": "csv"}
    return request


def _run(options: dict[str, Any]) -> None:
    request = _request(options)
    listed = _word_list(options)
    if options["op"] == "list":
        return print(listed.summary)
    lexicon = Lexicon(listed.words, listed.keep_accents)
    if options["op"] is None:
        return converse(lexicon, iter(sys.stdin))
    solver = Solver(lexicon)
    if options["op"] == "json":
        for line in sys.stdin:
            if line.strip():
                print(solver.handle(line), flush=True)
        return None
    reply = json.loads(solver.handle(json.dumps(request)))
    if "error" in reply:
        raise InputError(reply["error"]["field"], reply["error"]["message"], reply["error"]["code"])
    if "json" in options:
        return print(json.dumps(reply))
    return print("\n".join(reply["text"].splitlines() if "csv" in options else COMMANDS[options["op"]].show(reply)))


def main(arguments: Sequence[str] | None = None) -> int:
    # Stray bytes become characters that are refused by name, and any word can be printed anywhere.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run({"op": None} | vars(build_parser().parse_args(arguments)))
        sys.stdout.flush()
    except InputError as error:
        print(f"unjumble: {error.message}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
