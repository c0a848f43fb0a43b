"""The command line's grammar, made from the operations' own options."""

import argparse
import sys
from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple, NoReturn

from solver.api.handler import operation
from solver.api.operation import Reply
from solver.cli.abbreviations import spelled_out
from solver.cli.board_display import show_endgame, show_moves, show_reading, show_review
from solver.cli.display import show_find, show_jumble, show_phrase, show_word
from solver.cli.puzzle_display import show_bee, show_crossword, show_wordle
from solver.errors import InputError
from solver.lists.reader import load_word_list
from solver.options import REQUIRED, Choice, Count, Limit, Option, Options, Switch, options_of
from solver.words.finder import SUBJECTS

READING_OPTIONS = options_of(load_word_list)


class Command(NamedTuple):
    op: str
    summary: str
    subject: str
    """The option that is given as the command's own words, with no flag."""
    show: Callable[[Reply], Iterator[str]]


COMMANDS = {
    "find": Command("find", "list the words that a rack spells", "letters", show_find),
    "phrase": Command("phrase", "make multi-word anagrams", "letters", show_phrase),
    "jumble": Command("jumble", "solve a whole newspaper Jumble", "clues", show_jumble),
    "word": Command("word", "check a word, with its score, hooks, anagrams and definitions", "word", show_word),
    "wordle": Command("wordle", "list Wordle's likely answers, and what to guess next", "guesses", show_wordle),
    "crossword": Command("crossword", "rank the answers to a crossword's clue", "pattern", show_crossword),
    "bee": Command("bee", "list the words of a Spelling Bee, with hints first", "letters", show_bee),
    "moves": Command("moves", "list the best plays on a whole board", "letters", show_moves),
    "endgame": Command("endgame", "find the best play to the end, once the bag is empty", "letters", show_endgame),
    "review": Command("game", "set each play of a GCG record beside the best", "gcg", show_review),
    "read": Command("read", "read the board and the rack in a screenshot", "screenshot", show_reading),
}
_OTHER_COMMANDS = {"list": "report what was read from the word list", "json": "answer JSON requests, one a line"}
# Only `word` has a flag for its letters, and beside a word "letters" would not say which.
_FLAGS = {"letters": "--rack", "guesses": "--guess"}


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # Options that are not given stay out of the result, so the declared defaults are the only ones.
        super().__init__(argument_default=argparse.SUPPRESS, **settings)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        arguments = sys.argv[1:] if args is None else args
        return super().parse_known_args(spelled_out(self.prog.split()[-1], arguments), namespace)

    def print_help(self, file: Any = None) -> None:
        """argparse's own passes over a failure to write."""
        print(self.format_help(), end="", file=file)

    def error(self, message: str) -> NoReturn:
        """One line, where argparse would print the whole usage."""
        raise InputError("arguments", f"{' '.join(message.split())} (see {self.prog} --help)", "bad_syntax")


class _Condition(argparse.Action):
    """argparse keeps only the last of a flag that is given twice, which would give words that break the first.

    `const` is what joins two values, if they can both apply.
    """

    def __call__(self, parser: argparse.ArgumentParser, namespace: Any, value: Any, flag: str | None = None) -> None:
        before = getattr(namespace, self.dest, None)
        if before is not None and self.const:
            value = before + self.const + value
        elif before not in (None, value):
            parser.error(f"{flag} is given twice, and takes only one value. Leave one out")
        setattr(namespace, self.dest, value)


def flag_of(name: str) -> str:
    return _FLAGS.get(name, f"--{name.replace('_', '-')}")


def _limit(text: str) -> int | str:
    if text != "all" and not (text.isdecimal() and len(text) < 10):
        raise argparse.ArgumentTypeError("expected a number or “all”")
    return text if text == "all" else int(text)


def _settings(option: Option, is_condition: bool) -> dict[str, Any]:
    """What argparse needs to be told of an option."""
    kind, default = option
    meaning = kind.meaning.replace("`", "") + (f" (default: {default})" if default else "")
    if isinstance(kind, Switch):
        # One that is on already is there to be turned off.
        return {"help": meaning, "action": argparse.BooleanOptionalAction if default else "store_true"}
    settings: dict[str, Any] = {"help": meaning, "metavar": kind.placeholder}
    if isinstance(kind, Choice):
        settings["choices"] = list(kind.choices)
    if isinstance(kind, Count):
        settings["type"] = _limit if isinstance(kind, Limit) else int
    if kind.is_repeatable:
        settings["action"] = "append"
    elif is_condition:
        settings |= {"action": _Condition, "const": " " if kind.adds_up else None}
    return settings


def add_options(
    parser: argparse.ArgumentParser, options: Options, subject: str = "", conditions: Collection[str] = ()
) -> None:
    for name, option in options.items():
        if name == subject:
            nargs = "+" if option.default is REQUIRED else "*"
            parser.add_argument(name, nargs=nargs, metavar=option.kind.placeholder, help=option.kind.meaning)
        elif not option.kind.json_only:
            parser.add_argument(flag_of(name), dest=name, **_settings(option, name in conditions))


def build_parser(arguments: Collection[str] = COMMANDS) -> Parser:
    """Only a command that is among the arguments gets its flags, as those need its modules imported."""
    listed = Parser(add_help=False)
    listed.add_argument("--dictionary", metavar="FILE", help="default: ./dictionary.in, else the bundled list")
    add_options(listed, READING_OPTIONS)
    parser = Parser(
        prog="unjumble",
        description="A word finder and Jumble solver. With no command, it asks for jumbled words one by one.",
        parents=[listed],
    )
    commands = parser.add_subparsers(dest="op", metavar="command")
    for name, (op, summary, subject, _) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, parents=[listed])
        if name not in arguments:
            continue
        add_options(command, operation(op).options, subject, SUBJECTS if name == "find" else ())
        command.add_argument("--json", action="store_true", help="print the reply as JSON")
        if name in ("read", "moves", "endgame"):
            flag = subject if name == "read" else "--screenshot"
            command.add_argument(flag, metavar="IMAGE", help="a screenshot of the whole board; it needs Pillow")
        if name == "crossword":
            command.epilog = "The clue may follow the pattern, with no flag."
        if name == "find":
            command.add_argument("--csv", action="store_true", help="print every word as CSV")
    for name, summary in _OTHER_COMMANDS.items():
        commands.add_parser(name, help=summary, description=summary, parents=[listed])
    return parser
