"""Build the page's data from a word list: `python build_dict.py [FILE] [--out DIR]`."""

import argparse
import sys
import zlib
from collections.abc import Sequence
from pathlib import Path

from solver import InputError, load_word_list
from solver.cli.options import Parser, add_options
from solver.cli.streams import run_command, say, warn
from solver.cli.word_list import READING_OPTIONS, remarks_on
from solver.lists.asset import decode_words, encode_words
from solver.lists.bundled import nearest_path
from solver.options import read_fields
from tools.packages import ROOT
from tools.site.assets import SITE, site_data
from tools.site.choice import CHOICE, BuildChoice, choose, last_choice
from tools.site.compiled import FILES as COMPILED
from tools.site.compiled import SHELVES, NotCompiledError, compiled_files, shelves_of
from tools.site.writing import write_together

# The flags that each release added, so that a new one cannot take an old one's abbreviation.
FLAGS = {1: "help out no-cdn encoding keep-accents", 2: "language keep-phrases again compile"}


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """Return the arguments, with the options for reading the list gathered as `reading`."""
    parser = Parser(prog="build_dict.py", description=__doc__, flags=FLAGS)
    parser.add_argument("file", nargs="?", type=Path, default=None, help="the word list (default: dictionary.in)")
    parser.add_argument("--out", type=Path, default=SITE / "data", metavar="DIR", help="default: site/data")
    parser.add_argument("--no-cdn", action="store_true", default=False, help="load Pyodide from site/pyodide/ only")
    parser.add_argument("--again", action="store_true", default=False, help="use the last build's list and options")
    parser.add_argument(
        "--compile", action="store_true", default=False, help="prepare more, with Node, for a quicker start"
    )
    add_options(parser, READING_OPTIONS)
    options = parser.parse_args(arguments)
    options.reading = read_fields(READING_OPTIONS, vars(options))
    if options.again and (options.file or options.reading or options.no_cdn):
        parser.error("--again takes no word list, and no option but --out and --compile")
    return options


def _read(path: Path, choice: BuildChoice) -> tuple[str, str]:
    """Return a word list as an asset, and a line about it."""
    word_list = load_word_list(path, **choice.reading)
    for remark in remarks_on(word_list):
        warn(f"build_dict.py: {remark}")
    return encode_words(word_list), word_list.summary


def _read_again(choice: BuildChoice) -> tuple[str, str]:
    """Do as `_read` does for the last build's list, from its kept copy if the file is out of reach."""
    path = ROOT / (choice.file or "")
    if choice.words is None or path.is_file():
        return _read(path, choice)
    count = len(decode_words(choice.words))
    return choice.words, f"{count:,} words from the kept copy of {choice.name}, which is not in the project."


def _compiled(page: Path, out: Path) -> dict[str, bytes]:
    """Return the files of bytecode, or warn and return none if they cannot be made."""
    try:
        return compiled_files(page, out)
    except NotCompiledError as reason:
        warn(f"build_dict.py: warning: Nothing was compiled, as {reason}. A first visit will be slower.")
        return {}


def build(arguments: Sequence[str] | None) -> None:
    """Build the data and report it. Raises InputError if the list cannot be read or the files cannot be written."""
    options = _parse(arguments)
    out = options.out
    if options.again:
        choice = last_choice(out)
        words, summary = _read_again(choice)
    else:
        path = options.file or nearest_path()
        choice = choose(path, options.reading, use_cdn=not options.no_cdn)
        words, summary = _read(path, choice)
    saved = choice.saved_with(words)
    forgets_last_choice = not saved and (out / CHOICE).exists()
    # Built into a copy of the site, the manifest must describe that copy's scripts.
    parent = out.resolve().parent
    page = parent if (parent / "runtime.json").exists() else SITE
    try:
        compiled = _compiled(page, out) if options.compile else {}
        # An owner's list may be so large that the longer download would cost more than the unpacking.
        if compiled and choice.list_name is None:
            compiled[SHELVES] = shelves_of(words)
        files = site_data(words, choice.list_name, page, choice.use_cdn, compiled)
        write_together(out, dict.fromkeys([*COMPILED, SHELVES]) | {CHOICE: saved} | files)
    except OSError as error:
        raise InputError("out", f"Cannot build {out}: {error}", "file_error") from None

    asset = words.encode()
    say(summary)
    say(f"Wrote {out / 'words.json'}: {len(asset):,} bytes, {len(zlib.compress(asset, 9)):,} compressed.")
    say("Wrote beside it the solver, the ranking data, the definitions, the licences and manifest.json.")
    if saved and not options.again:
        say(f"./serve.sh will build the same. Commit {out / CHOICE}, and the Pages workflow will too.")
    if forgets_last_choice:
        say("This replaces the word list and options that were built before.")


def main(arguments: Sequence[str] | None = None) -> int:
    """Build, and return the exit status."""
    return run_command("build_dict.py", lambda: build(arguments))


if __name__ == "__main__":
    sys.exit(main())
