"""The command `unjumble endgame`, which prints the best play to the end of a game."""

from collections.abc import Iterator

from solver.interface import Reply
from solver.interface.terminal import Command, passed_over_notes, table
from solver.moves.terminal import add_screenshot_flag, load_position
from solver.notation.terminal import show_chosen


def show_endgame(reply: Reply) -> Iterator[str]:
    """Yield the other rack, a table of the best line, and what it does to the spread."""
    yield f"The other rack: {reply['other'].upper() or 'empty'}"
    yield ""
    rows = [
        ["they" if number % 2 else "you", turn["at"], turn["word"] or "pass", turn["score"], turn["leave"]]
        for number, turn in enumerate(reply["line"])
    ]
    yield from table([["", "at", "word", "score", "leave"], *rows], right_aligned={3})
    yield ""
    certainty = "That is proven." if reply["proven"] else "That is not proven, and a larger --budget goes further."
    yield f"The spread changes by {reply['spread']:+}. {certainty}"
    yield from show_chosen(reply, "position")
    yield from passed_over_notes(reply)
    yield from reply["warnings"]


COMMAND = Command(
    summary="find the best play to the end, once the bag is empty",
    subject="letters",
    show=show_endgame,
    flags={3: "grid tiles premiums usage refused last-turn budget screenshot", 4: "passes accepted"},
    prepare=load_position,
    extend_parser=add_screenshot_flag,
)
