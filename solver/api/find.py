"""`find`: the words that a rack spells."""

from typing import Annotated, Any

from solver.api.operation import Context, Operation
from solver.api.rows import as_json
from solver.errors import InputError
from solver.options import Switch, options_of
from solver.words.finder import Found, find

MarkObscure = Annotated[bool, Switch("give each row `obscure`, if the list is general English", json_only=True)]


def run_search(context: Context, search: dict[str, Any]) -> Found:
    if search.keys().isdisjoint(("letters", "regex", "board")):
        raise InputError("letters", "The request has no letters, regex or board.", "missing")
    return find(context.lexicon, english=context.english, regex_guard=context.regex_guard, **search)


def answer(context: Context, *, mark_obscure: MarkObscure = False, **search: Any) -> str:
    is_obscure = None
    # In a list of another language every word would be obscure, which says nothing.
    if mark_obscure and context.english.commonness.describes(context.lexicon):
        is_obscure = context.english.commonness.is_obscure
    return as_json(run_search(context, search), bool(search.get("board")), is_obscure)


OPERATION = Operation(answer, options_of(find) | options_of(answer))
