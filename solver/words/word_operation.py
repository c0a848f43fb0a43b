"""The JSON operation `word`, which gives one word's card: its score, hooks, anagrams and meanings."""

from typing import Any

from solver.english.definitions import Meaning
from solver.interface import Context, Operation, Reply, without_empty
from solver.options import options_of
from solver.words.card import look_up


def _definition_line(meaning: Meaning, word: str) -> str:
    """Return a meaning as one line, which names the base word if that is not the word itself."""
    if meaning.is_from_list:
        return meaning.text
    source = "" if meaning.base == word else f", {'as' if meaning.is_name else 'from'} {meaning.base}"
    if meaning.built:
        source = f", {meaning.built}"
    credit = " (model-written)" if meaning.is_model_written else ""
    return f"{meaning.part}{source}: {meaning.text}{credit}"


def _meaning_reply(meaning: Meaning) -> Reply:
    labels = {"name": meaning.is_name, "model_written": meaning.is_model_written, "from_list": meaning.is_from_list}
    return meaning.unpacked_fields() | without_empty(labels | {"built": meaning.built})


def answer(context: Context, **question: Any) -> Reply:
    """Return the card of a word, whether or not it is in the list."""
    card = look_up(context.lexicon, english=context.english, **question)
    reply = card.unpacked_fields() | {
        "meanings": [_meaning_reply(meaning) for meaning in card.meanings],
        "definitions": [_definition_line(meaning, card.word) for meaning in card.meanings],
        "hidden": card.hidden,
    }
    reply |= without_empty({"tiles": card.tiles, "text": card.text, "name": card.name, "off": card.off})
    if card.usages is not None:
        reply["usages"] = card.usages
    return reply


OPERATION = Operation(answer, options_of(look_up))
