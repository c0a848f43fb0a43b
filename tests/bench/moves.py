"""Time the best 50 moves under Pyodide, beside a JavaScript trie generator: `python -m tests.bench.moves`."""

from statistics import geometric_mean, median
from urllib.parse import urljoin

from solver import default_lexicon
from solver.board.leave_values import VALUES
from solver.tiles.games import GAMES
from solver.tiles.tiling import PLAIN
from tests.bench.stage import heap_megabytes, print_table, ready_page
from tools.self_play import play

# How many positions there are for each number of blanks.
WARM_UP = 15
MEASURED = 30
# Above the seeds to which the leave values are fitted, and those on which they are measured.
FIRST_SEED = 2_000_000
PREPARE = """async ([bench, text, premiums, values]) => {
    self.timing = await import(bench + "timing.js");
    self.peer = (await import(bench + "trie-moves.js")).trieGenerator(text.split(" "), premiums, values);
}"""
# Each position is searched once by each, so that nothing is remembered of it.
RACE = """async (positions) => {
    const rows = [];
    for (const [letters, grid] of positions) {
        let replies = [];
        const request = JSON.stringify({ op: "moves", letters, grid, limit: 50 });
        const solver = await timing.timed(() => replies.push(methods.ask(request)));
        const trie = await timing.timed(() => replies.push(peer(letters, grid, 50)));
        const finder = await timing.timed(() => methods.ask('{"op": "find", "letters": "retai??"}'));
        const [ours, theirs] = replies.map(JSON.parse).map(({ total, moves }) => [total, ...moves.map((m) => m.score)]);
        if (String(ours) !== String(theirs)) throw new Error(`They disagree on ${letters}: ${ours} and ${theirs}`);
        rows.push({ solver, trie, finder, total: ours[0] });
    }
    return rows;
}"""


def positions(blanks):
    """Yield a rack and a grid from the middle of each of some games, with this many blanks."""
    first_seed = FIRST_SEED + 1_000 * blanks
    for seed in range(first_seed, first_seed + WARM_UP + MEASURED):
        turn = play(seed, [VALUES["scrabble"]] * 2).turns[8 + seed % 8]
        yield "?" * blanks + turn.rack.replace("?", "e")[blanks:], turn.grid.rows(PLAIN)


def main():
    sets = [list(positions(blanks)) for blanks in range(3)]
    with ready_page() as page:
        # That fetches the solver's part for boards.
        page.evaluate("ask({ op: 'moves', letters: '' })")
        worker = page.workers[1]
        given = [" ".join(default_lexicon()), GAMES["scrabble"].premiums, PLAIN.tile_set("scrabble").values]
        worker.evaluate(PREPARE, [urljoin(page.url, "bench/"), *given])
        worker.evaluate(RACE, [position for some in sets for position in some[:WARM_UP]])
        races = [worker.evaluate(RACE, some[WARM_UP:]) for some in sets]
        heap = heap_megabytes(worker)
    medians = [{name: median(row[name] for row in race) for name in race[0]} for race in races]
    print_table(
        ["blanks", "moves", "solver, ms", "JS trie, ms", "`retai??`, ms"],
        [
            [blanks, f"{middle['total']:,.0f}", *(float(middle[name]) for name in ("solver", "trie", "finder"))]
            for blanks, middle in enumerate(medians)
        ],
    )
    for peer in ("trie", "finder"):
        ratios = [middle["solver"] / middle[peer] for middle in medians]
        print(f"solver / {peer}: geometric mean {geometric_mean(ratios):.2f}; by blanks", *(f"{r:.2f}" for r in ratios))
    print(f"The worker's heap: {heap:.0f} MB")


if __name__ == "__main__":
    main()
