import pytest
from playwright.sync_api import expect

from tests.browser.harness import add_list, assert_searches, search, wait_for_rows, wait_until_settled

# Format 1, as a release stored it. Every later release must open it.
STORE_FORMAT_1 = """(asset) => new Promise((done) => {
    const names = ["lists", "assets", "settings"];
    const opening = indexedDB.open("unjumble", 1);
    opening.onupgradeneeded = () => {
        const [lists, assets, settings] = names.map((n) => opening.result.createObjectStore(n));
        const summary = "3 words read, 0 repeats merged, 0 lines skipped.";
        lists.put({ format: 1, name: "club.txt", added: 1, count: 3, summary, warnings: [] }, "club.txt");
        assets.put(asset, "club.txt");
        settings.put("club.txt", "active");
    };
    opening.onsuccess = () => done(opening.result.close());
})"""
ASSET = '{"format":1,"count":3,"keep_accents":false,"words":"0cab1t0s"}'


@pytest.fixture
def page(blank_page, host):
    blank_page.goto(host.url)
    wait_for_rows(blank_page)
    return blank_page


def searched(page, letters):
    page.keyboard.press("Escape")
    return search(page, letters)


def test_a_list_is_used_kept_switched_and_removed(page):
    add_list(page, "club.txt", b"Club list (2026)\r\nTAC\r\nCAT\r\ncat\r\n")
    expect(page.locator("#list-choices")).to_contain_text("2 words read, 1 repeat merged, 1 line skipped")
    expect(page.locator("#list-choices")).to_contain_text("“Club list (2026)”")
    assert searched(page, "tca") == ["cat", "tac"]
    wait_until_settled(page)
    page.reload()
    assert search(page, "tca") == ["cat", "tac"]
    expect(page.locator("#lists-button")).to_have_text("club.txt 2 words")

    add_list(page, "club.txt", b"act")
    page.reload()
    assert search(page, "tca") == ["act"]

    page.locator("#lists-button").click()
    for name, shown in (("Built-in list", "Built-in list 274,928 words"), ("club.txt", "club.txt 1 word")):
        page.get_by_role("radio", name=name).check()
        expect(page.locator("#lists-button")).to_have_text(shown)
    page.get_by_role("button", name="Remove club.txt").click()
    expect(page.get_by_role("radio")).to_have_count(1)
    page.reload()
    assert_searches(page)


def test_a_dropped_file_in_another_alphabet(page):
    files = page.evaluate_handle("""() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(["КОТ\\nток\\nмой\\n"], "russian.txt"));
        return transfer;
    }""")
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    expect(page.locator("#list-status")).to_contain_text("Now using")
    assert searched(page, "ок?") == ["кот", "ток"]
    expect(page.locator("#unvalued")).to_have_text("These letters have no tile value and score 0: й к м о т")


def test_naming_the_encoding_and_keeping_accents(page):
    add_list(page, "spanish.txt", "año\nano\n".encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("not UTF-8 text. Name its encoding with the Encoding menu")
    page.get_by_label("Encoding").select_option("cp1252")
    expect(page.locator("#list-count")).to_have_text("1 word")
    page.get_by_label("Keep accents").check()
    expect(page.locator("#list-count")).to_have_text("2 words")
    assert searched(page, "OÑA") == ["año"]


def test_every_encoding_on_the_menu_exists(page):
    encodings = page.locator("#list-encoding option").evaluate_all("options => options.map((option) => option.value)")
    replies = page.workers[0].evaluate(
        """(encodings) => encodings.map((encoding) => {
            methods.supply("list", new Uint8Array([97, 98]).buffer);
            return JSON.parse(methods.readList("list", encoding, false)).count;
        })""",
        encodings,
    )
    assert replies == [1] * len(encodings)


def test_refusals_leave_the_list_in_use_working(page, tmp_path):
    add_list(page, "mine.txt", b"tac")
    add_list(page, "words.pdf", b"%PDF-1.7")
    expect(page.get_by_role("alert")).to_contain_text("is a PDF")
    with (tmp_path / "huge.txt").open("wb") as huge:
        huge.truncate(65 * 2**20)
    page.get_by_label("Add your own list").set_input_files(tmp_path / "huge.txt")
    expect(page.get_by_role("alert")).to_contain_text("The limit is 64 MB")
    page.evaluate("""() => {
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    add_list(page, "mine.txt", b"cat\nact")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert searched(page, "tca") == ["tac"]
    page.reload()
    assert search(page, "tca") == ["tac"]


def test_a_list_stored_in_format_1_opens(blank_page, host):
    blank_page.goto(host.url + "data/licences.txt")
    blank_page.evaluate(STORE_FORMAT_1, ASSET)
    blank_page.goto(host.url)
    assert search(blank_page, "bstac") == ["cats", "cab", "cat"]


def test_a_damaged_stored_list_gives_way_to_the_built_in_one(blank_page, host):
    blank_page.goto(host.url + "data/licences.txt")
    blank_page.evaluate(STORE_FORMAT_1, ASSET[:-5])
    blank_page.goto(host.url)
    expect(blank_page.get_by_role("alert")).to_contain_text("“club.txt” did not open")
    assert_searches(blank_page)
