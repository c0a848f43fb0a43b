"""Time the `phrase` command beside the first release's, and beside Debian's `an`: `python -m tests.bench.phrases`."""

import compileall
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean, median

from solver import default_lexicon, default_path, find_phrases
from tests.bench.stage import print_table
from tests.checkout import unpack_release
from tools.packages import ROOT

FIRST_RELEASE = "0025d69"
TEXTS = [
    *("the morning walk", "jumble solver xy", "astronomer star", "crossword puzzle", "election results"),
    *("a decimal point in", "the morning puzzle", "william shakespeare"),
]
TIME_LIMIT = 20
"""In seconds."""
TIMED_OUT = 124
"""The status with which `timeout` exits when it has stopped a command."""


def seconds(command):
    """Return a command's median time over three runs, or None if one passes the time limit."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        # Limited by `timeout`, since waiting with a limit in Python polls, which rounds the time up.
        with subprocess.Popen(["timeout", str(TIME_LIMIT), *command], stdout=subprocess.DEVNULL) as process:
            if process.wait() == TIMED_OUT:
                return None
        times.append(time.perf_counter() - start)
    return median(times)


def beside_first_release(folder):
    """Print our time as a ratio of the first release's. The two take turns, so a busy spell slows both alike."""

    def timed(root, text):
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "solver", "phrase", text], cwd=root, stdout=subprocess.DEVNULL, check=True
        )
        return time.perf_counter() - start

    roots = [ROOT, unpack_release(FIRST_RELEASE, folder)]
    for root in roots:
        compileall.compile_dir(root / "solver", quiet=1)
    rounds = {text: [[timed(root, text) for root in roots] for _ in range(5)] for text in TEXTS}
    ratios = [median(ours / first for ours, first in pairs) for pairs in rounds.values()]
    print(f"Over commit {FIRST_RELEASE}: geometric mean {geometric_mean(ratios):.2f}, worst text {max(ratios):.2f}\n")


def main():
    """Print the comparison with the first release, and then a table of times beside `an`."""
    with tempfile.TemporaryDirectory() as folder:
        beside_first_release(Path(folder))
    if not (an := shutil.which("an") or shutil.which("/usr/games/an")):
        sys.exit("Install Debian's package `an` first.")
    lexicon = default_lexicon()
    find_phrases(lexicon, "warm up")
    loading = seconds([an, "--dict", default_path(), "q"])
    rows = []
    for text in TEXTS:
        theirs = seconds([an, "--dict", default_path(), text])
        ours = seconds([sys.executable, "-m", "solver", "phrase", text])
        start = time.perf_counter()
        find_phrases(lexicon, text)
        search = time.perf_counter() - start
        under = "" if theirs else "under "
        peer = theirs or TIME_LIMIT
        ratios = [f"{under}{ratio:.2f}" for ratio in (ours / peer, search / (peer - loading))]
        letters = len(text.replace(" ", ""))
        rows.append([f"`{text}`", letters, f"{theirs:.2f}" if theirs else f"over {TIME_LIMIT}", f"{ours:.2f}", *ratios])
    print_table(["text", "letters", "`an`, s", "ours, s", "ours / `an`", "the same, loading aside"], rows)


if __name__ == "__main__":
    main()
