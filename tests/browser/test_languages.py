"""Lists in other languages, and the stored formats that they need."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import add_list, assert_searches, clue, expect_best, follow, search, wait_for_rows
from tests.browser.stored import store_released_list, stored
from tests.browser.test_phone import FLAWS, IN_VIEW

pytestmark = pytest.mark.usefixtures("online_only")
ASSET = '{"format":1,"count":3,"keep_accents":true,"words":"0año3cat0s"}'
SPANISH = "AÑO doce <b>meses</b>\nANO un orificio\nCHURRO un dulce\nCHARRO un jinete\nOCHO un número\nÑU un toro"


def add_spanish(page):
    add_list(page, "es.txt", SPANISH.encode())
    # After a failure the language stays chosen, and is not asked about again.
    if not page.get_by_label("Language").input_value():
        page.get_by_role("button", name="Read it as Spanish").click()


def test_a_spanish_list_from_the_offer_to_every_view(blank_page, host):
    page = blank_page
    page.goto(host.url + "#tiles=wwf")
    add_list(page, "es.txt", SPANISH.encode())
    expect(page.get_by_role("alert")).to_contain_text("año is read as ano")
    assert stored(page) == [1, [], []]
    page.get_by_role("button", name="Read it as Spanish").dblclick()
    expect(page.locator("#list-choices")).to_contain_text("in Spanish, with 6 definitions")
    expect(page.get_by_label("Language")).to_have_value("es")
    page.keyboard.press("Escape")
    page.reload()

    page.get_by_label("Letters").fill("u?o")
    page.get_by_role("button", name="Type ch").click()
    expect(page.get_by_label("Letters")).to_have_value("u?o[ch]")
    churro = page.locator("[data-length='4'] [data-word=churro]")
    expect(churro).to_have_attribute("data-score", "7")
    expect(churro.locator(".tile")).to_have_text(["ch", "u", "rr", "o"])
    expect(churro.locator("mark")).to_have_text(["rr"])
    expect(page.get_by_label("Everyday words only")).to_be_disabled()
    expect(page.locator("#everyday-off")).to_contain_text("this list is Spanish")

    page.set_viewport_size({"width": 390, "height": 450})
    # Or the key that was pressed would be held where it was on the wide page.
    page.reload()
    assert len(search(page, "[ch][rr]??a")) >= page.locator("[data-word]").evaluate_all(IN_VIEW) >= 5
    assert page.evaluate(FLAWS) == []
    page.locator("[data-word=año]").click()
    expect(page.get_by_role("dialog")).to_contain_text("from this list doce <b>meses</b>")
    page.keyboard.press("Escape")

    follow(page, "view=jumble&clue1=o[rr]u[ch]&circles1=1.3.4&clue2=oña&circles2=1&shape=4")
    expect_best(page, "charro")
    expect(clue(page, 1).locator(".square")).to_have_text(["ch", "u", "rr", "o"])
    page.get_by_label("Word 1, square 3").focus()
    page.get_by_role("button", name="Type rr").click()
    expect(page.get_by_label("Word 1, square 3")).to_have_value("rr")
    expect_best(page, "charro")
    assert not [name for name in host.fetched if name.endswith(".bin")]


def test_format_1_outlasts_an_older_tab_and_an_upgrade_that_fails(context, blank_page, host):
    page = blank_page
    store_released_list(page, host, ASSET)
    before = stored(page)
    older = context.new_page()
    older.goto(host.url + "data/licences.txt")
    # As a release's tab does in the middle of its work: it holds the database, and heeds no request to let go.
    older.evaluate("""() => new Promise((done) => {
        indexedDB.open("unjumble", 1).onsuccess = ({ target }) => done(void (window.held = target.result));
    })""")
    page.goto(host.url)
    assert search(page, "oñatac") == ["cat", "año"]
    add_spanish(page)
    expect(page.get_by_role("alert")).to_contain_text("Close that tab")
    expect(page.get_by_role("radio", name="club.txt")).to_be_checked()
    older.close()
    assert stored(page) == before

    page.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...given) {
            IDBObjectStore.prototype.put = put;
            put.apply(this, given);
            throw new DOMException("", "UnknownError");
        };
    }""")
    add_spanish(page)
    expect(page.get_by_role("alert")).to_contain_text("are as they were")
    assert stored(page) == before

    add_spanish(page)
    expect(page.locator("#list-name")).to_have_text("es.txt")
    version, [club, _], assets = stored(page)
    assert (version, assets[0]) == (2, ASSET)
    assert club == before[1][0] | {"format": 2, "language": "", "keepAccents": True, "keepPhrases": False}
    page.get_by_role("radio", name="club.txt").check()
    expect(page.locator("#list-name")).to_have_text("club.txt")
    page.keyboard.press("Escape")
    assert search(page, "oñatac") == ["cat", "año"]


def test_a_database_from_the_future_is_refused_by_name_and_left_alone(blank_page, host):
    page = blank_page
    store_released_list(page, host, ASSET)
    page.evaluate("""() => new Promise((done) => {
        indexedDB.open("unjumble", 7).onsuccess = ({ target }) => done(target.result.close());
    })""")
    before = stored(page)
    page.goto(host.url)
    wait_for_rows(page)
    expect(page.get_by_role("alert")).to_contain_text("in format 7")
    assert_searches(page)
    add_list(page, "club.txt", b"tac")
    expect(page.locator("#list-message")).to_contain_text("in format 7")
    assert stored(page) == before
