"""What the plain filters cost under Pyodide, beside the same search without them: `python -m tests.bench.filters`."""

from statistics import geometric_mean, median

from tests.bench.finder import RACKS
from tests.bench.stage import heap_megabytes, print_table, ready_page

# With no rack, the plain search is for every word.
SEARCHES = [{"letters": rack} for rack in RACKS] + [{"board": "*"}]
FILTERS = {
    "starts, ends": {"starts": "r", "ends": "s"},
    "contains": {"contains": "a?e"},
    "has, lacks": {"has": "ee", "lacks": "bcdq"},
    "length, guesses": {"length": 5, "guesses": ["clomp:xxxxx", "dusky:xxyxx"]},
    "all of those but guesses, on every length": {
        "starts": "?e",
        "ends": "s",
        "contains": "t",
        "has": "a",
        "lacks": "z",
    },
    "offensive words hidden": {"offensive": False},
    "names": {"names": True},
    "repeat": {"repeat": True},
    "hooks": {"hooks": True},
    "by odds": {"sort": "odds"},
}
MEANINGS = [{"board": "e??e"}, {"letters": "retai??"}, {}]
TYPED = "a large bird of the sea"

RACE = """async ([search, filters]) => {
    const job = (more) => () => probe.timed(() => ask({ op: "find", ...search, ...more }));
    const jobs = Object.fromEntries(Object.entries(filters).map(([name, more]) => [name, job(more)]));
    return probe.medians({ plain: job({}), ...jobs }, 21);
}"""
KEYS = """async ([search, text]) => {
    const times = [];
    for (let end = 1; end <= text.length; end++) {
        times.push(await probe.timed(() => ask({ op: "find", ...search, meaning: text.slice(0, end) })));
    }
    return times;
}"""


def main():
    with ready_page() as page:
        races = []
        for search in SEARCHES:
            # A blank may not repeat.
            filters = {name: more for name, more in FILTERS.items() if name != "repeat" or "?" not in str(search)}
            races.append(page.evaluate(RACE, [search, filters]))
        ratios = {name: [race[name] / race["plain"] for race in races if name in race] for name in FILTERS}
        print_table(
            ["over the plain search", "geometric mean", "worst"],
            [[name, f"{geometric_mean(each):.2f}", f"{max(each):.2f}"] for name, each in ratios.items()],
        )
        keys = [page.evaluate(KEYS, [search, TYPED]) for search in MEANINGS]
        print_table(
            ["`meaning`, with", "first key, ms", "median of the rest", "slowest"],
            [
                [search or "nothing else", float(first), float(median(rest)), float(max(rest))]
                for search, (first, *rest) in zip(MEANINGS, keys, strict=True)
            ],
        )
        print(f"The worker's heap: {heap_megabytes(page.workers[1]):.0f} MB")


if __name__ == "__main__":
    main()
