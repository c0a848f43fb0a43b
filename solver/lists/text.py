"""This decodes a word list's bytes. If they are not plain text, it says what they are and what to do about it."""

import re
from codecs import BOM_UTF8

from solver.errors import Code, InputError, quoted

_DOCUMENTS = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a workbook, document or zip archive",
    b"\xd0\xcf\x11\xe0": "a workbook or document",
    b"\x1f\x8b": "a compressed archive",
    b"{\\rtf": "a rich-text document",
}
# PNG, JPEG, GIF, WebP, TIFF either way round, and a phone's HEIC or AVIF.
_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|\x00...ftyp(?:hei|hev|mif|msf|avi)", re.DOTALL
)
# A byte-order mark, or ordinary characters with a zero beside each.
_UTF_16 = re.compile(rb"\xff\xfe|\xfe\xff|\x00?(?:[\t-~]\x00){2}")
# Only tags that documents begin with, as a list of a corpus's words may begin with <s> or <unk>.
_WEB_PAGE = re.compile(
    r"""\A\W*?<(?:!--|meta|title|link|style|script|div|span|table|tr|ul|ol|li|p|pre|h[1-6])[\s>]
    | ^\s*+<(?:!doctype\s+html|html|head|body)[\s>] | <html[\s>].*<head[\s>] | ^content-type:\s*multipart/related""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_XML = re.compile(r"\W*?<(?:\?xml|!doctype|svg)\s", re.IGNORECASE)
# How much of a file's start is searched for tags, and for the control characters of a binary file.
_MARKUP_SEARCHED = 1_000
_CONTROL_SEARCHED = 8_192
# A file's name may be a long path, and a message should show it whole.
_LONGEST_NAME = 200
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")
CHOOSE_TEXT = "Choose a text or CSV file with one word a line"


def refusal(name: str, reason: str, code: Code, field: str = "dictionary") -> InputError:
    """Return the error for a file that cannot be used. Its message is the file's name and then the reason."""
    return InputError(field, f"{quoted(name, _LONGEST_NAME)} {reason}.", code)


def _check_not_markup(top: str, name: str) -> None:
    """Raise `InputError` if the top of a file shows it to be a web page or XML."""
    if _WEB_PAGE.search(top):
        reason = "is a web page, not a word list. Copy its words into a text file, or download the list that it shows"
        raise refusal(name, reason, "not_text")
    if _XML.match(top):
        raise refusal(name, "is an XML document, not a word list. Save the words as plain text or CSV", "not_text")


def read_text(content: bytes, name: str, encoding: str, option: str) -> str:
    """Return a file's text, without byte-order marks, and with no-break spaces made plain ones.

    Raise `InputError` if it is not plain text in this encoding. `option` is what messages call the place where an
    encoding is named.
    """
    if _IMAGE.match(content):
        raise refusal(name, f"is an image, not a text file. {CHOOSE_TEXT}", "not_text")
    for signature, kind in _DOCUMENTS.items():
        if content.startswith(signature):
            raise refusal(name, f"is {kind}, not a text file. Save the words as plain text or CSV", "not_text")
    try:
        text = content.decode(encoding)
    except LookupError:
        message = f"There is no text encoding called {quoted(encoding)}. Try utf-8 or cp1252."
        raise InputError("encoding", message, "unknown_choice") from None
    except ValueError:
        text = None
    # Before any advice on the encoding, which would not help. Tags are ASCII.
    _check_not_markup(content[:_MARKUP_SEARCHED].decode("latin-1") if text is None else text[:_MARKUP_SEARCHED], name)
    if text is not None and "\0" not in text:
        return text.replace("\ufeff", "").replace("\xa0", " ")
    if text is None and content.startswith(BOM_UTF8):
        raise refusal(name, "is marked as UTF-8 text, but part of it is not. Save it again as UTF-8", "not_text")
    if _UTF_16.match(content):
        advice = f"If it was saved as Unicode, set {option} to utf-16"
    elif text is None and not _CONTROL.search(content[:_CONTROL_SEARCHED]):
        advice = f"Name its encoding with {option}, such as cp1252 for Windows"
    else:
        raise refusal(name, f"is a binary file, not text. {CHOOSE_TEXT}", "not_text", "encoding")
    raise refusal(name, f"is not {encoding.upper()} text. {advice}", "wrong_encoding", "encoding")
