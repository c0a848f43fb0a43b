"""`phrase`: multi-word anagrams."""

from typing import Any

from solver.api.operation import Context, Operation, Reply
from solver.api.parts import WithParts, as_replies
from solver.options import options_of
from solver.phrases.anagrams import find_phrases


def answer(context: Context, *, parts: WithParts = False, **search: Any) -> Reply:
    phrases = find_phrases(context.lexicon, english=context.english, searches=context.searches, **search)
    answers = as_replies(phrases.answers, search, parts, context.lexicon.tiling)
    return phrases.unpacked_fields() | {"answers": answers, "hidden": phrases.hidden}


OPERATION = Operation(answer, options_of(find_phrases) | options_of(answer))
