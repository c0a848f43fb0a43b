"""Solve real endgames, and time them on the page: `python -m tests.bench.endgames ENDGAMES.jsonl`.

Each line has a `grid`, the `letters` of the player to move, and from a full search the `spread` and every `best` first
move, as `E10=O E11=U`.
"""

import json
import re
import sys
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode

from solver import default_lexicon, find_moves, solve_endgame
from solver.board.grid import square_name, written_tile
from solver.limits import ENDGAME_BUDGET, MAX_ENDGAME_BUDGET
from tests.bench.stage import heap_megabytes, print_table, ready_page
from tests.browser.harness import follow, wait_for_all

# From the rack's last key until its moves, the first line and the last are drawn.
LAST_KEY = """(rack) => new Promise((resolve) => {
    const [input, moves, endgame] = ["board-rack", "move-list", "endgame"].map((id) => document.getElementById(id));
    const [start, times] = [performance.now(), []];
    const observer = new MutationObserver(() => {
        if (moves.ariaBusy === "false") times[0] ??= performance.now() - start;
        if (endgame.hidden || !endgame.querySelector("[data-step], #endgame-hidden button")) return;
        times[1] ??= performance.now() - start;
        if (endgame.ariaBusy === "true") return;
        observer.disconnect();
        resolve([...times, performance.now() - start]);
    });
    observer.observe(moves, { attributeFilter: ["aria-busy"], childList: true, subtree: true });
    input.value = rack;
    input.dispatchEvent(new Event("input", { bubbles: true }));
})"""


def is_best(position, placed, case):
    """Return whether a move, or with None a pass, is one of a case's best first moves."""
    tiling = position.game.lexicon.tiling
    size = position.game.size
    tiles = placed.tiles(position.grid) if placed else []
    laid = " ".join(f"{square_name(at, True, size)}={written_tile(*tile, tiling)}" for at, *tile in tiles)
    return laid in case["best"] or (not laid and "pass" in case["best"])


def rate(cases):
    """Print how often each budget finds a best move and proves it, beside the top move by equity."""
    lexicon = default_lexicon()
    rows = []
    tops = [find_moves(lexicon, case["letters"], case["grid"], sort="equity", limit=1) for case in cases]
    right = sum(is_best(top.position, [*top.placed, None][0], case) for top, case in zip(tops, cases, strict=True))
    rows.append(["The top move by equity", 100 * right / len(cases), "", ""])
    for budget in (0, ENDGAME_BUDGET // 10, ENDGAME_BUDGET, MAX_ENDGAME_BUDGET):
        solved = [(solve_endgame(lexicon, case["letters"], case["grid"], budget=budget), case) for case in cases]
        right = sum(is_best(*endgame.turns[0], case) for endgame, case in solved)
        proven = [endgame.spread == case["spread"] for endgame, case in solved if endgame.proven]
        rows.append(
            [f"{budget:,} steps", 100 * right / len(cases), 100 * len(proven) / len(cases), proven.count(False)]
        )
    print_table([f"of {len(cases)}", "a best move, %", "proven, %", "falsely proven"], rows)


def time_on_the_page(cases):
    """Print how long the page takes to show the endgames, and how much memory its worker then holds."""
    with ready_page() as page:
        times = []
        for case in cases:
            grid = re.sub(r"\.+", lambda run: str(len(run[0])), "".join(case["grid"]).rstrip("."))
            follow(page, urlencode({"view": "board", "grid": grid}))
            page.wait_for_selector("#board-rack")
            wait_for_all(page)
            to_moves, to_first_line, to_last_line = page.evaluate(LAST_KEY, case["letters"])
            times.append((to_moves, to_first_line, to_last_line))
            if len(times) == 1:
                print(f"The first line of the first, which loads the search: {to_first_line:.0f} ms\n")
            if to_last_line == max(final for *_, final in times):
                slowest = page.url.partition("#")[2]
        names = "The moves", "A first line", "The default budget"
        rows = [
            [name, median(some), quantiles(some, n=20)[-1], max(some)]
            for name, some in zip(names, zip(*times, strict=True), strict=True)
        ]
        print_table(["last key to", "median ms", "95%", "slowest"], rows)
        print(f"The worker's heap after them all: {heap_megabytes(page.workers[0]):.0f} MB")
        follow(page, slowest)
        while wait_for_all(page) or (further := page.get_by_role("button", name="Search further")).is_visible():
            further.click()
        print(f"Then with the slowest at the largest budget: {heap_megabytes(page.workers[0]):.0f} MB")


def main():
    cases = list(map(json.loads, Path(sys.argv[1]).read_bytes().splitlines()))
    rate(cases)
    time_on_the_page(cases)


if __name__ == "__main__":
    main()
