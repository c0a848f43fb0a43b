"""Build the page's data from a word list: `python build_dict.py [FILE] [--out DIR]`."""

import sys
import zlib
from collections.abc import Sequence
from pathlib import Path

from solver import InputError, load_word_list
from solver.cli.options import Parser, add_reading_options
from solver.lists.asset import encode_words
from solver.lists.reader import DEFAULT_ENCODING, nearest_path
from tools.site.assets import SITE, site_data, write_together


def build(arguments: Sequence[str] | None) -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("file", nargs="?", default=nearest_path(), help="the word list (default: dictionary.in)")
    parser.add_argument("--out", type=Path, default=SITE / "data", metavar="DIR", help="default: site/data")
    parser.add_argument("--no-cdn", action="store_true", help="load Pyodide from site/pyodide/ only")
    add_reading_options(parser)
    options = parser.parse_args(arguments)

    listed = load_word_list(
        options.file, encoding=options.encoding or DEFAULT_ENCODING, keep_accents=options.keep_accents
    )
    for warning in listed.warnings:
        print(f"build_dict.py: warning: {warning}", file=sys.stderr)
    # Built into a copy of the site, the manifest must describe that copy's scripts.
    beside = options.out.resolve().parent
    page = beside if (beside / "runtime.json").exists() else SITE
    try:
        files = site_data(encode_words(listed.words, listed.keep_accents), page, not options.no_cdn)
        write_together(options.out, files)
    except OSError as error:
        raise InputError("out", f"Cannot build {options.out}: {error}") from None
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
