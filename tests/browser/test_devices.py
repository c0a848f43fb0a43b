"""What differs from one device to the next: iPhones, old browsers, the clipboard, and storage that may be cleared."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import add_list, assert_searches, impatient, open_lists, search, wait_until_settled

pytestmark = pytest.mark.usefixtures("online_only")

IPHONE = {"userAgent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Version/18.3 Mobile/15E148 Safari/604.1"}
IPAD = {"platform": "MacIntel", "maxTouchPoints": 5}
MAC = {"platform": "MacIntel", "maxTouchPoints": 0}


def pretend(page, device):
    for name, value in device.items():
        page.add_init_script(f"Object.defineProperty(Navigator.prototype, {name!r}, {{ value: {value!r} }})")


@pytest.mark.parametrize(
    ("device", "refused"),
    [
        (IPHONE, {"Jsv_GetError_import", "trampoline_call"}),
        (IPAD, {"Jsv_GetError_import", "trampoline_call"}),
        (MAC, set()),
    ],
    ids=["iPhone", "iPad", "Mac"],
)
def test_python_runs_without_wasm_gc_on_iphones_and_ipads(blank_page, host, device, refused):
    pretend(blank_page, device)
    impatient(blank_page, regex=300)
    # From the start, and then from the snapshot of that.
    for is_restored in (False, True):
        blank_page.goto(f"{host.url}?{is_restored}")
        assert_searches(blank_page)
        assert blank_page.workers[0].evaluate("isRestored") == is_restored
        assert set(blank_page.workers[0].evaluate("self.refused ?? []")) == refused
        # Errors cross between Python and JavaScript by one of the modules that were refused.
        search(blank_page, "", regex="(.*)*1")
        expect(blank_page.get_by_role("alert")).to_contain_text("took too long")
        assert_searches(blank_page)
        wait_until_settled(blank_page)


@pytest.mark.parametrize(
    "lack", ["delete String.prototype.isWellFormed", "delete window.WebAssembly", "CSS.supports = () => false"]
)
def test_an_old_browser_is_told_so_and_downloads_no_python(new_page, host, lack):
    new_page.add_init_script(lack)
    new_page.goto(host.url)
    expect(new_page.get_by_role("alert")).to_contain_text("It needs Safari 16.4")
    expect(new_page.get_by_role("alert")).to_be_in_viewport()
    expect(new_page.locator("#startup")).to_be_hidden()
    assert not [name for name in host.fetched if name.endswith((".wasm", ".zip"))]


def test_with_no_clipboard_the_text_is_offered_selected(blank_page, host):
    page = blank_page
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto(host.url)
    assert_searches(page)
    text = page.get_by_role("textbox", name="Copy this yourself")
    selected = "(field) => field.value.slice(field.selectionStart, field.selectionEnd)"
    page.locator("#copy").click()
    expect(text).to_be_focused()
    assert text.evaluate(selected).split() == ["vac", "ch"]
    page.go_back()
    expect(text).to_be_hidden()
    expect(page.locator("#total")).to_have_text("2 words")
    page.get_by_role("button", name="Copy link").press("Enter")
    expect(text).to_be_focused()
    assert text.evaluate(selected) == host.url + "#letters=cv%3F&tiles=scrabble&words=en"
    page.reload()
    assert_searches(page)
    expect(text).to_be_hidden()


def test_an_import_asks_for_lasting_storage_and_says_if_it_is_refused(list_page):
    page = list_page
    page.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => ++asked > 1; }")
    open_lists(page)
    warning = page.get_by_text("This browser may clear your lists")
    expect(warning).to_be_hidden()
    assert page.evaluate("asked") == 0
    for count, is_granted in enumerate([False, True], 1):
        add_list(page, f"{count}.txt", b"cat")
        expect(page.locator("#list-name")).to_have_text(f"{count}.txt")
        assert page.evaluate("asked") == count
        expect(warning).to_be_visible(visible=not is_granted)
    page.evaluate("delete navigator.storage.persist")


def test_a_saved_list_opens_as_it_was_and_needs_no_download_for_its_definitions(blank_page, host):
    page = blank_page
    page.goto(host.url)
    open_lists(page)
    page.get_by_label("Language").select_option("en")
    add_list(page, "mine.csv", b"word,definition\nCAT,a small tiger\nhot dog,a snack")
    page.get_by_label("Keep phrases").check()
    expect(page.locator("#list-count")).to_have_text("2 words")
    page.get_by_role("radio", name="Built-in").check()
    expect(page.locator("#list-count")).to_have_text("275,298 words")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save to a file: mine.csv").press("Enter")
    add_list(page, saving.value.suggested_filename, saving.value.path().read_bytes())
    expect(page.locator("#list-choices li").last).to_contain_text(
        "mine.txtRemoveRead as UTF-8, in English, with phrases, with 2 definitions. 2 words read"
    )

    page.keyboard.press("Escape")
    page.route("**/definitions/*", lambda route: route.abort())
    page.evaluate("() => { location.hash = 'meaning=tiger'; }")
    page.locator("[data-word=cat]").click()
    expect(page.locator("#card-meanings")).to_have_text("from this list a small tiger")
