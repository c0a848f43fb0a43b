"""A visitor's file as an asset, and an asset as a file again."""

import json
from collections.abc import Callable

from solver.lists.asset import decode_words, encode_words
from solver.lists.reader import check_size, load_word_list, read_word_list
from solver.lists.saved import saved_text
from solver.options import options_of, read_fields

# Reading takes about this share of an import's time, and encoding the rest.
_READING_SHARE = 0.6


def check_list_size(name: str, size: int) -> dict[str, object]:
    check_size(size, name)
    return {}


def read_list(content: bytes, name: str, reading: str, progress: Callable[[float], object]) -> dict[str, object]:
    """The asset, with a report of what was read. `reading` is the options, as JSON."""
    listed = read_word_list(
        content,
        name,
        **read_fields(options_of(load_word_list), json.loads(reading)),
        encoding_option="the Encoding menu",
        progress=lambda share: progress(share * _READING_SHARE),
    )
    return {
        "asset": encode_words(listed, lambda share: progress(_READING_SHARE + share * (1 - _READING_SHARE))),
        "count": len(listed.words),
        "definitions": len(listed.definitions),
        "summary": listed.summary,
        "warnings": listed.warnings,
        "notes": listed.notes,
        "likely": listed.likely_language,
        "reading": {
            "encoding": listed.encoding,
            "language": listed.language or "",
            "keepAccents": listed.keep_accents,
            "keepPhrases": listed.keep_phrases,
        },
    }


def as_text(asset: str) -> str:
    """A file that gives the same list."""
    return saved_text(decode_words(asset))
