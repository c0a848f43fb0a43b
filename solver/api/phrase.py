"""`phrase`: multi-word anagrams."""

from typing import Any

from solver.api.operation import Context, Operation, Reply
from solver.api.parts import WithParts, add_parts
from solver.options import options_of
from solver.phrases.anagrams import find_phrases


def answer(context: Context, *, parts: WithParts = False, **search: Any) -> Reply:
    phrases = find_phrases(context.lexicon, english=context.english, searches=context.searches, **search)
    answers: list[Reply] = [{"words": found.words, "text": found.text} for found in phrases.answers]
    if parts and answers:
        add_parts(answers, search, context.lexicon.keep_accents)
    return phrases._asdict() | {"answers": answers, "hidden": phrases.hidden}


OPERATION = Operation(answer, options_of(find_phrases) | options_of(answer))
