"""This writes the file that a list is saved to, and recognises one. Its first line says how it is to be read.

    # Unjumble word list · format 1 · language fr · accents folded · phrases kept
    Word    Definition
    arc-en-ciel    "il suit la pluie"

It is UTF-8, with an entry a line. The headings and the second column, after a tab, are there if the list has
definitions. An earlier release wrote the same without the first line, and takes that line for a comment.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solver.errors import quoted
from solver.index.lexicon import Lexicon
from solver.lists.cells import cells_of
from solver.lists.layouts import FileLayout, is_phrase, is_shouted
from solver.lists.text import refusal
from solver.tiles.languages import LANGUAGES, NO_LANGUAGE
from solver.tiles.letters import is_word

FORMAT = 1
# The dot is not ASCII, so these bytes begin the file only for as long as it is UTF-8.
OPENING = "# Unjumble word list · "
_HEADINGS = "Word\tDefinition"
# An editor may have put lines above it, and a spreadsheet may have quoted it or changed the tabs.
_FIRST_LINE = re.compile(r'"?# Unjumble word list\W+format (\d{1,9})([^\r\n]*)')
_OPTIONS = re.compile(r"\W+language ([\w-]+)\W+accents (kept|folded)\W+phrases (kept|skipped)\W*")
_ANY_HEADINGS = re.compile(r'"?Word"?([\t;,|])"?Definition\W*')
# No entry is saved so: a word is in small letters, and a phrase has a space after its comma.
_OTHER_HEADINGS = re.compile(r'"?(?:Word|Definition)"?(?:$|[\t;|]|,(?! ))')
# How much of a file's start is searched for that first line, and for signs of a rearranged table.
_TOP_CHARACTERS = 2_000
_TOP_LINES = 10


class ReadOptions(NamedTuple):
    """The options that decide which words a file gives."""

    language: str | None
    keep_accents: bool
    keep_phrases: bool


def saved_text(lexicon: Lexicon) -> str:
    """Return the content of the file that a lexicon is saved to."""
    plain = lexicon.tiling.plain
    lines = []
    for length, shelf in lexicon.shelves.items():
        words = [lexicon.texts.get(word) or plain(word) for word in shelf.all_words()]
        if lexicon.definitions:
            # Quoted, as a spreadsheet takes a cell that begins with a quotation mark to be.
            texts = [text.replace('"', '""') for text in lexicon.definitions[length].split("\n")]
            words = [f'{word}\t"{text}"' for word, text in zip(words, texts, strict=True)]
        lines += words
    first = (
        f"{OPENING}format {FORMAT} · language {lexicon.language or NO_LANGUAGE}"
        f" · accents {'kept' if lexicon.keep_accents else 'folded'} · phrases {'kept' if lexicon.texts else 'skipped'}"
    )
    headings = [_HEADINGS] if lexicon.definitions else []
    return "".join(f"{line}\n" for line in [first, *headings, *sorted(lines)])


def take_options(text: str, name: str) -> tuple[ReadOptions | None, str]:
    """Return the options in a saved list's first line, and the text without that line.

    For any other file, return None and the whole text. Raise `InputError` if the line is damaged, or names a format or
    a language that this release lacks.
    """
    found = _FIRST_LINE.search(text, 0, _TOP_CHARACTERS)
    if not found:
        return None, text
    version, rest = found.groups()
    if int(version) != FORMAT:
        reason = f"is a saved list in format {version}, and this release reads format {FORMAT}. Update Unjumble"
        raise refusal(name, reason, "unknown_format")
    stated = _OPTIONS.fullmatch(rest)
    if not stated:
        reason = "is a saved list whose first line is damaged. Delete that line, and set the list's options yourself"
        raise refusal(name, reason, "damaged")
    language, accents, phrases = stated.groups()
    if language not in (*LANGUAGES, NO_LANGUAGE):
        raise refusal(name, f"is in the language {quoted(language)}, which this release lacks", "unknown_format")
    options = ReadOptions(None if language == NO_LANGUAGE else language, accents == "kept", phrases == "kept")
    return options, text[: found.start()] + text[found.end() :]


def overruled(saved: ReadOptions, requested: ReadOptions) -> tuple[ReadOptions, list[str]]:
    """Return the options to read a saved list with, and warnings where they differ from what was saved.

    An option that the user set holds over the file's own.
    """
    language = None if requested.language == NO_LANGUAGE else requested.language or saved.language
    warnings = []
    if language != saved.language:
        was, now = (f"in {LANGUAGES[code].name}" if code else "with no language" for code in (saved.language, language))
        warnings.append(f"This list was saved {was}, and is read {now} as you asked.")
    if requested.keep_accents and not saved.keep_accents:
        warnings.append("This list was saved with its accents folded, so keeping them cannot bring them back.")
    keep_accents = saved.keep_accents or requested.keep_accents
    keep_phrases = saved.keep_phrases or requested.keep_phrases
    return ReadOptions(language, keep_accents, keep_phrases), warnings


def is_earlier_save(sample: Sequence[str], keep_phrases: bool) -> bool:
    """Return whether these lines, of a file with a byte-order mark, are as an earlier release saved them."""
    is_defined = bool(sample) and sample[0] == _HEADINGS
    lines = list(sample[1:] if is_defined else sample)
    if lines != sorted(lines):
        return False
    if is_defined:
        return all(line.partition("\t")[2].startswith('"') for line in lines)

    def is_as_saved(line: str) -> bool:
        if is_word(line):
            return line == line.lower()
        return keep_phrases and is_phrase(line) and line == " ".join(line.split())

    # "CAT a pet" and "cat - a pet" could be phrases, but a list of nothing else has definitions.
    return all(map(is_as_saved, lines)) and not all(is_shouted(line) or " - " in line for line in lines)


def take_layout(lines: list[str]) -> FileLayout | None:
    """Return a saved list's layout, and remove its headings from `lines`. Return None if it has been rearranged."""
    headings = _ANY_HEADINGS.fullmatch(lines[0]) if lines else None
    top = lines[:_TOP_LINES]
    if not headings and (any(map(_OTHER_HEADINGS.match, top)) or sum("\t" in line for line in top) > len(top) / 2):
        return None
    delimiter = headings[1] if headings else "\t"
    if headings:
        del lines[0]
    return FileLayout(
        lambda line: [cells_of(line, delimiter)[0].strip()],
        definition=lambda line: " ".join(cells_of(line, delimiter)[1:]),
    )
