"""The file that a list is saved to. Its first line says how it is read, so nothing is asked or worked out.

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
from solver.lists.layouts import Layout, is_phrase, is_shouted
from solver.lists.text import refusal
from solver.tiles.languages import LANGUAGES, NO_LANGUAGE
from solver.tiles.letters import is_word

FORMAT = 1
# The dot is not ASCII, so these bytes begin the file only for as long as it is UTF-8.
OPENING = "# Unjumble word list · "
_HEADINGS = "Word\tDefinition"
# An editor may have put lines above it, and a spreadsheet may have quoted it or changed the tabs.
_FIRST_LINE = re.compile(r'"?# Unjumble word list\W+format (\d{1,9})([^\r\n]*)')
_WAYS = re.compile(r"\W+language ([\w-]+)\W+accents (kept|folded)\W+phrases (kept|skipped)\W*")
_ANY_HEADINGS = re.compile(r'"?Word"?([\t;,|])"?Definition\W*')
# No entry is saved so: a word is in small letters, and a phrase has a space after its comma.
_OTHER_HEADINGS = re.compile(r'"?(?:Word|Definition)"?(?:$|[\t;|]|,(?! ))')
_TOP, _TOP_LINES = 2_000, 10


class Reading(NamedTuple):
    language: str | None
    keep_accents: bool
    keep_phrases: bool


def saved_text(lexicon: Lexicon) -> str:
    plain, lines = lexicon.tiling.plain, []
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
    return "".join(f"{line}\n" for line in [first, *[_HEADINGS] * bool(lexicon.definitions), *sorted(lines)])


def take_reading(text: str, name: str) -> tuple[Reading | None, str]:
    """How a saved list is read, if this is one, and the text without the line that says so."""
    found = _FIRST_LINE.search(text, 0, _TOP)
    if not found:
        return None, text
    if int(found[1]) != FORMAT:
        reason = f"is a saved list in format {found[1]}, and this release reads format {FORMAT}. Update Unjumble"
        raise refusal(name, reason, "unknown_format")
    ways = _WAYS.fullmatch(found[2])
    if not ways:
        reason = "is a saved list whose first line is damaged. Delete that line, and set the list's options yourself"
        raise refusal(name, reason, "damaged")
    if ways[1] not in (*LANGUAGES, NO_LANGUAGE):
        raise refusal(name, f"is in the language {quoted(ways[1])}, which this release lacks", "unknown_format")
    reading = Reading(None if ways[1] == NO_LANGUAGE else ways[1], ways[2] == "kept", ways[3] == "kept")
    return reading, text[: found.start()] + text[found.end() :]


def overruled(saved: Reading, asked: Reading) -> tuple[Reading, list[str]]:
    """An option that was set holds over the file's own. The warnings say where that makes it another list."""
    language = None if asked.language == NO_LANGUAGE else asked.language or saved.language
    warnings = []
    if language != saved.language:
        was, now = (f"in {LANGUAGES[code].name}" if code else "with no language" for code in (saved.language, language))
        warnings.append(f"This list was saved {was}, and is read {now} as you asked.")
    if asked.keep_accents and not saved.keep_accents:
        warnings.append("This list was saved with its accents folded, so keeping them cannot bring them back.")
    keep_accents, keep_phrases = saved.keep_accents or asked.keep_accents, saved.keep_phrases or asked.keep_phrases
    return Reading(language, keep_accents, keep_phrases), warnings


def is_earlier_save(sample: Sequence[str], keep_phrases: bool) -> bool:
    """Whether these lines, of a file with a byte-order mark, are just as an earlier release would have saved them."""
    is_defined = bool(sample) and sample[0] == _HEADINGS
    lines = list(sample[is_defined:])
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


def take_layout(lines: list[str]) -> Layout | None:
    """The layout of a saved list, unless its table has been rearranged. Its headings are taken from the lines."""
    headings = _ANY_HEADINGS.fullmatch(lines[0]) if lines else None
    top = lines[:_TOP_LINES]
    if not headings and (any(map(_OTHER_HEADINGS.match, top)) or sum("\t" in line for line in top) > len(top) / 2):
        return None
    delimiter = headings[1] if headings else "\t"
    if headings:
        del lines[0]
    return Layout(
        lambda line: [cells_of(line, delimiter)[0].strip()],
        definition=lambda line: " ".join(cells_of(line, delimiter)[1:]),
    )
