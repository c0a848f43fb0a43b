"""Turn the bytes of a record or a grid into text, and refuse a file that is not text or is too large."""

import re
from codecs import BOM_UTF8

from solver.errors import InputError, quoted

MAX_BYTES = 2**20
UNREADABLE = "\ufffd"
"""Stands for a byte that could not be read. The readers tell whether that matters, and on which line."""
ENCODING_ADVICE = "Save the file as UTF-8, or name its encoding on its first line, as in #character-encoding ISO-8859-1"
# A file that is not text nearly always has a zero byte this near its start.
_BYTES_SNIFFED = 1024
_DECLARATION = re.compile(rb"(?:\A|[\r\n])[ \t]*+#character-encoding[ \t]++([^\r\n]{1,40})")
# Python has other codecs too, which are not character sets.
_CHARACTER_SET = re.compile(r"(utf|iso8859|latin|windows|cp|koi8)(\d{1,4}|[ru])")
# A byte-order mark, or ordinary characters with a zero beside each.
_UTF_16 = re.compile(rb"\xff\xfe|\xfe\xff|\x00?(?:[\t-~]\x00){2}[\t-~]")


def _check_bytes(content: bytes, field: str) -> None:
    """Raise an InputError about `field` if the content is UTF-16, is not text, or is too large."""
    if _UTF_16.match(content):
        raise InputError(field, "That file’s encoding is UTF-16. Save it again as UTF-8.", "wrong_encoding")
    if b"\0" in content[:_BYTES_SNIFFED]:
        message = "That file is not text. Choose a grid, a CGP line or a GCG record, as plain text or CSV."
        raise InputError(field, message, "not_text")
    if len(content) > MAX_BYTES:
        raise InputError(field, "That is too large. The limit is 1 MB, so choose one game.", "over_limit")


def check_text(text: str, field: str) -> None:
    """Raise an InputError if text that another program decoded came from a file that `decode` would refuse."""
    # Taken for UTF-8, the two bytes that mark a UTF-16 file are unreadable.
    _check_bytes(text.removeprefix(2 * UNREADABLE)[: MAX_BYTES + 1].encode(errors="replace"), field)


def _codec_called(name: str) -> str | None:
    """Return Python's spelling of a character set's name, or None if the name is not of one that is read here."""
    known = _CHARACTER_SET.fullmatch(re.sub("[-_ ]", "", name.lower()))
    if not known:
        return None
    family, variant = known.groups()
    if family == "utf" and variant != "8":
        return None
    return f"cp{variant}" if family == "cp" else f"{family}-{variant}"


def decode(content: bytes, field: str) -> str:
    """Return a file's text, read as its `#character-encoding` line says, and otherwise as UTF-8.

    Raise an InputError about `field` if it is not text, is too large, or has an encoding that cannot be read.
    """
    _check_bytes(content, field)
    declaration = _DECLARATION.search(content)
    # An editor that adds the mark has saved the file again, whatever it used to be.
    if not declaration or content.isascii() or content.startswith(BOM_UTF8):
        return content.removeprefix(BOM_UTF8).decode("utf-8", "replace")
    name = declaration[1].decode("latin-1").strip()
    try:
        if codec := _codec_called(name):
            return content.decode(codec, "replace")
    except LookupError:
        # The name only looks like a character set's, as cp9999 does.
        pass
    message = f"The file cannot be read as {quoted(name)}, its #character-encoding. Save it as UTF-8, and say so there."
    raise InputError(field, message, "wrong_encoding")
