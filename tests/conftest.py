import json
import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from solver import Solver, default_lexicon
from tools.packages import ROOT

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=200, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def lexicon():
    return default_lexicon()


@pytest.fixture(scope="session")
def ask(lexicon):
    solver = Solver(lexicon)
    return lambda op, **fields: json.loads(solver.handle(json.dumps({"op": op, **fields})))


@pytest.fixture
def unjumble(tmp_path):
    """Runs the command in an empty folder."""

    def run(*arguments, typed=""):
        return subprocess.run(
            [sys.executable, "-m", "solver", *arguments],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT), "COLUMNS": "80"},
        )

    return run
