"""Write the tables of options in docs/json.md from their declarations: `python -m tools.reference`."""

import json
import re

from solver.api.handler import operation
from solver.features import OPERATIONS
from solver.jumble.clues import CLUE_OPTIONS
from solver.options import REQUIRED, Choice, Option
from tools.packages import ROOT

PAGE = ROOT / "docs" / "json.md"
_TABLES = {name: operation(name).options for name in OPERATIONS} | {"clue": CLUE_OPTIONS}
_TABLE = re.compile(r"<!-- options: (?P<op>\w+) -->\n(?:\|.*\n)*")


def _row(name: str, option: Option) -> str:
    """Return an option's line of a Markdown table."""
    kind, default = option
    meaning = kind.meaning[0].upper() + kind.meaning[1:]
    if isinstance(kind, Choice):
        meaning += ": " + ", ".join(f"`{choice}`" for choice in kind.choices)
    if default is REQUIRED:
        return f"| `{name}` | required | {meaning} |\n"
    shown = "" if default in (None, "", ()) else f"`{json.dumps(default)}`"
    return f"| `{name}` | {shown} | {meaning} |\n"


def _table(marker: re.Match[str]) -> str:
    """Return the marker that was matched, with its operation's table under it."""
    op = marker["op"]
    rows = "".join(_row(name, option) for name, option in _TABLES[op].items())
    return f"<!-- options: {op} -->\n| field | default | meaning |\n| --- | --- | --- |\n{rows}"


def with_tables(page: str) -> str:
    """Return the page with a current table under each `<!-- options: NAME -->`."""
    return _TABLE.sub(_table, page)


if __name__ == "__main__":
    PAGE.write_bytes(with_tables(PAGE.read_text("utf-8")).encode())
