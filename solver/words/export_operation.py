"""The JSON operation `export`, which gives every word of a search as one text."""

from typing import Annotated, Any

from solver.interface import Context, Operation, Reply
from solver.options import Choice, checked, options_of
from solver.words.export import as_csv, as_text
from solver.words.find_operation import run_search
from solver.words.finder import find

_WRITERS = {"text": as_text, "csv": as_csv}
Format = Annotated[str, Choice("how the words are written", "format", _WRITERS)]


@checked
def answer(context: Context, *, format: Format = "text", **search: Any) -> Reply:
    """Return all the words that `find` would, as plain text or CSV."""
    found = run_search(context, search | {"limit": None})
    reply: Reply = {"total": found.total, "text": _WRITERS[format](found)}
    if "usage" in found.off:
        reply["off"] = found.off
    if not search.get("offensive", True):
        reply["hidden"] = found.hidden
    return reply


_SEARCH_OPTIONS = {name: option for name, option in options_of(find).items() if name != "limit"}
OPERATION = Operation(answer, _SEARCH_OPTIONS | options_of(answer))
