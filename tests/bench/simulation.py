"""Measure how good and how quick the best move is: `python -m tests.bench.simulation POSITIONS.jsonl [PART…]`.

Each line has a `grid`, `letters`, `scores`, and as `wins` a strong program's chance of winning for some moves, in
percent. A move is written as its squares and tiles, as `H8=C I8=a`, and an exchange as `-iuv`. The parts are `quality`,
`page` and `replies`.
"""

import json
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean, median, quantiles, stdev
from urllib.parse import urlencode, urljoin

from solver import default_lexicon, find_moves, simulate
from solver.board.grid import square_name
from solver.tiles.games import GAMES
from solver.tiles.tiling import PLAIN
from tests.bench.moves import PREPARE
from tests.bench.stage import heap_megabytes, print_table, ready_page

# The page and the replies are timed on every so many of the positions.
PAGE_STEP = 6
REPLIES_STEP = 12
COSTLY = 3
# From the link's arrival until the first answer is drawn, and until the page has finished thinking.
STOPWATCH = """(link) => new Promise((done) => {
    const start = performance.now();
    let first;
    const watcher = new MutationObserver(() => {
        const state = document.getElementById("thinking")?.dataset.state;
        if (state === "thinking") first ??= performance.now() - start;
        if (!first || state !== "done") return;
        watcher.disconnect();
        done([first, performance.now() - start]);
    });
    watcher.observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
    location.hash = link;
})"""
# The trie makes the same searches as a simulation. It finds only the highest score, which is less work than equity.
REPLIES = """async (position) => {
    const kinds = JSON.parse(runPython(`race_replies(${JSON.stringify(JSON.stringify(position))})`));
    for (const kind of Object.values(kinds)) {
        kind.trie = await timing.timed(() => kind.searches.forEach(([rack, grid]) => peer(rack, grid, 1)));
        kind.searches = kind.searches.length;
    }
    return kinds;
}"""


def written(position, placed, exchange):
    """Return a turn as the file writes it."""
    if not placed:
        return f"-{exchange}"
    tiles = placed.tiles(position.grid)
    return " ".join(f"{square_name(at, True, 15)}={letter if blank else letter.upper()}" for at, letter, blank in tiles)


def judged(case):
    """Return the chance that each way of choosing gives up in one position, and how far our own chance is out."""
    fields = default_lexicon(), case["letters"], case["grid"]
    by_score = find_moves(*fields, as_written=True, limit=1)
    by_equity = find_moves(*fields, as_written=True, limit=1, sort="equity")
    best = simulate(*fields, as_written=True, scores=case["scores"]).moves[0]
    exchange = by_equity.exchange
    chosen = {
        "The highest score": written(by_score.position, by_score.placed[0], ""),
        "Equity": written(by_equity.position, None if exchange else by_equity.placed[0], exchange and exchange.tiles),
        "Simulation": written(by_equity.position, best.placed, best.exchange),
    }
    wins = case["wins"]
    # A move that the file lacks counts as its worst.
    chances = {way: wins.get(turn, min(wins.values())) for way, turn in chosen.items()}
    losses = {way: max(wins.values()) - chance for way, chance in chances.items()}
    return losses, abs(100 * best.chance - chances["Simulation"])


def quality(cases):
    with ProcessPoolExecutor() as pool:
        losses, errors = zip(*pool.map(judged, cases), strict=True)
    rows = []
    for way in losses[0]:
        own = [loss[way] for loss in losses]
        costly = sum(loss > COSTLY for loss in own) / len(own)
        rows.append([way, f"{fmean(own):.2f} ± {stdev(own) / len(own) ** 0.5:.2f}", f"{costly:.1%}"])
    print_table(["choosing by", "chance given up a move", f"moves that give up over {COSTLY}"], rows)
    print(f"Our chance differs from the file's by {fmean(errors):.1f} points on average.")


def page(cases):
    with ready_page() as tab:
        times = []
        for case in cases[::PAGE_STEP]:
            mine, theirs = case["scores"]
            link = {"view": "board", "tiles": "scrabble", "usage": "international", "rack": case["letters"]}
            link |= {"grid": as_link("".join(case["grid"])), "mine": mine, "theirs": theirs}
            times.append(tab.evaluate(STOPWATCH, urlencode(link)))
        heap = heap_megabytes(tab.workers[0])
    # The first also loads the view.
    columns = zip(["The first answer", "The default budget"], zip(*times[1:], strict=True), strict=True)
    rows = [[name, *(round(ms) for ms in (median(own), quantiles(own, n=20)[-1], max(own)))] for name, own in columns]
    print_table(["on the page, ms", "median", "95% within", "slowest"], rows)
    print(f"The worker's heap: {heap:.0f} MB")


def as_link(squares):
    """Return a grid as a link has it, with a number for each run of empty squares."""
    return re.sub(r"\.+", lambda run: str(len(run[0])), squares.rstrip("."))


def replies(cases):
    code = (Path(__file__).parent / "replies.py").read_text("utf-8")
    with ready_page() as tab:
        # That fetches the solver's parts.
        tab.evaluate("ask({ op: 'simulate', letters: 'retains', budget: 0 })")
        worker = tab.workers[1]
        given = [" ".join(default_lexicon()), GAMES["scrabble"].premiums, PLAIN.tile_set("scrabble").values]
        worker.evaluate(PREPARE, [urljoin(tab.url, "bench/"), *given])
        worker.evaluate("([code, words]) => { self.words = words; runPython(code); }", [code, given[0]])
        # The first three warm both up.
        rows = [worker.evaluate(REPLIES, case) for case in cases[::REPLIES_STEP]][3:]
    designs = {"JS trie": "trie", "Shared slots, as simulated": "shared", "Each position afresh": "afresh"}
    for kind, title in (("replies", "replies to the candidates"), ("every", "searches, with the turns after")):
        count = sum(row[kind]["searches"] for row in rows)
        times = {name: sum(row[kind][key] for row in rows) for name, key in designs.items()}
        table = [[name, f"{1000 * count / ms:,.0f}", f"{ms / times['JS trie']:.2f}"] for name, ms in times.items()]
        print_table([f"{count:,} {title}", "a second", "time over the trie's"], table)


def main():
    cases = list(map(json.loads, Path(sys.argv[1]).read_bytes().splitlines()))
    for part in (quality, page, replies):
        if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
            part(cases)


if __name__ == "__main__":
    main()
