"""Replies as lines for a terminal."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from shutil import get_terminal_size

from solver.api.operation import Reply
from solver.errors import counted
from solver.lists.reader import WordList
from solver.tiles.languages import LANGUAGES
from solver.words.allowed import AMERICAN

_GAP = "   "


def _marked(row: Reply) -> str:
    """Blanks in brackets, and board letters in capitals. A name or a phrase is as it is written."""
    if "text" in row:
        return f"{row['text']}†"
    word = "".join(
        f"[{letter}]" if at in row["blanks"] else letter.upper() if at in row.get("board", ()) else letter
        for at, letter in enumerate(row.get("tiles") or row["word"])
    )
    front, back = row.get("front_hooks"), row.get("back_hooks")
    return f"{front + '·' if front else ''}{word}{'·' + back if back else ''}"


def _figure(row: Reply) -> str:
    score = f"{row['score']}+{row['bonus']}" if row["bonus"] else str(row["score"])
    return f"{score} ({row['ways']:,})" if "ways" in row else score


def hidden_note(reply: Reply, flag: str) -> list[str]:
    hidden = reply.get("hidden")
    return [f"{counted(hidden, 'offensive word')} left out; {flag} to see them."] if hidden else []


def _column(column: Reply) -> list[str]:
    rows = [(_marked(row), _figure(row)) for row in column["words"]]
    heading = f"{counted(column['length'], 'letter')} ({column['total']:,})"
    width = max([len(heading), *(len(word) + 2 + len(score) for word, score in rows)])
    lines = [heading, "-" * width, *(word + score.rjust(width - len(word)) for word, score in rows)]
    if hidden := column["total"] - len(rows):
        lines.append(f"+{hidden:,} more")
    return [line.ljust(width) for line in lines]


def show_find(reply: Reply) -> Iterator[str]:
    """Columns side by side, in as many bands as the terminal's width needs."""
    room = get_terminal_size().columns
    bands: list[list[list[str]]] = []
    for column in map(_column, reply["columns"]):
        if not bands or sum(len(other[0]) + len(_GAP) for other in bands[-1]) + len(column[0]) > room:
            bands.append([])
        bands[-1].append(column)
    for band in bands:
        for cells in zip_longest(*band, fillvalue=""):
            yield _GAP.join(cell.ljust(len(column[0])) for cell, column in zip(cells, band, strict=True)).rstrip()
        yield ""
    rows = [row for column in reply["columns"] for row in column["words"]]
    notes = [f"{counted(reply['total'], 'word')}."]
    if any(row["blanks"] for row in rows):
        notes.append("Blanks are in [brackets].")
    if any(row.get("board") for row in rows):
        notes.append("Board letters are CAPITALS.")
    if any("text" in row for row in rows):
        notes.append("† is a name or a phrase, and no game word.")
    if any("front_hooks" in row for row in rows):
        notes.append("Hooks are front·word·back.")
    if any("ways" in row for row in rows):
        notes.append("The ways to draw a word are in (brackets).")
    if len(rows) < reply["total"]:
        notes.append("Use --limit all for every word.")
    yield " ".join(notes + hidden_note(reply, "drop --no-offensive"))
    yield from show_off(reply)
    if conflict := reply.get("conflict"):
        yield conflict["message"]
    yield from map(show_advice, reply.get("advice", []))


def show_off(reply: Reply) -> list[str]:
    return [f"--{option} was passed over. {reason}" for option, reason in reply.get("off", {}).items()]


def show_advice(advice: Reply) -> str:
    found = f" ({counted(advice['total'], 'word')})" if advice["total"] else ""
    return f"{advice['message']}{found}."


def _phrase(answer: Reply) -> str:
    text: str = answer.get("printed") or answer["text"]
    return f"{text}, for {answer['meant']}" if "meant" in answer else text


def show_phrase(reply: Reply) -> Iterator[str]:
    choices = [len(clue["words"]) > 1 for clue in reply.get("clues", [])]
    for number, answer in enumerate(reply["answers"], 1):
        relied = [word for word, chosen in zip(answer.get("clues", []), choices, strict=True) if chosen]
        yield f"{number:>3}. {_phrase(answer)}" + (f"  (with {', '.join(relied)})" if relied else "")
    if not reply["answers"]:
        yield "No phrase found."
    if not reply["complete"]:
        yield "The search stopped short." + (" A larger --budget goes further." if reply["more"] else "")


def show_clues(reply: Reply) -> Iterator[str]:
    solved = [clue for clue in reply["clues"] if clue["words"]]
    width = max((len(clue["letters"]) for clue in solved), default=0)
    for clue in solved:
        yield f"{clue['letters']:<{width}}  {', '.join(clue['words'])}"
    yield from hidden_note(reply, "use --offensive")


def show_jumble(reply: Reply) -> Iterator[str]:
    yield from show_clues(reply)
    # With no circles, only the clues were asked for.
    if any(clue["circles"] for clue in reply["clues"]):
        yield ""
        yield from show_phrase(reply)
    if reply["near"]:
        yield "\nNear answers, with any letters left over in brackets:"
        for answer in reply["near"]:
            is_close = answer["like"] and "meant" not in answer
            yield f"     {_phrase(answer)}" + (f"  (close to {answer['like']})" if is_close else "")


def _spaced(tiles: str) -> str:
    return " ".join(re.findall(r"\[.*?\]|.", tiles))


def show_word(reply: Reply) -> Iterator[str]:
    if "name" in reply:
        yield f"{reply['name']} is a name or phrase, not a game word."
    else:
        yield f"{reply['word']} is {'in this list' if reply['valid'] else 'not in this list'}."
    if usages := reply.get("usages"):
        yield f"Usage:       {'North American and international' if AMERICAN in usages else 'international only'}"
    yield from show_off(reply)
    terms = " + ".join(
        f"{letter} {points}"
        for letter, points in zip(reply.get("tiles") or reply["word"], reply["points"], strict=True)
    )
    yield f"Score:       {terms} = {reply['score']}" + (f", bonus {reply['bonus']}" if reply["bonus"] else "")
    if reply["leave"] is not None:
        yield f"Tiles left:  {reply['leave'] or 'none'}"
    yield f"Front hooks: {_spaced(reply['front_hooks']) or 'none'}"
    yield f"Back hooks:  {_spaced(reply['back_hooks']) or 'none'}"
    yield f"Anagrams:    {', '.join(reply['anagrams']) or 'none'}"
    yield from hidden_note(reply, "drop --no-offensive")
    yield ""
    yield from reply["definitions"] or ["No definition is available."]


def remarks_on(listed: WordList, quietly: bool = False) -> Iterator[str]:
    """`quietly`, what became of the letters is said only if the list seems to need a language."""
    yield from (f"warning: {warning}" for warning in listed.warnings)
    if listed.likely_language or not quietly:
        yield from (f"note: {note}" for note in listed.notes)
    if code := listed.likely_language:
        yield f"note: If this list is {LANGUAGES[code].name}, use --language {code} for its own tiles."
