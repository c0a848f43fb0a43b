"""Draw the app's icons, the README's screenshot and the guide's pictures: `python -m tests.browser.pictures`."""

import tempfile
from pathlib import Path

from tests.browser.harness import Host, chromium, enter, follow, make_site, search, wait_for_all, wait_until_settled
from tools.packages import ROOT
from tools.site.assets import SITE

# The tile fills less than the middle 80%, which is all that a phone's mask is sure to leave.
ICON = '<body style="margin: 0; padding: 20vw; background: #14665a; line-height: 0">{}'
PHONE = {"viewport": {"width": 360, "height": 720}, "device_scale_factor": 1.25, "is_mobile": True, "has_touch": True}
PLAY_ON_WORDS = (
    "view=jumble&clue1=ylpma&circles1=3.4.5&clue2=nrowc&circles2=3.4.5"
    "&clue3=bbrosa&circles3=3.4.5&clue4=lacidem&circles4=3.6&shape=A+4+2+5"
)
# The question that each of the guide's pictures shows.
GUIDE = {
    "words": "letters=retains%3F",
    "jumble": PLAY_ON_WORDS,
    "phrases": "view=phrases&text=dormitory",
    "board": "view=board&rack=deiorxz&grid=82P14L12TRAIN12N14SHOW",
    "quiz": "view=quiz&deck=sevens",
}


def give_up_a_card(page, question):
    follow(page, question)
    page.get_by_label("Your word").fill("notaire")
    page.get_by_role("button", name="Give up").click()
    page.wait_for_selector("#lessons li")


def draw_views(browser, host):
    page = browser.new_page(**PHONE)
    page.goto(host.url)
    wait_until_settled(page)
    for name, question in GUIDE.items():
        if name == "quiz":
            give_up_a_card(page, question)
        else:
            enter(page, question)
        wait_for_all(page)
        page.evaluate("document.activeElement.blur()")
        page.screenshot(path=SITE / f"pictures/{name}.jpg", quality=50)


def main():
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(ICON.format((SITE / "icons/icon.svg").read_text()))
            page.screenshot(path=SITE / f"icons/icon-{size}.png")
        with Host(make_site(Path(folder, "site"))) as host:
            page = browser.new_page(viewport={"width": 1280, "height": 640})
            page.goto(host.url)
            search(page, "retai??")
            wait_until_settled(page)
            wait_for_all(page)
            page.screenshot(path=ROOT / "docs/screenshot.png")
            draw_views(browser, host)


if __name__ == "__main__":
    main()
