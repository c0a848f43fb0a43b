"""The one error that bad input raises."""


class InputError(ValueError):
    """Input that cannot be used. `field` names where it was given, so a form can show it there."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field
        self.message = message

    def as_dict(self) -> dict[str, object]:
        return {"field": self.field, "message": self.message}


def quoted(text: str, most: int = 40) -> str:
    """Someone's text, made short and printable for a one-line message."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:most])
    return f"“{shown}{'…' if len(text) > most else ''}”"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
