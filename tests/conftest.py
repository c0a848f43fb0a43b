import fcntl
import io
import json
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from solver import Solver, default_lexicon, default_path, load_word_list
from solver.cli import command
from tests.browser.harness import make_site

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


@pytest.fixture(scope="session")
def bundled_list(lexicon):
    """As the command reads it, but only once, and with the lexicon that the other tests have indexed."""
    listed = load_word_list(default_path())
    assert listed.words == list(lexicon)
    listed.lexicon = lambda: lexicon
    return listed


@pytest.fixture
def unjumble(tmp_path, monkeypatch, bundled_list):
    """Runs the command in an empty folder. It does so in this process: tests/cli/test_streams.py starts real ones."""

    def load(path, **options):
        return bundled_list if path == default_path() and not options else load_word_list(path, **options)

    def run(*arguments, typed=""):
        streams = [io.TextIOWrapper(io.BytesIO(text.encode(errors="surrogateescape"))) for text in (typed, "", "")]
        streams[2].reconfigure(errors="backslashreplace")
        with monkeypatch.context() as patch:
            patch.chdir(tmp_path)
            patch.setenv("COLUMNS", "80")
            patch.setattr(command, "load_word_list", load)
            for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
                patch.setattr(sys, name, stream)
            try:
                status = command.main(list(map(str, arguments)))
            except SystemExit as stop:
                status = stop.code
        return subprocess.CompletedProcess(
            arguments, status, *(stream.seek(0) or stream.read() for stream in streams[1:])
        )

    return run


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """A built copy of the site, which the first of pytest's processes to need it makes for them all."""
    folder = tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent
    with (folder / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return folder / "site" if (folder / "site").exists() else make_site(folder / "site")
