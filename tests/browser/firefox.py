"""The main flows in Firefox, which Playwright cannot drive: `python -m tests.browser.firefox`.

Needs `firefox` and `geckodriver` on PATH.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import Host, make_site


def main_flows(driver, host, folder):
    def find(selector):
        return driver.find_element(By.CSS_SELECTOR, selector)

    def see(flow, selector, text):
        has_text = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        WebDriverWait(driver, 60).until(lambda _: driver.execute_script(has_text, selector, text), flow)
        print(f"passed: {flow}")

    driver.get(host.url)
    find("#letters").send_keys("retai??")
    see("a search typed during start-up", "#total", "6,957 words")
    find("[data-word=irate]").click()
    see("a word's card", "#card-meanings", "anger")
    find("#card-word").send_keys(Keys.ESCAPE)
    find("#regex").send_keys("(.*)*(.*)*(.*)*1")
    see("a runaway regex", "#regex-message", "took too long")
    driver.get(host.url + "#letters=retains&board=*g*&exact=1")
    see("a board pattern", "#total", "11 words")
    see("getting ready for offline use", "[data-settled] #offline-ready:not([hidden])", "Ready")
    find("nav [data-view=jumble]").click()
    find(".scramble").click()
    keys = Keys.ENTER.join(["thalc245", "segus134", "retoat124", "meiner235", "5 7"])
    webdriver.ActionChains(driver).send_keys(keys).perform()
    see("a Jumble", "#jumble-answers li", "roman charges")

    host.down = True
    driver.get("about:blank")
    driver.get(host.url + "#view=phrases&text=dormitory")
    see("phrases, with the host down", "#phrase-answers li", "dirty room")
    (folder / "mine.txt").write_text("tac\ncat\n")
    find("#lists-button").click()
    find("#list-file").send_keys(str(folder / "mine.txt"))
    see("adding a list", "#list-status", "Now using")
    driver.get("about:blank")
    driver.get(host.url + "#letters=act")
    see("the list on the next visit", "#total", "2 words")


def main():
    if not (geckodriver := shutil.which("geckodriver")):
        sys.exit("Put geckodriver on PATH first.")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    # Every name resolves to this machine, so that nothing leaves it.
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(make_site(Path(folder, "site"))) as host,
        webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver,
    ):
        print(f"Firefox {driver.capabilities['browserVersion']}")
        main_flows(driver, host, Path(folder))


if __name__ == "__main__":
    main()
