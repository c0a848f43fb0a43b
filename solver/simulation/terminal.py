"""The command `unjumble simulate`, which prints the best few turns with their chances of winning."""

from collections.abc import Iterator

from solver.interface import Reply
from solver.interface.terminal import Command, passed_over_notes, table
from solver.moves.terminal import add_screenshot_flag, load_position
from solver.notation.terminal import show_chosen


def _turn_name(move: Reply) -> str:
    """Return a move's word, or what else the turn does."""
    return str(move["word"]) or (f"exchange {move['exchange'].upper()}" if "exchange" in move else "pass")


def show_simulation(reply: Reply) -> Iterator[str]:
    """Yield a table of the turns, and whether a larger budget could change it."""
    rows = [
        [move["at"], _turn_name(move), move["score"], move["leave"], f"{move['chance']:.1%}", move["why"]]
        for move in reply["moves"]
    ]
    yield from table([["at", "word", "score", "leave", "wins", "why"], *rows], right_aligned={2, 4})
    yield ""
    yield "The first is well ahead." if reply["settled"] else "A larger --budget thinks longer."
    yield from show_chosen(reply, "position")
    yield from passed_over_notes(reply)
    yield from reply["warnings"]


COMMAND = Command(
    summary="find the move that wins most often, and why",
    subject="letters",
    show=show_simulation,
    flags={4: "grid tiles premiums usage refused accepted scores played offensive no-offensive budget screenshot"},
    prepare=load_position,
    extend_parser=add_screenshot_flag,
)
