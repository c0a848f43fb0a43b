"""`hints_for` gives the steps of a hint at a word: its first letters, its meaning, and then each other letter."""

import re
from dataclasses import dataclass
from typing import Annotated

from solver.english.definitions import Meaning
from solver.english.knowledge import ENGLISH, English
from solver.index.lexicon import Lexicon
from solver.options import Switch, Text, checked
from solver.tiles.letters import BLANK, fold
from solver.words.card import look_up

MASK = "…"
_FIRST_LETTERS = 2
# A word of a meaning gives the answer away if it begins as the answer does for this many letters, or for all of them.
_STEM = 4
_ENDING = re.compile(r"e|y|ing|i?e[sdrn]|i?est")
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Hint:
    """All that has been told of a word by one step."""

    letters: str
    """The word, with `?` for each letter that is still hidden."""
    meaning: str
    """What it means, with `…` wherever that would give it away; or "" if this is not told yet, or not known."""


def _gives_away(other: str, word: str) -> bool:
    """Return whether a folded word is a form of the answer, begins as it does, or makes up much of it."""
    # A short word's forms share few letters with it: dye and dying, try and tried.
    stem = word[:-1] if word.endswith(("e", "y")) else word
    is_form = other.startswith(stem) and _ENDING.fullmatch(other, len(stem)) is not None
    begins_alike = len(word) >= _STEM - 1 and other.startswith(word[:_STEM])
    is_inside = (len(word) >= _STEM and word in other) or (len(other) >= _STEM and other in word)
    return other == word or is_form or begins_alike or is_inside


def _masked(meaning: Meaning, word: str) -> str:
    """Return a meaning's text, with the word, its base and their relatives masked."""
    secrets = [fold(word), *_WORD.findall(fold(meaning.base))]

    def mask(found: re.Match[str]) -> str:
        return MASK if any(_gives_away(fold(found[0]), secret) for secret in secrets) else found[0]

    text = _WORD.sub(mask, meaning.text)
    return f"from a word that means: {text}" if meaning.built else text


@checked
def hints_for(
    lexicon: Lexicon,
    word: Annotated[str, Text("the word to hint at, in the list or not")],
    *,
    define: Annotated[bool, Switch("give its meaning as a step", json_only=True)] = True,
    english: English = ENGLISH,
) -> list[Hint]:
    """Return the steps in turn, of which the last spells the word. Raise InputError if there is no word."""
    card = look_up(lexicon, word, define=define, names=True, english=english)
    word = card.word
    first = max(1, min(_FIRST_LETTERS, len(word) // 2))
    texts = [_masked(meaning, word) for meaning in card.meanings]
    # The usual meaning, unless masking has left little of it.
    meaning = next((text for text in texts if len(_WORD.findall(text)) > 2 * text.count(MASK)), "")
    patterns = [word[:shown] + BLANK * (len(word) - shown) for shown in range(first, len(word) + 1)]
    before_meaning = [Hint(patterns[0], "")] if meaning and len(patterns) > 1 else []
    return before_meaning + [Hint(pattern, meaning) for pattern in patterns]
