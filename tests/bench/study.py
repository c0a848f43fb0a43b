"""Time Study on the page with as many cards as it allows: `python -m tests.bench.study`."""

import json
import random
import tempfile
import time
from pathlib import Path
from statistics import median

from solver import default_lexicon, quiz
from solver.limits import MAX_CARDS
from tests.bench.stage import LAST_KEY, print_table, ready_page
from tests.browser.harness import follow, search, wait_for_all, wait_until_settled

VISITS = 7
# Presses a control, and returns the milliseconds until the frame after the one in which something is there.
UNTIL = """async ([control, wanted]) => {
    const start = performance.now();
    document.querySelector(control).click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(wanted));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
}"""
# Or Start would go on with the last visit's round, whose card is settled.
FORGET_QUIZ = """() => {
    for (const area of [localStorage, sessionStorage]) {
        for (const key of Object.keys(area)) if (key.includes("work quiz")) area.removeItem(key);
    }
}"""
STEPS = {
    "Opening Study": ("nav [data-place=study]", "#study-today[aria-busy=false] #study-start:not([hidden])"),
    "Its first card": ("#study-start", "#quiz-results[aria-busy=false] #quiz-card:not([hidden], [data-known])"),
    "Storing an answer": ("#give-up", "#quiz-card[data-known]"),
}


def backup_of_cards():
    """Return a backup of sevens and eights, each with one to eight answers. About half of them are due."""
    chance = random.Random(0)
    today = int(time.time() / 86_400)
    made = quiz(default_lexicon(), regex="^.{7,8}$", answers=False, limit=MAX_CARDS)
    cards = {}
    for question in made.questions:
        first, *others = sorted(chance.sample(range(today - 60, today), chance.randint(1, 8)))
        cards[question.letters] = " ".join(map(str, [chance.choice([first, -first]), *others]))
    empty = {"boards": [], "refused": {}, "preferences": {}, "work": {}}
    return json.dumps({"kind": "Unjumble backup", "format": 1, **empty, "cards": {"en": cards}})


def main():
    with ready_page() as page, tempfile.TemporaryDirectory() as folder:
        backup = Path(folder, "backup.json")
        backup.write_text(backup_of_cards())
        follow(page, "view=study")
        page.locator("#study-file").set_input_files(backup)
        page.wait_for_selector(f"#study-note:has-text('{MAX_CARDS:,} cards added')")
        print(page.locator("#due-count").text_content())
        print(f"Stored: {page.evaluate('JSON.stringify({ ...localStorage }).length'):,} characters\n")
        times = {name: [] for name in STEPS}
        peers = []
        for _ in range(VISITS):
            # Each visit has yet to load Study's code, or to read a card.
            follow(page, "letters=cat")
            page.evaluate(FORGET_QUIZ)
            page.reload()
            search(page, "retai?")
            wait_until_settled(page)
            for rack in ("retai??", "retain?") * 3:
                peers.append(page.evaluate(LAST_KEY, ["results", "#letters", rack]))
            for name, step in STEPS.items():
                times[name].append(page.evaluate(UNTIL, step))
                wait_for_all(page)
    rows = [[name, median(its), max(its), median(its) / median(peers)] for name, its in times.items()]
    print_table([f"with {MAX_CARDS:,} cards", "median ms", "slowest", "median, over a rack's"], rows)


if __name__ == "__main__":
    main()
