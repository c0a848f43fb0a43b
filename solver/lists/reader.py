"""Read a word list as people save them. The terminal, the build and the page all use this."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from operator import methodcaller
from pathlib import Path
from typing import Annotated, NamedTuple

from solver.errors import Code, InputError, counted, quoted
from solver.index.lexicon import distinct
from solver.lists.layouts import Layout, detect_layout
from solver.options import Switch, Text
from solver.tiles.letters import MAX_WORD, fold, is_word

MAX_BYTES = 64 * 2**20
MAX_WORDS = 4_000_000
DEFAULT_ENCODING = "utf-8"

_NOT_TEXT = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a workbook, document or zip archive",
    b"\xd0\xcf\x11\xe0": "a workbook or document",
    b"\x1f\x8b": "a compressed archive",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"{\\rtf": "a rich-text document",
}
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")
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


def _refusal(name: str, reason: str, code: Code, field: str = "dictionary") -> InputError:
    return InputError(field, f"{quoted(name, 200)} {reason}.", code)


def check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise _refusal(name, f"is too large. The limit is {MAX_BYTES >> 20} MB", "over_limit")


def _check_count(words: int, name: str) -> None:
    if words > MAX_WORDS:
        raise _refusal(name, f"has too many words. The limit is {MAX_WORDS:,} (4 million)", "over_limit")


def _decode(content: bytes, name: str, encoding: str, option: str) -> str:
    for signature, kind in _NOT_TEXT.items():
        if content.startswith(signature):
            raise _refusal(name, f"is {kind}, not a text file. Save the words as plain text or CSV", "not_text")
    try:
        text = content.decode(encoding)
    except LookupError:
        raise InputError(
            "encoding", f"There is no text encoding called {quoted(encoding)}.", "unknown_choice"
        ) from None
    except ValueError:
        text = None
    if text is not None and "\0" not in text:
        return text.replace("\ufeff", "").replace("\xa0", " ")
    if text is not None or _CONTROL.search(content[:8192]):
        reason = f"is a binary file, not {encoding.upper()} text. If it was saved as Unicode, set {option} to utf-16"
    else:
        reason = f"is not {encoding.upper()} text. Name its encoding with {option}, such as cp1252 for Windows"
    raise _refusal(name, reason, "wrong_encoding", "encoding")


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
    lines = _lines(_decode(content, name, encoding, encoding_option), name)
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
        raise _refusal(name, f"holds no words{f'. It begins {examples[0]}' if examples else ''}", "no_words")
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
        raise _refusal(
            str(path), f"cannot be read: {(error.strerror or 'unknown error').lower()}", "file_error"
        ) from None
    return read_word_list(content, str(path), encoding=encoding, keep_accents=keep_accents)


def default_path() -> Path:
    """The bundled list: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "data" / "dictionary.in"
    return installed if installed.exists() else package.parent / "dictionary.in"


def nearest_path() -> Path:
    """The list for a command that names none: dictionary.in in the current folder, else the bundled one."""
    local = Path("dictionary.in")
    return local if local.exists() else default_path()
