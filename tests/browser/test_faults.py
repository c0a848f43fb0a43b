"""Each fault ends with a correct search."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    answer_for_cdn,
    assert_searches,
    follow,
    impatient,
    search,
    shown_words,
    wait_for_rows,
    wait_until_settled,
)
from tests.browser.prepared import lend_prepared
from tests.browser.stored import store_released_list
from tools.site.pyodide import pinned

BOOT_FILES = [
    *(f"pyodide/{name}" for name in pinned()["files"]),
    *("data/manifest.json", "data/words.json", "data/solver.zip", "js/worker/worker.js"),
]
FAULTS = ["missing", "cut short", "altered", "stalled"]
MESSAGES = ["This site is missing", "is damaged", "is damaged", "stalled"]
STALL_MS = 1200
INTERNAL_NAME = re.compile(r"\.(json|js|mjs|zip|bin|wasm)\b")


pytestmark = pytest.mark.usefixtures("online_only")


def expect_notice(place, file, message=""):
    """The visitor is told what to do. Only the markup names the file."""
    notice = place.get_by_role("alert")
    expect(notice).to_contain_text(message)
    expect(notice).to_have_attribute("data-file", re.compile(re.escape(file)))
    expect(notice).not_to_contain_text(INTERNAL_NAME)
    expect(notice).to_be_in_viewport()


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
    # The browser gives a busy worker a while to stop, and its successor may be ready first.
    with worker.expect_event("close"):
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


def test_a_bad_file_gives_a_message_with_retry(blank_page, host):
    """Each file's turn begins with Retry on the last one's notice, so a file that stayed bad would be named again."""
    page = blank_page
    manifest = json.loads((host.site / "data/manifest.json").read_bytes())
    pins = manifest["files"] | manifest["runtime"]["files"]
    forget = """async (integrity) => {
        const cache = await caches.open(`unjumble files ${location.pathname}`);
        await cache.delete(`kept/${encodeURIComponent(integrity)}`);
    }"""
    # Only where the address asks for it, as a healthy download may be slow on a busy machine.
    page.add_init_script(f"if (location.search === '?stalled') window.unjumbleTimeouts = {{ download: {STALL_MS} }}")

    def retry():
        page.evaluate("history.replaceState(history.state, '', `?retry${location.hash}`)")
        with page.expect_navigation():
            page.get_by_role("button", name="Retry").click()

    for name in BOOT_FILES:
        file = name.removeprefix("pyodide/")
        # With the build's compiled copy, the page would have no need of the file.
        compiled = "data/compiled/" + ("shelves" if file == "data/words.json" else file.removeprefix("data/"))
        for fault in FAULTS:
            host.faults = {compiled: "missing", name: fault}
            if name != BOOT_FILES[0] and fault == FAULTS[0]:
                for kept in {file, compiled} & pins.keys():
                    page.evaluate(forget, pins[kept]["integrity"])
                retry()
            else:
                page.goto(f"{host.url}?{fault}#letters=cv%3F")
            expect_notice(page, file)
            expect(page.locator("#startup")).to_be_hidden()
            wait_for_rows(page)
    host.faults.clear()
    retry()
    expect(page.locator("[data-word]")).to_have_count(2)
    assert_searches(page)


def test_damaged_compiled_files_give_way_to_their_sources(blank_page, host):
    host.faults = {f"data/compiled/{name}": "altered" for name in ("python_stdlib.zip", "solver.zip", "shelves")}
    blank_page.goto(host.url)
    assert_searches(blank_page)
    assert {"pyodide/python_stdlib.zip", "data/solver.zip", "data/words.json"} <= set(host.fetched)


@pytest.mark.parametrize("fault", ["missing", "stalled"])
def test_a_bad_script_gives_a_message_with_retry(blank_page, host, fault):
    host.faults["js/features/rack/view.js"] = fault
    impatient(blank_page, scripts=STALL_MS)
    blank_page.goto(host.url, wait_until="commit")
    expect(blank_page.get_by_role("alert")).to_contain_text("did not load completely")
    host.faults.clear()
    host.released.set()
    impatient(blank_page)
    blank_page.get_by_role("button", name="Retry").click()
    expect(blank_page.locator("html")).to_have_attribute("data-started", "true")
    assert_searches(blank_page)


def test_a_bad_cdn_falls_back_to_the_local_copy(context, new_page, host, prepared):
    lend_prepared(new_page, host, prepared)
    host.faults["data/compiled/python_stdlib.zip"] = "missing"
    impatient(new_page, download=2 * STALL_MS)
    spoiled = {
        "pyodide.mjs": lambda content: content + b";throw 0",
        "pyodide.asm.wasm": lambda content: content[:1000],
        "python_stdlib.zip": lambda content: None,
    }
    answer_for_cdn(context, lambda name, content: spoiled.get(name, bytes)(content))
    new_page.goto(host.url)
    assert_searches(new_page)
    assert {name for name in host.fetched if name.startswith("pyodide/")} == {f"pyodide/{name}" for name in spoiled}


def test_bad_ranking_data_spares_the_finder(blank_page, host):
    # In the order that the solver asks for them.
    host.faults = dict.fromkeys(["data/commonness.json", "data/pairs.bin"], FAULTS[0])
    impatient(blank_page, download=STALL_MS)
    blank_page.goto(host.url + "#view=phrases&text=dormitory")
    for name in list(host.faults):
        for fault, message in zip(FAULTS, MESSAGES, strict=True):
            host.faults[name] = fault
            follow(blank_page, "view=phrases&text=")
            follow(blank_page, "letters=")
            assert_searches(blank_page)
            follow(blank_page, "view=phrases&text=dormitory")
            expect_notice(blank_page, name, message)
        del host.faults[name]
    blank_page.get_by_role("button", name="Retry").click()
    expect(blank_page.locator("[data-answer='dirty room']")).to_be_visible()


def test_a_bad_definition_leaves_the_rest_of_the_card(blank_page, host):
    impatient(blank_page, download=STALL_MS)
    blank_page.goto(host.url)
    blank_page.get_by_role("button", name="Check a word").click()
    card = blank_page.get_by_role("dialog")
    for fault, message in zip(FAULTS, MESSAGES, strict=True):
        host.faults = {f"data/definitions/{number:02}.json": fault for number in range(64)}
        blank_page.get_by_label("Word to check").fill("")
        blank_page.get_by_label("Word to check").fill("quiz")
        expect_notice(card, "data/definitions/", message)
        expect(card).to_contain_text("quiz is in this list")
    host.faults.clear()
    card.get_by_role("button", name="Retry").click()
    expect(card).to_contain_text("examination")
    blank_page.keyboard.press("Escape")
    assert_searches(blank_page)


def test_a_dead_worker_is_replaced(blank_page, host):
    store_released_list(blank_page, host, '{"format":1,"count":3,"keep_accents":false,"words":"0cat3ta0c"}')
    impatient(blank_page, workerAnswer=STALL_MS)
    blank_page.goto(host.url + "#regex=%5Et")
    for death in [
        "close()",
        "onmessage = null",
        "methods.ask = () => { throw new Error('out of memory'); }",
        "methods.ask = () => new Promise(() => close())",
    ]:
        search(blank_page, "")
        dying = blank_page.workers[-1]
        dying.evaluate(f"() => {{ {death} }}")
        assert search(blank_page, "act") == ["tac", "ta"], death
        assert blank_page.workers[-1] is not dying
        expect(blank_page.get_by_role("alert")).to_have_count(0)


def test_a_standard_module_that_the_bytecode_lacks_is_found_in_the_source(blank_page, host):
    blank_page.goto(host.url)
    assert_searches(blank_page)
    assert "pyodide/python_stdlib.zip" not in host.fetched
    blank_page.workers[0].evaluate("""() => {
        methods.ask = () => { throw new Error("ModuleNotFoundError: No module named 'statistics'"); };
    }""")
    assert search(blank_page, "cav") == ["vac"]
    assert "pyodide/python_stdlib.zip" in host.fetched


def test_200_quick_keys_end_on_the_last(page):
    page.keyboard.type("aeinrst?" * 12)
    for _ in range(101):
        page.keyboard.press("Backspace")
    page.keyboard.type("cv?")
    wait_for_rows(page)
    assert shown_words(page) == ["vac", "ch"]
    expect(page).to_have_url(page.url.partition("#")[0] + "#letters=cv%3F")


def test_2000_searches_leave_the_heap_level(page):
    # In the worker, as drawing the rows would be most of this test's time.
    searches = """([from, to]) => {
        for (let n = from; n < to; n++) {
            const letters = (n * 2654435761 + 1e9).toString(36).replace(/\\d/g, (d) => "aeiou?aeio"[d]).slice(-7);
            const request = { op: "find", letters, regex: n % 5 ? "" : `[^${n}]e`, limit: 20, mark_obscure: true };
            if (!JSON.parse(methods.ask(JSON.stringify(request))).columns) throw new Error(`No answer to ${letters}`);
        }
        return heapBytes();
    }"""
    # For a worker with none of what other tests asked.
    page.reload()
    assert_searches(page)
    wait_until_settled(page)
    before = page.workers[0].evaluate(searches, [0, 300])
    assert page.workers[0].evaluate(searches, [300, 2300]) == before < 100e6
    assert_searches(page)


def test_a_mangled_link_opens_a_usable_page(page):
    for fragment in [
        "%E0%A4%A&letters=%&&=&tiles=chess&sort=__proto__&exact=maybe",
        "view=constructor&regex=(((&board=%00&letters=" + "a" * 9000,
        "view=jumble&clue8=%F0%9F&circles8=0.-1.9999999999.x&pick8=zz&shape=99+-1&known=,,,,,,,,,,%3F&pin=%25",
        "view=jumble&clue1=tca&circles1=1.2.3&shape=3&known=cat,dog&pick1=dog",
        "view=phrases&text=%3Cb%3E&most=NaN&shortest=-4&lengths=%F0",
    ]:
        follow(page, fragment)
        # Loading and following a link take one path, so only the first is loaded too.
        if fragment.startswith("%"):
            page.reload()
        expect(page.locator("#list-count")).to_have_text("275,298 words")
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        page.get_by_role("link", name="Words", exact=True).click()
        page.get_by_label("Board pattern").fill("")
        assert_searches(page)


def test_a_phrases_card_gives_no_verdict_without_the_meanings(blank_page, host):
    host.faults = {f"data/definitions/{number:02}.json": "missing" for number in range(64)}
    blank_page.goto(host.url)
    blank_page.get_by_role("button", name="Check a word").click()
    blank_page.get_by_label("Word to check").fill("red tape")
    expect(blank_page.get_by_role("alert")).to_contain_text("the meaning")
    expect(blank_page.locator("#card-verdict")).to_be_empty()
