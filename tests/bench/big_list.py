"""A word list ten times the default, beside the default: `python -m tests.bench.big_list`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect

from solver import default_lexicon
from tests.bench.stage import heap_megabytes, print_table, ready_page

NATIVE = """
import re, sys, time
from solver import Lexicon, find, load_word_list
start = time.perf_counter()
find(Lexicon(load_word_list(sys.argv[1]).words), "aeinrst????????")
print(time.perf_counter() - start, int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1000)
"""


def write_list(path, words, copies):
    """Each copy is the list in another Caesar cipher, so that the lengths stay as they were."""
    alphabet, text = "abcdefghijklmnopqrstuvwxyz", "\n".join(words)
    ciphers = [text.translate(str.maketrans(alphabet, alphabet[n:] + alphabet[:n])) for n in range(copies)]
    path.write_text("\n".join(sorted(set("\n".join(ciphers).split()))))
    return path


def in_page(page, path):
    """Import the list while searching the one before."""
    start = time.perf_counter()
    page.set_input_files("#list-file", path)
    keys, shares = [], set()
    while path.name not in page.locator("#list-name").inner_text():
        keys.append(page.evaluate("probe.typed('letters', 'retai??')"))
        shares.add(page.locator("#list-progress").get_attribute("value"))
    took = time.perf_counter() - start
    expect(page.locator("#list-progress")).to_be_hidden()
    first = page.evaluate("probe.typed('letters', 'aeinrst????????')")
    later = page.evaluate("probe.medians({key: () => probe.typed('letters', 'retai??')}, 9)")["key"]
    print(f"{path.name}: {len(shares - {None})} steps of progress seen; slowest key meanwhile {max(keys):.0f} ms")
    return [took, heap_megabytes(page.workers[-1]), float(first), float(later)]


def main():
    words = list(default_lexicon())
    with tempfile.TemporaryDirectory() as folder:
        paths = [write_list(Path(folder, f"times-{copies}.txt"), words, copies) for copies in (1, 10)]
        run = [subprocess.run([sys.executable, "-c", NATIVE, path], capture_output=True, check=True) for path in paths]
        figures = [list(map(float, done.stdout.split())) for done in run]
        with ready_page() as page:
            figures = [native + in_page(page, path) for native, path in zip(figures, paths, strict=True)]
    names = [
        *("terminal: read and search, s", "terminal: peak memory, MB", "page: read, store and open, s"),
        *("page: searching worker's heap, MB", "page: first 15-tile search, ms", "page: `retai??` after that, ms"),
    ]
    print()
    print_table(
        ["", "default", "ten times", "growth"],
        [
            [n, f"{a:,.2f}".removesuffix(".00"), f"{b:,.2f}".removesuffix(".00"), b / a]
            for n, a, b in zip(names, *figures, strict=True)
        ],
    )


if __name__ == "__main__":
    main()
