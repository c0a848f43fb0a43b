"""This writes and reads words.json, the compact *asset* in which the page gets and stores a word list.

    {"format": 1, "count": 3, "keep_accents": false, "words": "0cab1t0s"}

`words` holds the sorted list. Each word is a number, which says how many letters to drop from the
end of the word before, and then the letters to add: above are cab, cat and cats.
The same few endings recur, which is what gzip needs.

Format 2 adds `language`; `definitions`, a line for each word in turn, or nothing; and `texts`, how each phrase is
written, by its letters. A list that has none of those is still written in format 1, which every release reads.
The assets of site/lists/ also name their `source` and its `licence`.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from solver.errors import InputError, quoted
from solver.index.lexicon import Lexicon
from solver.tiles.languages import LANGUAGES

if TYPE_CHECKING:
    from solver.lists.reader import WordList

FORMAT = 2
_NUMBER = re.compile("([0-9]+)")
_OPENING = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*\d+\s*,\s*"(count|source)"')
_ENTRY_START = re.compile("(?<![0-9])[0-9]")
# This many words or characters are worked at a time, so that the pieces of a long list are never all in memory.
_STRETCH = 100_000


def encode_words(listed: "WordList", progress: Callable[[float], object] = lambda _share: None) -> str:
    """Return a word list as the asset's JSON. `progress` is called now and then with the share that is done."""
    words = listed.words
    stretches = []
    before = ""
    for start in range(0, len(words), _STRETCH):
        entries = []
        for word in words[start : start + _STRETCH]:
            shared = before
            while not word.startswith(shared):
                shared = shared[:-1]
            entries.append(f"{len(before) - len(shared)}{word[len(shared) :]}")
            before = word
        stretches.append("".join(entries))
        progress(min(1, (start + _STRETCH) / len(words)))
    asset = {"format": 1, "count": len(words), "keep_accents": listed.keep_accents, "words": "".join(stretches)}
    if listed.language or listed.definitions or listed.texts:
        lines = "\n".join(listed.definitions.get(word, "") for word in words) if listed.definitions else ""
        texts = dict(sorted(listed.texts.items()))
        asset |= {"format": FORMAT, "language": listed.language, "definitions": lines, "texts": texts}
    return json.dumps(asset, ensure_ascii=False, separators=(",", ":"))


def _expand(entries: str) -> Iterator[str]:
    """Yield the words that the asset's `words` text stands for, in order."""
    word = ""
    start = 0
    while start < len(entries):
        boundary = _ENTRY_START.search(entries, start + _STRETCH)
        end = boundary.start() if boundary else len(entries)
        pieces = _NUMBER.split(entries[start:end])
        yield from [
            (word := word[:-dropped] + ending if dropped else word + ending)
            for dropped, ending in zip(map(int, pieces[1::2]), pieces[2::2], strict=True)
        ]
        start = end


def _as_lexicon(asset: dict[str, Any]) -> Lexicon | None:
    """Return the lexicon in a parsed asset, or None if it has not as many words as it says."""
    words = _expand(asset["words"])
    keep_accents = bool(asset["keep_accents"])
    is_current = asset["format"] == FORMAT
    language = asset["language"] if is_current else None
    lines = asset["definitions"] if is_current else ""
    texts = asset["texts"] if is_current else {}
    definitions = dict(zip(words, lines.split("\n"), strict=True)) if lines else {}
    lexicon = Lexicon(definitions or words, keep_accents, language, definitions=definitions, texts=texts)
    # Folding the accents that an earlier release kept may have merged some words.
    is_whole = len(lexicon) == asset["count"] or len(set(_expand(asset["words"]))) == asset["count"]
    return lexicon if is_whole else None


def is_asset(content: bytes) -> bool:
    """Return whether a file begins as an asset does, even one that an editor has laid out afresh."""
    return bool(_OPENING.match(content))


def decode_words(text: str | bytes) -> Lexicon:
    """Return the lexicon in an asset. Raise `InputError` if it is damaged, or of an unknown format or language."""
    error = InputError("dictionary", "The word list is damaged.", "damaged")
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        asset = json.loads(text)
        if asset["format"] not in (1, FORMAT):
            message = f"The word list is in format {asset['format']}; this release reads formats 1 and {FORMAT}."
            error = InputError("dictionary", message, "unknown_format")
        elif asset["format"] == FORMAT and asset["language"] not in (None, *LANGUAGES):
            message = f"The word list is in the language {quoted(str(asset['language']))}, which this release lacks."
            error = InputError("dictionary", message, "unknown_format")
        elif (lexicon := _as_lexicon(asset)) is not None:
            return lexicon
    raise error
