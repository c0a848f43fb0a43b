"""This gathers the *entries* of a word list's file, which are its words and phrases as they are written there.

It folds each one, keeps any definition beside it, and counts the lines that hold no word.
"""

from collections.abc import Sequence

from solver.errors import quoted
from solver.lists.languages import AccentLosses
from solver.lists.layouts import WIDEST, FileLayout, is_phrase, run_together
from solver.tiles.letters import MAX_WORD, is_word
from solver.tiles.tiling import Tiling

MAX_DEFINITION = 1_000
_EXAMPLES_SHOWN = 3
# Folding can double a word's length, as when ß becomes ss, so only a line this short is sure to fit.
_SURELY_SHORT = MAX_WORD // 2
# Folding also drops loose accents and so shortens an entry, but one longer than this is not worth trying.
_LONGEST_ENTRY = 4 * MAX_WORD


class Entries:
    """What has been read from a file so far. Its words are in the file's order, with any repeats."""

    def __init__(self, layout: FileLayout, tiling: Tiling, keep_phrases: bool) -> None:
        self._layout = layout
        self._tiling = tiling
        self.keep_phrases = keep_phrases
        self.words: list[str] = []
        self.phrases: list[tuple[str, str]] = []
        """Each phrase's letters, and how it is written."""
        self.definitions: dict[str, str] = {}
        self.losses = AccentLosses(tiling)
        self.skipped = 0
        self.has_phrases = False
        """Whether any entry was a phrase, kept or not."""
        self.examples: list[str] = []
        """The first few lines that were skipped, quoted for a message."""

    def skip(self, line: str) -> None:
        """Count a line that holds no word, and keep it if it is among the first."""
        self.skipped += 1
        if len(self.examples) < _EXAMPLES_SHOWN:
            self.examples.append(quoted(line[:WIDEST].strip()))

    def add(self, lines: Sequence[str]) -> None:
        """Read some more lines of the file."""
        # Most lists are nothing but words, and many lines of those can be taken at once.
        if not self._layout.has_remarks and "".join(lines).isalpha() and max(map(len, lines)) <= _SURELY_SHORT:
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
        """Keep the words and phrases of one line, and return each as (what was written, its folded letters)."""
        layout = self._layout
        read = []
        is_bare = line.isalpha() and not layout.has_remarks
        entries = [line] if is_bare else layout.entries(line.strip(" "))
        for entry in entries:
            word = self._tiling.fold(entry) if len(entry) <= _LONGEST_ENTRY else ""
            if len(word) <= MAX_WORD and is_word(word):
                self.words.append(word)
            elif not (word := self._take_phrase(entry, word)):
                self.skip(entry if len(entries) > 1 else line)
                continue
            read.append((entry, word))
            if layout.definition and not is_bare:
                self._define(word, layout.definition(line.strip(" ")))
        return read

    def _take_phrase(self, entry: str, folded: str) -> str:
        """Keep an entry if it is a phrase and those are wanted. Return its letters if it was kept, and else ""."""
        if not is_phrase(folded) or len(letters := run_together(folded)) > MAX_WORD:
            return ""
        self.has_phrases = True
        if not self.keep_phrases:
            return ""
        self.phrases.append((letters, " ".join(entry.split())))
        return letters

    def _define(self, word: str, text: str) -> None:
        """Add a definition to any that a word has already, unless it repeats one."""
        before = self.definitions.get(word, "")
        if (text := " ".join(text.split())) and text not in before:
            self.definitions[word] = (f"{before}; {text}" if before else text)[:MAX_DEFINITION].rstrip()
