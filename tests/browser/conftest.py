"""Starting Python is most of a browser test's time, so tests share as much as each can bear.

page        one page that is already running, put back to its first screen
list_page   the same, for a test that stores word lists, which are deleted after it
blank_page  a tab and a `host` of the test's own, with only the snapshot of Python that an earlier visit prepared
new_page    a tab with nothing at all
"""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    PATIENCE_MS,
    Host,
    build,
    chromium,
    open_lists,
    running_page,
    search,
    wait_for_all,
    wait_until_settled,
)
from tests.browser.prepared import copy_prepared, lend_prepared

CONTEXT = {"permissions": ["clipboard-read", "clipboard-write"], "has_touch": True}
DESKTOP = {"width": 1280, "height": 720}
# Board's best move would change in the middle of a test. test_simulation.py lets it think.
NO_THINKING = "window.unjumbleTimeouts = { think: 1e9, ...window.unjumbleTimeouts }"
# Empties each view that is loaded, ending on the first, and forgets all that was remembered.
START_AFRESH = """async () => {
    document.documentElement.style = "";
    document.querySelector("dialog[open] .close")?.click();
    for (const tab of [...document.querySelectorAll("a[data-view]")].reverse()) {
        if (!document.getElementById(`${tab.dataset.view}-view`)) continue;
        tab.click();
        await null;
        document.getElementById("clear").click();
        await null;
    }
    for (const area of [localStorage, sessionStorage]) area.clear();
    dispatchEvent(new StorageEvent("storage"));
    scrollTo(0, 0);
}"""


@pytest.fixture(scope="session")
def browser():
    # Pages in one process share the WebAssembly that any of them has compiled.
    together = ["--renderer-process-limit=1", "--disable-site-isolation-trials"]
    no_graphics = ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"]
    with chromium("--js-flags=--wasm-lazy-validation", *together, *no_graphics, is_light=True) as launched:
        yield launched


@pytest.fixture
def own_site(site, tmp_path):
    """A copy that a test may change."""
    return shutil.copytree(site, tmp_path / "site")


@pytest.fixture
def bare_host(own_site):
    """Serves a site that was built without Node, so that the browser has to compile Python's files."""
    build(own_site, compiled=False)
    with Host(own_site) as serving:
        yield serving


@pytest.fixture
def host(site):
    with Host(site) as serving:
        yield serving


@pytest.fixture(scope="session")
def returning(browser, site):
    """A browser that has been before, with its page still open, and its host."""
    with Host(site) as serving, browser.new_context(**CONTEXT) as known:
        known.set_default_timeout(PATIENCE_MS)
        known.add_init_script(NO_THINKING)
        first = known.new_page()
        first.goto(serving.url)
        search(first, "cat")
        wait_until_settled(first)
        yield known, serving


@pytest.fixture(scope="session")
def prepared(returning):
    return copy_prepared(running_page(*returning))


@pytest.fixture(scope="session")
def shared_context(browser, site):
    with Host(site) as serving, browser.new_context(**CONTEXT) as shared:
        shared.set_default_timeout(PATIENCE_MS)
        shared.add_init_script(NO_THINKING)
        # This tab keeps the window open, and Pyodide's compiled code alive for the tabs that come and go.
        keeper = shared.new_page()
        keeper.goto(serving.url + "data/licences.txt")
        keeper.evaluate("""async () => {
            window.kept = await WebAssembly.compile(await (await fetch("../pyodide/pyodide.asm.wasm")).arrayBuffer());
        }""")
        yield shared


@pytest.fixture
def context(shared_context):
    """A browser that has never seen the test's host. Any uncaught error in a page fails the test."""
    errors = []

    def note(error):
        errors.append(error.error)

    shared_context.on("weberror", note)
    yield shared_context
    shared_context.remove_listener("weberror", note)
    for opened in shared_context.pages[1:]:
        opened.close()
    shared_context.unroute_all(behavior="ignoreErrors")
    shared_context.set_offline(False)
    assert not errors


@pytest.fixture
def new_page(context):
    return context.new_page()


@pytest.fixture
def online_only(request):
    """Spares a test's own tab from keeping the whole site for offline use."""
    if "new_page" in request.fixturenames:
        request.getfixturevalue("new_page").add_init_script("delete Navigator.prototype.serviceWorker")


@pytest.fixture
def blank_page(new_page, host, prepared):
    lend_prepared(new_page, host, prepared)
    return new_page


@pytest.fixture
def page(returning, request):
    """The page, ready, for tests that store no word list."""
    shared = running_page(*returning)
    shared.set_viewport_size(DESKTOP)
    shared.emulate_media(color_scheme="light")
    shared.evaluate(START_AFRESH)
    wait_for_all(shared)
    # The key ends any double tap that the last test began.
    shared.get_by_label("Letters").press("Escape")
    errors = []

    def note(error):
        errors.append(error)

    shared.on("pageerror", note)
    failures = request.session.testsfailed
    yield shared
    shared.remove_listener("pageerror", note)
    if request.session.testsfailed > failures:
        shared.close()
    assert not errors


@pytest.fixture
def list_page(page):
    yield page
    open_lists(page)
    page.get_by_role("radio", name="Built-in").check()
    expect(page.locator("#list-count")).to_have_text("275,298 words")
    expect(page.locator("#list-progress")).to_be_hidden()
    page.evaluate("() => new Promise((done) => (indexedDB.deleteDatabase('unjumble').onsuccess = () => done()))")
    page.keyboard.press("Escape")


@pytest.fixture
def new_tab(page):
    """Opens an address in another tab, which is also all that a restart leaves. Few need Python."""
    tabs = []

    def open_at(address="", has_python=False):
        tabs.append(opened := page.context.new_page())
        if not has_python:
            opened.add_init_script("window.Worker = class extends EventTarget { postMessage() {} terminate() {} }")
        opened.goto(f"{page.url.partition('#')[0]}#{address}")
        return opened

    yield open_at
    for opened in tabs:
        opened.close()
