"""What the browser benchmarks share."""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from tests.browser.harness import Host, chromium, follow, make_site, search, wait_for_all, wait_until_settled

LAST_KEY = """async ([results, field, text]) => {
    const [place, input] = [document.getElementById(results), document.querySelector(field)];
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    input.value = text;
    const start = performance.now();
    return new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (place.ariaBusy === "true") return;
            observer.disconnect();
            resolve(performance.now() - start);
        });
        observer.observe(place, { attributeFilter: ["aria-busy"] });
        input.dispatchEvent(new Event("input", { bubbles: true }));
    });
}"""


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


def time_last_keys(page, results, cases_by_name):
    """Each case is a link, a field and what is then typed in it. The peer is `retai??` typed in Rack, now and then."""
    rows = []
    for name, cases in cases_by_name.items():
        times, peers = [], []
        for number, (link, field, text) in enumerate(cases):
            if number % 10 == 0:
                follow(page, "letters=retai%3F")
                wait_for_all(page)
                peers.append(page.evaluate(LAST_KEY, ["results", "#letters", "retai??"]))
            follow(page, link)
            page.wait_for_selector(field)
            wait_for_all(page)
            times.append(page.evaluate(LAST_KEY, [results, field, text]))
        rows.append(
            [name, len(times), median(times), quantiles(times, n=20)[-1], max(times), median(times) / median(peers)]
        )
    print_table(["last key to rows", "cases", "median ms", "95%", "slowest", "median, over a rack's"], rows)
    print(f"The worker's heap: {heap_megabytes(page.workers[0]):.0f} MB")
