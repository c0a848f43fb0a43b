"""A Wordle's review, a Bee that counts down, Letter Boxed and letter grids, and what all the puzzles share."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import DAILY, clue, copied_link, enter, field, follow, press, tab, tap_twice, wait_for_all
from tests.puzzles.test_bee_progress import PAGE

BOXED = "view=boxed&sides=wml,roa,kcn,iey"
GRID = "view=trace&grid=tape inrs eqol duma"


def hint(page, label="Next hint"):
    # By the keyboard, as two quick taps count as one.
    page.get_by_role("button", name=label, exact=True).press("Enter")
    wait_for_all(page)


def told(page):
    return "".join(page.locator(".hint-told:visible .tile").all_text_contents())


def test_a_game_is_entered_as_its_words_reviewed_and_shared(page, ask):
    tab(page, "Wordle")
    field(page, "Wordle guess 1").press_sequentially("adieu\nstory\nshire")
    press(page, "The last was the answer")
    expect(page.locator("[data-best]:visible")).to_have_text("Solved in 3")
    first = ask("wordle", guesses=["adieu", "story", "shire"], review=True)["review"][0]
    cells = [str(first[name]) for name in ("guess", "after", "best", "skill", "luck")]
    expect(page.locator("[data-reviewed=adieu] > *")).to_have_text(cells)
    expect(page.get_by_role("group", name="Colours of guess 1").get_by_role("button", name="I, green")).to_be_visible()
    press(page, "Copy summary")
    expect(page.get_by_text("Copied, with no letters")).to_be_visible()
    summary = page.evaluate("navigator.clipboard.readText()")
    assert (summary.startswith("Wordle 3/6"), re.search("adieu|story|shire|raise", summary)) == (True, None)


def test_words_alone_get_no_advice_and_a_corrected_answer_keeps_its_review(page):
    enter(page, "view=wordle&guesses=crane:?,split:?")
    wait_for_all(page)
    expect(page.locator("#wordle-remark")).to_contain_text("For a review")
    expect(page.locator("[data-guess]")).to_have_count(0)
    press(page, "The last was the answer")
    field(page, "Wordle guess 2").focus()
    field(page, "Wordle guess 2").select_text()
    page.keyboard.type("moist")
    expect(page.locator("[data-reviewed=moist]")).to_contain_text("Solved")


def test_an_uncoloured_row_is_told_from_a_grey_one_and_can_be_removed(page):
    enter(page, "view=wordle&guesses=crane:xyxxy")
    wait_for_all(page)
    before = page.locator("#wordle-total").inner_text()
    field(page, "Wordle guess 2").fill("moist")
    expect(page.get_by_role("button", name="M, no colour yet")).to_be_visible()
    expect(page.locator("#wordle-total")).to_have_text(before)
    press(page, "It is all grey")
    expect(page.locator("#wordle-remark")).to_be_empty()
    expect(page.locator("#wordle-total")).not_to_have_text(before)
    tap_twice(page, page.get_by_role("button", name="Remove row 1"))
    expect(page).to_have_url(re.compile("guesses=moist%3Axxxxx$"))


def test_six_guesses_end_the_game_and_a_hidden_answer_is_masked(page):
    follow(page, "view=wordle&guesses=crane:xyxxx,moist:xxyxg,bulky:xxxxx,fight:xgggg,xxxxx:xxxxx,night:xgggg")
    expect(page.locator("#wordle-total")).to_have_text("The game is over")
    expect(page.locator("#guess-rows li")).to_have_count(6)
    expect(page.locator("#wordle-remark")).to_contain_text("XXXXX is not in this list")
    expect(page.locator("[data-guess]")).to_have_count(0)
    follow(page, "view=wordle&guesses=witch:xgggg,dampy:xxxyx")
    expect(page.locator("[data-masked]")).to_have_count(0)
    follow(page, "view=wordle&guesses=witch:xgggg,ditch:xgggg,hitch:xgggg")
    expect(page.locator("[data-masked] b")).to_have_text("•••••")
    expect(page.locator("[data-likely=pitch]")).not_to_contain_text("100%")


def test_a_bee_counts_down_hints_and_drops_a_word(page):
    enter(page, "view=bee&letters=lcdeikp")
    field(page, "Found so far").fill("Pickle\nPill\nPick")
    field(page, "The game’s hints").fill(PAGE[:-5])
    expect(page.get_by_role("alert")).to_contain_text("Copy all of it again")
    expect(page.locator("#bee-total")).to_contain_text("words left")
    field(page, "The game’s hints").fill(PAGE)
    expect(page.locator("#bee-total")).to_have_text("10 words left")
    expect(page.locator("#bee-hints")).to_contain_text("7 points, 25 to Genius")
    expect(page.locator("#bee-remark")).to_contain_text("PICK")
    hint(page, "Hint")
    assert told(page) == "li??"
    hint(page)
    expect(page.locator(".hint-meaning:visible")).not_to_contain_text("like")
    page.reload()
    expect(page.locator(".hint-meaning:visible")).to_have_count(1)
    hint(page)
    assert told(page) == "lik?"
    press(page, "The game refused it")
    expect(page.locator("#bee-dropped")).to_contain_text("like")
    expect(page.locator("#bee-total")).to_have_text("10 words left")
    hint(page, "Hint")
    press(page, "I found it")
    expect(page.locator("#bee-total")).to_have_text("9 words left")
    assert copied_link(page) == "view=bee&letters=lcdeikp&words=en"


def test_a_second_paste_of_found_words_spoils_none_of_the_first(page):
    enter(page, "view=bee&letters=lcdeikp&found=Dill%0APill")
    field(page, "Found so far").evaluate("(field) => { field.focus(); field.setSelectionRange(2, 2); }")
    page.evaluate("navigator.clipboard.writeText('Click\\nClipp')")
    page.keyboard.press("Control+V")
    expect(field(page, "Found so far")).to_have_value("Dill\nPill\nClick\nClipp")
    expect(page.locator("#bee-remark")).to_have_text("Counted, but not in this list: CLIPP.")


def test_a_full_side_is_typed_over(page):
    enter(page, BOXED)
    field(page, "Right side").click()
    page.keyboard.type("sot")
    expect(page).to_have_url(re.compile("sides=wml%2Csot%2Ckcn%2Ciey"))


def test_a_square_is_typed_hinted_at_and_drawn(page):
    tab(page, "Boxed")
    field(page, "Top side").click()
    page.keyboard.type("wmlroakcnx")
    expect(page.locator("#boxed-total")).to_have_text("Type 2 more")
    for _ in range(2):
        page.keyboard.press("Backspace")
    page.keyboard.type("niey")
    expect(page.locator("#boxed-total")).to_have_text("Solved in 2 words")
    expect(page.locator("[data-solution], #boxed-square polyline")).to_have_count(0)
    hint(page, "Hint")
    assert told(page) == "ce????????"
    press(page, "Show the solutions")
    page.locator("[data-solution='kwela acrimony']").click()
    points = page.locator("#boxed-square polyline").evaluate_all("lines => lines.map((line) => line.points.length)")
    assert points == [5, 8]
    field(page, "First word").fill("winemaker")
    expect(page.locator("[data-solution]").first).to_contain_text("winemaker")
    field(page, "First word").fill("roam")
    expect(page.get_by_role("alert")).to_contain_text("two letters running")
    assert "revealed" not in copied_link(page)


def test_a_grids_word_is_drawn_and_set_aside(page, ask):
    tab(page, "Grid")
    field(page, "Rows").fill("tape\ninrs\neqol\ndu")
    expect(page.locator("#trace-remark")).to_contain_text("Row 4 has 2 squares")
    expect(page.get_by_role("alert")).to_have_count(0)
    field(page, "Rows").press_sequentially("ma")
    expect(page.locator("#trace-view")).to_contain_text("theme is not known")
    page.locator("[data-traced=moraine]").click()
    expect(page.locator("#trace-grid .on-path")).to_have_count(7)
    tap_twice(page, page.get_by_role("button", name="Set it aside"))
    expect(page.locator("#trace-grid [aria-pressed=true]")).to_have_count(7)
    page.reload()
    rest = ask("trace", grid=["tape", "inrs", "eqol", "duma"], used=[14, 10, 6, 1, 4, 5, 8], offensive=False)
    expect(page.locator("[data-traced]")).to_have_text([word["word"] for word in rest["words"]])
    press(page, "Bring all back")
    field(page, "Edge to edge").check()
    spanning = ask("trace", grid=["tape", "inrs", "eqol", "duma"], spanning=True, offensive=False)
    expect(page.locator("#trace-total")).to_have_text(f"{spanning['total']} words")


@pytest.mark.parametrize(
    ("link", "first"),
    [
        ("view=crossword&pattern=4&clue=Sea+eagle&hints=1", "er??"),
        ("view=wordle&guesses=crane:xyxxy&nudge=1", "re???"),
        (BOXED, "ce????????"),
        (f"{GRID}&hints=1", "an??????"),
    ],
)
def test_every_puzzle_gives_the_same_steps(page, link, first):
    follow(page, link)
    wait_for_all(page)
    expect(page.locator(".rows button:visible")).to_have_count(0)
    tap_twice(page, page.get_by_role("button", name="Hint", exact=True))
    wait_for_all(page)
    assert (told(page), page.locator(".hint-meaning:visible").count()) == (first, 0)
    hint(page)
    assert (told(page), page.locator(".hint-meaning:visible").count()) == (first, 1)
    hint(page)
    assert told(page).count("?") == first.count("?") - 1


def test_a_jumbles_clue_gives_its_masked_meaning_after_a_letter(page):
    follow(page, DAILY + "&hints=1")
    clue(page, 2).get_by_role("button", name="Reveal a letter").click()
    clue(page, 2).get_by_role("button", name="Its meaning").click()
    expect(clue(page, 2).locator(".clue-meaning")).to_contain_text(" ")
    expect(clue(page, 2).locator(".clue-meaning")).not_to_contain_text("guess")


@pytest.mark.parametrize(
    "link",
    [
        DAILY,
        "view=wordle&guesses=crane:xyxxy&hard=1",
        "view=crossword&pattern=e??e",
        "view=bee&letters=lcdeikp",
        BOXED,
        GRID,
    ],
)
def test_an_earlier_days_puzzle_offers_todays_and_can_be_brought_back(page, link):
    enter(page, link)
    wait_for_all(page)
    address = page.url
    expect(page.get_by_role("button", name="Start today’s")).to_have_count(0)
    page.evaluate("""() => {
        const view = new URLSearchParams(location.hash.slice(1)).get("view");
        const key = Object.keys(sessionStorage).find((key) => key.includes(`work ${view}`));
        const aDayEarlier = (_, time) => `"edited":${time - 86_400_000}`;
        sessionStorage[key] = sessionStorage[key].replace(/"edited":(\\d+)/, aDayEarlier);
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    press(page, "Start today’s")
    expect(page).not_to_have_url(address)
    assert ("hard=1" in page.url) == ("hard=1" in link)
    page.get_by_role("button", name="Bring it back").press("Enter")
    expect(page).to_have_url(address)
