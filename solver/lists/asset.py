"""The words.json format, which the page also uses for the lists that it stores.

    {"format": 1, "count": 3, "keep_accents": false, "words": "0cab1t0s"}

`words` holds the sorted list. Each word is a number, which says how many letters to drop from the
end of the word before, and then the letters to add: above are cab, cat and cats.
The same few endings recur, which is what gzip needs.

Format 2 adds `language`; `definitions`, a line for each word in turn, or nothing; and `texts`, how each phrase is
written, by its letters. A list that has none of those is still written in format 1, which every release reads.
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
_ENTRY_START = re.compile("(?<![0-9])[0-9]")
# Worked a stretch at a time, so that the pieces of a long list are never all in memory.
_STRETCH = 100_000


def encode_words(listed: "WordList", progress: Callable[[float], object] = lambda _share: None) -> str:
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
        asset |= {"format": FORMAT, "language": listed.language, "definitions": lines, "texts": dict(listed.texts)}
    return json.dumps(asset, ensure_ascii=False, separators=(",", ":"))


def _expand(entries: str) -> Iterator[str]:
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


def _as_lexicon(asset: dict[str, Any]) -> Lexicon:
    words, keep_accents = _expand(asset["words"]), bool(asset["keep_accents"])
    if asset["format"] == 1:
        return Lexicon(words, keep_accents)
    lines = asset["definitions"]
    definitions = dict(zip(words, lines.split("\n"), strict=True)) if lines else {}
    return Lexicon(definitions or words, keep_accents, asset["language"], definitions=definitions, texts=asset["texts"])


def decode_words(text: str | bytes) -> Lexicon:
    refusal = InputError("dictionary", "The word list is damaged.", "damaged")
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        asset = json.loads(text)
        if asset["format"] not in (1, FORMAT):
            message = f"The word list is in format {asset['format']}; this release reads formats 1 and {FORMAT}."
            refusal = InputError("dictionary", message, "unknown_format")
        elif asset["format"] == FORMAT and asset["language"] not in (None, *LANGUAGES):
            message = f"The word list is in the language {quoted(str(asset['language']))}, which this release lacks."
            refusal = InputError("dictionary", message, "unknown_format")
        elif len(lexicon := _as_lexicon(asset)) == asset["count"]:
            return lexicon
    raise refusal
