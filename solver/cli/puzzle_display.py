"""The replies for Wordle, crosswords and Spelling Bee, as lines for a terminal."""

from collections.abc import Iterator
from shutil import get_terminal_size
from textwrap import wrap

from solver.api.operation import Reply
from solver.cli.display import hidden_note
from solver.errors import counted

_HOW_TO_SEE = "drop --no-offensive"


def _percent(chance: float) -> str:
    return "<1%" if chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def show_wordle(reply: Reply) -> Iterator[str]:
    if conflict := reply.get("conflict"):
        yield conflict["message"]
        return
    yield f"Words that fit: {reply['total']:,}. Likely answers: {reply['likely']:,}."
    yield from hidden_note(reply, _HOW_TO_SEE)
    if reply["next"]:
        yield "\nGuess next, and the likely answers to expect after it:"
        yield from (f"  {guess['word']}  {guess['left']:,.1f}" for guess in reply["next"])
        yield "\nThe likeliest answers:"
        yield from (f"  {answer['word']}  {_percent(answer['chance']):>4}" for answer in reply["answers"])


def show_crossword(reply: Reply) -> Iterator[str]:
    width = max((len(answer["text"]) for answer in reply["answers"]), default=0)
    for number, answer in enumerate(reply["answers"], 1):
        yield f"{number:>3}. {answer['text']:<{width}}  {answer['why']}"
    more = " Use --limit all for every one." if len(reply["answers"]) < reply["total"] else ""
    yield f"{counted(reply['total'], 'answer')}.{more}"
    yield from hidden_note(reply, _HOW_TO_SEE)


def _filled(items: list[str]) -> list[str]:
    """As many to a line as fit. An item's own spaces are written as `_`."""
    lines = wrap("  ".join(items), get_terminal_size().columns, initial_indent="  ", subsequent_indent="  ")
    return [line.replace("_", " ") for line in lines]


def show_bee(reply: Reply) -> Iterator[str]:
    """The hints come first, for those who read no further."""
    counts = reply["total"], reply["points"], reply["pangrams"]
    yield ", ".join(map(counted, counts, ("word", "point", "pangram"))) + "."
    yield from hidden_note(reply, _HOW_TO_SEE)
    if not reply["total"]:
        return
    grid = reply["hints"]["lengths"]
    lengths = sorted({length for counts in grid.values() for length in counts}, key=int)
    yield ""
    for first, row in [("", {length: length for length in lengths}), *grid.items()]:
        yield f"{first.upper():>3}" + "".join(f"{row.get(length, '-'):>4}" for length in lengths)
    yield ""
    yield from _filled([f"{start.upper()}_{count}" for start, count in reply["hints"]["starts"].items()])
    groups: dict[str, list[str]] = {"Pangrams": [], "Everyday words": [], "Rarer words": []}
    for word in reply["words"]:
        group = "Pangrams" if word["pangram"] else "Everyday words" if word["everyday"] else "Rarer words"
        groups[group].append(f"{word['word']}_{word['points']}")
    for heading, words in groups.items():
        yield from [f"\n{heading}:", *_filled(words)] if words else []
