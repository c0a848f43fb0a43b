"""Measure how well and how fast screenshots are read: `python -m tests.bench.screenshots FOLDER`.

The folder has the images and `expected.jsonl`, with a line for each: its `file`, and the `tiles`, `grid` and `letters`
that it shows. A line may name a `language`, for which there is then no word list to help.
"""

import json
import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import median

from PIL import Image

from solver import InputError, Lexicon, default_lexicon, read_screenshot
from solver.screenshot.terminal import open_image
from tests.bench.stage import heap_megabytes, print_table, staged_site
from tests.browser.harness import chromium, follow, press, search, wait_for_all, wait_until_settled

# From the file's arrival until its moves are drawn. The peer is the browser's own decoding of the same file.
STOPWATCH = """() => {
    const list = document.getElementById("move-list");
    window.timed = new Promise((done) => {
        document.getElementById("screenshot-file").addEventListener("input", ({ target }) => {
            const [start, [file]] = [performance.now(), target.files];
            const watcher = new MutationObserver(async () => {
                if (list.ariaBusy === "true") return;
                watcher.disconnect();
                const read = performance.now();
                await createImageBitmap(file);
                done([read - start, performance.now() - read, document.querySelectorAll("[data-move]").length]);
            });
            watcher.observe(list, { attributeFilter: ["aria-busy"] });
        }, { once: true });
    });
}"""


@cache
def lexicon_for(language):
    """Return the built-in list, or for a named language an empty one that has its tiles."""
    return Lexicon([], language=language) if language else default_lexicon()


def as_a_messenger_leaves_it(path, folder):
    """Save a smaller, compressed copy of an image in the folder, and return its path."""
    with Image.open(path) as image:
        smaller = image.convert("RGB").resize([round(side * 0.7) for side in image.size], Image.Resampling.LANCZOS)
    copy = folder / f"{path.stem}.jpg"
    smaller.save(copy, quality=60)
    return copy


def counts_for(path, expected):
    """Read one image, and return what it adds to each column of the table."""
    try:
        reading = read_screenshot(lexicon_for(expected.get("language")), *open_image(str(path)))
    except InputError:
        return {"refused": 1}
    got = "".join(reading.grid)
    wanted = "".join(expected["grid"])
    wrong = {square for square, tile in enumerate(wanted) if len(got) != len(wanted) or got[square] != tile}
    return {
        "boards": not wrong,
        "racks": reading.letters == expected["letters"],
        "games": reading.tiles == expected["tiles"],
        "wrong, not marked": len(wrong.difference(reading.unsure)),
        "marked unsure": len(reading.unsure),
    }


def time_on_the_page(paths):
    """Open each image on the page, and print how long its moves took to appear."""
    with staged_site() as host, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 664})
        page.goto(host.url)
        search(page, "cat")
        wait_until_settled(page)
        follow(page, "view=board")
        times = []
        for path in paths:
            press(page, "Boards")
            press(page, "New board")
            press(page, "Boards")
            wait_for_all(page)
            page.evaluate(STOPWATCH)
            page.locator("#screenshot-file").set_input_files(path)
            times.append(page.evaluate("timed"))
        heap = heap_megabytes(page.workers[0])
    whole, decoding, moves = zip(*times, strict=True)
    print(
        f"From the file to the moves: median {median(whole):,.0f} ms, first {whole[0]:,.0f}, slowest {max(whole):,.0f}"
    )
    print(f"That is {median(whole) / median(decoding):.0f} times the browser's decoding of the file.")
    print(f"{sum(map(bool, moves))} of {len(moves)} had moves. The worker's heap: {heap:.0f} MB")


def main():
    folder = Path(sys.argv[1])
    lines = (folder / "expected.jsonl").read_bytes().splitlines()
    cases = {folder / case["file"]: case for case in map(json.loads, lines)}
    heading = ["boards", "racks", "games", "wrong, not marked", "marked unsure", "refused"]
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        worse = {as_a_messenger_leaves_it(path, Path(scratch)): expected for path, expected in cases.items()}
        for name, images in (("As they are", cases), ("70%, JPEG at 60", worse)):
            totals = Counter()
            for path, expected in images.items():
                totals.update(counts_for(path, expected))
            rows.append([name, *(int(totals[column]) for column in heading)])
    print_table([f"of {len(cases)}", *heading], rows)
    time_on_the_page(cases)


if __name__ == "__main__":
    main()
