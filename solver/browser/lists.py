"""Turns a visitor's file into an asset, the compact form in which the page stores a list, and an asset into a file."""

import json
from collections.abc import Callable

from solver.lists.asset import decode_words, encode_words
from solver.lists.reader import check_size, load_word_list, read_word_list
from solver.lists.saved import saved_text
from solver.options import options_of, read_fields

# Reading takes about this share of an import's time, and encoding the rest.
_READING_SHARE = 0.6


def check_list_size(name: str, size: int) -> dict[str, object]:
    """Return an empty reply, or raise InputError if a file of this size is too large to read."""
    check_size(size, name)
    return {}


def read_list(content: bytes, name: str, reading: str, progress: Callable[[float], object]) -> dict[str, object]:
    """Return a file's asset, with a report of what was read. Raises InputError if it is no word list.

    `reading` is the options, as JSON. `progress` is told the share of the work that is done.
    """
    word_list = read_word_list(
        content,
        name,
        **read_fields(options_of(load_word_list), json.loads(reading)),
        encoding_option="the Encoding menu",
        progress=lambda share: progress(share * _READING_SHARE),
    )
    return {
        "asset": encode_words(word_list, lambda share: progress(_READING_SHARE + share * (1 - _READING_SHARE))),
        "count": len(word_list.words),
        "definitions": len(word_list.definitions),
        "summary": word_list.summary,
        "warnings": word_list.warnings,
        "notes": word_list.notes,
        "likely": word_list.likely_language,
        "raised": {"keepAccents": word_list.has_folded_accents, "keepPhrases": word_list.has_phrases},
        "reading": {
            "encoding": word_list.encoding,
            "language": word_list.language or "",
            "keepAccents": word_list.keep_accents,
            "keepPhrases": word_list.keep_phrases,
        },
    }


def as_text(asset: str) -> str:
    """Return the text of a file that reads as the same list."""
    return saved_text(decode_words(asset))
