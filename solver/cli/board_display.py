"""Moves, reviews and what a screenshot shows, as lines for a terminal."""

from collections.abc import Iterator, Sequence

from solver.api.operation import Reply
from solver.board.grid import square_name
from solver.cli.display import show_off
from solver.errors import counted
from solver.tiles.games import GAMES


def _table(rows: Sequence[Sequence[object]], numbers: set[int]) -> Iterator[str]:
    """`numbers` are the columns that line up on the right."""
    cells = [list(map(str, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (cell.rjust(widths[n]) if n in numbers else cell.ljust(widths[n]) for n, cell in enumerate(row))
        yield "  ".join(padded).rstrip()


def _show_chosen(reply: Reply, source: str) -> Iterator[str]:
    """Yield a line for the game, and one for the words, if the text chose them. `source` is what to call that text."""
    if "tiles" in reply:
        yield f"The {source} says that the game is {GAMES[reply['tiles']].label}."
    if reply.get("usage") == "american":
        yield f"The {source}’s lexicon is North American. Use --usage international for every word."


def show_moves(reply: Reply) -> Iterator[str]:
    """Yield a table of the moves, and then what is known of the position."""
    rows = [[m["at"], m["word"], m["score"], m["leave"], f"{m['equity']:.1f}"] for m in reply["moves"]]
    if rows:
        yield from _table([["at", "word", "score", "leave", "equity"], *rows], {2, 4})
        yield ""
    yield f"{counted(reply['total'], 'move')}." + " Use --limit all for every move." * (len(rows) < reply["total"])
    if move := reply.get("doubtful"):
        better, lacks = f"{move['at']} {move['word']} for {move['score']}", ", ".join(move["lacks"]).upper()
        yield f"Better, but your game may refuse it: {better}. Not known to be North American: {lacks}."
    yield from _show_chosen(reply, "position")
    yield from show_off(reply)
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


def show_endgame(reply: Reply) -> Iterator[str]:
    """Yield the other rack, a table of the best line, and what it does to the spread."""
    yield f"The other rack: {reply['other'].upper() or 'empty'}"
    yield ""
    rows = [
        ["they" if number % 2 else "you", turn["at"], turn["word"] or "pass", turn["score"], turn["leave"]]
        for number, turn in enumerate(reply["line"])
    ]
    yield from _table([["", "at", "word", "score", "leave"], *rows], {3})
    yield ""
    certainty = "That is proven." if reply["proven"] else "That is not proven, and a larger --budget goes further."
    yield f"The spread changes by {reply['spread']:+}. {certainty}"
    yield from _show_chosen(reply, "position")
    yield from show_off(reply)
    yield from reply["warnings"]


def _review_row(turn: Reply, played: str, score: int, remarks: list[str]) -> list[object]:
    best, exchange, ending = turn["best"], turn["exchange"], turn.get("endgame")
    if turn.get("partial"):
        remarks = [*remarks, "only partly known"]
        if not best:
            return [turn["player"], turn["rack"], played, score, "", "", "", ", ".join(remarks)]
    no_move = "hidden" if turn.get("hides_best") else "pass" if ending else "none"
    better = [f"{best['at']} {best['word']}", best["score"]] if best else [no_move, ""]
    if exchange:
        better = [f"exchange {exchange['tiles'].upper()}", 0]
    if ending:
        remarks = [*remarks, f"spread {ending['best']:+} at best{'' if ending['proven'] else ', not proven'}"]
    return [turn["player"], turn["rack"], played, score, *better, f"{turn['gave_up']:.1f}", ", ".join(remarks)]


def _event_rows(events: Sequence[Reply]) -> list[list[object]]:
    judged = [event for event in events if "gave_up" in event]
    return [_review_row(event, f"{event['kind']} {event.get('tiles', '').upper()}", 0, []) for event in judged]


def _summary(player: Reply) -> str:
    missed = ", ".join(bingo["word"] for bingo in player["missed_bingos"])
    said = f"{player['name']} scored {player['score']} and gave up {player['gave_up']:.1f}."
    return said + (f" Bingos missed: {missed}." if missed else "")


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
    yield from _table(rows, {3, 5, 6})
    yield ""
    yield from map(_summary, reply["players"])
    yield from _show_chosen(reply, "record")
    yield from show_off(reply)
    yield from reply.get("warnings", [])
    yield reply.get("note", "The best move is by equity: its score and the worth of the tiles kept.")
    if any("endgame" in turn for turn in reply["turns"]):
        yield "With the bag empty, it is by a search to the end of the game."


def doubts_in(reading: Reply) -> Iterator[str]:
    if unsure := reading["unsure"]:
        yield f"Check {', '.join(square_name(square, True, len(reading['grid'])) for square in unsure)}."
    if not reading["tiles"]:
        yield "The game could not be told. Name it with --tiles."
    if reading.get("unsure_letters"):
        yield f"Check the rack, which was read as {reading['letters'].upper()}."
    yield from reading.get("warnings", [])


def show_reading(reply: Reply) -> Iterator[str]:
    yield from reply["grid"]
    yield ""
    yield f"Rack: {reply['letters'].upper() or 'none was found'}"
    if name := reply["tiles"]:
        yield f"Game: {GAMES[name].label}"
    if reply.get("own_layout"):
        yield f"Its own layout: {'/'.join(reply['premiums'])}"
    yield from doubts_in(reply)
