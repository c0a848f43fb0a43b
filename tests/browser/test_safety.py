from urllib.parse import quote

from playwright.sync_api import expect

from solver.english.definitions import shard_name
from tests.browser.harness import CDN, SUB_PATH, Host, add_list, enter, follow, search, wait_until_settled

ICON = "icons/icon.svg"
MARKUP = "<img src=x id=injected>"


def test_nothing_typed_leaves_the_device(context, blank_page, host):
    page, sent = blank_page, []
    context.on("request", lambda request: sent.append((request.method, request.url)))

    def fetched():
        """Workers start from blobs, views load on first use, and each new address has the icon asked for again."""
        plain_files = {("GET", host.url + path.relative_to(host.site).as_posix()) for path in host.site.glob("js/**/*")}
        usual = plain_files | {("GET", host.url + ICON)}
        return [(method, url) for method, url in sent if not url.startswith("blob:") and (method, url) not in usual]

    page.goto(host.url + "#letters=zugzwang")
    wait_until_settled(page)
    assert all(url.removeprefix("blob:").startswith((host.url.removesuffix(SUB_PATH), CDN)) for _, url in sent)
    assert "zugzwang" not in str(host.requests)

    sent.clear()
    assert search(page, "quixotic", regex="^quix") == ["quixotic"]
    follow(page, "view=phrases&text=dormitory")
    expect(page.locator("[data-answer='dirty room']")).to_be_visible()
    follow(page, "view=jumble&clue1=thalc&circles1=2.4.3&shape=3")
    expect(page.locator("[data-answer='act']")).to_be_visible()
    add_list(page, "secret.txt", b"quixotic")
    page.keyboard.press("Escape")
    assert fetched() == []

    follow(page, "letters=quixotic")
    page.locator("[data-word]").click()
    expect(page.get_by_role("dialog")).to_contain_text("not sensible")
    assert fetched() == [("GET", f"{host.url}data/{shard_name('quixotic')}")]


def test_the_policy_holds_the_page_and_its_worker(page, site):
    with Host(site) as other:
        attempt = """async (url) => {
            const refused = new Promise((done) => {
                addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
            });
            const request = new XMLHttpRequest();
            request.open("GET", url);
            request.send();
            return Promise.race([refused, new Promise((done) => setTimeout(done, 5000, "allowed"))]);
        }"""
        assert [place.evaluate(attempt, other.url) for place in (page, page.workers[0])] == ["connect-src"] * 2
        assert not other.requests


def test_text_stays_text(list_page):
    page = list_page
    add_list(page, MARKUP, f"cat\ndog\nact\n{MARKUP}\n".encode())
    expect(page.locator("#list-choices b").last).to_have_text(MARKUP)
    expect(page.locator("#list-choices")).to_contain_text(f"“{MARKUP}”")
    page.keyboard.press("Escape")
    for fields in ("letters regex board", "view=jumble clue1 pick1 shape pin known", "view=phrases text include"):
        follow(page, "&".join(name if "=" in name else f"{name}={quote(MARKUP)}" for name in fields.split()))
        expect(page.get_by_role("alert").first).to_be_visible()
    enter(page, "letters=" + quote(MARKUP))
    follow(page, "letters=cat")
    search(page, "act")
    expect(page.locator("#earlier")).to_contain_text(MARKUP)
    follow(page, "regex=" + quote(f"(?P={MARKUP})"))
    expect(page.get_by_role("alert")).to_contain_text(MARKUP)
    expect(page.locator("#injected")).to_have_count(0)
