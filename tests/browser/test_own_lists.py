import re
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    Host,
    add_list,
    assert_searches,
    build,
    open_lists,
    running_page,
    search,
    tap_twice,
    wait_until_settled,
)
from tests.browser.prepared import lend_prepared
from tests.browser.stored import store_released_list

pytestmark = pytest.mark.usefixtures("online_only")
ASSET = '{"format":1,"count":3,"keep_accents":false,"words":"0cab1t0s"}'


def searched(page, letters):
    page.keyboard.press("Escape")
    return search(page, letters)


def test_a_list_is_used_kept_switched_and_removed(list_page):
    page = list_page
    add_list(page, "club.txt", b"Club list (2026)\r\nTAC\r\nCAT\r\ncat\r\n")
    expect(page.locator("#list-choices")).to_contain_text("2 words read, 1 repeat merged, 1 line skipped")
    expect(page.locator("#list-choices")).to_contain_text("“Club list (2026)”")
    expect(page.locator("#list-choices li").first).to_contain_text("international usage")
    assert searched(page, "tca") == ["cat", "tac"]
    wait_until_settled(page)
    page.reload()
    assert search(page, "tca") == ["cat", "tac"]
    expect(page.locator("#lists-button")).to_have_text("club.txt")

    add_list(page, "club.txt", b"act")
    page.get_by_role("button", name="Replace").click()
    expect(page.locator("#list-status")).to_contain_text("Now using")
    page.keyboard.press("Escape")
    page.reload()
    assert search(page, "tca") == ["act"]

    page.locator("#lists-button").click()
    for name, shown in (("Built-in list", "Word list"), ("club.txt", "club.txt")):
        page.get_by_role("radio", name=name).check()
        expect(page.locator("#lists-button")).to_have_text(shown)
    page.get_by_role("button", name="Remove club.txt").click()
    expect(page.get_by_role("radio")).to_have_count(1)
    expect(page.locator("#list-progress")).to_be_hidden()
    page.reload()
    expect(page.get_by_role("radio")).to_have_count(1)
    page.keyboard.press("Escape")
    assert_searches(page)


def drop(page, *names):
    files = page.evaluate_handle(
        """(names) => {
            const transfer = new DataTransfer();
            for (const name of names) transfer.items.add(new File(["КОТ\\nток\\nмой\\n"], name));
            return transfer;
        }""",
        names,
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})


def test_a_dropped_file_in_another_alphabet(list_page):
    page = list_page
    drop(page, "one.txt", "two.txt")
    expect(page.get_by_role("alert")).to_have_text("That is 2 files, so none was read. Add them one at a time.")
    drop(page, "russian.txt")
    expect(page.locator("#list-status")).to_contain_text("Now using")
    assert searched(page, "ок?") == ["кот", "ток"]
    expect(page.locator("#unvalued")).to_have_text("These letters have no tile value and score 0: й к м о т")


def test_the_encoding_and_accents_are_asked_about_only_when_a_file_raises_them(list_page):
    page = list_page
    add_list(page, "spanish.txt", "año\nano\n".encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("not UTF-8 text. Name its encoding with the Encoding menu")
    page.get_by_label("Encoding").select_option("cp1252")
    expect(page.locator("#list-count")).to_have_text("1 word")

    add_list(page, "more.txt", "año\nano\ncaña\n".encode())
    page.get_by_role("button", name="Keep it as it is").click()
    expect(page.locator("#list-count")).to_have_text("2 words")
    expect(page.locator("#list-options label:visible")).to_have_text(["Keep accents"])
    page.get_by_label("Keep accents").check()
    expect(page.locator("#list-count")).to_have_text("3 words")
    assert searched(page, "OÑA") == ["año"]

    open_lists(page)
    expect(page.locator("#list-options")).to_be_hidden()
    page.reload()
    expect(page.locator("#list-choices li")).to_contain_text(
        ["Built-in", "Read as UTF-8, with accents kept. 3 words", "Read as cp1252, with accents folded. 1 word"]
    )


def test_every_encoding_on_the_menu_exists(returning):
    page = running_page(*returning)
    encodings = page.locator("#list-encoding option").evaluate_all("options => options.map((option) => option.value)")
    replies = page.workers[0].evaluate(
        """(encodings) => encodings.map((encoding) => {
            methods.supply("list", new Uint8Array([97, 98]).buffer);
            return JSON.parse(methods.readList("list", JSON.stringify({ encoding }))).count;
        })""",
        encodings,
    )
    assert replies == [1] * len(encodings)


def test_refusals_leave_the_list_in_use_working(list_page, tmp_path):
    page = list_page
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
    page.get_by_role("button", name="Replace").click()
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert searched(page, "tca") == ["tac"]
    page.reload()
    assert search(page, "tca") == ["tac"]


def test_a_list_stored_in_format_1_opens_and_follows_another_tab(context, blank_page, host):
    store_released_list(blank_page, host, ASSET)
    blank_page.goto(host.url)
    assert search(blank_page, "bstac") == ["cats", "cab", "cat"]
    open_lists(blank_page)
    expect(blank_page.locator("#list-choices")).to_contain_text("Read with accents folded. 3 words read")
    blank_page.keyboard.press("Escape")

    # The other tab runs only the page's storage, as a second Python would take seconds to start.
    other = context.new_page()
    other.goto(host.url + "data/licences.txt")
    other.evaluate(
        """async (asset) => {
            window.storage = await import("../js/storage/lists.js");
            storage.watchLists(() => {});
            await storage.storeList({ info: { name: "club.txt", added: 2, count: 1 }, asset }, true);
        }""",
        '{"format":1,"count":1,"keep_accents":false,"words":"0tab"}',
    )
    expect(blank_page.locator("#lists-button")).to_have_text("club.txt")
    expect(blank_page.locator("#list-count")).to_have_text("1 word")
    expect(blank_page.locator("[data-word]")).to_have_count(1)
    expect(blank_page.locator("[data-word]")).to_have_attribute("data-word", "tab")
    other.evaluate("() => storage.takeList({ name: 'club.txt', added: 2 })")
    expect(blank_page.locator("#lists-button")).to_have_text("Word list")
    expect(blank_page.get_by_role("alert")).to_contain_text("“club.txt” was removed outside this tab")


def test_a_damaged_stored_list_gives_way_to_the_built_in_one(blank_page, host):
    store_released_list(blank_page, host, ASSET[:-5])
    blank_page.goto(host.url)
    expect(blank_page.get_by_role("alert")).to_contain_text("“club.txt” did not open")
    assert_searches(blank_page)


def test_a_list_of_the_same_name_is_asked_about_and_choices_made_meanwhile_are_heeded(blank_page, host):
    page = blank_page
    store_released_list(page, host, ASSET)
    page.goto(host.url)
    add_list(page, "club.txt", b"tac")
    expect(page.get_by_role("alert")).to_contain_text("is stored already. It has 3 words, and this file has 1 word.")
    page.get_by_role("button", name="Cancel").click()
    add_list(page, "club.txt", b"tac")
    page.get_by_role("button", name="Keep both").dblclick()
    expect(page.locator("#lists-button")).to_have_text("club (2).txt")
    expect(page.locator("#list-choices li")).to_have_text([re.compile(text) for text in ("Built", "1 word", "3 words")])

    page.evaluate("""() => {
        const read = Blob.prototype.arrayBuffer;
        const held = new Promise((resolve) => (window.letGo = resolve));
        File.prototype.arrayBuffer = function () {
            window.isReading = true;
            return held.then(() => read.call(this));
        };
    }""")
    for name in ("first.txt", "second.txt"):
        page.locator("#list-file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": b"oui\nnon"})
        page.wait_for_function("() => window.isReading")
    page.get_by_label("Language").select_option("fr")
    page.evaluate("() => letGo()")
    expect(page.locator("#list-status")).to_contain_text("“first.txt” was not added, as you picked another file. Now")
    expect(page.locator("#list-choices b")).to_have_text(["Built-in list", "club (2).txt", "club.txt", "second.txt"])
    expect(page.locator("#list-choices li").last).to_contain_text("in French")
    expect(page.get_by_label("Language")).to_have_value("fr")


def test_on_a_phone_a_double_tap_removes_one_list_and_messages_are_in_view(blank_page, host):
    page = blank_page
    page.set_viewport_size({"width": 390, "height": 450})
    store_released_list(page, host, ASSET)
    page.goto(host.url)
    add_list(page, "another.txt", b"tac")

    page.locator("#lists").evaluate("dialog => dialog.scrollTo(0, 0)")
    # Long enough to need a worker of its own, so that there is progress to see.
    pdf = b"%PDF" + bytes(300_000)
    page.locator("#list-file").set_input_files({"name": "words.pdf", "mimeType": "text/plain", "buffer": pdf})
    expect(page.locator("#list-progress")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)

    tap_twice(page, page.get_by_role("button", name="Remove another.txt"))
    expect(page.locator("#lists-button")).to_have_text("Word list")
    expect(page.get_by_role("radio")).to_have_count(2)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#lists-button")).to_have_text("another.txt")

    # Undone before the removal has been carried out.
    page.get_by_role("button", name="Remove club.txt").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#list-progress")).to_be_hidden()
    page.reload()
    expect(page.locator("#list-choices b")).to_have_text(["Built-in list", "another.txt", "club.txt"])
    assert searched(page, "tca") == ["tac"]


def test_a_large_list_is_read_and_opened_in_workers_of_its_own(list_page):
    page = list_page
    [first] = page.workers
    add_list(
        page,
        "large.txt",
        "\n".join("".join(letters) * 6 for letters in product("abcdefghijklmnopqrst", repeat=4)).encode(),
    )
    expect(page.locator("#lists-button")).to_have_text("large.txt")
    assert searched(page, "aaat" * 6) == [word * 6 for word in ("aaat", "aata", "ataa", "taaa")]
    assert len(page.workers) == 1
    assert first not in page.workers


def test_a_sites_own_list_goes_by_its_name(new_page, own_site, prepared, tmp_path):
    (tmp_path / "club.txt").write_text("tac")
    build(own_site, tmp_path / "club.txt")
    with Host(own_site) as host:
        lend_prepared(new_page, host, prepared)
        new_page.goto(host.url)
        expect(new_page.locator("#lists-button")).to_have_text("club.txt")
        expect(new_page.locator("#list-choices")).to_have_text("club.txtThis site’s own list.")
