"""How an option is declared: once, in the signature of the function that takes it.

    def find(…, exact: Annotated[bool, Switch("use every tile")] = False)

The name, the default and the annotation then serve the JSON field, the command's flag, the checks
and the tables in docs/json.md.
"""

import inspect
from collections.abc import Callable, Collection
from functools import wraps
from typing import Annotated, Any, NamedTuple, ParamSpec, TypeGuard, TypeVar

from solver.errors import InputError, quoted

REQUIRED = inspect.Parameter.empty
_LARGEST = 10**9
_MOST_ITEMS = 1_000

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Unsaid(str):
    """A default that `is` tells from the same text given on purpose, so that a list or a record may overrule it."""


def is_whole(value: object) -> TypeGuard[int]:
    return type(value) is int and abs(value) <= _LARGEST


def wrong_type(name: str, expected: str) -> InputError:
    return InputError(name, f"Expected {expected} for {name}.", "wrong_type")


def read_list(name: str, value: object, most: int = _MOST_ITEMS) -> list[object]:
    if not isinstance(value, list):
        raise wrong_type(name, "a list")
    if len(value) > most:
        raise InputError(name, f"The list for {name} is too long. The limit is {most:,}.", "over_limit")
    return value


class Kind:
    """What an option takes and what it means. One that is `json_only` has no flag."""

    is_repeatable = False
    """Whether its flag may be given more than once, to make a list."""

    def __init__(
        self, meaning: str, *, placeholder: str | None = None, json_only: bool = False, adds_up: bool = False
    ) -> None:
        self.meaning, self.placeholder, self.json_only = meaning, placeholder, json_only
        self.adds_up = adds_up
        """Whether two texts, side by side, ask for both."""

    def from_json(self, name: str, value: object) -> object:
        """The argument that a field's value stands for."""
        raise NotImplementedError

    def from_words(self, words: list[str]) -> object:
        """The field's value, for an option that is given as a command's own words."""
        return " ".join(words)

    def from_python(self, value: Any) -> object:
        """An argument may be written as the help and JSON write it."""
        return value

    def check(self, name: str, value: Any) -> None:
        """Refuse a value that is of the right type and yet cannot be used."""


class Text(Kind):
    def from_json(self, name: str, value: object) -> str:
        if not isinstance(value, str):
            raise wrong_type(name, "text")
        return value


class Choice(Text):
    """`noun` is what an error calls the thing chosen."""

    def __init__(self, meaning: str, noun: str, choices: Collection[str], *, json_only: bool = False) -> None:
        super().__init__(meaning, json_only=json_only)
        self.noun, self.choices = noun, choices

    def check(self, name: str, value: str | None) -> None:
        if value is not None and value not in self.choices:
            *others, last = self.choices
            message = f"There is no {self.noun} {quoted(value)}. Use {', '.join(others)} or {last}."
            raise InputError(name, message, "unknown_choice")


class Switch(Kind):
    def from_json(self, name: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise wrong_type(name, "true or false")
        return value


class Count(Kind):
    def __init__(self, meaning: str, *, least: int = 0, most: int | None = None, json_only: bool = False) -> None:
        super().__init__(meaning, placeholder="N", json_only=json_only)
        self.least, self.most = least, most

    def from_json(self, name: str, value: object) -> int | None:
        if not is_whole(value):
            raise wrong_type(name, f"a whole number from {self.least} to {self.most or _LARGEST:,}")
        return value

    def check(self, name: str, value: int | None) -> None:
        if value is None:
            return
        if self.most is not None and not self.least <= value <= self.most:
            raise InputError(name, f"The {name} must be from {self.least} to {self.most:,}.", "out_of_range")
        if value < self.least:
            message = f"That must be {self.least} or more." if self.least else f"The {name} cannot be negative."
            raise InputError(name, message, "out_of_range")


class Limit(Count):
    """A count, or no limit: "all" in JSON and None in Python."""

    def from_json(self, name: str, value: object) -> int | None:
        return None if value == "all" else super().from_json(name, value)

    def from_python(self, value: Any) -> object:
        return None if value == "all" else value


class Texts(Kind):
    """A list of texts, or one text for a list of one."""

    is_repeatable = True

    def __init__(
        self, meaning: str, *, placeholder: str | None = None, json_only: bool = False, most: int = _MOST_ITEMS
    ) -> None:
        super().__init__(meaning, placeholder=placeholder, json_only=json_only)
        self.most = most

    def from_json(self, name: str, value: object) -> list[str]:
        items = [value] if isinstance(value, str) else read_list(name, value, self.most)
        texts = [item for item in items if isinstance(item, str)]
        if len(texts) < len(items):
            raise wrong_type(name, "a list of words")
        return texts

    def from_python(self, value: Any) -> object:
        return [value] if isinstance(value, str) and value else value


class Parts(Kind):
    """A list of numbers and texts, or one text that holds them all."""

    def from_json(self, name: str, value: object) -> list[str]:
        items = [value] if isinstance(value, str) else read_list(name, value)
        if not all(isinstance(item, str) or is_whole(item) for item in items):
            raise wrong_type(name, "a list of whole numbers")
        return [str(item) for item in items]


class Numbers(Kind):
    def from_json(self, name: str, value: object) -> list[int]:
        items = read_list(name, value)
        numbers = [item for item in items if is_whole(item)]
        if len(numbers) < len(items):
            raise wrong_type(name, "a list of whole numbers")
        return numbers


class Option(NamedTuple):
    kind: Kind
    default: object


Options = dict[str, Option]


def options_of(function: Callable[..., object]) -> Options:
    """The parameters that are declared as options. The others, such as the lexicon, are not the asker's to give."""
    return {
        name: Option(parameter.annotation.__metadata__[0], parameter.default)
        for name, parameter in inspect.signature(function).parameters.items()
        if hasattr(parameter.annotation, "__metadata__")
    }


def read_fields(options: Options, fields: object, name: str = "request") -> dict[str, Any]:
    """The arguments that a JSON object gives. A field that is null counts as left out, and others are ignored."""
    if not isinstance(fields, dict):
        raise wrong_type(name, "a JSON object")
    arguments = {}
    for field, (kind, default) in options.items():
        if (value := fields.get(field)) is not None:
            arguments[field] = kind.from_json(field, value)
        elif default is REQUIRED:
            raise InputError(field, f"The request has no {field}.", "missing")
    return arguments


def with_options(more: Options, after: str) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Declares the options that a function takes as its `**keywords`, as if each stood in its signature."""

    def declare(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        signature = inspect.signature(function)
        *parameters, _keywords = signature.parameters.values()
        place = list(signature.parameters).index(after) + 1
        parameters[place:place] = [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[Any, kind])
            for name, (kind, default) in more.items()
        ]
        vars(function)["__signature__"] = signature.replace(parameters=parameters)
        return function

    return declare


def checked(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Makes a function check its keyword options as they are declared, however it is reached."""
    options, parameters = options_of(function), inspect.signature(function).parameters
    takes_any = any(one.kind is one.VAR_KEYWORD for one in parameters.values())

    @wraps(function)
    def checking(*positional: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        for name, value in keywords.items():
            if name in options:
                kind = options[name].kind
                keywords[name] = argument = kind.from_python(value)
                kind.check(name, argument)
            elif not (takes_any or name in parameters):
                raise TypeError(f"{function.__name__}() got an unexpected keyword argument {name!r}")
        return function(*positional, **keywords)

    return checking
