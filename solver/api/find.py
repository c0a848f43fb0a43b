"""`find`: the words that a rack spells."""

import json
from functools import partial
from typing import Annotated, Any

from solver.api.operation import Context, Operation, Reply
from solver.api.rows import as_json
from solver.errors import InputError
from solver.options import Switch, options_of
from solver.words.advice import Search, advise
from solver.words.finder import SUBJECTS, find
from solver.words.found import Found

MarkObscure = Annotated[bool, Switch("give each row `obscure`, if the list is general English", json_only=True)]
WithAdvice = Annotated[bool, Switch("say what was probably meant, if the search went wrong", json_only=True)]


def _find(context: Context, search: Search) -> Found:
    return find(context.lexicon, english=context.english, regex_guard=context.regex_guard, **search)


def run_search(context: Context, search: Search) -> Found:
    if search.keys().isdisjoint(SUBJECTS):
        raise InputError("letters", "The request has no letters, regex, board or filter.", "missing")
    return _find(context, search)


def _advice(context: Context, search: Search, outcome: Found | InputError) -> Reply:
    return {
        "advice": [
            advice._asdict() for advice in advise(search, outcome, partial(_find, context), context.lexicon.tiling)
        ]
    }


def answer(context: Context, *, mark_obscure: MarkObscure = False, advice: WithAdvice = False, **search: Any) -> str:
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
    more: Reply = {} if search.get("offensive", True) else {"hidden": found.hidden}
    if found.off:
        more["off"] = found.off
    if found.conflict:
        more["conflict"] = found.conflict._asdict()
    if advice:
        more |= _advice(context, search, found)
    return as_json(found, bool(search.get("board")), is_obscure, more)


OPERATION = Operation(answer, options_of(find) | options_of(answer))
