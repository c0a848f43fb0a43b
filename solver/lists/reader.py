"""Read a word list as people save them. The terminal, the build and the page all use this."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from operator import methodcaller
from pathlib import Path
from typing import Annotated, NamedTuple

from solver.errors import counted, quoted
from solver.index.lexicon import distinct
from solver.lists.layouts import Layout, detect_layout
from solver.lists.text import CHOOSE_TEXT, read_text, refusal
from solver.options import Switch, Text
from solver.tiles.letters import MAX_WORD, fold, is_word

MAX_BYTES = 64 * 2**20
MAX_WORDS = 4_000_000
DEFAULT_ENCODING = "utf-8"

_COUNT = re.compile(r"""["']?(\d{1,9}|\d{1,3}(?:[,. ]\d{3}){1,2})["']?[\s,;]*""")
_NOTHING = re.compile(r"""#|//|--|[;%]+(?:\s|$)|[\s,;|"\[\]{}\x1a]*$""")
_WORD_LINE = re.compile(r"[^\W\d][^\r\n]*")
_SAMPLE, _SAMPLED_WIDTH, _CHUNK, _EXAMPLES = 200, 2_000, 20_000, 3


class WordList(NamedTuple):
    words: list[str]
    """Folded, distinct and sorted."""
    keep_accents: bool
    repeats: int
    skipped: int
    warnings: list[str]

    @property
    def summary(self) -> str:
        return (
            f"{counted(len(self.words), 'word')} read, {counted(self.repeats, 'repeat')} merged, "
            f"{counted(self.skipped, 'line')} skipped."
        )


def check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise refusal(name, f"is too large. The limit is {MAX_BYTES >> 20} MB, so choose a shorter list", "over_limit")


def _check_count(words: int, name: str) -> None:
    if words > MAX_WORDS:
        raise refusal(
            name, f"has too many words. The limit is {MAX_WORDS:,} (4 million), so choose a shorter list", "over_limit"
        )


def _lines(text: str, name: str) -> list[str]:
    if len(text) > MAX_WORDS and max(text.count("\n"), text.count("\r")) >= MAX_WORDS:
        # Counted without being split, which could take gigabytes.
        _check_count(sum(1 for _ in islice(_WORD_LINE.finditer(text), MAX_WORDS + 1)), name)
    # Tabs stay, as they may be empty cells.
    return [line for line in text.splitlines() if line.isalpha() or not _NOTHING.match(line.lstrip())]


def _is_plain(lines: list[str]) -> bool:
    # As bytes, in which only a–z are lower-case letters.
    text = "".join(lines).encode("ascii", "replace")
    return text.isalpha() and text.islower() and max(map(len, lines)) <= MAX_WORD


def _entries(chunk: list[str], layout: Layout, keep_accents: bool, skip: Callable[[str], None]) -> Iterator[str]:
    for line in chunk:
        entries = [line] if line.isalpha() and not layout.has_remarks else layout.entries(line.strip(" "))
        for entry in entries:
            word = fold(entry, keep_accents) if len(entry) <= 4 * MAX_WORD else ""
            if len(word) <= MAX_WORD and is_word(word):
                yield word
            else:
                skip(entry if len(entries) > 1 else line)


def read_word_list(
    content: bytes,
    name: str = "The word list",
    *,
    encoding: str = DEFAULT_ENCODING,
    keep_accents: bool = False,
    encoding_option: str = "--encoding",
    progress: Callable[[float], object] = lambda _share: None,
) -> WordList:
    """The words in a file's content. `name` and `encoding_option` are what messages call those."""
    check_size(len(content), name)
    lines = _lines(read_text(content, name, encoding, encoding_option), name)
    count = _COUNT.fullmatch(lines[0].strip()) if lines else None
    if count:
        del lines[0]
    step = max(1, len(lines) // _SAMPLE)
    sample = [
        line.strip(" ") for line in lines[:_SAMPLE] + lines[_SAMPLE:-1:step] + lines[max(_SAMPLE, len(lines) - 1) :]
    ]
    layout = detect_layout([line[:_SAMPLED_WIDTH] for line in sample], bool(count))
    if layout.is_side_by_side:
        _check_count(max(sum(map(methodcaller("count", mark), lines)) for mark in " \t;,|"), name)

    skipped = 0
    examples: list[str] = []

    def skip(line: str) -> None:
        nonlocal skipped
        skipped += 1
        if len(examples) < _EXAMPLES:
            examples.append(quoted(line.strip()))

    for line in lines[: layout.titles]:
        skip(line)
    footers = [lines.pop() for _ in range(layout.footers)]
    words: list[str] = []
    for start in range(layout.titles, len(lines), _CHUNK):
        chunk = lines[start : start + _CHUNK]
        # Most lists are nothing but words, and a whole chunk of those can be taken at once.
        if not layout.has_remarks and _is_plain(chunk):
            words += chunk
        else:
            words += _entries(chunk, layout, keep_accents, skip)
        _check_count(len(words), name)
        progress(min(1, (start + _CHUNK) / len(lines)))
    for line in footers:
        skip(line)

    if not words:
        opening = f" It begins {examples[0]}." if examples else ""
        raise refusal(name, f"holds no words.{opening} {CHOOSE_TEXT}", "no_words")
    warnings = [layout.warning] if layout.warning else []
    if skipped:
        more = ", …" if skipped > len(examples) else "."
        reason = f"a title, or not one word of up to {MAX_WORD} letters"
        warnings.append(f"{counted(skipped, 'line')} skipped ({reason}): {', '.join(examples)}{more}")
    kept = distinct(words)
    promised = int(re.sub(r"\D", "", count[1])) if count else len(words)
    if promised not in (len(words), len(words) + skipped, len(kept)):
        warnings.append(f"The first line promises {counted(promised, 'word')}, and {len(words):,} follow.")
    return WordList(kept, keep_accents, len(words) - len(kept), skipped, warnings)


def load_word_list(
    path: Path | str,
    *,
    encoding: Annotated[str, Text("the word list's encoding")] = DEFAULT_ENCODING,
    keep_accents: Annotated[bool, Switch("take é and e as different letters")] = False,
) -> WordList:
    try:
        with open(path, "rb") as file:
            # One byte past the limit is enough to refuse it, even from a pipe.
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise refusal(
            str(path), f"cannot be read: {(error.strerror or 'unknown error').lower()}", "file_error"
        ) from None
    return read_word_list(content, str(path), encoding=encoding, keep_accents=keep_accents)
