"""Measure how well and how fast screenshots are read: `python -m tests.bench.screenshots FOLDER`.

The folder has the images and `expected.jsonl`, with a line for each: its `file`, and the `tiles`, `grid` and `letters`
that it shows. A line may name a `language`, for which there is then no word list to help.
With `--page` after the folder, only the page is measured.
"""

import json
import re
import sys
import tempfile
from collections import Counter
from functools import cache
from itertools import compress
from multiprocessing import Pool
from pathlib import Path
from statistics import median

from PIL import Image

from solver import InputError, Lexicon, default_lexicon, read_screenshot
from solver.screenshot.terminal import open_image
from tests.bench.stage import heap_megabytes, print_table, staged_site
from tests.browser.harness import chromium, follow, press, search, wait_for_all, wait_until_settled
from tests.browser.test_board import tiles
from tests.screenshot.alterations import DESKTOP, TABLET, as_a_messenger_leaves_it, on_screen, turned, zoomed

# Each takes an image and its number, which varies the wallpaper, the way that it is turned and the corners' colour.
ON_SCREENS = {
    "In a 1920 × 1080 desktop": lambda image, number: on_screen(image, DESKTOP, number),
    "In a 2048 × 1536 tablet": lambda image, number: on_screen(image, TABLET, number + 1),
}
ALTERATIONS = {
    "As they are": lambda image, _: image,
    **ON_SCREENS,
    "Turned by right angles": lambda image, number: turned(image, 90 * (1 + number % 3)),
    **{
        f"Skewed by {degrees}°": lambda image, number, degrees=degrees: turned(
            image, degrees * (-1) ** number, ("white", "black")[number // 2 % 2]
        )
        for degrees in (1, 2, 3)
    },
    "70%, as JPEG at quality 60": lambda image, _: as_a_messenger_leaves_it(image),
    "In greyscale": lambda image, _: image.convert("L"),
    "Zoomed 1.35 times": lambda image, _: zoomed(image, 1.35),
}

# From the file's arrival until its moves are drawn. The peer is the browser's own decoding of the same file.
STOPWATCH = """() => {
    const list = document.getElementById("move-list");
    window.timed = new Promise((done) => {
        document.getElementById("screenshot-file").addEventListener("input", ({ target }) => {
            const [start, [file]] = [performance.now(), target.files];
            const watcher = new MutationObserver(async () => {
                if (list.ariaBusy === "true" || !list.querySelector("[data-move]")) return;
                watcher.disconnect();
                const read = performance.now();
                await createImageBitmap(file);
                done([read - start, performance.now() - read, document.querySelectorAll("[data-move]").length]);
            });
            watcher.observe(list, { attributeFilter: ["aria-busy"], childList: true, subtree: true });
        }, { once: true });
    });
}"""


@cache
def lexicon_for(language):
    """Return the built-in list, or for a named language an empty one that has its tiles."""
    return Lexicon([], language=language) if language else default_lexicon()


def is_from_a_phone(image):
    """Return whether an image has a phone's whole screen, or the top of one."""
    return image.height > 1.2 * image.width and image.width >= 720


def is_held_out(case):
    """Return whether an image is one that the reader is not tuned on, which every third of each app's is."""
    return int(re.search(r"\d+", case["file"])[0]) % 3 == 0


def counts_for(job):
    """Alter one image and read it, and return what it adds to each column of the table."""
    alteration, path, number, expected = job
    with Image.open(path) as original, tempfile.NamedTemporaryFile(suffix=".bmp") as file:
        if alteration in ON_SCREENS and not is_from_a_phone(original):
            return Counter()
        ALTERATIONS[alteration](original.convert("RGB"), number).save(file.name)
        try:
            reading = read_screenshot(lexicon_for(expected.get("language")), *open_image(file.name))
        except InputError:
            return Counter({"images": 1, "refused": 1})
    got = "".join(reading.grid)
    wanted = "".join(expected["grid"])
    wrong = {square for square, tile in enumerate(wanted) if len(got) != len(wanted) or got[square] != tile}
    is_rack_right = reading.letters == expected["letters"]
    # The page asks for a rack that was not found.
    is_rack_marked = bool(reading.unsure_letters) or not reading.letters
    counts = {
        "images": 1,
        "boards": not wrong,
        "racks": is_rack_right,
        "games": reading.tiles == expected["tiles"],
        "wrong, not marked": len(wrong.difference(reading.unsure)) + (not is_rack_right and not is_rack_marked),
        "marked unsure": len(reading.unsure),
        "scores offered": bool(reading.scores),
    }
    return Counter(counts)


def print_accuracy(cases):
    """Print a row for each alteration, in which each figure is followed by that of the held-out images alone."""
    heading = ["images", "boards", "racks", "games", "wrong, not marked", "marked unsure", "refused", "scores offered"]
    rows = []
    with Pool() as pool:
        for alteration in ALTERATIONS:
            jobs = [(alteration, path, number, case) for number, (path, case) in enumerate(cases.items())]
            counts = pool.map(counts_for, jobs)
            total = sum(counts, Counter())
            held_out = sum(compress(counts, map(is_held_out, cases.values())), Counter())
            rows.append([alteration, *(f"{total[column]} ({held_out[column]})" for column in heading)])
    print_table(["all (held out)", *heading], rows)


def time_on_the_page(cases):
    """Open each image on the page, and print how long its moves took to appear."""
    with staged_site() as host, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 664})
        page.goto(host.url)
        search(page, "cat")
        wait_until_settled(page)
        follow(page, "view=board")
        times = []
        misread = []
        for path, expected in cases.items():
            press(page, "Boards")
            press(page, re.compile("^New board"))
            press(page, "Boards")
            wait_for_all(page)
            page.evaluate(STOPWATCH)
            page.locator("#screenshot-file").set_input_files(path)
            times.append(page.evaluate("timed"))
            if tiles(page) != "".join(expected["grid"]).replace(".", ""):
                misread.append(path.name)
        heap = heap_megabytes(page.workers[0])
    whole, decoding, moves = zip(*times, strict=True)
    print(
        f"From the file to the moves: median {median(whole):,.0f} ms, first {whole[0]:,.0f}, slowest {max(whole):,.0f}"
    )
    print(f"That is {median(whole) / median(decoding):.0f} times the browser's decoding of the file.")
    print(f"{sum(map(bool, moves))} of {len(moves)} had moves. Not as labelled, with the English list: {misread}")
    print(f"The worker's heap: {heap:.0f} MB")


def main():
    folder = Path(sys.argv[1])
    lines = (folder / "expected.jsonl").read_bytes().splitlines()
    cases = {folder / case["file"]: case for case in map(json.loads, lines)}
    if "--page" not in sys.argv:
        print_accuracy(cases)
    # For a board in another language the page first offers that language's list, and shows no moves.
    time_on_the_page({path: case for path, case in cases.items() if case.get("language", "en") == "en"})


if __name__ == "__main__":
    main()
