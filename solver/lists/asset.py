"""The words.json format, which the page also uses for the lists that it stores.

    {"format": 1, "count": 3, "keep_accents": false, "words": "0cab1t0s"}

`words` holds the sorted list. Each word is a number, which says how many letters to drop from the
end of the word before, and then the letters to add: above are cab, cat and cats.
The same few endings recur, which is what gzip needs.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence

from solver.errors import InputError
from solver.index.lexicon import Lexicon

FORMAT = 1
_NUMBER = re.compile("([0-9]+)")
_ENTRY_START = re.compile("(?<![0-9])[0-9]")
# Worked a stretch at a time, so that the pieces of a long list are never all in memory.
_STRETCH = 100_000


def encode_words(
    words: Sequence[str], keep_accents: bool = False, progress: Callable[[float], object] = lambda _share: None
) -> str:
    """The asset for sorted, distinct, folded words."""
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
    asset = {"format": FORMAT, "count": len(words), "keep_accents": keep_accents, "words": "".join(stretches)}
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


def decode_words(text: str | bytes) -> Lexicon:
    try:
        asset = json.loads(text)
        if (version := asset["format"]) == FORMAT:
            lexicon = Lexicon(_expand(asset["words"]), bool(asset["keep_accents"]))
            if len(lexicon) == asset["count"]:
                return lexicon
    except (ValueError, KeyError, TypeError):
        version = FORMAT
    if version != FORMAT:
        raise InputError(
            "dictionary", f"The word list is in format {version}; this release reads {FORMAT}.", "unknown_format"
        )
    raise InputError("dictionary", "The word list is damaged.", "damaged")
