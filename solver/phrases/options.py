"""These are the options that `find_phrases` and `solve_jumble` share, declared as solver/options.py describes."""

from collections.abc import Sequence
from typing import Annotated

from solver.limits import MAX_BUDGET
from solver.options import Count, Limit, Parts, Switch, Texts
from solver.phrases.rules import WordsGiven

DEFAULT_ANSWERS = 10

Lengths = Annotated[
    str | Sequence[int | str], Parts("the shape: word lengths and printed words, as `5,7` or `2 THE 4 3`")
]
Known = Annotated[Sequence[str], Texts("known letters, word by word: `r?m??,c`", placeholder="PATTERNS")]
Include = Annotated[WordsGiven, Texts("words to pin in every answer, in the list or not", placeholder="WORD")]
Exclude = Annotated[WordsGiven, Texts("words to keep out of every answer", placeholder="WORD")]
Offensive = Annotated[bool, Switch("allow slurs and obscenities")]
AnswerLimit = Annotated[int | None, Limit("how many answers to give, or `all`")]
Budget = Annotated[int, Count(f"steps to search for, at most {MAX_BUDGET:,}", least=1, most=MAX_BUDGET)]
