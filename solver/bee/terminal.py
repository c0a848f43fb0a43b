"""The command `unjumble bee`, which prints a Spelling Bee's hints and then its words."""

from collections.abc import Iterator
from shutil import get_terminal_size
from textwrap import wrap

from solver.errors import counted
from solver.interface import Reply
from solver.interface.terminal import Command, hidden_note


def _wrapped(items: list[str]) -> list[str]:
    """Return lines with as many items on each as fit. Write an item's own spaces as `_`, so that it stays whole."""
    lines = wrap("  ".join(items), get_terminal_size().columns, initial_indent="  ", subsequent_indent="  ")
    return [line.replace("_", " ") for line in lines]


def _length_grid(counts_by_letter: dict[str, dict[str, int]]) -> Iterator[str]:
    """Yield a table of how many words there are, by first letter and by length."""
    lengths = sorted({length for counts in counts_by_letter.values() for length in counts}, key=int)
    yield "   " + "".join(f"{length:>4}" for length in lengths)
    for letter, counts in counts_by_letter.items():
        yield f"{letter.upper():>3}" + "".join(f"{counts.get(length, '-'):>4}" for length in lengths)


def _word_groups(words: list[Reply]) -> Iterator[str]:
    """Yield the words with their points, under a heading for each kind."""
    groups: dict[str, list[str]] = {"Pangrams": [], "Everyday words": [], "Rarer words": []}
    for word in words:
        heading = "Pangrams" if word["pangram"] else "Everyday words" if word["everyday"] else "Rarer words"
        groups[heading].append(f"{word['word']}_{word['points']}")
    for heading, items in groups.items():
        if items:
            yield f"\n{heading}:"
            yield from _wrapped(items)


def _what_is_left(reply: Reply) -> Iterator[str]:
    """Yield the score, the counts of the words that are left, and our guess at those words."""
    left = reply["left"]
    to_genius = reply["genius"] - reply["score"]
    standing = f"{to_genius} more to Genius" if to_genius > 0 else "which is Genius"
    yield f"{counted(reply['score'], 'point')}, {standing}."
    yield f"Left: {counted(left['total'], 'word')}, {counted(left['pangrams'], 'pangram')}."
    if reply["ignored"]:
        yield f"Not words of this hive: {', '.join(reply['ignored'])}."
    if reply["not_in_list"]:
        yield f"Counted, but not in this list: {', '.join(reply['not_in_list'])}."
    if left["total"]:
        yield from _counts(left)
        yield "\nThe likeliest that are left:"
        yield from _wrapped(reply["missing"])


def _counts(hints: Reply) -> Iterator[str]:
    """Yield the grid by first letter and length, and the list by first two letters."""
    yield ""
    yield from _length_grid(hints["lengths"])
    yield ""
    yield from _wrapped([f"{start.upper()}_{count}" for start, count in hints["starts"].items()])


def show_bee(reply: Reply) -> Iterator[str]:
    """Yield the totals, the hints and the words. The hints come first, for those who read no further."""
    if reply["has_progress"]:
        yield from _what_is_left(reply)
        return
    totals = reply["total"], reply["points"], reply["pangrams"]
    yield ", ".join(map(counted, totals, ("word", "point", "pangram"))) + "."
    yield from hidden_note(reply)
    if not reply["total"]:
        return
    yield from _counts(reply["hints"])
    yield from _word_groups(reply["words"])


COMMAND = Command(
    summary="list the words of a Spelling Bee, with hints first",
    subject="letters",
    show=show_bee,
    flags={3: "centre everyday offensive no-offensive", 4: "found published refused accepted"},
)
