"""Build the page's data from a word list: `python build_dict.py [FILE] [--out DIR]`."""

import sys
import zlib
from collections.abc import Sequence
from pathlib import Path

from solver import InputError, load_word_list
from solver.cli.options import READING_OPTIONS, Parser, add_options
from solver.lists.asset import encode_words
from solver.lists.reader import nearest_path
from solver.options import read_fields
from tools.site.assets import SITE, site_data, write_together


def build(arguments: Sequence[str] | None) -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("file", nargs="?", default=nearest_path(), help="the word list (default: dictionary.in)")
    parser.add_argument("--out", type=Path, default=SITE / "data", metavar="DIR", help="default: site/data")
    parser.add_argument("--no-cdn", action="store_true", default=False, help="load Pyodide from site/pyodide/ only")
    add_options(parser, READING_OPTIONS)
    options = parser.parse_args(arguments)

    listed = load_word_list(options.file, **read_fields(READING_OPTIONS, vars(options)))
    for warning in listed.warnings:
        print(f"build_dict.py: warning: {warning}", file=sys.stderr)
    # Built into a copy of the site, the manifest must describe that copy's scripts.
    beside = options.out.resolve().parent
    page = beside if (beside / "runtime.json").exists() else SITE
    try:
        files = site_data(encode_words(listed.words, listed.keep_accents), page, not options.no_cdn)
        write_together(options.out, files)
    except OSError as error:
        raise InputError("out", f"Cannot build {options.out}: {error}", "file_error") from None
    words = files["words.json"]
    print(listed.summary)
    print(f"Wrote {options.out / 'words.json'}: {len(words):,} bytes, {len(zlib.compress(words, 9)):,} compressed.")
    print("Wrote beside it solver.zip, the ranking data, the definitions, the licences and manifest.json.")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        build(arguments)
    except InputError as error:
        print(f"build_dict.py: {error.message}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
