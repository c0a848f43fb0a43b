"""These functions guess a word list's language, and report what folding did to its accented letters.

The evidence for each language is in solver/tiles/languages.py: its *telltales*, which are common words, its own
letters, and its typical spellings.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase

from solver.errors import counted, quoted
from solver.tiles.languages import LANGUAGES, Language
from solver.tiles.letters import LOOSE_ACCENTS
from solver.tiles.tiling import PLAIN, Tiling, tiling_of

_NOT_ASCII = re.compile(r"[^\W\x00-\x7f]")
_MIN_TELLTALES = 3
_MIN_SPELLINGS = 3
# Of a list's words, those that must have a language's own letters, or its spellings.
_MIN_SHARE = 0.04
# Loanwords and names bring a few letters from elsewhere.
_MAX_STRANGE_SHARE = 0.03
# A list with few accents is judged as if one in this many of its words had one, so that a stray one does not decide.
_WORDS_PER_ACCENT = 10
_WORDS_SAMPLED = 2_000
_LETTERS_NAMED = 8
_AS_WRITTEN = tiling_of(keep_accents=True)


class AccentLosses:
    """Counts the entries that lose an accent, and the accented letters that a list is written with."""

    def __init__(self, tiling: Tiling) -> None:
        self._tiling = tiling
        self.accents: Counter[str] = Counter()
        """How often each letter outside ASCII is written."""
        self.folded = 0
        """How many entries lost an accent."""
        self.example = ""

    def note(self, entries: Sequence[str], words: Sequence[str]) -> None:
        """Count some more entries. `words` are the same entries, folded."""
        accented = [(entry, word) for entry, word in zip(entries, words, strict=True) if not entry.isascii()]
        if not accented:
            return
        as_written = _AS_WRITTEN.fold("\n".join(entry for entry, _ in accented))
        letters = Counter(_NOT_ASCII.findall(as_written))
        self.accents.update(letters)
        lost = {letter for letter in letters if self._tiling.fold(letter) != letter}
        has_loose = not self._tiling.keep_accents and LOOSE_ACCENTS.search(as_written)
        if not (lost or has_loose):
            return
        for entry, (_, word) in zip(as_written.split("\n"), accented, strict=True):
            if not lost.isdisjoint(entry) or (has_loose and LOOSE_ACCENTS.search(entry)):
                self.folded += 1
                self.example = self.example or _AS_WRITTEN.plain(f"{entry} is read as {word}")


def _has(words: Sequence[str], word: str) -> bool:
    """Return whether sorted words include this one."""
    place = bisect_left(words, word)
    return place < len(words) and words[place] == word


def _could_write(language: Language, words: Sequence[str], accents: Counter[str]) -> bool:
    """Return whether nearly all of a list's accented letters are ones that the language writes."""
    strange = sum(count for letter, count in accents.items() if letter not in language.accents)
    return strange <= _MAX_STRANGE_SHARE * max(accents.total(), len(words) / _WORDS_PER_ACCENT)


def _is_spelled_like(language: Language, sample: Sequence[str]) -> bool:
    """Return whether enough words have the language's typical spellings.

    Several kinds of spelling are needed, as a study list may be all the words that have one.
    """
    found = [match[0] for word in sample if (match := re.search(language.spellings, word))]
    return len(set(found)) >= _MIN_SPELLINGS and len(found) >= _MIN_SHARE * len(sample)


def _has_own_letters(language: Language, words: Sequence[str], accents: Counter[str]) -> bool:
    """Return whether a list often has letters that only this language writes.

    It must have them twice at least, as one may be in a loanword such as piñata.
    """
    return sum(accents[letter] for letter in language.own_letters) >= max(2, _MIN_SHARE * len(words))


def _has_all_tiles(code: str, words: Sequence[str], accents: Counter[str]) -> bool:
    """Return whether a list often has each of a language's accented tiles, of which there must be several.

    That tells Swedish by å, ä and ö together, though other languages write each of them.
    """
    tiles = [tile for tile in tiling_of(code).extra_tiles if not tile.isascii()]
    return len(tiles) > 1 and all(accents[tile] >= max(1, _MIN_SHARE / len(tiles) * len(words)) for tile in tiles)


def likely_language(words: Sequence[str], accents: Counter[str]) -> str | None:
    """Return the code of the language that sorted words are plainly in, or None if it is English or in doubt.

    A wrong language is worse than none.
    """
    telltales = {
        code: sum(_has(words, word) for word in language.telltales.split()) for code, language in LANGUAGES.items()
    }
    best_count = max(telltales.values())
    if best_count >= _MIN_TELLTALES:
        likely = [code for code, count in telltales.items() if count > best_count / 2]
    else:
        sample = [PLAIN.fold(word) for word in words[:: len(words) // _WORDS_SAMPLED + 1]]
        likely = [
            code
            for code, language in LANGUAGES.items()
            if _has_own_letters(language, words, accents) or _is_spelled_like(language, sample)
        ] or [code for code in LANGUAGES if _has_all_tiles(code, words, accents)]
    likely = [code for code in likely if code == "en" or _could_write(LANGUAGES[code], words, accents)]
    return likely[0] if len(likely) == 1 and likely != ["en"] else None


def _letters_without_tiles(words: Sequence[str], accents: Counter[str], tiling: Tiling) -> list[str]:
    """Return, in order, the letters of a list's folded words for which no game in its language has a tile."""
    valued = "".join(tile for tile_set in tiling.plain_sets.values() for tile in tile_set.values)
    used = set(tiling.fold("".join(accents)))
    # With no language, every letter of a–z has a tile, and the words need no search.
    used.update(letter for letter in ascii_lowercase if letter not in valued and any(letter in word for word in words))
    return sorted(used - set(valued) - {"\n"})


def notes_on(words: Sequence[str], losses: AccentLosses, tiling: Tiling) -> list[str]:
    """Return sentences that tell of any accents that were folded, and of any letters that have no tile."""
    notes = []
    if losses.folded:
        notes.append(f"Accents were folded in {counted(losses.folded, 'word')}: {losses.example}.")
    unvalued = _letters_without_tiles(words, losses.accents, tiling)
    if unvalued and (example := next((word for word in words if unvalued[0] in word), "")):
        letters = " ".join(unvalued[:_LETTERS_NAMED])
        if len(unvalued) > _LETTERS_NAMED:
            letters += " …"
        shown = quoted(tiling.plain(tiling.code(example)))
        notes.append(f"These letters have no tile and score 0, as in {shown}: {letters}")
    return notes
