"""Read published Jumbles, for fitting and measuring the ranking. They are their publisher's, so none is kept here.

Each line of the file is JSON, with `clues` (`letters`, `circles`), `lengths`, `shape` and `answer`, a list of words.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple

GIVEN = ("the printed shape", "lengths only", "letters only")


class Puzzle(NamedTuple):
    request: dict[str, Any]
    answer: tuple[str, ...]
    is_quoted: bool
    has_printed: bool


def read_puzzles(path: str, given: str, *, held_out: bool) -> list[Puzzle]:
    """The odd lines, counting from 1, are held out for measuring. The even ones are for fitting and for study."""
    puzzles = []
    for line in Path(path).read_text("utf-8").splitlines()[0 if held_out else 1 :: 2]:
        fields = json.loads(line)
        answer, is_quoted = tuple(fields["answer"]), '"' in fields["shape"]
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
