"""Time the page on the odd lines of a file of Jumbles: `python -m tests.bench.puzzles PUZZLES.jsonl`."""

import argparse
from statistics import median, quantiles
from urllib.parse import urlencode

from tests.bench.stage import heap_megabytes, print_table, ready_page
from tests.browser.harness import follow, wait_for_all
from tools.puzzles import GIVEN, read_puzzles

# Before the shape is typed it is one that is refused, so that no search has been done for its letters.
LAST_KEY = """async (shape) => {
    const place = document.getElementById("jumble-answers");
    const input = document.getElementById("shape");
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    input.value = shape;
    const start = performance.now();
    let early;
    return new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            const isDone = place.ariaBusy === "false";
            if (isDone || place.querySelector("li")) early ??= performance.now() - start;
            if (!isDone) return;
            observer.disconnect();
            resolve([early, performance.now() - start]);
        });
        observer.observe(place, { attributeFilter: ["aria-busy"], childList: true, subtree: true });
        input.dispatchEvent(new Event("input", { bubbles: true }));
    });
}"""
LONG_PHRASE = "to be or not to be that is the question whether tis"


def time_puzzle(page, request):
    """Return the milliseconds from typing a puzzle's shape to its first answers, and to their final order."""
    link = {"view": "jumble", "shape": "64"}
    for number, clue in enumerate(request["clues"], 1):
        link |= {f"clue{number}": clue["letters"], f"circles{number}": ".".join(map(str, clue["circles"]))}
    follow(page, urlencode(link))
    wait_for_all(page)
    shape = request["lengths"]
    return page.evaluate(LAST_KEY, shape if isinstance(shape, str) else " ".join(map(str, shape)))


def main():
    """Print the page's times for the puzzles, and the worker's memory after them and after the longest search."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles")
    path = parser.parse_args().puzzles
    with ready_page() as page:
        rows = []
        for given in GIVEN[:2]:
            puzzles = read_puzzles(path, given, held_out=True)
            early, final = zip(*(time_puzzle(page, puzzle.request) for puzzle in puzzles), strict=True)
            if not rows:
                print(f"The first puzzle, which unpacks the ranking data: {final[0]:.0f} ms\n")
            rows.append([given, median(early), median(final), quantiles(final, n=20)[-1], max(final[1:])])
        print_table(
            ["given", "first answers, median ms", "final order, median", "95%", "slowest after the first"], rows
        )
        worker = page.workers[0]
        print(f"The worker's heap after them all: {heap_megabytes(worker):.0f} MB")
        follow(page, urlencode({"view": "phrases", "text": LONG_PHRASE}))
        wait_for_all(page)
        while (further := page.get_by_role("button", name="Search further")).is_visible():
            further.click()
            wait_for_all(page)
        print(f"Then after a 40-letter phrase at the largest budget: {heap_megabytes(worker):.0f} MB")


if __name__ == "__main__":
    main()
