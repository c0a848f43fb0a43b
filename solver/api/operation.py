"""What every operation is made of."""

from collections.abc import Callable
from typing import Any, NamedTuple

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.options import Options
from solver.phrases.search import Searches
from solver.words.finder import Guard

Reply = dict[str, Any]


class Context(NamedTuple):
    """What stays the same from one request to the next."""

    lexicon: Lexicon
    english: English
    regex_guard: Guard
    searches: Searches


class Operation(NamedTuple):
    answer: Callable[..., Reply | str]
    """Takes a context and the options that were given. Text that it returns is JSON already."""
    options: Options
