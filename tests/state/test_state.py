"""Runs the tests of the page's state and stored work under Node."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name)
def test_under_node(path):
    # With that flag, fake-browser.js can give each tab its own copy of the page's modules.
    command = ["node", "--experimental-vm-modules", "--test", path]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHON": sys.executable})
    assert done.returncode == 0, done.stdout + done.stderr
