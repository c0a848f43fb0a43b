"""The finder's results as plain text, CSV or JSON."""

import csv
import io
import json
from collections.abc import Callable, Iterable

from solver.memo import Memo
from solver.tiles.blanks import Positions
from solver.words.finder import Column, Found


def as_text(found: Found) -> str:
    return "".join(f"{word}\n" for column in found.columns for word in column.words)


def as_csv(found: Found) -> str:
    """Every cell is letters or a number, so a spreadsheet has no formula to run."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["word", "length", "score", "bonus", "blanks"])
    writer.writerows(
        [play.word, column.length, play.score, play.bonus, "".join(play.word[at] for at in play.blanks)]
        for column in found.columns
        for play in column.plays
    )
    return sheet.getvalue()


@Memo
def _score_field(score: int) -> str:
    return f'","score":{score}'


def _positions_field(name: str) -> Memo[Positions, str]:
    return Memo(lambda positions: f',"{name}":[{",".join(map(str, positions))}]')


_BLANKS_FIELD, _BOARD_FIELD = _positions_field("blanks"), _positions_field("board")
_OBSCURE_FIELD = (',"obscure":true', ',"obscure":false')


def _column_json(column: Column, with_board: bool, is_everyday: Callable[[str], bool] | None) -> str:
    words = column.words
    plain = "".join(words)
    fields: list[Iterable[str]] = [
        words if plain.isascii() and plain.encode().isalpha() else [json.dumps(word)[1:-1] for word in words],
        _score_field.each(column.scores),
        _BLANKS_FIELD.each(column.blanks),
    ]
    if with_board:
        fields.append(_BOARD_FIELD.each(column.boards))
    if is_everyday:
        fields.append(map(_OBSCURE_FIELD.__getitem__, map(is_everyday, words)))
    start, end = '{"word":"', f',"bonus":{column.bonus}}}'
    rows = f"{end},{start}".join(map("".join, zip(*fields, strict=True)))
    return f'{{"length":{column.length},"total":{column.total},"words":[{rows and start + rows + end}]}}'


def as_json(found: Found, with_board: bool, is_everyday: Callable[[str], bool] | None) -> str:
    """Written directly: a dictionary a row, passed to `json.dumps`, takes longer than the search."""
    columns = ",".join([_column_json(column, with_board, is_everyday) for column in found.columns])
    return f'{{"total":{found.total},"columns":[{columns}],"rack":{json.dumps(found.rack)}}}'
