"""How an option is declared: once, in the signature of the function that takes it.

    def find(…, exact: Annotated[bool, Switch("use every tile")] = False)

The name, the default and the annotation then serve the JSON field, the command's flag, the checks
and the tables in docs/json.md.
"""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import wraps
from types import UnionType
from typing import Annotated, Any, NamedTuple, ParamSpec, TypeGuard, TypeVar, Union, get_args, get_origin

from solver.errors import InputError, quoted

REQUIRED = inspect.Parameter.empty
# No option needs more than these, and they bound the work that one request can ask for.
_LARGEST_NUMBER = 10**9
_MOST_ITEMS = 1_000
_TYPE_NAMES = {str: "text", int: "a whole number"}

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Unsaid(str):
    """A default that `is` tells from the same text given on purpose, so that a list or a record may overrule it."""


def is_whole(value: object) -> TypeGuard[int]:
    """Return whether a value is an integer of a usable size. True and False are not."""
    return type(value) is int and abs(value) <= _LARGEST_NUMBER


def wrong_type(name: str, expected: str) -> InputError:
    """Return the error for an option whose value is not of the `expected` type."""
    return InputError(name, f"Expected {expected} for {name}.", "wrong_type")


def read_list(name: str, value: object, most: int = _MOST_ITEMS) -> list[object]:
    """Return a JSON value that is a list. Raises InputError if it is none, or has more than `most` items."""
    if not isinstance(value, list):
        raise wrong_type(name, "a list")
    if len(value) > most:
        raise InputError(name, f"The list for {name} is too long. The limit is {most:,}.", "over_limit")
    return value


class Kind:
    """What an option takes, and what it means. Each subclass is one type of value.

    `meaning` is its help, and `placeholder` stands for its value there. One that is `json_only` has no flag.
    """

    is_repeatable = False
    """Whether its flag may be given more than once, to make a list."""

    def __init__(
        self, meaning: str, *, placeholder: str | None = None, json_only: bool = False, adds_up: bool = False
    ) -> None:
        self.meaning = meaning
        self.placeholder = placeholder
        self.json_only = json_only
        self.adds_up = adds_up
        """Whether two texts, side by side, ask for both."""

    def from_json(self, name: str, value: object) -> object:
        """Return the argument that a JSON field's value stands for. Raises InputError if its type is wrong."""
        raise NotImplementedError

    def from_words(self, words: list[str]) -> object:
        """Return the JSON field's value, for an option that is given as a command's own words."""
        return " ".join(words)

    def from_python(self, value: Any) -> object:
        """Return a keyword's value as the function takes it, as it may be written as the help and JSON write it."""
        return value

    def check(self, name: str, value: Any) -> None:
        """Raise InputError if a value is of the right type and yet cannot be used."""


class Text(Kind):
    """Any text."""

    def from_json(self, name: str, value: object) -> str:
        if not isinstance(value, str):
            raise wrong_type(name, "text")
        return value


class Choice(Text):
    """One of a few texts. `noun` is what an error calls the thing chosen."""

    def __init__(self, meaning: str, noun: str, choices: Collection[str], *, json_only: bool = False) -> None:
        super().__init__(meaning, json_only=json_only)
        self.noun = noun
        self.choices = choices

    def check(self, name: str, value: str | None) -> None:
        if value is not None and value not in self.choices:
            *others, last = self.choices
            message = f"There is no {self.noun} {quoted(value)}. Use {', '.join(others)} or {last}."
            raise InputError(name, message, "unknown_choice")


class Switch(Kind):
    """True or false. Its flag takes no value."""

    def from_json(self, name: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise wrong_type(name, "true or false")
        return value


class Count(Kind):
    """A whole number from `least` to `most`."""

    def __init__(self, meaning: str, *, least: int = 0, most: int | None = None, json_only: bool = False) -> None:
        super().__init__(meaning, placeholder="N", json_only=json_only)
        self.least, self.most = least, most

    def from_json(self, name: str, value: object) -> int | None:
        if is_whole(value):
            return value
        # A form shows this beside its field, where the option's own name would mean nothing.
        message = "That number has too many digits." if type(value) is int else "That must be a whole number."
        raise InputError(name, message, "wrong_type")

    def check(self, name: str, value: int | None) -> None:
        if value is None:
            return
        if self.most is not None and not self.least <= value <= self.most:
            raise InputError(name, f"The {name} must be from {self.least} to {self.most:,}.", "out_of_range")
        if value < self.least:
            message = f"That must be {self.least} or more." if self.least else "That cannot be negative."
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

    def from_python(self, value: Any) -> Any:
        return [value] if isinstance(value, str) and value else value


class Parts(Kind):
    """A list of numbers and texts, or one text that holds them all."""

    def from_json(self, name: str, value: object) -> list[str]:
        items = [value] if isinstance(value, str) else read_list(name, value)
        if not all(isinstance(item, str) or is_whole(item) for item in items):
            raise wrong_type(name, "a list of whole numbers")
        return [str(item) for item in items]


class Numbers(Kind):
    """A list of whole numbers."""

    def from_json(self, name: str, value: object) -> list[int]:
        items = read_list(name, value)
        numbers = [item for item in items if is_whole(item)]
        if len(numbers) < len(items):
            raise wrong_type(name, "a list of whole numbers")
        return numbers


class Option(NamedTuple):
    """One declared option. Its default is `REQUIRED` if it has none."""

    kind: Kind
    default: object


Options = dict[str, Option]


def options_of(function: Callable[..., object]) -> Options:
    """Return the parameters that are declared as options. The others, such as the lexicon, are not a user's to give."""
    return {
        name: Option(parameter.annotation.__metadata__[0], parameter.default)
        for name, parameter in inspect.signature(function).parameters.items()
        if hasattr(parameter.annotation, "__metadata__")
    }


def read_fields(options: Options, fields: object, name: str = "request") -> dict[str, Any]:
    """Return the arguments that a JSON object gives. A null field counts as left out, and an unknown one is ignored.

    Raises InputError if a field is of the wrong type, or a required one is missing.
    """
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
    """Return a decorator that declares a function's `**keywords`, as if each stood in its signature after `after`."""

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


def _type_name(declared: Any) -> str:
    """Return what an error calls a type, such as "text or a whole number"."""
    origin = get_origin(declared)
    if origin is Annotated:
        return _type_name(declared.__origin__)
    if origin in (Union, UnionType):
        return " or ".join(map(_type_name, get_args(declared)))
    if origin is Sequence:
        return f"a list in which each is {_type_name(*get_args(declared))}"
    return _TYPE_NAMES.get(declared) or f"a {getattr(declared, '__name__', declared)}"


def _as_any_of(value: Any, choices: tuple[Any, ...]) -> Any:
    """Return the value as the first of several types that it can be. Raises TypeError if it can be none."""
    # A number stays a number where text would do too.
    if type(value) in _TYPE_NAMES and type(value) in choices:
        return value
    for choice in choices:
        try:
            return _conformed(value, choice)
        except TypeError:
            continue
    raise TypeError(value)


def _as_named_tuple(value: Any, declared: Any) -> Any:
    """Return a tuple or a list as a named tuple, with each field conformed. A field that is None has its default."""
    if not isinstance(value, tuple | list):
        raise TypeError(value)
    fields = {
        name: _conformed(field, declared.__annotations__[name])
        for name, field in declared(*value)._asdict().items()
        if field is not None
    }
    return declared(**fields)


def _conformed(value: Any, declared: Any) -> Any:
    """Return a value as the declared type. Raises TypeError if it cannot be one.

    A value that plainly stands for the right one is converted, such as the number 4 for the text "4".
    Text, whole numbers, named tuples, and sequences and unions of those are checked. Any other type takes any value.
    """
    origin = get_origin(declared)
    if origin is Annotated:
        return _conformed(value, declared.__origin__)
    if origin in (Union, UnionType):
        return _as_any_of(value, get_args(declared))
    if origin is Sequence:
        if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
            raise TypeError(value)
        items = [_conformed(item, *get_args(declared)) for item in value]
        return tuple(items) if isinstance(value, tuple) else items
    if hasattr(declared, "_fields"):
        return _as_named_tuple(value, declared)
    if declared is str and not isinstance(value, str):
        if not is_whole(value):
            raise TypeError(value)
        return str(value)
    if declared is int and not hasattr(value, "__index__"):
        raise TypeError(value)
    return value


def _as_declared(parameter: inspect.Parameter, value: object) -> object:
    """Return an argument as its parameter's type, or the default for None. Raises InputError if it cannot be that."""
    if value is None and parameter.default is not REQUIRED:
        return parameter.default
    try:
        return _conformed(value, parameter.annotation)
    except TypeError:
        raise wrong_type(parameter.name, _type_name(parameter.annotation)) from None


def checked(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Return the function, made to check its options as they are declared, however it is reached.

    It then raises InputError for a value that an option refuses, and TypeError for an unknown keyword. An option that
    may be given by position is also held to its declared type.
    """
    options = options_of(function)
    parameters = inspect.signature(function).parameters
    takes_any_keyword = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values())
    positional_options = [
        (place, parameter)
        for place, parameter in enumerate(parameters.values())
        if parameter.name in options and parameter.kind is parameter.POSITIONAL_OR_KEYWORD
    ]

    @wraps(function)
    def checking(*positional: Any, **keywords: Any) -> Result:
        values = list(positional)
        for place, parameter in positional_options:
            if place < len(values):
                values[place] = _as_declared(parameter, values[place])
            elif parameter.name in keywords:
                keywords[parameter.name] = _as_declared(parameter, keywords[parameter.name])
        for name, value in keywords.items():
            if name in options:
                kind = options[name].kind
                keywords[name] = kind.from_python(value)
                kind.check(name, keywords[name])
            elif not (takes_any_keyword or name in parameters):
                raise TypeError(f"{function.__name__}() got an unexpected keyword argument {name!r}")
        return function(*values, **keywords)

    return checking
