"""`word`: one word's card."""

from typing import Any

from solver.api.operation import Context, Operation, Reply
from solver.english.definitions import Meaning
from solver.options import options_of
from solver.words.card import look_up


def _line(meaning: Meaning, word: str) -> str:
    base, part, text = meaning.base, meaning.part, meaning.text
    if meaning.is_from_list:
        return text
    source = "" if base == word else f", {'as' if meaning.is_name else 'from'} {base}"
    return f"{part}{source}: {text}{' (model-written)' if meaning.is_model_written else ''}"


def _described(meaning: Meaning) -> Reply:
    marks = {"name": meaning.is_name, "model_written": meaning.is_model_written, "from_list": meaning.is_from_list}
    return meaning.unpacked_fields() | {mark: True for mark, applies in marks.items() if applies}


def answer(context: Context, **question: Any) -> Reply:
    card = look_up(context.lexicon, english=context.english, **question)
    return card.unpacked_fields() | {
        "meanings": [_described(meaning) for meaning in card.meanings],
        "definitions": [_line(meaning, card.word) for meaning in card.meanings],
        "hidden": card.hidden,
        **{field: value for field in ("tiles", "text", "name", "off") if (value := getattr(card, field))},
        **({} if card.usages is None else {"usages": card.usages}),
    }


OPERATION = Operation(answer, options_of(look_up))
