"""Runs the tests of the page's pure state functions under Node."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name)
def test_under_node(path):
    done = subprocess.run(
        ["node", "--test", path], capture_output=True, text=True, env=os.environ | {"PYTHON": sys.executable}
    )
    assert done.returncode == 0, done.stdout + done.stderr
