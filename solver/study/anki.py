"""This writes a quiz's questions as a CSV file that Anki imports with no setting to choose."""

import csv
import io
from collections.abc import Sequence

from solver.study.questions import Question
from solver.tiles.tiling import Tiling

# Anki reads these lines as the file's settings, from version 2.1.54.
_HEADERS = "#separator:comma\r\n#html:false\r\n#columns:Front,Back\r\n"


def _note(question: Question, tiling: Tiling) -> tuple[str, str]:
    """Return the front and the back of a question's note. Words are in capitals, between any hooks."""
    no_hooks = [""] * len(question.answers)
    hooked = zip(question.front_hooks or no_hooks, question.answers, question.back_hooks or no_hooks, strict=True)
    words = ", ".join("·".join(filter(None, [front, tiling.capitalised(word), back])) for front, word, back in hooked)
    # Anki knows a note by its front. With no count of answers there, a deck for another usage updates the same notes.
    letters = tiling.capitalised(question.letters)
    if question.valid is None:
        return letters, words
    return f"{letters}: is it a word?", f"Yes: {words}" if question.valid else "No"


def as_anki_csv(questions: Sequence[Question], tiling: Tiling) -> str:
    """Return the file's text. Every cell begins with a letter or a bracket, so a spreadsheet has no formula to run."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows(_note(question, tiling) for question in questions)
    return _HEADERS + sheet.getvalue()
