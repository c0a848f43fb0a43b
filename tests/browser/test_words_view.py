import csv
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
from tools.site.assets import SITE
from tools.site.pyodide import pinned


def totals(page):
    return page.locator("[data-length]").evaluate_all("all => all.map(c => [+c.dataset.length, +c.dataset.total])")


@pytest.mark.parametrize("route", ["cdn", "local copy"])
def test_typing_during_start_up_is_answered(context, new_page, host, route):
    page = new_page
    asked = answer_for_cdn(context) if route == "cdn" else []
    host.faults["data/compiled/shelves"] = "slow"
    impatient(page, download=2000)
    # Every text is noted, as one may be gone between two looks.
    page.add_init_script("""window.said = new Set();
        new MutationObserver(() => said.add(document.getElementById("startup-text")?.textContent))
            .observe(document, { childList: true, subtree: true })""")
    page.goto(host.url)
    page.keyboard.type("retai??")
    expect(page.locator("#results")).to_have_attribute("aria-busy", "true")
    wait_for_rows(page)
    assert re.search(r"Loading: 1\d\.\d of 1\d\.\d MB", page.evaluate("[...said].join()"))
    assert totals(page) == [[7, 277], [6, 1168], [5, 2191], [4, 2188], [3, 991], [2, 127]]
    local = [name.removeprefix("pyodide/") for name in host.fetched if name.startswith("pyodide/")]
    # The standard library comes from the site, as bytecode.
    needed = set(pinned()["files"]) - {"python_stdlib.zip"}
    assert (set(asked), set(local)) == ((needed, set()) if route == "cdn" else (set(), needed))


def test_ranking_data_waits_for_the_first_result(blank_page, host):
    blank_page.goto(host.url + "#letters=cat")
    wait_until_settled(blank_page)
    started = blank_page.evaluate("""() => performance.getEntriesByType("resource").map((entry) => entry.name)""")
    data = [name for name in started if "/data/" in name]
    assert data[-1].endswith("data/commonness.json")
    assert not [name for name in host.fetched if "data/definitions" in name]


def test_every_key_gives_that_racks_rows(page, ask):
    typed = ""
    for key in "piza?":
        page.keyboard.type(key)
        typed += key
        wait_for_rows(page)
        columns = ask("find", letters=typed, offensive=False, everyday_first=True, limit=20)["columns"]
        assert shown_words(page) == [row["word"] for column in columns for row in column["words"]]
        assert totals(page) == [[column["length"], column["total"]] for column in columns]
    pizza = page.locator("[data-word=pizza]")
    expect(pizza).to_have_attribute("data-score", "15")
    expect(pizza.locator("mark")).to_have_text(["z"])
    expect(page.locator("#total")).to_have_text("197 words")


def test_the_blank_key_types_at_the_caret(page):
    page.keyboard.type("cv")
    page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="Add a blank").click()
    wait_for_rows(page)
    expect(page.get_by_label("Letters")).to_have_value("c?v")
    expect(page.get_by_label("Letters")).to_be_focused()
    assert shown_words(page) == ["vac", "ch"]


def test_switches_and_the_link_that_keeps_them(page):
    search(page, "eels")
    page.get_by_label("Exact").check()
    page.get_by_label("Tile set").select_option("wwf")
    page.get_by_label("Order").select_option("common")
    page.get_by_label("Everyday words only").check()
    for _ in range(2):
        wait_for_rows(page)
        assert shown_words(page) == ["else", "lees", "eels"]
        expect(page.locator("[data-word=else]")).to_have_attribute("data-score", "5")
        expect(page).to_have_url(re.compile("#letters=eels&exact=1&everyday=1&tiles=wwf&sort=common&usage=american$"))
        page.reload()


def test_a_half_typed_regex_recovers(page):
    search(page, "", regex="^q[")
    expect(page.get_by_role("alert")).to_contain_text("unterminated")
    expect(page.get_by_label("Regex filter")).to_have_attribute("aria-invalid", "true")
    page.keyboard.type("^u]")
    wait_for_rows(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert sum(total for _, total in totals(page)) == 56


def test_show_more_reaches_every_word(page, ask):
    search(page, "retai??")
    column = page.locator("[data-length='7']")
    while column.get_by_role("button", name="Show more").is_visible():
        shown = column.locator("li").count()
        column.get_by_role("button", name="Show more").click()
        expect(column.locator("li")).not_to_have_count(shown)
    expected = [
        row["word"]
        for row in ask("find", letters="retai??", offensive=False, everyday_first=True, limit="all")["columns"][0][
            "words"
        ]
    ]
    assert shown_words(column) == expected
    assert_searches(page)


def test_board_letters_blanks_and_obscure_words_each_look_different(page):
    follow(page, "letters=retain%3F&board=*g*&regex=granites|ganister|angriest")
    granites = page.locator("[data-word=granites]")
    expect(granites.locator("b")).to_have_text(["g"])
    expect(granites.locator("mark")).to_have_text(["s"])
    expect(granites.locator("mark")).to_have_css("border-bottom-style", "dotted")
    expect(page.locator(".bonus")).to_have_text("+50")
    expect(page.locator("[data-word=ganister]")).to_have_css("font-weight", "400")
    expect(page.locator("[data-word=angriest]")).to_have_css("font-weight", "600")


def test_a_words_card_by_keyboard(page):
    search(page, "eseeg?x", regex="^(geese|gees)$")
    page.locator("[data-word=gees]").focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    card = page.get_by_role("dialog")
    for text in ("geese is in this list", "2 + 1 + 1 + 1 + 1 = 6", "Tiles left?x", "from goose web-footed"):
        expect(card).to_contain_text(text)
    page.keyboard.press("Escape")
    expect(page.locator("[data-word=geese]")).to_be_focused()


def test_any_word_can_be_checked(page):
    page.get_by_role("button", name="Check a word").click()
    card = page.get_by_role("dialog")
    page.keyboard.type("raet")
    expect(card).to_contain_text("raet is not in this list")
    expect(card).to_contain_text("No definition is available")
    card.get_by_role("button", name="rate").click()
    expect(card).to_contain_text("Front hookscfgiopuw")
    card.get_by_role("button", name="c", exact=True).click()
    expect(card).to_contain_text("crate is in this list")


def test_copy_and_csv_have_every_word(page):
    assert len(search(page, "piza?")) < 197
    page.get_by_role("button", name="Copy words").click()
    expect(page.locator("#total")).to_have_text("197 words copied")
    assert len(page.evaluate("navigator.clipboard.readText()").split()) == 197
    with page.expect_download() as download:
        page.get_by_role("button", name="Save CSV").click()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert len(rows) == 197
    assert {"word": "pizza", "length": "5", "score": "15", "bonus": "0", "blanks": "z"} in rows


def test_every_example_has_results(page):
    # The other views' examples are tried in test_answer_first.py. Which of them are loaded depends on earlier tests.
    links = page.locator("#words-view .examples a").evaluate_all("all => all.map((a) => a.hash)")
    assert links
    for link in links:
        follow(page, link)
        expect(page.locator("[data-word]:visible").first).to_be_visible()


def test_opened_from_a_file(new_page):
    new_page.goto((SITE / "index.html").as_uri())
    expect(new_page.get_by_role("alert")).to_contain_text("./serve.sh")


def test_opened_before_a_build(blank_page, host):
    host.faults["data/manifest.json"] = "missing"
    blank_page.goto(host.url)
    expect(blank_page.get_by_role("alert")).to_contain_text("python build_dict.py")


def test_a_phrases_card_gives_its_meaning_and_no_refusal(page):
    page.get_by_role("button", name="Check a word").click()
    page.get_by_label("Word to check").fill("red tape")
    verdict = page.locator("#card-verdict")
    expect(verdict).to_have_text("red tape is a name or phrase, not a game word")
    expect(verdict).not_to_have_class("invalid")
    expect(page.get_by_role("dialog")).to_contain_text("needlessly time-consuming procedure")


def test_a_word_typed_in_a_card_scores_its_face_value(page):
    search(page, "retai??")
    page.locator("[data-word=irate]").click()
    card = page.get_by_role("dialog")
    page.get_by_label("Word to check").fill("zax")
    expect(card).to_contain_text("10 + 1 + 8 = 19")
    page.get_by_label("Word to check").fill("retaixx")
    expect(card).to_contain_text("retaixx is not in this list")
    expect(card).not_to_contain_text("for seven tiles")


def test_a_card_shows_a_built_words_root_and_links_to_wiktionary_if_it_has_nothing(page):
    search(page, "reglaze")
    page.locator("[data-word=reglaze]").click()
    expect(page.locator("#card-meanings")).to_contain_text("verb, re- (again) + glaze")
    page.locator("#card-word").fill("zzyzzx")
    link = page.get_by_role("link", name="Look it up in Wiktionary")
    expect(link).to_have_attribute("href", "https://en.wiktionary.org/w/index.php?search=zzyzzx")
