"""The JSON operation `quiz`, which gives questions with their answers, or a file of them for Anki."""

from typing import Annotated, Any

from solver.interface import Context, Operation, Reply, without_empty
from solver.options import Switch, options_of
from solver.study.anki import as_anki_csv
from solver.study.questions import quiz

AsCsv = Annotated[bool, Switch("give the questions, all unless there is a `limit`, as a CSV file for Anki")]


def answer(context: Context, *, csv: AsCsv = False, **options: Any) -> Reply:
    """Return the questions, or with `csv` the text of a file of them."""
    if csv:
        options.setdefault("limit", None)
    made = quiz(context.lexicon, english=context.english, regex_guard=context.regex_guard, **options)
    reply: Reply = {"total": made.total}
    if csv:
        reply["text"] = as_anki_csv(made.questions, context.lexicon.tiling)
    else:
        reply["questions"] = [
            {name: value for name, value in vars(question).items() if value is not None} for question in made.questions
        ]
    return reply | without_empty({"off": made.off})


OPERATION = Operation(answer, options_of(quiz) | options_of(answer))
