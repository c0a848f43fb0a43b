"""The table of features, from which come the JSON operations, the commands, the page's archives and `solver`'s names.

A feature is one JSON operation, with the command that asks it. Its code is in a folder of its own, in which

    operation.py  defines OPERATION, a `solver.interface.Operation`
    terminal.py   defines COMMAND, a `solver.interface.terminal.Command`

The table holds only names, so that no feature is imported before it is used.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Feature(NamedTuple):
    """One line of the table."""

    op: str
    """What a JSON request calls it."""
    folder: str
    command: str | None
    """What the command line calls it, or None if it has no command."""
    exports: Mapping[str, str] = {}
    """For modules of the folder, the names that `solver` exports from each, with spaces between."""
    prefix: str = ""
    """What the names of its two files begin with, in a folder that several features share."""
    on_board: bool = False
    """Whether it is about a whole board. The help lists those commands last."""

    @property
    def operation_module(self) -> str:
        """The name of the module that defines its `OPERATION`."""
        return f"solver.{self.folder}.{self.prefix}operation"

    @property
    def terminal_module(self) -> str:
        """The name of the module that defines its `COMMAND`."""
        return f"solver.{self.folder}.{self.prefix}terminal"


FEATURES = (
    Feature("find", "words", "find", {"finder": "find", "found": "Column Found Play", "guesses": "Guess"}, "find_"),
    Feature("export", "words", None, prefix="export_"),
    Feature("phrase", "phrases", "phrase", {"anagrams": "Phrases find_phrases", "answers": "Answer"}),
    Feature(
        "jumble", "jumble", "jumble", {"puzzle": "Jumble solve_jumble", "clues": "Clue", "permute": "permutations_in"}
    ),
    Feature("word", "words", "word", {"card": "Card look_up"}, prefix="word_"),
    Feature("moves", "moves", "moves", {"listing": "Moves find_moves"}, on_board=True),
    Feature("simulate", "simulation", "simulate", {"simulating": "Simulation simulate"}, on_board=True),
    Feature("endgame", "endgame", "endgame", {"solving": "Endgame solve_endgame"}, on_board=True),
    Feature("game", "review", "review", {"game": "review_game"}, on_board=True),
    Feature("paste", "notation", None, on_board=True),
    Feature("read", "screenshot", "read", {"reader": "Reading read_screenshot"}, on_board=True),
    Feature("wordle", "wordle", "wordle", {"advice": "Wordle solve_wordle"}),
    Feature("crossword", "crossword", "crossword", {"answers": "Crossword solve_crossword"}),
    Feature("bee", "bee", "bee", {"hive": "Bee solve_bee"}),
    Feature("boxed", "boxed", "boxed", {"solving": "Boxed solve_boxed"}),
    Feature("trace", "trace", "trace", {"tracing": "Traced trace_words"}),
    Feature("hint", "hints", "hint", {"steps": "Hint hints_for"}),
    Feature("quiz", "study", "quiz", {"questions": "Question Quiz quiz"}, prefix="quiz_"),
    Feature("sheet", "study", "sheet", {"sheets": "StudySheet study_sheet"}, prefix="sheet_"),
    Feature("info", "api", None, prefix="info_"),
)

OPERATIONS = {feature.op: feature for feature in FEATURES}
COMMANDS = {feature.command: feature for feature in sorted(FEATURES, key=lambda f: f.on_board) if feature.command}

# The page needs `find` and `info` for its first result.
_EARLY_FOLDERS = {OPERATIONS["find"].folder, OPERATIONS["info"].folder}
# These are no feature's own, and neither `find` nor `info` imports them.
_SHARED_LATE_FOLDERS = {"board", "puns"}
LATE_FOLDERS = sorted({feature.folder for feature in FEATURES} - _EARLY_FOLDERS | _SHARED_LATE_FOLDERS)
"""The folders that the page fetches only when they are first imported, each as an archive of its own."""
