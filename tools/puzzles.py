"""Read published Jumbles, for fitting and measuring the ranking. They are their publisher's, so none is kept here.

Each line of the file is JSON, with `clues` (`letters`, `circles`), `lengths`, `shape` and `answer`, a list of words.
"""

import json
from typing import Any, NamedTuple

from tools.fitting import lines_of

GIVEN = ("the printed shape", "lengths only", "letters only")
"""How much of a puzzle the solver may be told, from the most to the least."""


class Puzzle(NamedTuple):
    """A request for the solver and its right answer, and whether the paper printed quotation marks or any words."""

    request: dict[str, Any]
    answer: tuple[str, ...]
    is_quoted: bool
    has_printed: bool


def read_puzzles(path: str, given: str, *, held_out: bool) -> list[Puzzle]:
    """Return half of a file's puzzles, as requests that tell as much as `given`, which is one of `GIVEN`.

    With letters only, a puzzle is left out unless its answer is two to four words with no quotation marks.
    """
    puzzles = []
    for line in lines_of(path, held_out):
        fields = json.loads(line)
        answer = tuple(fields["answer"])
        is_quoted = '"' in fields["shape"]
        if given != "letters only":
            clues = [{"letters": clue["letters"], "circles": clue["circles"]} for clue in fields["clues"]]
            lengths = fields["shape" if given == "the printed shape" else "lengths"]
            request = {"op": "jumble", "clues": clues, "lengths": lengths}
        elif not is_quoted and 2 <= len(answer) <= 4:
            request = {"op": "phrase", "letters": "".join(sorted("".join(answer)))}
        else:
            continue
        puzzles.append(Puzzle(request, answer, is_quoted, any(map(str.isalpha, fields["shape"]))))
    return puzzles
