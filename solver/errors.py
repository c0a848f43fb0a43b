"""`InputError`, the one error that bad input raises, and two helpers for wording messages."""

from typing import Literal

Code = Literal[
    "invalid",  # None of the others, and the default
    "missing",  # Something that is needed was not given
    "wrong_type",  # A JSON value of another type than its field takes
    "bad_syntax",  # A request, command line, regex, shape or list of circles that cannot be parsed
    "unknown_choice",  # An op, order, tile set, format or encoding that does not exist
    "out_of_range",  # A number that is too small or too large
    "over_limit",  # More than one of the stated limits allows
    "not_a_letter",  # A character that the field does not take
    "regex_failed",  # A valid regex that Python's engine cannot run
    "no_anagram",  # A scramble that spells no word
    "mismatch",  # Parts that contradict each other, such as the circles and the shape
    "file_error",  # A file or stream that cannot be read or written
    "not_text",  # A word list that is a document, an image or other binary file
    "wrong_encoding",  # A word list in another encoding than the one named
    "no_words",  # A word list with no word in it
    "no_board",  # A picture that has no whole board in it
    "damaged",  # A stored word list or an image that is not whole
    "unknown_format",  # A stored word list from another release
]


class InputError(ValueError):
    """Input that cannot be used.

    `field` names where it was given, so that a form can show it there. `message` is for people and may
    be reworded; programs go by `code`.
    """

    def __init__(self, field: str, message: str, code: Code = "invalid") -> None:
        super().__init__(message)
        self.field = field
        self.message = message
        self.code = code

    def as_dict(self) -> dict[str, object]:
        """Return the error as a JSON reply has it."""
        return {"field": self.field, "code": self.code, "message": self.message}


def quoted(text: str, most: int = 40) -> str:
    """Return a user's text in quotation marks, made printable and cut to `most` characters."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:most])
    return f"“{shown}{'…' if len(text) > most else ''}”"


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, as in "1 word" or "2,000 words"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
