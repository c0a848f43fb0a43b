"""Gather a file's entries: its words, folded, with what it says of them, and the lines that hold none."""

from collections.abc import Sequence

from solver.errors import quoted
from solver.lists.languages import Losses
from solver.lists.layouts import WIDEST, Layout, is_phrase, run_together
from solver.tiles.letters import MAX_WORD, is_word
from solver.tiles.tiling import Tiling

MAX_DEFINITION = 1_000
_EXAMPLES = 3


class Entries:
    def __init__(self, layout: Layout, tiling: Tiling, keep_phrases: bool) -> None:
        self._layout, self._tiling, self.keep_phrases = layout, tiling, keep_phrases
        self.words: list[str] = []
        self.phrases: list[tuple[str, str]] = []
        """Each one's letters, and how it is written."""
        self.definitions: dict[str, str] = {}
        self.losses = Losses(tiling)
        self.skipped = 0
        self.examples: list[str] = []

    def skip(self, line: str) -> None:
        self.skipped += 1
        if len(self.examples) < _EXAMPLES:
            self.examples.append(quoted(line[:WIDEST].strip()))

    def add(self, lines: Sequence[str]) -> None:
        # Most lists are nothing but words, and many lines of those can be taken at once.
        if not self._layout.has_remarks and "".join(lines).isalpha() and max(map(len, lines)) <= MAX_WORD // 2:
            text = "\n".join(lines)
            words = self._tiling.fold(text).split("\n")
            if not text.isascii():
                self.losses.note(lines, words)
            self.words += words
            return
        entries: list[str] = []
        folded: list[str] = []
        for line in lines:
            for entry, word in self._read(line if self._layout.is_side_by_side else line[:WIDEST]):
                entries.append(entry)
                folded.append(word)
        self.losses.note(entries, folded)

    def _read(self, line: str) -> list[tuple[str, str]]:
        layout, read = self._layout, []
        is_bare = line.isalpha() and not layout.has_remarks
        entries = [line] if is_bare else layout.entries(line.strip(" "))
        for entry in entries:
            word = self._tiling.fold(entry) if len(entry) <= 4 * MAX_WORD else ""
            if len(word) <= MAX_WORD and is_word(word):
                self.words.append(word)
            elif is_phrase(word) and self.keep_phrases and len(word := run_together(word)) <= MAX_WORD:
                self.phrases.append((word, " ".join(entry.split())))
            else:
                self.skip(entry if len(entries) > 1 else line)
                continue
            read.append((entry, word))
            if layout.definition and not is_bare:
                self._define(word, layout.definition(line.strip(" ")))
        return read

    def _define(self, word: str, text: str) -> None:
        before = self.definitions.get(word, "")
        if (text := " ".join(text.split())) and text not in before:
            self.definitions[word] = (f"{before}; {text}" if before else text)[:MAX_DEFINITION].rstrip()
