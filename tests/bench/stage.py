"""What the browser benchmarks share."""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.browser.harness import Host, chromium, make_site, search, wait_until_settled


@contextmanager
def staged_site():
    """A served site with the benchmarks' scripts under bench/."""
    with tempfile.TemporaryDirectory() as folder:
        site = make_site(Path(folder) / "site")
        shutil.copytree(Path(__file__).parent, site / "bench", ignore=shutil.ignore_patterns("*.py", "__pycache__"))
        with Host(site) as host:
            yield host


@contextmanager
def ready_page():
    """The page, at rest after a first search, with probe.js as `probe` and a second solver as `ask`."""
    with staged_site() as host, chromium() as browser:
        print(f"Chromium {browser.version}\n")
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(host.url)
        search(page, "cat")
        wait_until_settled(page)
        page.evaluate("""async () => {
            window.probe = await import(new URL("bench/probe.js", location.href));
            window.ask = await probe.startSolver();
        }""")
        yield page


def heap_megabytes(worker):
    return worker.evaluate("heapBytes()") / 1e6


def print_table(heading, rows):
    for cells in [heading, ["---"] * len(heading), *rows]:
        print("| " + " | ".join(f"{cell:,.1f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |")
    print()
