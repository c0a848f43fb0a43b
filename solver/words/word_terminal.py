"""The command `unjumble word`, which prints one word's card."""

import re
from collections.abc import Iterator

from solver.interface import Reply, Request
from solver.interface.terminal import Command, Invocation, hidden_note, passed_over_notes
from solver.words.allowed import AMERICAN


def _spaced(tiles: str) -> str:
    """Return tiles with spaces between. A two-letter tile, which is in brackets, stays whole."""
    return " ".join(re.findall(r"\[.*?\]|.", tiles))


def show_word(reply: Reply) -> Iterator[str]:
    """Yield whether the word is in the list, and then its score, hooks, anagrams and definitions."""
    if "name" in reply:
        yield f"{reply['name']} is a name or phrase, not a game word."
    else:
        yield f"{reply['word']} is {'in this list' if reply['valid'] else 'not in this list'}."
    if usages := reply.get("usages"):
        yield f"Usage:       {'North American and international' if AMERICAN in usages else 'international only'}"
    yield from passed_over_notes(reply)
    terms = " + ".join(
        f"{letter} {points}"
        for letter, points in zip(reply.get("tiles") or reply["word"], reply["points"], strict=True)
    )
    yield f"Score:       {terms} = {reply['score']}" + (f", bonus {reply['bonus']}" if reply["bonus"] else "")
    if reply["leave"] is not None:
        yield f"Tiles left:  {reply['leave'] or 'none'}"
    yield f"Front hooks: {_spaced(reply['front_hooks']) or 'none'}"
    yield f"Back hooks:  {_spaced(reply['back_hooks']) or 'none'}"
    yield f"Anagrams:    {', '.join(reply['anagrams']) or 'none'}"
    yield from hidden_note(reply)
    yield ""
    yield from reply["definitions"] or ["No definition is available."]


def _ask_for_usages(_request: Request, invocation: Invocation) -> Request:
    return {} if "json" in invocation.arguments else {"usages": True}


COMMAND = Command(
    summary="check a word, with its score, hooks, anagrams and definitions",
    subject="word",
    show=show_word,
    flags={1: "rack board tiles", 2: "names offensive no-offensive", 3: "usage refused", 4: "accepted"},
    prepare=_ask_for_usages,
)
