"""`export`: every word of a search, as one text."""

from typing import Annotated, Any

from solver.api.find import run_search
from solver.api.operation import Context, Operation, Reply
from solver.options import Choice, checked, options_of
from solver.words.export import as_csv, as_text
from solver.words.finder import find

_WRITERS = {"text": as_text, "csv": as_csv}
Format = Annotated[str, Choice("how the words are written", "format", _WRITERS)]


@checked
def answer(context: Context, *, format: Format = "text", **search: Any) -> Reply:
    found = run_search(context, search | {"limit": None})
    reply: Reply = {"total": found.total, "text": _WRITERS[format](found)}
    if "usage" in found.off:
        reply["off"] = found.off
    return reply if search.get("offensive", True) else reply | {"hidden": found.hidden}


_SEARCH = {name: option for name, option in options_of(find).items() if name != "limit"}
OPERATION = Operation(answer, _SEARCH | options_of(answer))
