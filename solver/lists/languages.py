"""Which language a list seems to be in, and what reading it as it was read does to its letters."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from solver.errors import counted, quoted
from solver.tiles.languages import LANGUAGES, Language
from solver.tiles.letters import LOOSE_ACCENTS
from solver.tiles.tiling import PLAIN, Tiling, tiling_of

_NOT_ASCII = re.compile(r"[^\W\x00-\x7f]")
_LEAST_TELLTALES = 3
_LEAST_SPELLINGS = 3
# Of a list's words, those that must have a language's own letters, or its spellings.
_LEAST_SHARE = 0.04
# Loanwords and names bring a few letters from elsewhere.
_MOST_STRANGE = 0.03
_SAMPLE = 2_000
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
        has_loose = not self._tiling.keep_accents and LOOSE_ACCENTS.search(as_written)
        for entry, (_, word) in zip(as_written.split("\n"), accented, strict=True) if lost or has_loose else ():
            if not lost.isdisjoint(entry) or (has_loose and LOOSE_ACCENTS.search(entry)):
                self.folded += 1
                self.example = self.example or _AS_WRITTEN.plain(f"{entry} is read as {word}")


def _has(words: Sequence[str], word: str) -> bool:
    place = bisect_left(words, word)
    return place < len(words) and words[place] == word


def _could_write(language: Language, words: Sequence[str], accents: Counter[str]) -> bool:
    strange = sum(count for letter, count in accents.items() if letter not in language.accents)
    return strange <= _MOST_STRANGE * max(accents.total(), len(words) / 10)


def _is_spelled_like(language: Language, sample: Sequence[str]) -> bool:
    """Several kinds of spelling are needed, as a study list may be all the words that have one."""
    found = [match[0] for word in sample if (match := re.search(language.spellings, word))]
    return len(set(found)) >= _LEAST_SPELLINGS and len(found) >= _LEAST_SHARE * len(sample)


def _has_own_letters(language: Language, words: Sequence[str], accents: Counter[str]) -> bool:
    """Twice at least, as one may be in a loanword such as piñata."""
    return sum(accents[letter] for letter in language.own_letters) >= max(2, _LEAST_SHARE * len(words))


def likely_language(words: Sequence[str], accents: Counter[str]) -> str | None:
    """The one language besides English that these sorted words speak for strongly. A wrong one is worse than none."""
    telltales = {code: sum(_has(words, word) for word in one.telltales.split()) for code, one in LANGUAGES.items()}
    most = max(telltales.values())
    if most >= _LEAST_TELLTALES:
        likely = [code for code, count in telltales.items() if count > most / 2]
    else:
        sample = [PLAIN.fold(word) for word in words[:: len(words) // _SAMPLE + 1]]
        likely = [
            code
            for code, one in LANGUAGES.items()
            if _has_own_letters(one, words, accents) or _is_spelled_like(one, sample)
        ]
    likely = [code for code in likely if code == "en" or _could_write(LANGUAGES[code], words, accents)]
    return likely[0] if len(likely) == 1 and likely != ["en"] else None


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
