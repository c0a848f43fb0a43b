"""The `unjumble` command."""

import io
import json
import os
import re
import sys
from collections.abc import Sequence
from typing import Any

from solver.api.handler import Solver
from solver.cli.dialogue import converse
from solver.cli.display import show_find, show_jumble, show_phrase, show_word
from solver.cli.options import build_parser
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.jumble.clues import read_clue
from solver.lists.reader import DEFAULT_ENCODING, WordList, load_word_list, nearest_path

_SHOW = {"find": show_find, "phrase": show_phrase, "jumble": show_jumble, "word": show_word}


def _word_list(options: dict[str, Any]) -> WordList:
    listed = load_word_list(
        options.get("dictionary", nearest_path()),
        encoding=options.get("encoding", DEFAULT_ENCODING),
        keep_accents=options.get("keep_accents", False),
    )
    if options["op"] != "list" and (listed.repeats or listed.skipped):
        print(f"unjumble: {listed.summary}", file=sys.stderr)
    for warning in listed.warnings:
        print(f"unjumble: warning: {warning}", file=sys.stderr)
    return listed


def _request(options: dict[str, Any]) -> dict[str, Any]:
    request = dict(options)
    if isinstance(options.get("letters"), list):
        request["letters"] = " ".join(options["letters"])
    if "clues" in options:
        clues = map(read_clue, options["clues"])
        request["clues"] = [{"letters": clue.letters, "circles": clue.circles} for clue in clues]
    if "known" in options:
        request["known"] = re.split(r"\s*,\s*|\s+", options["known"].strip())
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
        raise InputError(reply["error"]["field"], reply["error"]["message"])
    if "json" in options:
        return print(json.dumps(reply))
    return print("\n".join(reply["text"].splitlines() if "csv" in options else _SHOW[options["op"]](reply)))


def main(arguments: Sequence[str] | None = None) -> int:
    # Stray bytes become characters that are refused by name, and any word can be printed anywhere.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run(vars(build_parser().parse_args(arguments)))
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
