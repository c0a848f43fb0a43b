import shutil

import pytest

from tests.browser.harness import PATIENCE_MS, Host, chromium, make_site, search, wait_for_rows, wait_until_settled


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return make_site(tmp_path_factory.mktemp("built") / "site")


@pytest.fixture
def own_site(site, tmp_path):
    """A copy that a test may change."""
    return shutil.copytree(site, tmp_path / "site")


@pytest.fixture
def host(site):
    with Host(site) as serving:
        yield serving


@pytest.fixture
def context(browser):
    """A browser that has never seen the site. Any uncaught error in a page fails the test."""
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as fresh:
        fresh.set_default_timeout(PATIENCE_MS)
        errors = []
        fresh.on("weberror", lambda error: errors.append(error.error))
        yield fresh
        assert not errors


@pytest.fixture
def blank_page(context):
    return context.new_page()


@pytest.fixture(scope="session")
def returning(browser, site):
    """A browser that has been before, which starts the page in a third of the time."""
    with Host(site) as serving, browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as known:
        known.set_default_timeout(PATIENCE_MS)
        first = known.new_page()
        first.goto(serving.url)
        search(first, "cat")
        wait_until_settled(first)
        first.close()
        yield known, serving


@pytest.fixture
def page(returning):
    """The page, ready, for tests that store nothing."""
    known, serving = returning
    with known.new_page() as opened:
        errors = []
        opened.on("pageerror", lambda error: errors.append(error))
        opened.goto(serving.url)
        wait_for_rows(opened)
        yield opened
        assert not errors
