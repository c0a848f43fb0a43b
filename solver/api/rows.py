"""The finder's results as JSON, written a field at a time.

A dictionary for each row, passed to `json.dumps`, takes longer than the search that found the rows.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from json.encoder import encode_basestring_ascii
from typing import Any

from solver.memo import Memo
from solver.words.found import Column, Found

_COMPACT = json.JSONEncoder(separators=(",", ":")).encode


def _field(name: str, before: str = "") -> Memo[Any, str]:
    """By value, the text of a field that follows another. The same few values recur, so each is encoded once."""
    return Memo(lambda value: f'{before},"{name}":{_COMPACT(value)}')


# The score comes straight after the word, and closes its quotation marks.
_SCORE = _field("score", before='"')
_BLANKS, _BOARD, _OBSCURE = map(_field, ("blanks", "board", "obscure"))


def _objects(words: list[str], fields: list[Iterable[str]], shared: str) -> str:
    """An object for each word, with commas between. Each has its part of each of `fields`, and ends with `shared`."""
    if not words:
        return ""
    # Most words need no escaping, which is quickest to find out for all together.
    if not (text := "".join(words)).isascii() or not text.isalpha():
        words = [encode_basestring_ascii(word)[1:-1] for word in words]
    stride = len(fields) + 2
    pieces = [f'{shared}}},{{"word":"'] * (stride * len(words))
    # Each assignment fills one field's gap in every object.
    for gap, values in enumerate([words, *fields]):
        pieces[gap::stride] = values
    pieces[-1] = f"{shared}}}"
    return '{"word":"' + "".join(pieces)


def _details(name: str, values: Sequence[object]) -> list[str]:
    """Only some rows have each."""
    return ["" if value is None else f',"{name}":{_COMPACT(value)}' for value in values]


def _column(column: Column, with_board: bool, is_obscure: Callable[[str], bool] | None) -> str:
    length, total, bonus, words, scores, blanks, boards = column
    fields: list[Iterable[str]] = [_SCORE.each(scores), _BLANKS.each(blanks)]
    if with_board:
        fields.append(_BOARD.each(boards))
    if is_obscure:
        fields.append(_OBSCURE.each(map(is_obscure, words)))
    for name, values in column.details.items():
        fields.append(_details(name, values))
    if column.tiles:
        fields.append(_details("tiles", column.tiles))
    rows = _objects(words, fields, f',"bonus":{bonus}')
    return f'{{"length":{length},"total":{total},"words":[{rows}]}}'


def as_json(found: Found, with_board: bool, is_obscure: Callable[[str], bool] | None, more: dict[str, object]) -> str:
    """`more` is other fields of the reply."""
    columns = ",".join([_column(column, with_board, is_obscure) for column in found.columns])
    rest = _COMPACT({"rack": found.rack} | more)
    return f'{{"total":{found.total},"columns":[{columns}],{rest.removeprefix("{")}'
