"""The command line's grammar, which is made from the table of features and their operations' options."""

import argparse
import sys
from collections.abc import Collection
from importlib import import_module
from typing import Any, NoReturn

from solver import features
from solver.api.handler import operation
from solver.cli.abbreviations import SHARED_FLAGS, flag_history, spelled_out
from solver.cli.word_list import READING_OPTIONS
from solver.errors import InputError
from solver.interface.terminal import Command, FlagsByRelease
from solver.options import REQUIRED, Choice, Count, Limit, Numbers, Option, Options, Switch

# These ask no one operation, so they are not features.
_OTHER_COMMANDS = {"list": "report what was read from the word list", "json": "answer JSON requests, one a line"}
# Only `word` has a flag for its letters, and beside a word "letters" would not say which.
_RENAMED_FLAGS = {"letters": "--rack", "guesses": "--guess"}
_MAX_LIMIT_DIGITS = 9


def command_named(name: str) -> Command:
    """Return a feature's command, which is imported only now."""
    command: Command = import_module(features.COMMANDS[name].terminal_module).COMMAND
    return command


class Parser(argparse.ArgumentParser):
    """An argument parser that keeps released abbreviations working, and raises InputError for a bad command line."""

    def __init__(self, flags: FlagsByRelease = SHARED_FLAGS, **settings: Any) -> None:
        # Options that are not given stay out of the result, so the declared defaults are the only ones.
        super().__init__(argument_default=argparse.SUPPRESS, **settings)
        self.flags = flags

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """Parse the arguments, with each abbreviation meaning what it did when it was released."""
        arguments = sys.argv[1:] if args is None else args
        return super().parse_known_args(spelled_out(arguments, self.flags, self._option_string_actions), namespace)

    def print_help(self, file: Any = None) -> None:
        """Print the help, and raise OSError if it cannot be written, which argparse's own passes over."""
        print(self.format_help(), end="", file=file)

    def error(self, message: str) -> NoReturn:
        """Raise InputError with one line, where argparse would print the whole usage."""
        raise InputError("arguments", f"{' '.join(message.split())} (see {self.prog} --help)", "bad_syntax")


class _MainParser(Parser):
    """The parser of `unjumble` itself, which may have been built without most commands' summaries."""

    def format_help(self) -> str:
        return Parser.format_help(build_parser())


class _Condition(argparse.Action):
    """Stores a flag that narrows a search, and joins or refuses a second value.

    argparse would keep only the last, which would give words that break the first. `const` is what joins two values,
    if they can both apply.
    """

    def __call__(self, parser: argparse.ArgumentParser, namespace: Any, value: Any, flag: str | None = None) -> None:
        before = getattr(namespace, self.dest, None)
        if before is not None and self.const:
            value = before + self.const + value
        elif before not in (None, value):
            parser.error(f"{flag} is given twice, and takes only one value. Leave one out")
        setattr(namespace, self.dest, value)


class _Numbers(argparse.Action):
    """Stores as one list the numbers of a flag, whether spaces or commas were between them."""

    def __call__(self, parser: argparse.ArgumentParser, namespace: Any, value: Any, flag: str | None = None) -> None:
        setattr(namespace, self.dest, [number for numbers in value for number in numbers])


def _parse_numbers(text: str) -> list[int]:
    try:
        return [int(number) for number in text.split(",") if number]
    except ValueError:
        raise argparse.ArgumentTypeError("expected whole numbers") from None


def flag_of(name: str) -> str:
    """Return the flag for an option's name, such as `--max-words` for `max_words`."""
    return _RENAMED_FLAGS.get(name, f"--{name.replace('_', '-')}")


def _parse_limit(text: str) -> int | str:
    if text != "all" and not (text.isdecimal() and len(text) <= _MAX_LIMIT_DIGITS):
        raise argparse.ArgumentTypeError("expected a number or “all”")
    return text if text == "all" else int(text)


def _settings(option: Option, is_condition: bool) -> dict[str, Any]:
    """Return the keywords that `add_argument` needs for an option."""
    kind, default = option
    meaning = kind.meaning.replace("`", "") + (f" (default: {default})" if default else "")
    if isinstance(kind, Switch):
        # One that is on already is there to be turned off.
        return {"help": meaning, "action": argparse.BooleanOptionalAction if default else "store_true"}
    settings: dict[str, Any] = {"help": meaning, "metavar": kind.placeholder}
    if isinstance(kind, Choice):
        settings["choices"] = list(kind.choices)
    if isinstance(kind, Count):
        settings["type"] = _parse_limit if isinstance(kind, Limit) else int
    if isinstance(kind, Numbers):
        settings |= {"nargs": "+", "type": _parse_numbers, "action": _Numbers}
    elif kind.is_repeatable:
        settings["action"] = "append"
    elif is_condition:
        settings |= {"action": _Condition, "const": " " if kind.adds_up else None}
    return settings


def add_options(
    parser: argparse.ArgumentParser, options: Options, subject: str = "", conditions: Collection[str] = ()
) -> None:
    """Give a parser a flag for each option. `subject` and `conditions` are as in a `Command`."""
    for name, option in options.items():
        if name == subject:
            nargs = "+" if option.default is REQUIRED else "*"
            parser.add_argument(name, nargs=nargs, metavar=option.kind.placeholder, help=option.kind.meaning)
        elif not option.kind.json_only:
            parser.add_argument(flag_of(name), dest=name, **_settings(option, name in conditions))


def _add_command(commands: Any, name: str, shared: Parser) -> None:
    """Add a feature's command, with all its arguments, to the main parser's commands."""
    command = command_named(name)
    parser = commands.add_parser(
        name, help=command.summary, description=command.summary, parents=[shared], flags=flag_history(command.flags)
    )
    add_options(parser, operation(features.COMMANDS[name].op).options, command.subject, command.conditions)
    parser.add_argument("--json", action="store_true", help="print the reply as JSON")
    if command.extend_parser:
        command.extend_parser(parser)


def build_parser(arguments: Collection[str] = features.COMMANDS) -> Parser:
    """Return the parser of `unjumble`, which gives the command's name as `command`.

    Only a command that is among the arguments is built in full, as that needs its modules imported.
    """
    shared = Parser(add_help=False)
    shared.add_argument("--dictionary", metavar="FILE", help="default: ./dictionary.in, else the bundled list")
    add_options(shared, READING_OPTIONS)
    parser = _MainParser(
        prog="unjumble",
        description="A word finder and Jumble solver. With no command, it asks for jumbled words one by one.",
        parents=[shared],
    )
    commands = parser.add_subparsers(dest="command", metavar="command", parser_class=Parser)
    for name in features.COMMANDS:
        if name in arguments:
            _add_command(commands, name, shared)
        else:
            commands.add_parser(name)
    for name, summary in _OTHER_COMMANDS.items():
        commands.add_parser(name, help=summary, description=summary, parents=[shared])
    return parser
