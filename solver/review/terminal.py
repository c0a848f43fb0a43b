"""The command `unjumble review`, which prints each turn of a GCG record beside the best move."""

from collections.abc import Iterator, Sequence

from solver.interface import Reply, Request
from solver.interface.terminal import Command, Invocation, passed_over_notes, table
from solver.notation.terminal import read_file, show_chosen


def _review_row(turn: Reply, played: str, score: int, remarks: list[str]) -> list[object]:
    """Return the table's cells for one turn: what was played, what was best, and what was given up."""
    best = turn["best"]
    ending = turn.get("endgame")
    if turn.get("partial"):
        remarks = [*remarks, "only partly known"]
        if not best:
            return [turn["player"], turn["rack"], played, score, "", "", "", ", ".join(remarks)]
    no_move = "hidden" if turn.get("hides_best") else "pass" if ending else "none"
    better = [f"{best['at']} {best['word']}", best["score"]] if best else [no_move, ""]
    if exchange := turn["exchange"]:
        better = [f"exchange {exchange['tiles'].upper()}", 0]
    if ending:
        remarks = [*remarks, f"spread {ending['best']:+} at best{'' if ending['proven'] else ', not proven'}"]
    return [turn["player"], turn["rack"], played, score, *better, f"{turn['gave_up']:.1f}", ", ".join(remarks)]


def _event_rows(events: Sequence[Reply]) -> list[list[object]]:
    """Return a row for each exchange or pass that has a verdict."""
    judged = [event for event in events if "gave_up" in event]
    return [_review_row(event, f"{event['kind']} {event.get('tiles', '').upper()}", 0, []) for event in judged]


def _summary(player: Reply) -> str:
    """Return a line on how a player did."""
    missed = ", ".join(bingo["word"] for bingo in player["missed_bingos"])
    scores = f"{player['name']} scored {player['score']} and gave up {player['gave_up']:.1f}."
    return scores + (f" Bingos missed: {missed}." if missed else "")


def _remarks_on(turn: Reply) -> list[str]:
    """Return what is to be said of a play, apart from its verdict."""
    remarks = ["withdrawn"] if turn["withdrawn"] else []
    if turn["recorded"] != turn["score"]:
        remarks.append(f"recorded as {turn['recorded']}")
    if bonus := turn.get("challenge_bonus"):
        remarks.append(f"challenge bonus {bonus:+}")
    if strays := turn["not_in_list"]:
        remarks.append("not in this list: " + " ".join(stray["word"] for stray in strays))
    return remarks


def show_review(reply: Reply) -> Iterator[str]:
    """Yield a table of a record's turns, and then how each player did."""
    rows: list[list[object]] = [["player", "rack", "played", "score", "best", "score", "gave up", ""]]
    for turn in reply["turns"]:
        row = _review_row(turn, f"{turn['at']} {turn['word']}", turn["score"], _remarks_on(turn))
        rows += [*_event_rows(turn.get("before", [])), row, *_event_rows(turn.get("after", []))]
    yield from table(rows, right_aligned={3, 5, 6})
    yield ""
    yield from map(_summary, reply["players"])
    yield from show_chosen(reply, "record")
    yield from passed_over_notes(reply)
    yield from reply.get("warnings", [])
    yield reply.get("note", "The best move is by equity: its score and the worth of the tiles kept.")
    if any("endgame" in turn for turn in reply["turns"]):
        yield "With the bag empty, it is by a search to the end of the game."


def _load_record(request: Request, _invocation: Invocation) -> Request:
    return {"gcg": read_file("gcg", request["gcg"])}


COMMAND = Command(
    summary="set each play of a GCG record beside the best",
    subject="gcg",
    show=show_review,
    flags={2: "tiles offensive no-offensive", 3: "usage refused budget", 4: "accepted"},
    prepare=_load_record,
)
