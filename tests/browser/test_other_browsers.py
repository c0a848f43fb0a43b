"""The main flows of every view in WebKit and in Firefox, as one visitor's day: starting either browser is slow."""

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.board.test_records import GAME
from tests.browser import drivers
from tests.browser.harness import Host, build

HAS_TEXT = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"


class Visitor:
    def __init__(self, driver, host):
        self.driver, self.host = driver, host

    def arrive(self, link=""):
        self.driver.get("about:blank")
        self.driver.get(f"{self.host.url}#{link}")

    def find(self, selector):
        def shown(driver):
            return next((one for one in driver.find_elements(By.CSS_SELECTOR, selector) if one.is_displayed()), None)

        return WebDriverWait(self.driver, 60, 0.1).until(shown, selector)

    def press(self, selector):
        # The key ends any double tap, which the page would drop.
        ActionChains(self.driver).key_down(Keys.SHIFT).key_up(Keys.SHIFT).perform()
        self.find(selector).click()

    def type(self, keys):
        self.driver.switch_to.active_element.send_keys(keys)

    def pick(self, selector, file):
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(str(file))

    def see(self, selector, text):
        wait = WebDriverWait(self.driver, 60, 0.1)
        wait.until(lambda driver: driver.execute_script(HAS_TEXT, selector, text), f"No “{text}” in {selector}")


def finds_words(visitor):
    visitor.find("#letters").send_keys("retai??")
    visitor.see("#total", "6,942 words")
    visitor.press("[data-word=irate]")
    visitor.see("#card-meanings", "anger")
    visitor.driver.back()
    visitor.see("#card:not([open])", "")
    visitor.find("#regex").send_keys("(.*)*(.*)*(.*)*1")
    visitor.see("#regex-message", "took too long")
    visitor.driver.get(visitor.host.url + "#letters=retains&board=*g*&exact=1")
    visitor.see("#total", "11 words")
    visitor.press(".unfold")
    visitor.find("#starts").send_keys("gr")
    visitor.see("#total", "1 word")
    visitor.see("[data-word]", "granites")


def solves_a_jumble(visitor):
    visitor.press("nav [data-place=puzzles]")
    visitor.press(".scramble")
    for entry in ("thalc245", "segus134", "retoat124", "meiner235"):
        visitor.type(entry + Keys.ENTER)
    visitor.type("5 7")
    visitor.see("#jumble-answers li", "charges")


def plays_a_move(visitor):
    visitor.press("nav [data-view=board]")
    visitor.press("[data-square=D8]")
    visitor.type("windy")
    visitor.find("#board-rack").send_keys("adeegil")
    visitor.see("[aria-busy=false] [data-move]", "")
    visitor.press("[data-move]")
    visitor.see(".arithmetic", "=")
    visitor.press("[data-view=review]")
    visitor.find("#review-welcome")
    visitor.pick("#review-file", GAME)
    visitor.see("#turn", "Player <b>A</b> holds")


def studies(visitor):
    visitor.arrive("view=quiz&deck=sevens")
    visitor.find("#your-word").send_keys("otarine" + Keys.ENTER + "notaire" + Keys.ENTER)
    visitor.see("#quiz-status", "all 2 found")
    visitor.arrive("view=study")
    visitor.see("#study-plot", "Your 1 card")
    visitor.arrive("view=sheet&length=2")
    visitor.see("#sheet-total", "127 words")


def brings_a_list(visitor, file):
    file.write_text("año\nchorro\nllama\nniño\n", "utf-8")
    visitor.press("#lists-button")
    visitor.press("#list-language [value=es]")
    visitor.pick("#list-file", file)
    visitor.see("#list-status", "Now using")
    visitor.arrive("letters=oña")
    visitor.see("[data-word]", "año")


@pytest.mark.parametrize("start", [drivers.webkit, drivers.firefox])
def test_every_view_works_and_then_does_so_offline(own_site, tmp_path, start):
    with start(tmp_path) as driver, Host(own_site) as host:
        build(own_site, "--no-cdn")
        driver.set_window_size(1200, 900)
        visitor = Visitor(driver, host)
        visitor.arrive()
        finds_words(visitor)
        visitor.see("[data-settled] #offline-ready:not([hidden])", "Ready")
        solves_a_jumble(visitor)

        host.down = True
        studies(visitor)
        visitor.arrive("view=phrases&text=dormitory")
        visitor.see("#phrase-answers li", "dirty room")
        plays_a_move(visitor)
        brings_a_list(visitor, tmp_path / "mine.txt")
