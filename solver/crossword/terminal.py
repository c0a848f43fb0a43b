"""The command `unjumble crossword`, which prints the answers to a clue, the best first."""

import re
from argparse import ArgumentParser
from collections.abc import Iterator

from solver.crossword.clue import PRINTED_LENGTHS
from solver.errors import counted
from solver.interface import Reply, Request
from solver.interface.terminal import Command, Invocation, hidden_note


def show_crossword(reply: Reply) -> Iterator[str]:
    """Yield the numbered answers, each with the reason for it, and then their total."""
    width = max((len(answer["text"]) for answer in reply["answers"]), default=0)
    for number, answer in enumerate(reply["answers"], 1):
        if number - 1 == reply.get("matching"):
            yield (
                "These only fit the pattern:" if number > 1 else "Nothing matches the clue well. These fit the pattern:"
            )
        yield f"{number:>3}. {answer['text']:<{width}}  {answer['why']}"
    more = " Use --limit all for every one." if len(reply["answers"]) < reply["total"] else ""
    yield f"{counted(reply['total'], 'answer')}.{more}"
    yield from hidden_note(reply)


def _pattern_and_clue(request: Request, invocation: Invocation) -> Request:
    """Return the command's first word as the pattern, and any others as the start of the clue."""
    if not (words := invocation.arguments.get("pattern")):
        return {}
    pattern, *clue = words
    # A clue that ends in its lengths needs no pattern, which has no word as plain as this.
    if (
        PRINTED_LENGTHS.search(" ".join(words))
        and re.search(r"^[A-Z][a-z]|^[A-Za-z]+ ", pattern)
        and "?" not in pattern[:-1]
    ):
        pattern, clue = "", words
    return {"pattern": pattern, "clue": " ".join([*clue, request.get("clue", "")]).strip()}


def _add_epilog(parser: ArgumentParser) -> None:
    parser.epilog = "The clue may follow the pattern, with no flag."


COMMAND = Command(
    summary="rank the answers to a crossword's clue",
    subject="pattern",
    show=show_crossword,
    flags={3: "clue anagram offensive no-offensive limit"},
    prepare=_pattern_and_clue,
    extend_parser=_add_epilog,
)
