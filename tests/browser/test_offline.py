import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    Host,
    add_list,
    add_pyodide,
    answer_for_cdn,
    assert_searches,
    build,
    follow,
    search,
    tab,
    wait_until_settled,
)
from tests.browser.prepared import copy_prepared, lend_prepared
from tests.checkout import copy_repository, lend_bytecode, run, served

# Rewrites every entry of the caches whose names have `kind` in them.
SPOIL = """async ([kind, how]) => {
    let spoiled = 0;
    for (const name of (await caches.keys()).filter((name) => name.includes(kind))) {
        const cache = await caches.open(name);
        for (const key of await cache.keys()) {
            const kept = await cache.match(key);
            const [bytes, headers] = [(await kept.arrayBuffer()).slice(0, 300), new Headers(kept.headers)];
            if (how === "vouched for") {
                const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
                headers.set("Integrity", `sha256-${btoa(String.fromCharCode(...hash))}`);
            }
            if (key.url.endsWith("installed")) continue;
            await (how === "missing" ? cache.delete(key) : cache.put(key, new Response(bytes, { headers })));
            spoiled++;
        }
    }
    return spoiled;
}"""

# Adds a line to the kept copy of dom.js.
ALTER_SCRIPT = """async () => {
    const cache = await caches.open(`unjumble files ${location.pathname}`);
    const { integrity } = (await (await cache.match("installed")).json()).files["js/ui/dom.js"];
    const key = `kept/${encodeURIComponent(integrity)}`;
    await cache.put(key, new Response(`${await (await cache.match(key)).text()}window.isAltered = true;`));
}"""


def visit(page, host):
    page.goto(host.url)
    search(page, "cat")
    wait_until_settled(page)


def redeploy(site, tmp_path, marker):
    """A build in which the page, a script and the words have all changed."""
    for name, addition in (("index.html", f"<!-- {marker} -->"), ("js/ui/dom.js", f"window.build = '{marker}';")):
        (site / name).write_text((site / name).read_text() + addition)
    (tmp_path / "words.txt").write_text(f"cat\n{marker}")
    build(site, tmp_path / "words.txt")


def versions(page):
    """Which build the page, the script and the words are each from."""
    words = search(page, "", regex="^(two|three)$")
    html = page.evaluate("document.lastChild.data?.trim()") or None
    return html, page.evaluate("window.build"), words[0] if len(words) == 1 else None


def test_after_one_visit_every_view_works_offline(context, blank_page, host):
    page = blank_page
    answer_for_cdn(context)
    visit(page, host)
    page.get_by_role("button", name="Check a word").click()
    page.keyboard.insert_text("geese")
    expect(page.get_by_role("dialog")).to_contain_text("web-footed")
    page.keyboard.press("Escape")
    add_list(page, "mine.txt", b"geese\ndirty\nroom")
    page.keyboard.press("Escape")

    host.down = True
    context.unroute_all()
    context.set_offline(True)
    page.reload()
    assert search(page, "eseeg") == ["geese"]
    page.locator("[data-word]").click()
    expect(page.get_by_role("dialog")).to_contain_text("web-footed")
    page.get_by_label("Word to check").fill("room")
    expect(page.get_by_role("alert")).to_contain_text("You are offline, and the meaning is not on this device yet")
    page.keyboard.press("Escape")
    follow(page, "view=phrases&text=dormitory")
    expect(page.locator("[data-answer='dirty room']")).to_be_visible()
    page.locator("#lists-button").click()
    page.get_by_role("radio", name="Built-in").check()
    expect(page.locator("#list-count")).to_have_text("275,298 words")
    page.keyboard.press("Escape")
    tab(page, "Jumble")
    page.get_by_role("link", name="Example").click()
    expect(page.locator("[data-answer='play on words']")).to_be_visible()


def test_the_app_is_installable(page):
    tools = page.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    # A test's browser profile is a private one, in which nothing installs.
    objections = {error["errorId"] for error in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert objections <= {"in-incognito"}


def test_a_repeat_visit_downloads_and_prepares_nothing(new_page, host):
    page = new_page
    visit(page, host)
    host.requests.clear()
    page.add_init_script("window.puts = 0; Cache.prototype.put = async () => { window.puts++; };")
    visit(page, host)
    assert (
        {"data/manifest.json"} <= set(host.fetched) <= {"", "data/manifest.json", "sw.js", "js/storage/file-cache.js"}
    )
    assert page.evaluate("puts") == 0
    # One worker, which took up the last visit's memory instead of starting Python.
    [worker] = page.workers
    assert worker.evaluate("isRestored")


def test_damage_to_the_kept_files_costs_only_time(blank_page, host):
    visit(blank_page, host)
    blank_page.evaluate(ALTER_SCRIPT)
    blank_page.goto(host.url)
    assert blank_page.evaluate("window.isAltered") is None
    assert blank_page.evaluate(SPOIL, ["files", "cut short"]) >= 3
    blank_page.goto(host.url)
    assert_searches(blank_page)


def test_a_site_built_without_node_prepares_for_the_next_visit_and_survives_damage_to_that(new_page, bare_host):
    visit(new_page, bare_host)
    prepared = copy_prepared(new_page)
    assert {entry["name"] for entry in prepared} == {"snapshot", "shelves"}
    for how in ("missing", "cut short", "vouched for"):
        lend_prepared(new_page, bare_host, prepared)
        assert new_page.evaluate(SPOIL, ["prepared", how]) == 2
        new_page.goto(bare_host.url)
        assert_searches(new_page)


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_a_new_build_arrives_whole_on_the_next_load_or_is_offered(
    browser, own_site, prepared, tmp_path, service_workers
):
    with Host(own_site) as host, browser.new_context(service_workers=service_workers) as context:
        # As GitHub Pages has it, so that the browser's own cache holds on to the old files.
        host.cache_control = "max-age=600"
        page = context.new_page()
        lend_prepared(page, host, prepared)
        page.goto(host.url)
        assert versions(page) == (None, None, None)
        if service_workers == "allow":
            wait_until_settled(page)
        redeploy(own_site, tmp_path, "two")
        page.goto("about:blank")
        page.goto(host.url)
        expect(page.locator("#list-count")).to_have_text("2 words")
        assert versions(page) == ("two", "two", "two")

        # An app that is left open offers the next build when it comes back into sight.
        expect(page.locator("#new-build")).to_be_empty()
        redeploy(own_site, tmp_path, "three")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("#new-build")).to_contain_text("A new version is ready")
        assert versions(page) == ("two", "two", "two")
        page.get_by_role("button", name="Reload").click()
        expect(page.locator("[data-word=three]")).to_be_visible()
        assert versions(page) == ("three", "three", "three")
        expect(page.locator("#new-build")).to_be_empty()


def test_a_rebuild_shows_up_under_serve_sh(new_page, site, tmp_path):
    repository = copy_repository(tmp_path)
    lend_bytecode(site, repository)
    add_pyodide(repository / "site")
    with served(repository) as (_, _, address):
        new_page.goto(address)
        assert_searches(new_page)
        wait_until_settled(new_page)
        (repository / "dictionary.in").write_text("1\ncav\n")
        run(sys.executable, "build_dict.py", "--compile", cwd=repository)
        new_page.reload()
        assert search(new_page, "cv?") == ["cav"]


def test_a_half_uploaded_build_is_not_used(context, own_site, prepared, tmp_path):
    with Host(own_site) as host:
        page, left_open = context.new_page(), context.new_page()
        lend_prepared(page, host, prepared)
        redeploy(own_site, tmp_path, "two")
        visit(left_open, host)
        redeploy(own_site, tmp_path, "three")
        host.faults["data/words.json"] = "missing"
        page.goto(host.url)
        assert versions(page) == ("two", "two", "two")
        host.faults.clear()
        page.reload()
        assert versions(page) == ("three", "three", "three")
        left_open.workers[0].evaluate("close()")
        assert versions(left_open) == ("two", "two", "two")


def test_without_service_workers_or_storage(new_page, host):
    new_page.add_init_script("""
        delete Navigator.prototype.serviceWorker;
        for (const name of ["caches", "indexedDB", "localStorage", "sessionStorage"]) {
            Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
        }
        // As over plain http.
        Object.defineProperty(window, "isSecureContext", { value: false });
        delete Crypto.prototype.subtle;
    """)
    visit(new_page, host)
    expect(new_page.locator("#offline-ready")).to_have_attribute("hidden", "")
    add_list(new_page, "mine.txt", b"tac")
    expect(new_page.get_by_role("alert")).to_contain_text("storage is not available")
    new_page.keyboard.press("Escape")
    assert_searches(new_page)
    follow(new_page, "view=phrases&text=dormitory")
    expect(new_page.locator("[data-answer='dirty room']")).to_be_visible()


def test_a_build_without_the_cdn_never_asks_it(context, new_page, own_site, prepared):
    asked = answer_for_cdn(context)
    build(own_site, "--no-cdn")
    with Host(own_site) as host:
        lend_prepared(new_page, host, prepared)
        new_page.goto(host.url)
        assert_searches(new_page)
    assert not asked
