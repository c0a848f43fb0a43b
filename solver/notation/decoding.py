"""The bytes of a record or a grid as text."""

import re
from codecs import BOM_UTF8

from solver.errors import InputError, quoted

MAX_BYTES = 2**20
UNREADABLE = "\ufffd"
"""Stands for a byte that could not be read. The readers tell whether that matters, and on which line."""
ENCODING_ADVICE = "Save the file as UTF-8, or name its encoding on its first line, as in #character-encoding ISO-8859-1"
_DECLARATION = re.compile(rb"(?:\A|[\r\n])[ \t]*+#character-encoding[ \t]++([^\r\n]{1,40})")
# Python has other codecs too, which are not character sets.
_CHARACTER_SET = re.compile(r"(utf|iso8859|latin|windows|cp|koi8)(\d{1,4}|[ru])")
# A byte-order mark, or ordinary characters with a zero beside each.
_UTF_16 = re.compile(rb"\xff\xfe|\xfe\xff|\x00?(?:[\t-~]\x00){2}[\t-~]")


def _check(content: bytes, field: str) -> None:
    if _UTF_16.match(content):
        raise InputError(field, "That file’s encoding is UTF-16. Save it again as UTF-8.", "wrong_encoding")
    if b"\0" in content[:1024]:
        message = "That file is not text. Choose a grid, a CGP line or a GCG record, as plain text or CSV."
        raise InputError(field, message, "not_text")
    if len(content) > MAX_BYTES:
        raise InputError(field, "That is too large. The limit is 1 MB, so choose one game.", "over_limit")


def check_text(text: str, field: str) -> None:
    """For text that another program may have decoded."""
    # Taken for UTF-8, the two bytes that mark a UTF-16 file are unreadable.
    _check(text.removeprefix(2 * UNREADABLE)[: MAX_BYTES + 1].encode(errors="replace"), field)


def decode(content: bytes, field: str) -> str:
    """As its `#character-encoding` says, and otherwise as UTF-8."""
    _check(content, field)
    declaration = _DECLARATION.search(content)
    # An editor that adds the mark has saved the file again, whatever it used to be.
    if not declaration or content.isascii() or content.startswith(BOM_UTF8):
        return content.removeprefix(BOM_UTF8).decode("utf-8", "replace")
    name = declaration[1].decode("latin-1").strip()
    known = _CHARACTER_SET.fullmatch(re.sub("[-_ ]", "", name.lower()))
    try:
        if known and (known[1] != "utf" or known[2] == "8"):
            return content.decode(f"cp{known[2]}" if known[1] == "cp" else f"{known[1]}-{known[2]}", "replace")
    except LookupError:
        pass
    message = f"The file cannot be read as {quoted(name)}, its #character-encoding. Save it as UTF-8, and say so there."
    raise InputError(field, message, "wrong_encoding")
