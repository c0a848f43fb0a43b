"""The command `unjumble hint`, which prints a word's hints, for someone else to be given one at a time."""

from collections.abc import Iterator

from solver.interface import Reply
from solver.interface.terminal import Command


def show_hints(reply: Reply) -> Iterator[str]:
    """Yield a numbered line for each step, with only what that step adds."""
    told = ""
    for number, step in enumerate(reply["steps"], 1):
        is_meaning = number > 1 and step["meaning"] != told
        yield f"{number}. {step['meaning'] if is_meaning else step['letters']}"
        told = step["meaning"]


COMMAND = Command(summary="hint at a word, a step at a time", subject="word", show=show_hints, flags={4: ""})
