"""Which language a list seems to be in, and what reading it as it was read does to its letters."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from solver.errors import counted, quoted
from solver.tiles.languages import LANGUAGES
from solver.tiles.tiling import Tiling, tiling_of

_NOT_ASCII = re.compile(r"[^\W\x00-\x7f]")
_LEAST_TELLTALES = 3
_LETTERS_NAMED = 8
_AS_WRITTEN = tiling_of(keep_accents=True)


class Losses:
    """Counts the entries that lose an accent, and the accented letters that a list is written with."""

    def __init__(self, tiling: Tiling) -> None:
        self._tiling = tiling
        self.accents: Counter[str] = Counter()
        self.folded = 0
        self.example = ""

    def note(self, entries: Sequence[str], words: Sequence[str]) -> None:
        """`words` are the entries, folded."""
        accented = [(entry, word) for entry, word in zip(entries, words, strict=True) if not entry.isascii()]
        if not accented:
            return
        as_written = _AS_WRITTEN.fold("\n".join(entry for entry, _ in accented))
        letters = Counter(_NOT_ASCII.findall(as_written))
        self.accents.update(letters)
        lost = {letter for letter in letters if self._tiling.fold(letter) != letter}
        for entry, (_, word) in zip(as_written.split("\n"), accented, strict=True) if lost else ():
            if not lost.isdisjoint(entry):
                self.folded += 1
                self.example = self.example or f"{entry} is read as {word}"


def _has(words: Sequence[str], word: str) -> bool:
    place = bisect_left(words, word)
    return place < len(words) and words[place] == word


def likely_language(words: Sequence[str], accents: Counter[str]) -> str | None:
    """By the common words among these sorted ones, and else by their accents. None if nothing speaks for any."""
    telltales = {code: sum(_has(words, word) for word in one.telltales.split()) for code, one in LANGUAGES.items()}
    if max(telltales.values()) >= _LEAST_TELLTALES:
        return max(telltales, key=telltales.__getitem__)
    # A letter that is a tile says more than one that is only written.
    written = {
        code: sum(count * (2 + (letter in one.tiles)) for letter, count in accents.items() if letter in one.accents)
        for code, one in LANGUAGES.items()
    }
    return max(written, key=written.__getitem__) if max(written.values()) > accents.total() else None


def notes_on(words: Sequence[str], losses: Losses, tiling: Tiling) -> list[str]:
    notes = []
    if losses.folded:
        notes.append(f"Accents were folded in {counted(losses.folded, 'word')}: {losses.example}.")
    valued = "".join(tile for tile_set in tiling.plain_sets.values() for tile in tile_set.values)
    kept = tiling.fold("".join(losses.accents))
    # With no language, every letter of a–z has a tile.
    plain = [letter for letter in "abcdefghijklmnopqrstuvwxyz" if letter not in valued]
    examples = {letter: next((word for word in words if letter in word), "") for letter in plain}
    unvalued = sorted({*kept, *(letter for letter in plain if examples[letter])} - set(valued) - {"\n"})
    if unvalued and (example := next((word for word in words if unvalued[0] in word), "")):
        letters = " ".join(unvalued[:_LETTERS_NAMED]) + " …" * (len(unvalued) > _LETTERS_NAMED)
        notes.append(
            f"These letters have no tile and score 0, as in {quoted(tiling.plain(tiling.code(example)))}: {letters}"
        )
    return notes
