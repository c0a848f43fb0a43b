"""The JSON operation `phrase`, which makes multi-word anagrams."""

from typing import Any

from solver.interface import Context, Operation, Reply
from solver.options import options_of
from solver.phrases.anagrams import find_phrases
from solver.phrases.replies import WithParts, answer_replies
from solver.phrases.search import LatestSearch


def answer(context: Context, *, parts: WithParts = False, **search: Any) -> Reply:
    """Return the best phrases, and how far the search went."""
    searches = context.kept(LatestSearch)
    phrases = find_phrases(context.lexicon, english=context.english, searches=searches, **search)
    answers = answer_replies(phrases.answers, search, parts, context.lexicon.tiling)
    return phrases.unpacked_fields() | {"answers": answers, "hidden": phrases.hidden}


OPERATION = Operation(answer, options_of(find_phrases) | options_of(answer))
