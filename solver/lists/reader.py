"""This reads a word list in whatever form a person has saved it. The terminal, the build and the page all use it.

The bytes are decoded (text.py), a sample of the lines shows where the words are (layouts.py), and the words are then
gathered (entries.py). A list that Unjumble saved says itself how it is read (saved.py), and so does an asset
(asset.py).
"""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY
from itertools import islice
from operator import methodcaller
from pathlib import Path
from types import MappingProxyType
from typing import Annotated

from solver.errors import counted
from solver.index.lexicon import Lexicon, distinct
from solver.lists import saved
from solver.lists.asset import decode_words, is_asset
from solver.lists.cells import join_cells
from solver.lists.entries import Entries
from solver.lists.languages import likely_language, notes_on
from solver.lists.layouts import WIDEST, FileLayout, detect_layout, is_phrase
from solver.lists.text import CHOOSE_TEXT, read_text, refusal
from solver.options import Switch, Text
from solver.record import Record
from solver.tiles.languages import LanguageCode
from solver.tiles.letters import MAX_WORD, is_word
from solver.tiles.tiling import Tiling, tiling_of

MAX_BYTES = 64 * 2**20
MAX_WORDS = 4_000_000
DEFAULT_ENCODING = "utf-8"

# A first line that says how many words follow, perhaps with separators between its thousands.
_COUNT_LINE = re.compile(r"""["']?(?!0\d)(\d{1,9}|\d{1,3}(?:[,. ]\d{3}){1,2})["']?[\s,;]*""")
_BLANK_OR_COMMENT = re.compile(r"""#|//|--|[;%]+(?:\s|$)|[\s,;|"\[\]{}\x1a]*$""")
_WORD_LINE = re.compile(r"[^\W\d][^\r\n]*")
_LINES_SAMPLED = 200
_LINES_AT_ONCE = 20_000


class WordList(Record):
    """A word list as it was read from a file, with a report on the reading. Call `lexicon` to search it."""

    words: list[str]
    """The words, folded, distinct and sorted."""
    keep_accents: bool
    repeats: int
    """How many entries were the same as another, once folded."""
    skipped: int
    """How many lines held no word."""
    warnings: list[str]
    _: KW_ONLY
    encoding: str = DEFAULT_ENCODING
    """This and the next two are how it was really read, as a file may say that itself."""
    language: str | None = None
    keep_phrases: bool = False
    definitions: Mapping[str, str] = MappingProxyType({})
    texts: Mapping[str, str] = MappingProxyType({})
    """How each phrase is written, by its letters."""
    notes: tuple[str, ...] = ()
    """What became of its letters: accents that were folded, and letters that have no tile."""
    likely_language: str | None = None
    """The language that it seems to be in, if none was given and that is not English."""
    has_phrases: bool = False
    """Whether it has phrases, so that `keep_phrases` makes a difference."""
    has_folded_accents: bool = False
    """Whether any accent was folded, so that `keep_accents` would make a difference."""

    @property
    def summary(self) -> str:
        """A sentence that counts the words read, the repeats and the lines skipped."""
        return (
            f"{counted(len(self.words), 'word')} read, "
            f"{counted(self.repeats, 'repeat')} merged, {counted(self.skipped, 'line')} skipped."
        )

    def lexicon(self) -> Lexicon:
        """Return a new index of the words, with their definitions."""
        return Lexicon(self.words, self.keep_accents, self.language, definitions=self.definitions, texts=self.texts)


def check_size(size: int, name: str) -> None:
    """Raise `InputError` if a file of this many bytes is too large. `name` is what the message calls it."""
    if size > MAX_BYTES:
        raise refusal(name, f"is too large. The limit is {MAX_BYTES >> 20} MB, so choose a shorter list", "over_limit")


def _check_count(words: int, name: str) -> None:
    """Raise `InputError` if a list has too many words."""
    if words > MAX_WORDS:
        raise refusal(
            name, f"has too many words. The limit is {MAX_WORDS:,} (4 million), so choose a shorter list", "over_limit"
        )


def _lines(text: str, name: str) -> list[str]:
    """Return a file's lines, without blank ones and comments. Raise `InputError` if there are far too many."""
    if len(text) > MAX_WORDS and max(text.count("\n"), text.count("\r")) >= MAX_WORDS:
        # Counted without being split, which could take gigabytes.
        _check_count(sum(1 for _ in islice(_WORD_LINE.finditer(text), MAX_WORDS + 1)), name)
    # Tabs stay, as they may be empty cells.
    return [
        line for line in join_cells(text).splitlines() if line.isalpha() or not _BLANK_OR_COMMENT.match(line.lstrip())
    ]


def _take_count(lines: list[str]) -> int | None:
    """Remove a first line that says how many words follow and return its number, or None if there is no such line."""
    count = _COUNT_LINE.fullmatch(lines[0].strip()) if lines else None
    if not count:
        return None
    del lines[0]
    return int(re.sub(r"\D", "", count[1]))


def _sample(lines: list[str]) -> list[str]:
    """Return the lines from which the layout is worked out: the first ones, some from throughout, and the last."""
    step = max(1, len(lines) // _LINES_SAMPLED)
    first = lines[:_LINES_SAMPLED]
    throughout = lines[_LINES_SAMPLED:-1:step]
    last = lines[max(_LINES_SAMPLED, len(lines) - 1) :]
    return [line.strip(" ")[:WIDEST] for line in first + throughout + last]


def _gather(
    entries: Entries, lines: list[str], layout: FileLayout, name: str, progress: Callable[[float], object]
) -> None:
    """Add every line to `entries`, emptying `lines` on the way. Raise `InputError` if there are too many words."""
    if layout.is_side_by_side:
        _check_count(max(sum(map(methodcaller("count", mark), lines)) for mark in " \t;,|"), name)
    for line in lines[: layout.titles]:
        entries.skip(line)
    footers = [lines.pop() for _ in range(layout.footers)]
    for start in range(layout.titles, len(lines), _LINES_AT_ONCE):
        chunk = lines[start : start + _LINES_AT_ONCE]
        entries.add(chunk)
        # Or a long list would be in memory twice, as lines and as words.
        lines[start : start + _LINES_AT_ONCE] = [""] * len(chunk)
        _check_count(len(entries.words) + len(entries.phrases), name)
        progress(min(1, (start + _LINES_AT_ONCE) / len(lines)))
    for line in footers:
        entries.skip(line)


def _word_list(entries: Entries, tiling: Tiling, warnings: list[str], encoding: str, guess_language: bool) -> WordList:
    """Return the finished list. With `guess_language`, it names the language that it seems to be in."""
    words = entries.words
    texts = {}
    if entries.phrases:
        # A phrase whose letters are a word too is just that word.
        plain = set(words)
        texts = {letters: text for letters, text in reversed(entries.phrases) if letters not in plain}
        words += [letters for letters, _ in entries.phrases]
    kept = distinct(words)
    if entries.skipped:
        more = ", …" if entries.skipped > len(entries.examples) else "."
        reason = f"a title, or not one word of up to {MAX_WORD} letters"
        warnings.append(f"{counted(entries.skipped, 'line')} skipped ({reason}): {', '.join(entries.examples)}{more}")
    return WordList(
        words=kept,
        keep_accents=tiling.keep_accents,
        repeats=len(words) - len(kept),
        skipped=entries.skipped,
        warnings=warnings,
        encoding=encoding,
        language=tiling.language,
        keep_phrases=entries.keep_phrases,
        definitions=entries.definitions,
        texts=texts,
        notes=tuple(notes_on(kept, entries.losses, tiling)),
        likely_language=likely_language(kept, entries.losses.accents) if guess_language else None,
        has_phrases=entries.has_phrases,
        has_folded_accents=bool(entries.losses.folded),
    )


def read_word_list(
    content: bytes,
    name: str = "The word list",
    *,
    encoding: str = DEFAULT_ENCODING,
    keep_accents: bool = False,
    language: str | None = None,
    keep_phrases: bool = False,
    encoding_option: str = "--encoding",
    progress: Callable[[float], object] = lambda _share: None,
) -> WordList:
    """Return the word list in a file's content.

    `name` is what messages call the file, and `encoding_option` is what they call the place where an encoding is named.
    `progress` is called now and then with the share that is done.

    Raise `InputError` if the content is too large, is not text in that encoding or holds no words.
    """
    check_size(len(content), name)
    tiling = tiling_of(language, keep_accents)
    if is_asset(content):
        content = saved.saved_text(decode_words(content)).encode()
    # These say what they are, and an encoding that was named for the list's first file would spoil its saved one.
    if content.startswith((BOM_UTF8, saved.OPENING.encode())):
        encoding = DEFAULT_ENCODING
    saved_options, text = saved.take_options(read_text(content, name, encoding, encoding_option), name)
    warnings: list[str] = []
    if saved_options:
        options, warnings = saved.overruled(saved_options, saved.ReadOptions(language, keep_accents, keep_phrases))
        tiling = tiling_of(options.language, options.keep_accents)
        keep_phrases = options.keep_phrases
    lines = _lines(text, name)
    # Or a long list would be in memory as text too.
    del text
    promised = _take_count(lines)
    sample = _sample(lines)
    is_marked = content.startswith(BOM_UTF8) and b"\r" not in content
    is_saved = saved_options or (is_marked and saved.is_earlier_save(sample, keep_phrases))
    layout = saved.take_layout(lines) if is_saved else None
    if layout is None:
        layout = detect_layout(sample, promised is not None, keep_phrases)
    entries = Entries(layout, tiling, keep_phrases)
    _gather(entries, lines, layout, name, progress)
    # Unless phrases are wanted, one may have been read as several words, or as a word and its definition.
    entries.has_phrases |= any(is_phrase(line) and not is_word(line) for line in map(tiling.fold, sample))

    read = len(entries.words) + len(entries.phrases)
    if not read:
        opening = f" It begins {entries.examples[0]}." if entries.examples else ""
        raise refusal(name, f"holds no words.{opening} {CHOOSE_TEXT}", "no_words")
    if layout.warning:
        warnings.append(layout.warning)
    # A saved list's language has been settled, even if it is none.
    listed = _word_list(entries, tiling, warnings, encoding, guess_language=not (saved_options or tiling.language))
    fair_counts = (read, read + listed.skipped, len(listed.words))
    if promised is not None and promised not in fair_counts and not layout.is_count_rough:
        listed.warnings.append(f"The first line promises {counted(promised, 'word')}, and {read:,} follow.")
    return listed


def load_word_list(
    path: Path | str,
    *,
    encoding: Annotated[str, Text("the word list's encoding")] = DEFAULT_ENCODING,
    keep_accents: Annotated[bool, Switch("take é and e as different letters")] = False,
    language: LanguageCode = None,
    keep_phrases: Annotated[bool, Switch("keep phrases and hyphenated entries, as crossword lists have")] = False,
) -> WordList:
    """Return the word list in a file. Raise `InputError` if it cannot be opened, or as `read_word_list` does."""
    try:
        with open(path, "rb") as file:
            # One byte past the limit is enough to refuse it, even from a pipe.
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise refusal(
            str(path), f"cannot be read: {(error.strerror or 'unknown error').lower()}", "file_error"
        ) from None
    return read_word_list(
        content, str(path), encoding=encoding, keep_accents=keep_accents, language=language, keep_phrases=keep_phrases
    )
