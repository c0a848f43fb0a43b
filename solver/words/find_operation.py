"""The JSON operation `find`, which lists the words that a rack spells.

Its reply is written as text, a field at a time. A dictionary for each row, passed to `json.dumps`, takes longer than
the search that found the rows.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from json.encoder import encode_basestring_ascii
from typing import Annotated, Any

from solver.errors import InputError
from solver.interface import Context, Operation, Reply
from solver.memo import Memo
from solver.options import Switch, options_of
from solver.words.advice import Search, advise
from solver.words.finder import SUBJECTS, find
from solver.words.found import Column, Found

MarkObscure = Annotated[bool, Switch("give each row `obscure`, if the list is general English", json_only=True)]
WithAdvice = Annotated[bool, Switch("say what was probably meant, if the search went wrong", json_only=True)]
_COMPACT = json.JSONEncoder(separators=(",", ":")).encode


def _field_texts(name: str, before: str = "") -> Memo[Any, str]:
    """Return, by value, the text of a field that follows another. A few values recur, so each is encoded once."""
    return Memo(lambda value: f'{before},"{name}":{_COMPACT(value)}')


# The score comes straight after the word, and closes its quotation marks.
_SCORE = _field_texts("score", before='"')
_BLANKS = _field_texts("blanks")
_BOARD = _field_texts("board")
_OBSCURE = _field_texts("obscure")


def _objects(words: list[str], fields: list[Iterable[str]], shared: str) -> str:
    """Return a JSON object for each word, with commas between.

    Each of `fields` gives one text for each word. Every object ends with the text `shared`.
    """
    if not words:
        return ""
    # Most words need no escaping, which is quickest to find out for all together.
    if not (text := "".join(words)).isascii() or not text.isalpha():
        words = [encode_basestring_ascii(word)[1:-1] for word in words]
    # An object's pieces are its word, its fields, and the text that leads on to the next word.
    stride = len(fields) + 2
    pieces = [f'{shared}}},{{"word":"'] * (stride * len(words))
    # Each assignment fills one field's gap in every object.
    for gap, values in enumerate([words, *fields]):
        pieces[gap::stride] = values
    pieces[-1] = f"{shared}}}"
    return '{"word":"' + "".join(pieces)


def _optional_field(name: str, values: Sequence[object]) -> list[str]:
    """Return each row's text for a field, which is empty where the value is None."""
    return ["" if value is None else f',"{name}":{_COMPACT(value)}' for value in values]


def _column_text(column: Column, with_board: bool, is_obscure: Callable[[str], bool] | None) -> str:
    """Return the JSON of the words of one length."""
    length, total, bonus, words, scores, blanks, boards = column
    fields: list[Iterable[str]] = [_SCORE.each(scores), _BLANKS.each(blanks)]
    if with_board:
        fields.append(_BOARD.each(boards))
    if is_obscure:
        fields.append(_OBSCURE.each(map(is_obscure, words)))
    for name, values in column.details.items():
        fields.append(_optional_field(name, values))
    if column.tiles:
        fields.append(_optional_field("tiles", column.tiles))
    rows = _objects(words, fields, f',"bonus":{bonus}')
    return f'{{"length":{length},"total":{total},"words":[{rows}]}}'


def _reply_text(
    found: Found, with_board: bool, is_obscure: Callable[[str], bool] | None, other_fields: dict[str, object]
) -> str:
    """Return the JSON of the whole reply."""
    columns = ",".join([_column_text(column, with_board, is_obscure) for column in found.columns])
    rest = _COMPACT({"rack": found.rack} | other_fields)
    return f'{{"total":{found.total},"columns":[{columns}],{rest.removeprefix("{")}'


def _find(context: Context, search: Search) -> Found:
    return find(context.lexicon, english=context.english, regex_guard=context.regex_guard, **search)


def run_search(context: Context, search: Search) -> Found:
    """Return what the finder finds. Raises InputError if the search is bad, or has nothing to search by."""
    if search.keys().isdisjoint(SUBJECTS):
        raise InputError("letters", "The request has no letters, regex, board or filter.", "missing")
    return _find(context, search)


def _advice(context: Context, search: Search, outcome: Found | InputError) -> Reply:
    """Return the field `advice`: the searches that were probably meant."""
    suggestions = advise(search, outcome, partial(_find, context), context.lexicon.tiling)
    return {"advice": [suggestion._asdict() for suggestion in suggestions]}


def answer(context: Context, *, mark_obscure: MarkObscure = False, advice: WithAdvice = False, **search: Any) -> str:
    """Return the words as JSON text. With `advice`, bad input is returned as a reply too, with advice beside it."""
    is_obscure = None
    # In a list of another language every word would be obscure, which says nothing.
    if mark_obscure and context.english.about(context.lexicon).commonness.describes(context.lexicon):
        is_obscure = context.english.commonness.is_obscure
    try:
        found = run_search(context, search)
    except InputError as error:
        if not advice:
            raise
        return json.dumps({"error": error.as_dict()} | _advice(context, search, error))
    other_fields: Reply = {} if search.get("offensive", True) else {"hidden": found.hidden}
    if found.off:
        other_fields["off"] = found.off
    if found.conflict:
        other_fields["conflict"] = found.conflict._asdict()
    if advice:
        other_fields |= _advice(context, search, found)
    return _reply_text(found, bool(search.get("board")), is_obscure, other_fields)


OPERATION = Operation(answer, options_of(find) | options_of(answer))
