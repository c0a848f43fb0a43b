"""The fields of a JSON request, each checked for its type."""

import json
from typing import TypeGuard

from solver.errors import InputError

_LARGEST = 10**9
_MOST_ITEMS = 1_000


def _whole(value: object) -> TypeGuard[int]:
    return type(value) is int and abs(value) <= _LARGEST


class Request:
    """A field that is null counts as left out."""

    def __init__(self, fields: object, name: str = "request") -> None:
        if not isinstance(fields, dict):
            raise InputError(name, f"Expected a JSON object for {name}.")
        self._fields: dict[str, object] = {key: value for key, value in fields.items() if value is not None}

    @classmethod
    def parse(cls, line: str) -> "Request":
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            raise InputError("request", "The request is not JSON.") from None
        return cls(fields)

    def has(self, field: str) -> bool:
        return field in self._fields

    def _get(self, field: str, default: object) -> object:
        if default is None and not self.has(field):
            raise InputError(field, f"The request has no {field}.")
        return self._fields.get(field, default)

    def text(self, field: str, default: str | None = "") -> str:
        if not isinstance(value := self._get(field, default), str):
            raise InputError(field, f"Expected text for {field}.")
        return value

    def flag(self, field: str, default: bool = False) -> bool:
        if not isinstance(value := self._get(field, default), bool):
            raise InputError(field, f"Expected true or false for {field}.")
        return value

    def count(self, field: str, default: int | None = None) -> int:
        if not _whole(value := self._get(field, default)) or value < 0:
            raise InputError(field, f"Expected a whole number from 0 to {_LARGEST:,} for {field}.")
        return value

    def optional_count(self, field: str) -> int | None:
        return self.count(field) if self.has(field) else None

    def limit(self, default: int) -> int | None:
        return None if self._fields.get("limit") == "all" else self.count("limit", default)

    def items(self, field: str, required: bool = False) -> list[object]:
        if not isinstance(value := self._get(field, None if required else []), list):
            raise InputError(field, f"Expected a list for {field}.")
        if len(value) > _MOST_ITEMS:
            raise InputError(field, f"The list for {field} is too long. The limit is {_MOST_ITEMS:,}.")
        return value

    def numbers(self, field: str) -> list[int]:
        items = self.items(field)
        if len(numbers := [item for item in items if _whole(item)]) < len(items):
            raise InputError(field, f"Expected a list of whole numbers for {field}.")
        return numbers

    def texts(self, field: str, numbers: bool = False) -> list[str]:
        """A list of texts, or one text for a list of one. With `numbers`, those are taken as text too."""
        value = self._fields.get(field)
        items = [value] if isinstance(value, str) else self.items(field)
        if not all(isinstance(item, str) or (numbers and _whole(item)) for item in items):
            raise InputError(field, f"Expected a list of {'whole numbers' if numbers else 'words'} for {field}.")
        return list(map(str, items))
