"""`word`: one word's card."""

from typing import Any

from solver.api.operation import Context, Operation, Reply
from solver.options import options_of
from solver.words.card import look_up


def answer(context: Context, **question: Any) -> Reply:
    card = look_up(context.lexicon, english=context.english, **question)
    return card._asdict() | {
        "meanings": [meaning._asdict() for meaning in card.meanings],
        "definitions": [
            f"{part}: {text}" if base == card.word else f"{part}, from {base}: {text}"
            for base, part, text in card.meanings
        ],
    }


OPERATION = Operation(answer, options_of(look_up))
