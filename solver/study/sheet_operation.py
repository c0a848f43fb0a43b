"""The JSON operation `sheet`, which gives a search's words from A to Z, with their hooks."""

from typing import Any

from solver.interface import Context, Operation, Reply, without_empty
from solver.options import options_of
from solver.study.sheets import study_sheet


def answer(context: Context, **options: Any) -> Reply:
    """Return the words in their groups."""
    sheet = study_sheet(context.lexicon, english=context.english, regex_guard=context.regex_guard, **options)
    groups = [{"letter": group.letter, "rows": list(map(vars, group.rows))} for group in sheet.groups]
    sometimes = without_empty({"unused": sheet.unused, "hidden": sheet.hidden, "off": sheet.off})
    return {"total": sheet.total, "groups": groups} | sometimes


OPERATION = Operation(answer, options_of(study_sheet))
