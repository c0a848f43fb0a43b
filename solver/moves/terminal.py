"""The command `unjumble moves`, which prints the best plays on a board.

`unjumble endgame` is given its position in the same ways: as files, or as a screenshot.
"""

from argparse import ArgumentParser
from collections.abc import Iterator

from solver.errors import InputError, counted
from solver.interface import Reply, Request
from solver.interface.terminal import Command, Invocation, passed_over_notes, table
from solver.notation.terminal import read_file, show_chosen
from solver.screenshot.terminal import add_image_argument, doubts_in, pixels_of

_LAYOUT_CHARACTERS = ".dtqDTQ/ \n"


def show_moves(reply: Reply) -> Iterator[str]:
    """Yield a table of the moves, and then what is known of the position."""
    rows = [
        [move["at"], move["word"], move["score"], move["leave"], f"{move['equity']:.1f}"] for move in reply["moves"]
    ]
    if rows:
        yield from table([["at", "word", "score", "leave", "equity"], *rows], right_aligned={2, 4})
        yield ""
    more = " Use --limit all for every move." if len(rows) < reply["total"] else ""
    yield f"{counted(reply['total'], 'move')}.{more}"
    if reply["hidden"] and not reply["total"]:
        yield f"{counted(reply['hidden'], 'offensive move')} hidden; drop --no-offensive to see them."
    if move := reply.get("doubtful"):
        better = f"{move['at']} {move['word']} for {move['score']}"
        lacks = ", ".join(move["lacks"]).upper()
        yield f"Better, but your game may refuse it: {better}. Not known to be North American: {lacks}."
    yield from show_chosen(reply, "position")
    yield from passed_over_notes(reply)
    if exchange := reply["exchange"]:
        kept = f"keep {exchange['leave'].upper()}" if exchange["leave"] else "keep nothing"
        yield f"Better than any: exchange {exchange['tiles'].upper()} and {kept}, for {exchange['equity']:.1f} equity."
    unseen = " ".join(f"{tile}{count}" for tile, count in reply["unseen"].items())
    if reply["bag"] is not None:
        yield f"Unseen, with {reply['bag']} in the bag: {unseen or 'none'}"
    if strays := reply["not_in_list"]:
        yield "Not in this list: " + ", ".join(f"{stray['word']} at {stray['at']}" for stray in strays)
    yield from reply["warnings"]
    if "note" in reply:
        yield reply["note"]


def _from_screenshot(invocation: Invocation) -> Request:
    """Return the fields that a screenshot gives. A rack, game or layout that was typed outranks its own."""
    arguments = invocation.arguments
    if "grid" in arguments:
        raise InputError("screenshot", "Give either --grid or --screenshot, and not both.", "mismatch")
    reading = invocation.ask({"op": "read"} | pixels_of(arguments["screenshot"]))
    if error := reading.get("error"):
        raise InputError(error["field"], error["message"], error["code"])
    for doubt in doubts_in(reading):
        invocation.warn(doubt)
    fields = {"grid": reading["grid"], "as_written": True, "letters": reading["letters"], "tiles": reading["tiles"]}
    fields["premiums"] = reading["premiums"] if reading.get("own_layout") else None
    return {field: value for field, value in fields.items() if not arguments.get(field)}


def load_position(request: Request, invocation: Invocation) -> Request:
    """Return the fields of a position that are read from files. Raises InputError if one cannot be used."""
    fields: Request = {}
    if "grid" in request:
        fields["grid"] = read_file("grid", request["grid"][-1])
    # A layout's rows have nothing that a file's name needs, so they may be given in its place.
    if "premiums" in request and "".join(request["premiums"]).strip(_LAYOUT_CHARACTERS):
        fields["premiums"] = read_file("premiums", request["premiums"][-1])
    if "screenshot" in request:
        fields |= _from_screenshot(invocation)
    return fields


def add_screenshot_flag(parser: ArgumentParser) -> None:
    """Add `--screenshot`, which `load_position` reads."""
    add_image_argument(parser, "--screenshot")


COMMAND = Command(
    summary="list the best plays on a whole board",
    subject="letters",
    show=show_moves,
    flags={
        2: "tiles offensive no-offensive grid sort through offset limit",
        3: "premiums usage refused screenshot",
        4: "accepted",
    },
    prepare=load_position,
    extend_parser=add_screenshot_flag,
)
