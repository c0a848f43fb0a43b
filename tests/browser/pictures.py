"""Draw the app's icons and the README's screenshot: `python -m tests.browser.pictures`."""

import tempfile
from pathlib import Path

from tests.browser.harness import Host, chromium, make_site, search, wait_until_settled
from tools.packages import ROOT
from tools.site.assets import SITE

# The tile fills less than the middle 80%, which is all that a phone's mask is sure to leave.
ICON = '<body style="margin: 0; padding: 20vw; background: #14665a; line-height: 0">{}'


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
            page.screenshot(path=ROOT / "docs/screenshot.png")


if __name__ == "__main__":
    main()
