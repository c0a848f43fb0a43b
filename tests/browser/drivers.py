"""WebKit and Firefox, under Selenium, as Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
import warnings
from contextlib import contextmanager

import pytest
from selenium import webdriver

from tools.packages import ROOT

# tests/run.sh puts Firefox here.
_PATH = os.pathsep.join([str(ROOT / ".venv/firefox/bin"), os.environ.get("PATH", "")])


def _programs(*names):
    found = [shutil.which(name, path=_PATH) for name in names]
    if not all(found):
        pytest.skip(f"It needs {' and '.join(names)}. docs/contributing.md says where tests/run.sh can install them.")
    return found


@contextmanager
def _virtual_screen(xvfb):
    """Gives its name. Xvfb picks a free number, and prints it once it is ready."""
    with subprocess.Popen([xvfb, "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    driver, xvfb = _programs("WebKitWebDriver", "Xvfb")
    with _virtual_screen(xvfb) as screen:
        homes = dict.fromkeys(["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(folder))
        environment = os.environ | homes | {"DISPLAY": screen, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        # Selenium's own driver for WebKit passes itself an argument that it has deprecated.
        warnings.filterwarnings("ignore", "setting remote_server_addr")
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=environment)) as browser:
            yield browser


@contextmanager
def firefox(_folder):
    options = webdriver.FirefoxOptions()
    binary, driver = _programs("firefox", "geckodriver")
    # conda-forge's `firefox` is a link, and geckodriver looks for the program's other files beside it.
    options.binary_location = os.path.realpath(binary)
    options.add_argument("-headless")
    # So that nothing leaves this machine.
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser
