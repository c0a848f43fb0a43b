"""A visitor's file as an asset, and an asset as a file again."""

import json
from collections.abc import Callable

from solver.lists.asset import decode_words, encode_words
from solver.lists.reader import check_size, load_word_list, read_word_list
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
    }


def as_text(asset: str) -> str:
    """A file that gives the same list when it is read with the same options."""
    lexicon = decode_words(asset)
    plain, lines = lexicon.tiling.plain, []
    for length, shelf in lexicon.shelves.items():
        words = [lexicon.texts.get(word) or plain(word) for word in shelf.all_words()]
        if lexicon.definitions:
            # Quoted, as the reader takes a cell that begins with a quotation mark to be.
            texts = [text.replace('"', '""') for text in lexicon.definitions[length].split("\n")]
            words = [f'{word}\t"{text}"' for word, text in zip(words, texts, strict=True)]
        lines += words
    return "".join(f"{line}\n" for line in ["Word\tDefinition"] * bool(lexicon.definitions) + sorted(lines))
