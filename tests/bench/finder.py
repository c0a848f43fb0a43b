"""The finder in the browser, beside JavaScript baselines: `python -m tests.bench.finder`."""

from statistics import geometric_mean, median
from urllib.parse import urljoin

from solver import default_lexicon
from tests.bench.stage import heap_megabytes, print_table, ready_page

RACKS = [
    *("retains", "retain?", "retai??", "reta???"),
    *("aeinrstlcd??", "abcdeeilmnorstu", "abceeilmnorst??", "aeinrst????????"),
]
BOARDS = ["*g*", "s*", "*e?s"]
REGEXES = ["^", "^(", "^(r", "^(re", "^(re)", "^(re).", "^(re).*", "^(re).*i", "^(re).*in", "^(re).*ing", "e.*e.*e"]

# Runs in the worker, the baselines too, so that all are timed alike and none pays for a message.
RACE = """async ([rack, boards]) => {
    const { timed, medians } = timing;
    const find = (board) => methods.ask(JSON.stringify({ op: "find", letters: rack, board, limit: 50 }));
    const expected = find("");
    const times = { words: JSON.parse(expected).total };
    const jobs = { solver: () => timed(() => find("")) };
    for (const [name, method] of Object.entries(js)) {
        // 26^8 fillings would take years.
        if (name === "lookUps" && rack.includes("????")) continue;
        let reply;
        const once = await timed(() => (reply = method(rack, 50)));
        if (reply !== expected) throw new Error(`${name} disagrees with the solver on ${rack}`);
        if (once > 500) times[name] = once;
        else jobs[name] = () => timed(() => method(rack, 50));
    }
    for (const board of boards) jobs[board] = () => timed(() => find(board));
    return { ...times, ...(await medians(jobs, 31)) };
}"""

PREPARE = """async ([bench, text]) => {
    self.timing = await import(bench + "timing.js");
    const [baselines, words] = [await import(bench + "baselines.js"), text.split(" ")];
    self.js = Object.fromEntries(Object.entries(baselines).map(([name, make]) => [name, make(words)]));
}"""

# The rack's last key, so that the rows really change.
TYPE_RACK = """(rack) => probe.typed("letters", rack.slice(0, -1)).then(() => probe.typed("letters", rack))"""
# Once the page has painted, and warm as in the race, although the page meets each key after a pause.
SCAN = """async (rack) => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    return (await timing.medians({ scan: () => timing.timed(() => js.scan(rack, 50)) }, 3)).scan;
}"""
KEYS = 21

TYPE_REGEXES = """async (regexes) => {
    await probe.typed("letters", "");
    const times = [];
    let block;
    const long = await probe.longTasks(async () => {
        block = await probe.longestBlock(async () => {
            for (const regex of regexes) times.push(await probe.typed("regex", regex));
        });
    });
    return [Math.max(...times), block, long];
}"""


def type_beside_scan(page, worker, rack):
    """The page and the scan take turns, so that a busy spell slows both alike."""
    turns = [(page.evaluate(TYPE_RACK, rack), worker.evaluate(SCAN, rack)) for _ in range(3 + KEYS)]
    typed, scanned = map(median, zip(*turns[3:], strict=True))
    return {"page": typed, "scan in turn": scanned}


def main():
    with ready_page() as page:
        slowest, block, long_tasks = page.evaluate(TYPE_REGEXES, REGEXES)
        page.get_by_label("Regex filter").fill("")
        worker = page.workers[1]
        worker.evaluate(PREPARE, [urljoin(page.url, "bench/"), " ".join(default_lexicon())])
        races = {rack: worker.evaluate(RACE, [rack, BOARDS]) | type_beside_scan(page, worker, rack) for rack in RACKS}
        columns = ["solver", "lookUps", "trie", "scan", "page", "scan in turn"]
        print_table(
            ["rack", "words", "solver", "JS 26^n", "JS trie", "JS scan", "input to DOM", "scan, in turn"],
            [
                [f"`{rack}`", f"{race['words']:,}", *(float(race[c]) if c in race else "not run" for c in columns)]
                for rack, race in races.items()
            ],
        )
        ratios = [
            ("solver", "scan"),
            ("solver", "trie"),
            ("page", "scan in turn"),
            *((board, "solver") for board in BOARDS),
        ]
        for one, other in ratios:
            each = [race[one] / race[other] for race in races.values()]
            print(f"{one} / {other}: geometric mean {geometric_mean(each):.2f}, worst rack {max(each):.2f}")
        print(f"\nA regex over the whole list: slowest key {slowest:.0f} ms, page held for at most {block:.0f} ms")
        print("Its tasks of 50 ms or more:", long_tasks or "none")
        print(f"The page's worker's heap: {heap_megabytes(page.workers[0]):.0f} MB")


if __name__ == "__main__":
    main()
