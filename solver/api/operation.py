"""What every operation is made of."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.options import Options
from solver.words.finder import Guard

if TYPE_CHECKING:
    from solver.endgame.searches import Endgames
    from solver.phrases.search import Searches
    from solver.review.judging import KeptVerdicts

Reply = dict[str, Any]


class Context:
    """What stays the same from one request to the next."""

    def __init__(self, lexicon: Lexicon, english: English, regex_guard: Guard) -> None:
        self.lexicon, self.english, self.regex_guard = lexicon, english, regex_guard

    @cached_property
    def searches(self) -> "Searches":
        from solver.phrases.search import LatestSearch

        return LatestSearch()

    @cached_property
    def endgames(self) -> "Endgames":
        from solver.endgame.searches import Endgames

        return Endgames()

    @cached_property
    def verdicts(self) -> "KeptVerdicts":
        """What has been worked out about the turns of the latest record."""
        from solver.review.judging import KeptVerdicts

        return KeptVerdicts()


class Operation(NamedTuple):
    answer: Callable[..., Reply | str]
    """Takes a context and the options that were given. Text that it returns is JSON already."""
    options: Options
