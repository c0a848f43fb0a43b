"""The finder's results as JSON, written a field at a time.

A dictionary for each row, passed to `json.dumps`, takes longer than the search that found the rows.
"""

import json
from collections.abc import Callable, Iterable
from json.encoder import encode_basestring_ascii

from solver.memo import Memo
from solver.tiles.blanks import Positions
from solver.words.found import Column, Found

# The same few values recur, so each is encoded once.
_NUMBERS = Memo[int, str](str)
_POSITIONS = Memo[Positions, str](lambda positions: json.dumps(positions, separators=(",", ":")))
_SWITCHES = Memo[bool, str](json.dumps)


def _objects(count: int, fields: dict[str, Iterable[str]], shared: str) -> str:
    """`count` objects, with commas between. `fields` has each name's values as JSON, and all end with `shared`."""
    if not count:
        return ""
    # One object's text, with a gap for each value: {"word":_,"score":_,"bonus":0},
    template: list[str] = []
    for name in fields:
        template += [f',"{name}":' if template else f'{{"{name}":', "_"]
    template.append(f",{shared}}},")
    pieces = template * count
    for number, values in enumerate(fields.values()):
        gap = 2 * number + 1
        # Fills this field's gap in every object at once.
        pieces[gap :: len(template)] = values
    return "".join(pieces).removesuffix(",")


def _detail(value: str | int | None) -> str:
    if isinstance(value, str):
        return encode_basestring_ascii(value)
    return "null" if value is None else str(value)


def _tiles(tiles: list[str] | None) -> str:
    return "[" + encode_basestring_ascii(" ".join(tiles)).replace(" ", '","') + "]" if tiles else "null"


def _column(column: Column, with_board: bool, is_obscure: Callable[[str], bool] | None) -> str:
    fields: dict[str, Iterable[str]] = {
        "word": map(encode_basestring_ascii, column.words),
        "score": _NUMBERS.each(column.scores),
        "blanks": _POSITIONS.each(column.blanks),
    }
    if with_board:
        fields["board"] = _POSITIONS.each(column.boards)
    if is_obscure:
        fields["obscure"] = _SWITCHES.each(map(is_obscure, column.words))
    for name, values in column.details.items():
        fields[name] = map(_detail, values)
    if column.tiles:
        fields["tiles"] = map(_tiles, column.tiles)
    rows = _objects(len(column.words), fields, f'"bonus":{column.bonus}')
    if column.details or column.tiles:
        # Only some rows have these.
        rows = rows.replace(',"text":null', "").replace(',"tiles":null', "")
    return f'{{"length":{column.length},"total":{column.total},"words":[{rows}]}}'


def as_json(found: Found, with_board: bool, is_obscure: Callable[[str], bool] | None, more: dict[str, object]) -> str:
    """`more` is other fields of the reply."""
    columns = ",".join([_column(column, with_board, is_obscure) for column in found.columns])
    rest = json.dumps({"rack": found.rack} | more, separators=(",", ":"))
    return f'{{"total":{found.total},"columns":[{columns}],{rest.removeprefix("{")}'
