import re

import pytest
from playwright.sync_api import expect

from tests.board.test_moves import WINDY
from tests.board.test_records import GAME
from tests.browser.harness import (
    centre,
    copied_link,
    enter,
    follow,
    press,
    review,
    search,
    tab,
    tap_twice,
    wait_for_all,
    wait_until_settled,
)


def square(page, name):
    return page.locator(f"[data-square={name}]")


def paste_in_panel(page, text):
    page.get_by_role("button", name="Boards").click()
    page.get_by_role("button", name="Paste a board").click()
    page.locator("#grid-text").fill(text)
    page.get_by_role("button", name="Use this", exact=True).click()


def tiles(page):
    """Those that lie on the board, without a move that is only drawn there."""
    return "".join(page.locator("#grid .taken:not(.laid)").all_text_contents())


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
    reply = ask(
        "moves",
        letters="adeegil",
        grid=[row.replace("Y", "y") for row in WINDY],
        offensive=False,
        parts=True,
        sort="equity",
    )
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
    expect(page.locator("#board-strays")).to_contain_text("Not in this list: Zq at H8.")
    expect(page.locator("#board-warnings")).to_contain_text("The board and the rack have 2 Z")
    expect(page.locator("#grid .stray")).to_have_count(2)


def test_moves_through_a_square_equity_and_a_set_without_it(page, ask):
    follow(page, "view=board&grid=108WINDY&rack=uuuiiis")
    expect(page.locator("#exchange")).to_contain_text("Better than any move: exchange")
    square(page, "H8").tap()
    page.get_by_role("button", name="Through H8").tap()
    total = ask("moves", letters="uuuiiis", grid=WINDY, through="H8", offensive=False)["total"]
    expect(page.locator("#move-count")).to_have_text(re.compile(f"^{total} move"))
    page.get_by_label("Game", exact=True).select_option("wwf-small")
    expect(page.locator("#order-footnote")).to_contain_text("ordered by score")
    expect(square(page, "C1")).to_have_text("TW")


def test_pasting_a_grid_and_reviewing_a_game_keep_the_position_when_they_fail(page):
    follow(page, "view=board&grid=112CAT")
    paste_in_panel(page, "\n".join([*WINDY[:3], "..", *WINDY[4:]]))
    expect(page.get_by_role("alert")).to_contain_text("Row 4 has 2 squares")
    review(page, {"name": "a.gcg", "mimeType": "text/plain", "buffer": b"#player1 a\n>a"})
    expect(page.get_by_role("alert")).to_contain_text("Line 2")

    page.get_by_label("Open a record").set_input_files(GAME)
    expect(page.locator("#turn")).to_contain_text("Player <b>A</b> holds")
    expect(page.locator("#turn blockquote")).to_contain_text("An <i>opening</i>")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#turn-verdict")).to_contain_text(re.compile(r"It gave up \d+\.\d points, counting"))
    page.get_by_role("button", name=re.compile("^Best")).click()
    expect(page.locator("#review-grid .laid")).to_have_count(7)
    page.get_by_role("button", name="Close the game").click()
    assert tiles(page) == "CAT"

    page.locator("#grid-text").fill("\n".join(WINDY))
    page.get_by_role("button", name="Use this", exact=True).click()
    expect(square(page, "D8")).to_have_text("W")


def test_its_code_waits_until_it_is_opened_and_its_position_outlasts_a_restart(blank_page, host):
    page = blank_page
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(host.url)
    search(page, "cat")
    wait_until_settled(page)
    assert not [name for name in host.fetched if re.search(r"\bboard|american|screenshot|glyphs", name)]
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


def test_keys_that_lay_no_tile_erase_none(page):
    follow(page, "view=board&grid=")
    square(page, "A1").click()
    page.keyboard.type("cat1")
    page.keyboard.press("Backspace")
    assert tiles(page) == "CAT"
    square(page, "A3").click()
    page.keyboard.type("ba")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "¨", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": "ä"})
    assert tiles(page) == "CATBAÄ"
    square(page, "N5").click()
    page.keyboard.type("ox?y")
    for left in ("Ox", "OX", "O"):
        page.keyboard.press("Backspace")
        assert tiles(page) == "CATBAÄ" + left


def test_a_word_is_checked_when_the_visitor_leaves_it(page):
    follow(page, "view=board&grid=112CAT")
    square(page, "A1").click()
    page.keyboard.type("zzq")
    wait_for_all(page)
    expect(page.locator("#move-list")).not_to_contain_text("ZZQ")
    page.get_by_label("Rack").click()
    expect(page.locator("#move-list")).to_contain_text(
        re.compile("ZZQ at 1A touches no other.*Not in this list: ZZQ", re.DOTALL)
    )


def test_the_premiums_follow_the_game_though_the_rack_is_refused(page):
    follow(page, "view=board&grid=112CAT&rack=abcdefghi")
    expect(page.get_by_role("alert")).to_contain_text("The limit is 7")
    page.get_by_label("Game", exact=True).select_option("wordfeud")
    expect(square(page, "A1")).to_have_text("TL")


def test_ctrl_z_in_the_rack_takes_back_a_move(page):
    follow(page, "view=board&grid=&rack=dinnvwy")
    page.locator("[data-move]").first.click()
    page.get_by_role("button", name="Play it").click()
    page.get_by_label("Rack").press("Control+z")
    expect(page.get_by_label("Rack")).to_have_value("dinnvwy")
    assert tiles(page) == ""
    page.get_by_label("Rack").press("Control+Shift+Z")
    assert tiles(page) == "WINDY"


def test_whatever_is_pasted_anywhere_is_told_apart(page):
    def paste(text):
        page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        page.get_by_label("Rack").press("Control+v")

    follow(page, "view=board&grid=112CAT")
    paste("-----\n-----")
    expect(page.get_by_role("alert")).to_be_visible()
    paste("dog")
    expect(page.get_by_label("Rack")).to_have_value("dog")
    assert tiles(page) == "CAT"
    paste("/".join(["21"] * 10 + ["8WINDy8"] + ["21"] * 10) + " ADEEGIL/ 0/32 0")
    expect(page.get_by_label("Game", exact=True)).to_have_value("super")
    expect(page.get_by_label("Rack")).to_have_value("adeegil")
    expect(square(page, "M11")).to_have_text("y")
    paste("#lexicon NWL2023\n" + GAME.read_text("utf-8"))
    expect(page.locator("#turn")).to_contain_text("holds")
    expect(page.get_by_label("Played as")).to_have_value("scrabble")
    expect(page.get_by_label("Words allowed")).to_have_value("american")
    page.get_by_role("button", name="Close the game").click()
    expect(square(page, "M11")).to_have_text("y")


def test_a_sheet_with_one_row_of_tiles_is_pasted_onto_the_board_as_a_position(page):
    follow(page, "view=board&grid=")
    square(page, "A1").click()
    cells = "\r\n".join("\t".join(tile.strip(".") for tile in row) for row in WINDY)
    page.evaluate("(text) => navigator.clipboard.writeText(text)", cells)
    page.keyboard.press("Control+v")
    expect(square(page, "D8")).to_have_text("W")
    assert tiles(page) == "WINDY"


def test_a_pasted_line_keeps_to_its_lexicon_on_its_own_board_alone(page, new_tab):
    tab(page, "Board")
    paste_in_panel(page, "/".join(["15"] * 15) + " ZO/ 0/0 0 lex NWL23;")
    expect(page.locator("#shot-said")).to_contain_text("It names North American words.")
    expect(page.locator("#move-count")).to_have_text("0 moves")
    assert "usage=american" in copied_link(page)
    expect(new_tab("view=board").locator("#board-usage")).to_have_value("american")
    expect(new_tab().locator("#usage")).to_have_value("international")


def test_a_letter_past_the_edge_is_said(page):
    follow(page, "view=board&grid=")
    square(page, "N8").click()
    page.keyboard.type("cat")
    expect(page.get_by_role("alert")).to_contain_text("past the edge")
    page.keyboard.press("Backspace")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert tiles(page) == "CA"


def test_a_move_of_the_last_position_is_never_played_on_this_one(page):
    enter(page, "view=board&rack=dinnvwy")
    page.locator("[data-move]").first.click()
    # All in one task, so the solver cannot have answered.
    page.evaluate("""() => {
        const play = document.querySelector("#moves .primary");
        const rack = Object.assign(document.getElementById("board-rack"), { value: "cat" });
        rack.dispatchEvent(new Event("input", { bubbles: true }));
        play.click();
    }""")
    assert (tiles(page), page.get_by_label("Rack").input_value()) == ("", "cat")


def test_a_layout_is_painted_and_goes_with_the_link(page, ask):
    follow(page, "view=board&tiles=wordfeud&rack=dinnvwy")
    square(page, "H8").tap()
    page.get_by_role("button", name="Layout", exact=True).tap()
    page.get_by_role("button", name="Wipe all").tap()
    page.get_by_role("button", name="triple word").tap()
    for name in ("H4", "A1", "A1"):
        square(page, name).tap()
    expect(page.locator("[data-move]").first).to_contain_text(re.compile(r"H4 WINDY 36"))
    link = copied_link(page)
    page.get_by_role("button", name="Usual layout").tap()
    expect(square(page, "A1")).to_have_text("TL")
    expect(page).not_to_have_url(re.compile("premiums"))
    follow(page, link)
    expect(page.locator("#grid tbody td:is(.dl, .tl, .dw, .tw)")).to_have_count(1)
    expect(page.locator("#board-rules")).to_contain_text("its own layout")


def test_a_large_board_is_typed_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    follow(page, "view=board&tiles=super&rack=s")
    spot = centre(square(page, "K11"))
    page.touchscreen.tap(*spot)
    assert square(page, "K11").bounding_box()["width"] >= 24
    assert centre(square(page, "K11")) == pytest.approx(spot, abs=1.5)
    page.keyboard.type("ventilator")
    expect(square(page, "U11")).to_be_in_viewport(ratio=0.9)
    page.locator("[data-move]").first.tap()
    expect(page.locator("#grid")).to_be_in_viewport(ratio=0.99)
    page.get_by_label("Game", exact=True).select_option("scrabble")
    expect(page.get_by_role("alert")).to_contain_text("do not fit")
    expect(page.get_by_label("Game", exact=True)).to_have_value("super")


def test_it_opens_on_the_best_move_by_equity_and_the_highest_score_is_one_tap_away(page, ask):
    page.set_viewport_size({"width": 390, "height": 664})
    reply = ask("moves", letters="sszvu?o", grid=WINDY, sort="equity", rival=True, parts=True, offensive=False)
    best, highest = reply["moves"][0], reply["rival"]
    line = page.locator("[data-best]:visible")
    enter(page, "view=board&grid=108WINDY&rack=sszvu%3Fo")
    expect(line).to_contain_text(f"Best {best['word']} {best['at']} {best['score']}")
    expect(page.locator("#grid .laid")).to_have_count(len(best["tiles"]))
    expect(page.locator("#board-tools")).to_be_hidden()
    expect(page.locator("#other-order")).to_contain_text(
        f"The highest score is {highest['word']}, for {highest['score']}."
    )
    tap_twice(page, page.get_by_role("button", name="Show the highest scores first"))
    expect(line).to_contain_text(f"Highest score {highest['word']}")
    press(page, "Show the best moves first")

    # Play never lays a move that is not the one on the board.
    for put_away in (page.locator("[data-move]").nth(2), square(page, "A1")):
        put_away.tap()
        page.keyboard.press("Shift")
        tap_twice(page, line.get_by_role("button", name="Show"))
        assert tiles(page) == "WINDY"
    expect(page.locator("#board-tools")).to_be_hidden()
    page.keyboard.press("Shift")
    tap_twice(page, line.get_by_role("button", name="Play"))
    expect(page.get_by_label("Rack")).to_have_value(best["leave"])
    assert len(tiles(page)) == len("WINDY") + len(best["tiles"])


def test_moves_that_differ_in_a_blanks_letter_share_a_row_and_any_can_be_played(page, ask):
    rows = ask("moves", letters="retain?", sort="equity", grouped=True, limit=20, offensive=False)["moves"]
    place, row = next((place, row) for place, row in enumerate(rows) if row["alike"])
    other = row["alike"][-1]["word"]
    enter(page, "view=board&rack=retain%3F")
    expect(page.locator("[data-move]")).to_have_count(20)
    page.locator("[data-move]").nth(place).click()
    page.locator(".alike").get_by_role("button", name=other, exact=True).press("Enter")
    press(page, "Play it")
    assert tiles(page) == other
    expect(page.locator("#grid .blank")).to_have_css("text-transform", "uppercase")


@pytest.mark.parametrize("action", ["Through H8", "Play it"])
def test_a_new_list_is_not_left_behind_the_board(page, action):
    page.set_viewport_size({"width": 390, "height": 664})
    enter(page, "view=board&grid=108WINDY&rack=qzvvuis")
    page.locator("[data-move]").nth(15).tap()
    if action != "Play it":
        square(page, "H8").tap()
    press(page, action)
    wait_for_all(page)
    expect(page.locator("[data-best]:visible")).to_be_in_viewport(ratio=1)
    board, results = (page.locator(part).bounding_box() for part in ("#position", "#move-list"))
    assert results["y"] == pytest.approx(board["y"] + board["height"], abs=2)
