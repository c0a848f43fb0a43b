import re

from playwright.sync_api import expect

from tests.board.test_moves import WINDY
from tests.board.test_records import GAME
from tests.browser.harness import follow, search, tab, tap_twice, wait_for_all, wait_until_settled


def square(page, name):
    return page.locator(f"[data-square={name}]")


def tiles(page):
    return "".join(page.locator("#grid .taken").all_text_contents())


def test_a_position_is_typed_on_a_phone_and_a_move_played(page, ask):
    page.set_viewport_size({"width": 360, "height": 740})
    tab(page, "Board")
    square(page, "D8").tap()
    page.keyboard.type("wimd")
    for _ in range(2):
        page.keyboard.press("Backspace")
    page.keyboard.type("ndy")
    page.get_by_role("button", name="Blank").tap()
    page.get_by_label("Rack").fill("adeegil")
    reply = ask("moves", letters="adeegil", grid=[row.replace("Y", "y") for row in WINDY], offensive=False, parts=True)
    expect(page.locator("#move-count")).to_have_text(f"{reply['total']} moves")

    best = reply["moves"][0]
    page.locator("[data-move]").first.tap()
    expect(page.locator("#grid .laid")).to_have_count(len(best["tiles"]))
    expect(page.locator("#grid")).to_be_in_viewport(ratio=1)
    expect(page.locator(".arithmetic")).to_contain_text(f"= {best['words'][0]['score']}")
    tap_twice(page, page.get_by_role("button", name="Play it"))
    expect(page.get_by_label("Rack")).to_have_value(best["leave"])
    assert sorted(tiles(page)) == sorted("WINDy" + "".join(tile for _, tile in best["tiles"]))

    played = tiles(page)
    page.get_by_role("link", name="Clear").tap()
    assert tiles(page) == ""
    page.get_by_role("button", name="Undo").tap()
    assert tiles(page) == played


def test_by_keyboard_with_what_a_screen_reader_hears(page):
    follow(page, "view=board&grid=&rack=zs")
    page.get_by_label("Tiles on the board").focus()
    expect(page.locator("#cursor-said")).to_have_text("H8, across: double word")
    page.keyboard.press("Enter")
    page.keyboard.type("zq?")
    page.keyboard.press("ArrowUp")
    expect(page.locator("#cursor-said")).to_have_text("H9, down: blank q, in a word that the list lacks")
    expect(page.locator("#board-warnings")).to_contain_text(
        "Not in this list: Zq at H8. The board and the rack have 2 Z"
    )
    expect(page.locator("#grid .stray")).to_have_count(2)


def test_moves_through_a_square_equity_and_a_set_without_it(page, ask):
    follow(page, "view=board&grid=108WINDY&rack=uuuiiis")
    expect(page.locator("#exchange")).to_contain_text("Better than any move: exchange")
    square(page, "H8").tap()
    page.get_by_role("button", name="Through H8").tap()
    total = ask("moves", letters="uuuiiis", grid=WINDY, through="H8", offensive=False)["total"]
    expect(page.locator("#move-count")).to_have_text(re.compile(f"^{total} move"))
    page.get_by_label("Rank moves").select_option("equity")
    page.get_by_label("Game", exact=True).select_option("wwf")
    expect(page.locator("#no-equity")).to_contain_text("ordered by score")
    expect(square(page, "D1")).to_have_text("TW")


def test_pasting_a_grid_and_reviewing_a_game_keep_the_position_when_they_fail(page):
    follow(page, "view=board&grid=112CAT")
    page.get_by_text("Paste a grid").click()
    page.locator("#grid-text").fill("\n".join([*WINDY[:3], "..", *WINDY[4:]]))
    page.get_by_role("button", name="Use this grid").click()
    expect(page.get_by_role("alert")).to_contain_text("Row 4 has 2 squares")
    page.get_by_label("Review a game").set_input_files({"name": "a.gcg", "mimeType": "text/plain", "buffer": b"#\n>a"})
    expect(page.get_by_role("alert")).to_contain_text("Line 2")
    assert tiles(page) == "CAT"

    page.get_by_label("Review a game").set_input_files(GAME)
    expect(page.locator("#turn")).to_contain_text("Player <b>A</b> holds")
    expect(page.locator("#turn blockquote")).to_contain_text("An <i>opening</i>")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#turn")).to_contain_text(re.compile(r"It gave up \d+\.\d in equity"))
    page.locator("#turn .move").nth(1).click()
    expect(page.locator("#grid .laid")).to_have_count(7)
    page.get_by_role("button", name="Close the game").click()
    assert tiles(page) == "CAT"

    page.get_by_text("Paste a grid").click()
    page.locator("#grid-text").fill("\n".join(WINDY))
    page.get_by_role("button", name="Use this grid").click()
    expect(square(page, "D8")).to_have_text("W")


def test_its_code_waits_until_it_is_opened_and_its_position_outlasts_a_restart(blank_page, host):
    page = blank_page
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(host.url)
    search(page, "cat")
    wait_until_settled(page)
    assert not [name for name in host.fetched if "/board" in name]
    tab(page, "Board")
    page.get_by_role("link", name="Try an example").click()
    wait_for_all(page)
    before = tiles(page), page.locator("#move-count").inner_text()
    page.evaluate("sessionStorage.clear()")
    page.goto("about:blank")
    page.goto(host.url + "#view=board")
    expect(page.locator("#move-count")).to_have_text(before[1])
    assert tiles(page) == before[0] != ""


def test_a_move_can_be_chosen_on_coming_back_to_the_same_position(page):
    for _ in range(2):
        follow(page, "letters=cat")
        follow(page, "view=board&grid=108WINDY&rack=retains")
        wait_for_all(page)
        page.locator("[data-move]").first.press("Enter")
        expect(page.locator("#grid .laid")).to_have_count(7)
