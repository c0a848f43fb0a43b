"""`phrase`: multi-word anagrams."""

from typing import Any

from solver.api.operation import Context, Operation, Reply
from solver.options import options_of
from solver.phrases.anagrams import find_phrases


def answer(context: Context, **search: Any) -> Reply:
    phrases = find_phrases(context.lexicon, english=context.english, searches=context.searches, **search)
    answers = [{"words": found.words, "text": found.text} for found in phrases.answers]
    return phrases._asdict() | {"answers": answers}


OPERATION = Operation(answer, options_of(find_phrases) | options_of(answer))
