"""The command line's grammar. Each search option has the name of its JSON field."""

import argparse
from typing import NoReturn

from solver.errors import InputError
from solver.lists.reader import DEFAULT_ENCODING
from solver.phrases.anagrams import DEFAULT_ANSWERS
from solver.phrases.search import DEFAULT_BUDGET
from solver.tiles.sets import TILE_SETS
from solver.words.finder import DEFAULT_ROWS, ORDERS


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, where argparse would print the whole usage."""
        raise InputError("arguments", f"{' '.join(message.split())} (see {self.prog} --help)")


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", help=f"the word list's encoding (default: {DEFAULT_ENCODING})")
    parser.add_argument("--keep-accents", action="store_true", help="take é and e as different letters")


def _limit(text: str) -> int | str:
    if text != "all" and not (text.isdecimal() and len(text) < 10):
        raise argparse.ArgumentTypeError("expected a number or “all”")
    return text if text == "all" else int(text)


def _add_scoring(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", metavar="PATTERN", help="letters in play: ? is one tile, * any run, as in *g*")
    parser.add_argument("--tiles", choices=list(TILE_SETS), help="tile values (default: scrabble)")


def _add_phrasing(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lengths", help="word lengths, such as 5,7 or '2 THE 4 3'")
    parser.add_argument("--include", action="append", metavar="WORD", help="a word that must be in the answer")
    parser.add_argument("--exclude", action="append", metavar="WORD", help="a word that must not")
    parser.add_argument("--offensive", action="store_true", help="allow slurs and obscenities")
    parser.add_argument("--limit", type=_limit, help=f"answers to show, or all (default: {DEFAULT_ANSWERS})")
    parser.add_argument("--budget", type=int, help=f"steps to search for (default: {DEFAULT_BUDGET})")


def build_parser() -> Parser:
    # Options that are not given stay out of the result, so the JSON function's defaults are the only ones.
    listed = Parser(add_help=False, argument_default=argparse.SUPPRESS)
    listed.add_argument("--dictionary", metavar="FILE", help="default: ./dictionary.in, else the bundled list")
    add_reading_options(listed)
    parser = Parser(
        prog="unjumble",
        description="A word finder and Jumble solver. With no command, it asks for jumbled words one by one.",
        parents=[listed],
    )
    commands = parser.add_subparsers(dest="op", metavar="command")

    def command(name: str, summary: str, answers: bool = True) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, help=summary, description=summary, parents=[listed], argument_default=argparse.SUPPRESS
        )
        if answers:
            sub.add_argument("--json", action="store_true", help="print the reply as JSON")
        return sub

    find = command("find", "list the words that a rack spells")
    find.add_argument("letters", nargs="*", help="the rack, with ? for a blank")
    find.add_argument("--regex", help="keep only words in which this Python regex is found")
    find.add_argument("--exact", action="store_true", help="use every tile")
    _add_scoring(find)
    find.add_argument("--sort", choices=ORDERS, help="order within a column (default: score)")
    find.add_argument("--everyday", action="store_true", help="everyday words only")
    find.add_argument("--limit", type=_limit, help=f"rows per column, or all (default: {DEFAULT_ROWS})")
    find.add_argument("--csv", action="store_true", help="print every word as CSV")

    phrase = command("phrase", "make multi-word anagrams")
    phrase.add_argument("letters", nargs="+", help="the text to rearrange")
    _add_phrasing(phrase)
    phrase.add_argument("--max-words", type=int, metavar="N", help="the most words in an answer")
    phrase.add_argument("--min-length", type=int, metavar="N", help="the shortest word in an answer")

    jumble = command("jumble", "solve a whole newspaper Jumble")
    jumble.add_argument("clues", nargs="+", metavar="CLUE", help="a scramble and its circles: thalc:2,4,5")
    _add_phrasing(jumble)
    jumble.add_argument("--known", metavar="PATTERNS", help="known letters, word by word: r?m??,c")
    jumble.add_argument("--near", type=int, metavar="N", help="near answers to show")

    word = command("word", "check a word, with its score, hooks, anagrams and definitions")
    word.add_argument("word")
    word.add_argument("--rack", dest="letters", help="score it as played from this rack")
    _add_scoring(word)

    command("list", "report what was read from the word list", answers=False)
    command("json", "answer JSON requests, one a line", answers=False)
    return parser
