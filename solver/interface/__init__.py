"""What a feature is written against: its JSON operation here, and its command in `terminal.py`.

An operation takes the options of a JSON request and returns the reply.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, TypeVar

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.options import Options

Request = dict[str, Any]
Reply = dict[str, Any]
RegexGuard = Callable[[], AbstractContextManager[object]]
"""Gives the context in which a user's regex runs, so that the page can interrupt a slow one."""
State = TypeVar("State")


class Context:
    """What stays the same from one request to the next."""

    def __init__(self, lexicon: Lexicon, english: English, regex_guard: RegexGuard) -> None:
        self.lexicon = lexicon
        self.english = english
        self.regex_guard = regex_guard
        self._states: dict[type, Any] = {}

    def kept(self, state_type: type[State]) -> State:
        """Return this context's one instance of a class, which is made on first use.

        A feature keeps in it what a later request can build on, such as an unfinished search.
        """
        if state_type not in self._states:
            self._states[state_type] = state_type()
        state: State = self._states[state_type]
        return state


class Operation(NamedTuple):
    """How one kind of request is answered."""

    answer: Callable[..., Reply | str]
    """Takes a context and the options that were given, and returns the reply. Text that it returns is JSON already."""
    options: Options
    """The fields that the request may have."""


def without_empty(fields: Reply) -> Reply:
    """Return the fields whose values are not empty, false or None, for those that a reply has only when they apply."""
    return {name: value for name, value in fields.items() if value}
