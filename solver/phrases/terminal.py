"""The command `unjumble phrase`, which prints multi-word anagrams. A Jumble's final answers are printed alike."""

import re
from collections.abc import Iterator

from solver.interface import Reply, Request
from solver.interface.terminal import Command, Invocation


def answer_text(answer: Reply) -> str:
    """Return an answer as it would be printed, and for a pun the phrase that it stands for."""
    text: str = answer.get("printed") or answer["text"]
    return f"{text}, for {answer['meant']}" if "meant" in answer else text


def show_phrase(reply: Reply) -> Iterator[str]:
    """Yield the numbered answers. Where a Jumble's clue has several words, each says which it relies on."""
    are_ambiguous = [len(clue["words"]) > 1 for clue in reply.get("clues", [])]
    for number, answer in enumerate(reply["answers"], 1):
        clue_words = zip(answer.get("clues", []), are_ambiguous, strict=True)
        relied = [word for word, is_ambiguous in clue_words if is_ambiguous]
        yield f"{number:>3}. {answer_text(answer)}" + (f"  (with {', '.join(relied)})" if relied else "")
    if not reply["answers"]:
        yield "No phrase found."
    if not reply["complete"]:
        yield "The search stopped short." + (" A larger --budget goes further." if reply["more"] else "")


def split_known(request: Request, _invocation: Invocation) -> Request:
    """Return `known` with one item for each word, whether commas, spaces or repeated flags parted them."""
    if "known" not in request:
        return {}
    return {"known": re.split(r"\s*,\s*|\s+", ",".join(request["known"]).strip())}


COMMAND = Command(
    summary="make multi-word anagrams",
    subject="letters",
    show=show_phrase,
    flags={1: "lengths include exclude offensive limit budget max-words min-length", 2: "known"},
    prepare=split_known,
)
