"""A search for words loads no other feature."""

import subprocess
import sys

from solver.features import LATE_FOLDERS
from tools.packages import ROOT


def test_the_command_find_imports_no_late_folder():
    code = "import sys; from solver.cli import main; main(['find', 'cat']); print(*sys.modules, file=sys.stderr)"
    modules = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True).stderr.split()
    assert "solver.words.finder" in modules
    assert [folder for folder in LATE_FOLDERS if f"solver.{folder}" in modules] == []
