"""The players' guide, site/guide.html."""

import html
import re

from playwright.sync_api import expect

from tests.browser.harness import assert_searches, follow, wait_for_all, wait_until_settled
from tests.browser.test_access import AXE, faults
from tools.site.assets import SITE

GUIDE = (SITE / "guide.html").read_text("utf-8")
FILES = {"guide.html", *re.findall(r'"(css/[^"]*|pictures/[^"]*)"', GUIDE)}


def test_the_link_opens_the_guide_and_its_pictures_offline(blank_page, host):
    page = blank_page
    page.goto(host.url)
    assert_searches(page)
    expect(page.locator("#offline-ready")).not_to_have_attribute("hidden", "")
    wait_until_settled(page)
    # The service worker fetched them. The page, whose downloads hold up its first result, did not.
    loaded = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert set(host.fetched) - {name.removeprefix(host.url) for name in loaded} >= FILES
    host.down = True
    page.get_by_role("link", name="Guide", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Guide to Unjumble")
    expect(page.locator("figure img[loading=lazy]")).to_have_count(5)
    for picture in page.locator("figure img").all():
        picture.scroll_into_view_if_needed()
        expect(picture).to_have_js_property("naturalWidth", 450)
    expect(page.locator("section").first).to_have_css("display", "flow-root")
    page.locator(".example").first.click()
    expect(page.locator("[data-word=angriest]")).to_be_visible()


def test_the_guide_has_no_axe_violation_and_its_contents_name_every_section(new_page, host):
    new_page.goto(host.url + "guide.html")
    new_page.evaluate(AXE + ";0")
    assert faults(new_page) == []
    sections = new_page.locator("section").evaluate_all("all => all.map(s => [`#${s.id}`, s.children[0].innerText])")
    assert new_page.locator("nav a").evaluate_all("all => all.map(a => [a.hash, a.innerText])") == sections
    assert set(re.findall(r'href="(#[^"]*)"', GUIDE)) == {name for name, _ in sections}


def test_each_example_gives_the_result_that_it_names(page):
    examples = re.findall(r'href="\./#([^"]*)" data-shows="([^"]*)"', GUIDE)
    assert len(examples) == GUIDE.count('class="example"') > 0
    for fragment, shown in examples:
        follow(page, html.unescape(fragment))
        wait_for_all(page)
        rows = page.locator(
            ", ".join(
                f"[data-{hook}='{shown}']"
                for hook in ("word", "opens", "answer", "entry", "guess", "bee", "solution", "traced")
            )
        )
        expect(
            rows.or_(page.locator("#moves li, #quiz-tiles", has_text=shown)).filter(visible=True).first, fragment
        ).to_be_visible()


def test_a_views_name_returns_to_the_work_in_it(blank_page, host):
    page = blank_page
    page.goto(host.url + "#view=phrases")
    page.locator("#phrase-text").fill("dormitory")
    page.get_by_role("link", name="Guide", exact=True).click()
    page.locator("#phrases").get_by_role("link", name="Phrases", exact=True).click()
    expect(page.locator("#phrase-text")).to_have_value("dormitory")
