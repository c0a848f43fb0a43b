"""Time whole puzzles under Pyodide: `python -m tests.bench.puzzles PUZZLES.jsonl`."""

import argparse
from statistics import median, quantiles

from tests.bench.ranking import read_puzzles
from tests.bench.stage import heap_megabytes, ready_page

TIME_EACH = """async (requests) => {
    const times = [];
    for (const request of requests) times.push(await probe.timed(() => ask(request)));
    return times;
}"""
LONG_PHRASE = "to be or not to be that is the question whether tis"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles")
    requests = [request for request, _ in read_puzzles(parser.parse_args().puzzles)]
    with ready_page() as page:
        times = page.evaluate(TIME_EACH, requests)
        print(f"{len(times)} puzzles, each asked once with the whole budget; the first loads the ranking data")
        print(f"first {times[0]:.0f} ms, median {median(times):.0f} ms, 95% {quantiles(times, n=20)[-1]:.0f} ms")
        print(f"slowest {max(times):.0f} ms, heap {heap_megabytes(page.workers[1]):.0f} MB")
        budget = page.evaluate("async () => JSON.parse(await ask({op: 'info'})).max_budget")
        for steps in (None, budget):
            [time] = page.evaluate(TIME_EACH, [{"op": "phrase", "letters": LONG_PHRASE, "budget": steps}])
            print(
                f"40 letters, budget {steps or 'default'}: {time:.0f} ms, heap {heap_megabytes(page.workers[1]):.0f} MB"
            )


if __name__ == "__main__":
    main()
