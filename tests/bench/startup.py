"""From navigation to the first result, beside a stock Pyodide: `python -m tests.bench.startup`."""

import gzip
import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.stage import print_table, staged_site
from tests.browser.harness import launch_options, wait_until_settled

ROUNDS = 9
WATCH_FOR_ROWS = """window.finished = new Promise((resolve) => {
    const watch = new MutationObserver(() => document.querySelector("[data-word]") && resolve(performance.now()));
    watch.observe(document, { childList: true, subtree: true });
})"""


def visit(playwright, host, profile, path):
    """One visit by a browser that has just started: its time, and the files fetched before and after it."""
    with playwright.chromium.launch_persistent_context(profile, **launch_options(playwright)) as context:
        page = context.pages[0]
        page.add_init_script(WATCH_FOR_ROWS)
        # Lets the browser finish its own start-up.
        page.wait_for_timeout(1500)
        host.requests.clear()
        page.goto(host.url + path, wait_until="commit" if path.startswith("#") else "load")
        time = page.evaluate("finished")
        early = set(host.fetched)
        if path.startswith("#"):
            wait_until_settled(page)
        return time, early, set(host.fetched)


def sizes(host, names):
    contents = [(host.site / (name or "index.html")).read_bytes() for name in names]
    return [f"{sum(map(len, contents)):,}", f"{sum(len(gzip.compress(content)) for content in contents):,}"]


def main():
    times = {"stock `loadPyodide()`": [], "first visit": [], "repeat visit": []}
    with staged_site() as host, sync_playwright() as playwright:
        for _ in range(ROUNDS):
            with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as two:
                stock = visit(playwright, host, one, "bench/stock.html")
                first, repeat = (visit(playwright, host, two, "#letters=retai%3F%3F") for _ in range(2))
            for series, (time, _, _) in zip(times.values(), (stock, first, repeat), strict=True):
                series.append(time)
        peer = median(next(iter(times.values())))
        rows = [[name, f"{median(series):,.0f}", f"{median(series) / peer:.2f}"] for name, series in times.items()]
        print_table(["boot", "median ms", "of stock"], rows)
        later = {"data/commonness.json", "data/pairs.bin"}
        print_table(
            ["download", "bytes", "gzipped"],
            [
                ["first visit, to the first result", *sizes(host, first[1] - later)],
                ["first visit, in all", *sizes(host, first[2])],
                ["of which ranking data", *sizes(host, later)],
                ["repeat visit", *sizes(host, repeat[2])],
            ],
        )
        print("A repeat visit fetched:", ", ".join(sorted(repeat[2])))


if __name__ == "__main__":
    main()
