"""From navigation to the first result, beside a stock Pyodide: `python -m tests.bench.startup`."""

import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.line import SlowLine, busy_processor, gzipped
from tests.bench.stage import print_table, staged_site
from tests.browser.harness import build, launch_options, wait_until_settled

ROUNDS = 9
SLOW_ROUNDS = 3
RACK = "#letters=retai%3F%3F"
RANKING = {"data/commonness.json", "data/trigrams.bin", "data/pairs.bin", "data/sounds.bin"}
WATCH_FOR_ROWS = """window.finished = new Promise((resolve) => {
    const watch = new MutationObserver(() => document.querySelector("[data-word]") && resolve(performance.now()));
    watch.observe(document, { childList: true, subtree: true });
})"""
FETCHED_BEFORE = """([time, root]) => performance.getEntriesByType("resource")
    .filter((entry) => entry.responseEnd <= time && entry.name.startsWith(root))
    .map((entry) => entry.name.slice(root.length).split("?")[0])"""


def visit(playwright, root, profile, path):
    """One visit by a browser that has just started: its time, and the files that had arrived by then."""
    with playwright.chromium.launch_persistent_context(profile, **launch_options(playwright)) as context:
        page = context.pages[0]
        page.add_init_script(WATCH_FOR_ROWS)
        # Lets the browser finish its own start-up.
        page.wait_for_timeout(1500)
        page.goto(root + path, wait_until="commit" if path == RACK else "load")
        time = page.evaluate("finished")
        early = {"index.html", *page.evaluate(FETCHED_BEFORE, [time, root])}
        if path == RACK:
            wait_until_settled(page)
        return time, early


def race(playwright, name, root, rounds):
    """A row of the table: the median times of a stock Pyodide, a first visit and a repeat visit."""
    runs = []
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as two:
            visits = [(one, "bench/stock.html"), (two, RACK), (two, RACK)]
            runs.append([visit(playwright, root, profile, path)[0] for profile, path in visits])
    stock, first, repeat = map(median, zip(*runs, strict=True))
    return [name, f"{stock:,.0f}", *(f"{time:,.0f} ({time / stock:.2f})" for time in (first, repeat))]


def downloads(playwright, host):
    def sizes(names):
        paths = {host.site / (name or "index.html") for name in names}
        return [f"{sum(path.stat().st_size for path in paths):,}", f"{sum(len(gzipped(path)) for path in paths):,}"]

    with tempfile.TemporaryDirectory() as profile:
        _, early = visit(playwright, host.url, profile, RACK)
        in_all = host.fetched
        host.requests.clear()
        visit(playwright, host.url, profile, RACK)
    return [
        ["First visit, to the first result", *sizes(early)],
        ["First visit, in all", *sizes(in_all)],
        ["Of which ranking data", *sizes(RANKING)],
        ["Repeat visit", *sizes(host.fetched)],
    ]


def main():
    with staged_site() as host, sync_playwright() as playwright:
        print_table(["download", "bytes", "gzipped"], downloads(playwright, host))
        rows = [race(playwright, "Loopback", host.url, ROUNDS)]
        with SlowLine(host.site) as line, busy_processor():
            rows.append(race(playwright, "10 Mbit/s, slowed processor", line.url, SLOW_ROUNDS))
            line.shutdown()
        build(host.site, compiled=False)
        rows.append(race(playwright, "Loopback, built without `--compile`", host.url, SLOW_ROUNDS))
        print_table(["", "stock, ms", "first visit", "repeat visit"], rows)


if __name__ == "__main__":
    main()
