"""The project as others get it: installed with pip, or cloned and served."""

import json
import os
import shutil
import sys
import venv

import pytest

from tests.browser.harness import MODULES, Host
from tests.checkout import copy_repository, run, served
from tools.site import pyodide


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return copy_repository(tmp_path_factory.mktemp("repository"))


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_gives_a_working_command(repository, tmp_path, source):
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", repository)
        [package] = (tmp_path / "dist").glob("*.whl")
    venv.create(tmp_path / "env")
    run(sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python", "install", package)
    for arguments, typed, shown in [
        ("", "y\ntca\n", "valid word is act."),
        ("find retai??", "", "6,964 words"),
        ("phrase dormitory", "", "dirty room"),
        ("jumble thalc:2,4,5 segus:1,3,4 retoat:1,2,4 meiner:2,3,5 --lengths 5,7", "", "roman charges"),
        ("word geese", "", "from goose"),
        ("list", "", "274,928 words"),
        ("json", json.dumps({"op": "find", "letters": "cv?"}), '"vac"'),
    ]:
        command = [tmp_path / "env/bin/unjumble", *arguments.split()]
        assert shown in run(*command, input=typed, cwd=tmp_path, env=os.environ | {"PYTHONPATH": ""})


def test_serve_builds_fetches_and_keeps_to_the_site(repository):
    (repository / "site/link.txt").symlink_to(repository / "LICENSE")
    with served(repository) as (get, _, _):
        assert b"<title>Unjumble" in get("/")[1]
        assert json.loads(get("/data/words.json")[1])["count"] == 274_928
        assert get("/pyodide/pyodide.asm.wasm")[1] == (MODULES / "pyodide/pyodide.asm.wasm").read_bytes()
        for path in ("/../LICENSE", "/%2e%2e/LICENSE", "/js/../../LICENSE", "/link.txt", "/js/", "/%00"):
            assert get(path)[0] == 404, path


def test_serve_only_warns_when_it_cannot_fetch_pyodide(repository, tmp_path):
    shutil.rmtree(repository / "site/pyodide", ignore_errors=True)
    (tmp_path / "npm").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    with served(repository, PATH=f"{tmp_path}:{os.environ['PATH']}") as (get, said, _):
        assert "Warning" in said
        assert get("/")[0] == 200


def test_without_npm_pyodide_comes_from_the_cdn_and_is_checked(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with Host(MODULES / "pyodide") as cdn:
        pins = pyodide.pinned() | {"cdn": cdn.url}
        cdn.faults["pyodide.mjs"] = "altered"
        with pytest.raises(ValueError, match="pinned hash"):
            pyodide.fetch(tmp_path, pins)
        assert not list(tmp_path.iterdir())
        cdn.faults.clear()
        assert [pyodide.fetch(tmp_path, pins), pyodide.fetch(tmp_path, pins)] == [True, False]
