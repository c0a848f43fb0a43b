"""A built site on a server that can misbehave, and a real browser. Shared by tests and benchmarks."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tools.packages import ROOT
from tools.site.assets import SITE
from tools.site.pyodide import pinned
from tools.site.serve import SiteHandler, SiteServer

MODULES = ROOT / "tests" / "node_modules"
SUB_PATH = "/some/sub-path/"
CDN = pinned()["cdn"]
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", "30000"))
DAILY = (
    "view=jumble&clue1=thalc&circles1=2.4.5&clue2=segus&circles2=1.3.4"
    "&clue3=retoat&circles3=1.2.4&clue4=meiner&circles4=2.3.5&shape=5+7"
)

expect.set_options(timeout=PATIENCE_MS)


def build(site, *arguments, compiled=True):
    command = [sys.executable, ROOT / "build_dict.py", *arguments, "--out", site / "data"]
    subprocess.run([*command, "--compile"] if compiled else command, check=True, capture_output=True)


def add_pyodide(site):
    (site / "pyodide").mkdir()
    for name in pinned()["files"]:
        shutil.copy(MODULES / "pyodide" / name, site / "pyodide")


def make_site(folder, *arguments):
    """A copy of the site, built, with a local Pyodide."""
    shutil.copytree(SITE, folder, ignore=shutil.ignore_patterns("data", "pyodide"))
    add_pyodide(folder)
    build(folder, *arguments)
    return folder


class _Handler(SiteHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if path.startswith(SUB_PATH) else "/none")

    def end_headers(self):
        self.send_header("Cache-Control", self.server.host.cache_control)
        super(SiteHandler, self).end_headers()

    def do_GET(self):
        host = self.server.host
        name = urlsplit(self.path).path.removeprefix(SUB_PATH)
        host.requests.append((self.path, str(self.headers)))
        fault = host.faults.get(name)
        if host.down:
            self.close_connection = True
        elif name in host.extras:
            self._send(None, host.extras[name], "application/octet-stream")
        elif fault is None:
            super().do_GET()
        elif fault == "missing":
            self.send_error(404)
        else:
            self._send(fault, (host.site / name).read_bytes(), self.guess_type(name))

    def _send(self, fault, content, kind):
        half = len(content) // 2
        altered = content[:half] + (b"\0" if content[half] else b"\1") + content[half + 1 :]
        body = {"cut short": content[:half], "altered": altered}.get(fault, content)
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if fault == "stalled":
            self.wfile.write(body[:half])
            self.server.host.released.wait(90)
            self.close_connection = True
        elif fault == "slow":
            # Longer in all than an `impatient` page lets a download stand still.
            step = len(body) // 12 + 1
            for start in range(0, len(body), step):
                self.wfile.write(body[start : start + step])
                time.sleep(0.25)
        else:
            self.wfile.write(body)


_ports_used = set()


def _on_a_new_port(handler):
    """Another port is another origin, of which a browser has kept nothing."""
    while (server := SiteServer(("127.0.0.1", 0), handler)).server_port in _ports_used:
        server.server_close()
    _ports_used.add(server.server_port)
    return server


class Host:
    """Serves `site` under a sub-path. `faults` maps a file's path to how its download goes wrong."""

    def __init__(self, site):
        self.site, self.faults, self.requests = site, {}, []
        self.extras = {}
        """Contents to serve that are not in the site, by their paths."""
        self.down = False
        self.cache_control = "no-cache"
        self.released = threading.Event()
        self._server = _on_a_new_port(partial(_Handler, directory=str(site)))
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def fetched(self):
        return [urlsplit(path).path.removeprefix(SUB_PATH) for path, _ in self.requests]


def launch_options(playwright, *more_arguments, is_light=False):
    """The light one is Chromium without its window and menus, which takes a third less time."""
    names = [*["chromium-headless-shell"] * is_light, "chromium", "chromium-browser", "google-chrome"]
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    path = found or playwright.chromium.executable_path
    if not Path(path).exists():
        raise RuntimeError("No Chromium was found. Run tests/run.sh, or set CHROMIUM to its path.")
    # So that nothing leaves this machine, and the CDN is out of reach unless a test answers for it.
    arguments = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    return {"executable_path": path, "args": [*arguments, *more_arguments]}


@contextmanager
def chromium(*arguments, is_light=False):
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options(playwright, *arguments, is_light=is_light)) as browser,
    ):
        yield browser


def answer_for_cdn(context, spoil=lambda name, content: content):
    """Stand in for the CDN with the npm package that it serves. Returns the names asked for."""
    asked = []

    def answer(route):
        name = route.request.url.removeprefix(CDN)
        asked.append(name)
        if (body := spoil(name, (MODULES / "pyodide" / name).read_bytes())) is not None:
            route.fulfill(body=body, headers={"Access-Control-Allow-Origin": "*"})

    context.route(CDN + "*", answer)
    return asked


def impatient(page, **timeouts):
    """Shorten the waits of site/js/timeouts.js, from the page's next load on."""
    page.add_init_script(f"window.unjumbleTimeouts = {{ ...window.unjumbleTimeouts, ...{json.dumps(timeouts)} }}")


def wait_for_rows(page):
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false")


def wait_until_settled(page):
    """Until the page has done all that it does for the next visit."""
    expect(page.locator("html")).to_have_attribute("data-settled", "true")


def search(page, letters, regex=None):
    page.get_by_label("Letters").fill(letters)
    if regex is not None:
        page.get_by_label("Regex filter").fill(regex)
    wait_for_rows(page)
    return shown_words(page)


def wait_for_all(page):
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def shown_words(page):
    return page.locator("[data-word]").evaluate_all("rows => rows.map(row => row.dataset.word)")


def follow(page, fragment):
    """Go to a link within the open page."""
    page.evaluate(
        """(to) => new Promise((done) => {
            addEventListener("popstate", () => done(), { once: true });
            location.assign(`#${to}`);
            if (location.hash === `#${to}`) setTimeout(done);
        })""",
        fragment.removeprefix("#"),
    )


def enter(page, fragment):
    """Make a link's question the visitor's own work, as pressing an example does."""
    view = fragment.partition("&")[0] if fragment.startswith("view=") else "view=words"
    page.locator(f"a[data-view][href='#{view}']").first.evaluate("tab => tab.click()")
    expect(page.locator(f"#{view.removeprefix('view=')}-form")).to_be_visible()
    page.evaluate(
        """(to) => {
            const example = Object.assign(document.createElement("a"), { href: `#${to}` });
            document.body.appendChild(example).click();
            example.remove();
        }""",
        fragment,
    )


def copied_link(page):
    """The fragment that Copy link gives."""
    page.evaluate("shared.textContent = ''")
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#shared")).to_contain_text("Link copied")
    return page.evaluate("navigator.clipboard.readText()").partition("#")[2]


def assert_searches(page):
    """The ending that every fault must come to."""
    assert search(page, "cv?", regex="") == ["vac", "ch"]


def open_lists(page):
    if not page.locator("#lists").is_visible():
        page.locator("#lists-button").click()


def add_list(page, name, content):
    """Pick a file as the visitor's own word list, and wait until it is in use, refused or asked about."""
    open_lists(page)
    page.get_by_label("Add your own list").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
    expect(page.locator("#list-progress")).to_be_hidden()


def answers(page):
    return page.locator(".answer-list [data-answer]:visible")


def expect_best(page, words):
    wait_for_all(page)
    expect(answers(page).first).to_have_attribute("data-answer", words)


def clue(page, number):
    return page.locator(".clue").nth(number - 1)


def expect_circles(page, number, circles):
    circled = clue(page, number).locator(".square[aria-pressed=true]")
    expect(circled).to_have_count(len(circles))
    for place, square in enumerate(circles):
        expect(circled.nth(place)).to_have_accessible_name(re.compile(rf"^Square {square}\b"))


def tab(page, name):
    if not page.get_by_role("link", name=name, exact=True).is_visible():
        page.get_by_role("link", name="Puzzles").click()
    page.get_by_role("link", name=name, exact=True).click()


def every_view(page):
    """The names in the page's own table, so that a new view joins the tests that go through them all."""
    return page.evaluate("async () => Object.keys((await import(new URL('js/features/table.js', location))).VIEWS)")


def review(page, file):
    """Go from Board to Review, and pick a record there."""
    page.get_by_role("link", name="Review", exact=True).press("Enter")
    page.get_by_label("Open a record").set_input_files(file)


def bring_back(page, description):
    """Bring back a piece of earlier work, from the list under the view."""
    page.get_by_text("Earlier work").press("Enter")
    press(page, re.compile(f"^Bring back: .*{description}", re.IGNORECASE))


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(page, locator):
    """As a hurried finger does: on the same spot, whatever has come to be there."""
    spot = centre(locator)
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(150)
    page.touchscreen.tap(*spot)


def running_page(known, serving):
    """The page that a returning browser has open, opened again if a test has left it."""
    page = known.pages[0] if known.pages else known.new_page()
    if not page.url.startswith(serving.url):
        page.goto(serving.url)
    wait_until_settled(page)
    return page


def press(page, name):
    # The key ends any double tap.
    page.keyboard.press("Shift")
    page.get_by_role("button", name=name).click()


def field(page, label):
    return page.get_by_label(label, exact=True)
