"""Each fault ends with a correct search."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    add_list,
    answer_for_cdn,
    assert_searches,
    follow,
    search,
    shown_words,
    wait_for_rows,
    wait_until_settled,
)
from tools.site.pyodide import pinned

BOOT_FILES = [
    *(f"pyodide/{name}" for name in pinned()["files"]),
    *("data/manifest.json", "data/words.json", "data/solver.zip", "js/worker/worker.js"),
]
FAULTS = ["missing", "cut short", "altered", "stalled"]


def test_a_runaway_regex_is_stopped_and_the_worker_kept(page):
    [worker] = page.workers
    search(page, "", regex="(.*)*1")
    expect(page.get_by_role("alert")).to_contain_text("took too long")
    assert_searches(page)
    assert page.workers == [worker]


def test_a_runaway_regex_that_cannot_be_interrupted_costs_the_worker(page):
    [worker] = page.workers
    # With its clock stopped, the worker never reaches its own deadline.
    worker.evaluate("() => { performance.now = () => 1; }")
    search(page, "", regex="(.*)*1")
    expect(page.get_by_role("alert")).to_contain_text("took too long")
    assert_searches(page)
    assert worker not in page.workers


def test_a_huge_repeat_takes_no_memory(page):
    assert_searches(page)
    wait_until_settled(page)
    before = page.workers[0].evaluate("heapBytes()")
    search(page, "", regex="(?:){1000000000}")
    expect(page.get_by_role("alert")).to_contain_text("repeats too many times")
    assert page.workers[0].evaluate("heapBytes()") == before
    assert_searches(page)


@pytest.mark.parametrize("name", BOOT_FILES)
def test_a_bad_file_gives_a_message_with_retry(blank_page, host, name):
    for fault in FAULTS:
        host.faults[name] = fault
        blank_page.goto("about:blank")
        blank_page.goto(host.url + "#letters=cv%3F")
        expect(blank_page.get_by_role("alert")).to_contain_text(name.rpartition("/")[2])
        expect(blank_page.locator("#startup")).to_be_hidden()
        wait_for_rows(blank_page)
    host.faults.clear()
    blank_page.get_by_role("button", name="Retry").click()
    expect(blank_page.locator("[data-word]")).to_have_count(2)
    assert_searches(blank_page)


@pytest.mark.parametrize("fault", ["missing", "stalled"])
def test_a_bad_script_gives_a_message_with_retry(blank_page, host, fault):
    host.faults["js/views/finder.js"] = fault
    blank_page.goto(host.url, wait_until="commit")
    expect(blank_page.get_by_role("alert")).to_contain_text("did not load completely")
    host.faults.clear()
    host.released.set()
    with blank_page.expect_navigation():
        blank_page.get_by_role("button", name="Retry").click()
    assert_searches(blank_page)


def test_a_bad_cdn_falls_back_to_the_local_copy(context, blank_page, host):
    spoiled = {
        "pyodide.mjs": lambda content: content + b";throw 0",
        "pyodide.asm.wasm": lambda content: content[:1000],
        "python_stdlib.zip": lambda content: None,
    }
    answer_for_cdn(context, lambda name, content: spoiled.get(name, bytes)(content))
    blank_page.goto(host.url)
    assert_searches(blank_page)
    assert {name for name in host.fetched if name.startswith("pyodide/")} == {f"pyodide/{name}" for name in spoiled}


@pytest.mark.parametrize("name", ["commonness.json", "pairs.bin"])
def test_bad_ranking_data_spares_the_finder(blank_page, host, name):
    host.faults[f"data/{name}"] = FAULTS[0]
    blank_page.goto(host.url + "#view=phrases&text=dormitory")
    for fault, message in zip(FAULTS, ["is missing", "is damaged", "is damaged", "stalled"], strict=True):
        host.faults[f"data/{name}"] = fault
        follow(blank_page, "letters=")
        assert_searches(blank_page)
        follow(blank_page, "view=phrases&text=dormitory")
        expect(blank_page.get_by_role("alert")).to_contain_text(f"{name} {message}")
    host.faults.clear()
    blank_page.get_by_role("button", name="Retry").click()
    expect(blank_page.locator("[data-answer='dirty room']")).to_be_visible()


def test_a_bad_definition_leaves_the_rest_of_the_card(blank_page, host):
    blank_page.goto(host.url)
    blank_page.get_by_role("button", name="Check a word").click()
    card = blank_page.get_by_role("dialog")
    for fault, message in zip(FAULTS, ["is missing", "is damaged", "is damaged", "stalled"], strict=True):
        host.faults = {f"data/definitions/{number:02}.json": fault for number in range(64)}
        blank_page.get_by_label("Word to check").fill("")
        blank_page.get_by_label("Word to check").fill("quiz")
        expect(card.get_by_role("alert")).to_contain_text(message)
        expect(card).to_contain_text("quiz is valid")
    host.faults.clear()
    card.get_by_role("button", name="Retry").click()
    expect(card).to_contain_text("examination")
    blank_page.keyboard.press("Escape")
    assert_searches(blank_page)


@pytest.mark.parametrize(
    "death",
    [
        "close()",
        "onmessage = null",
        "methods.ask = () => { throw new Error('out of memory'); }",
        "methods.ask = () => new Promise(() => close())",
    ],
)
def test_a_dead_worker_is_replaced(blank_page, host, death):
    blank_page.goto(host.url + "#regex=%5Et")
    add_list(blank_page, "mine.txt", b"tac\ncat\nta")
    blank_page.keyboard.press("Escape")
    blank_page.workers[-1].evaluate(f"() => {{ {death} }}")
    assert search(blank_page, "act") == ["tac", "ta"]
    expect(blank_page.get_by_role("alert")).to_have_count(0)


def test_200_quick_keys_end_on_the_last(page):
    page.keyboard.type("aeinrst?" * 12)
    for _ in range(101):
        page.keyboard.press("Backspace")
    page.keyboard.type("cv?")
    wait_for_rows(page)
    assert shown_words(page) == ["vac", "ch"]
    expect(page).to_have_url(page.url.partition("#")[0] + "#letters=cv%3F")


def test_2000_searches_leave_the_heap_level(page):
    searches = """async ([from, to]) => {
        const [letters, regex, results] = ["letters", "regex", "results"].map((id) => document.getElementById(id));
        for (let n = from; n < to; n++) {
            letters.value = (n * 2654435761 + 1e9).toString(36).replace(/\\d/g, (d) => "aeiou?aeio"[d]).slice(-7);
            regex.value = n % 5 ? "" : `[^${n}]e`;
            letters.dispatchEvent(new Event("input", { bubbles: true }));
            await new Promise((done) => {
                const watch = new MutationObserver(() => done(watch.disconnect()));
                watch.observe(results, { attributes: true });
            });
        }
    }"""
    # Hidden, as painting the rows would be most of this test's time.
    page.locator("#columns").evaluate("columns => { columns.hidden = true; }")
    wait_until_settled(page)
    page.evaluate(searches, [0, 300])
    before = page.workers[0].evaluate("heapBytes()")
    page.evaluate(searches, [300, 2300])
    assert page.workers[0].evaluate("heapBytes()") == before < 100e6
    assert_searches(page)


def test_a_mangled_link_opens_a_usable_page(page):
    address = page.url
    for fragment in [
        "%E0%A4%A&letters=%&&=&tiles=chess&sort=__proto__&exact=maybe",
        "view=constructor&regex=(((&board=%00&letters=" + "a" * 9000,
        "view=jumble&clue8=%F0%9F&circles8=0.-1.9999999999.x&pick8=zz&shape=99+-1&known=,,,,,,,,,,%3F&pin=%25",
        "view=jumble&clue1=tca&circles1=1.2.3&shape=3&known=cat,dog&pick1=dog",
        "view=phrases&text=%3Cb%3E&most=NaN&shortest=-4&lengths=%F0",
    ]:
        page.goto("about:blank")
        page.goto(f"{address}#{fragment}")
        expect(page.locator("#list-count")).to_have_text("274,928 words")
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        page.get_by_role("link", name="Words", exact=True).click()
        page.get_by_label("Board pattern").fill("")
        assert_searches(page)
