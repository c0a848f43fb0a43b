"""The JSON operation `bee`, which lists the words of a Spelling Bee."""

from dataclasses import asdict
from typing import Any

from solver.bee.hive import solve_bee
from solver.interface import Context, Operation, Reply
from solver.options import options_of


def answer(context: Context, **puzzle: Any) -> Reply:
    """Return the hive's words with their totals and hints, and how far the player has got."""
    bee = solve_bee(context.lexicon, english=context.english, **puzzle)
    return bee.unpacked_fields() | {
        "words": [word.unpacked_fields() | {"likely": word.likely, "found": word.found} for word in bee.words],
        "hints": bee.hints._asdict(),
        "hidden": bee.hidden,
        "left": bee.left and asdict(bee.left),
        "missing": bee.missing,
        "score": bee.score,
        "genius": bee.genius,
        "ignored": bee.ignored,
        "not_in_list": bee.not_in_list,
        "has_progress": bool(puzzle.get("found") or puzzle.get("published")),
    }


OPERATION = Operation(answer, options_of(solve_bee))
