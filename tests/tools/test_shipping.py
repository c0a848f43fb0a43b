"""The project as others get it: installed with pip, or cloned and served."""

import io
import json
import os
import re
import shutil
import sys
import venv
import zipfile

import pytest

from solver.lists.asset import decode_words
from tests.browser.harness import MODULES, Host, add_pyodide
from tests.checkout import commit_all, copy_repository, lend_bytecode, run, served
from tools.packages import npm_files
from tools.site import pyodide


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return copy_repository(tmp_path_factory.mktemp("repository"))


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_gives_a_working_command(repository, tmp_path, source):
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", repository)
        [package] = (tmp_path / "dist").glob("*.whl")
    venv.create(tmp_path / "env")
    run(sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python", "install", package)
    for arguments, typed, shown in [
        ("", "y\ntca\n", "valid word is act."),
        ("find retai??", "", "6,993 words"),
        ("phrase dormitory", "", "dirty room"),
        ("jumble thalc:2,4,5 segus:1,3,4 retoat:1,2,4 meiner:2,3,5 --lengths 5,7", "", "roman charges"),
        ("word geese", "", "from goose"),
        ("list", "", "275,298 words"),
        ("json", json.dumps({"op": "find", "letters": "cv?"}), '"vac"'),
    ]:
        command = [tmp_path / "env/bin/unjumble", *arguments.split()]
        assert shown in run(*command, input=typed, cwd=tmp_path, env=os.environ | {"PYTHONPATH": ""})


def test_serve_builds_fetches_and_keeps_to_the_site(repository):
    (repository / "site/link.txt").symlink_to(repository / "LICENSE")
    late = "def later():\n    import fractions\n    from xml import dom\n    import_module('shlex')\n"
    (repository / "solver/later.py").write_text(late)
    with served(repository) as (get, _, _):
        # What the solver imports only when it is running is in the bytecode too.
        standard = zipfile.ZipFile(io.BytesIO(get("/data/compiled/python_stdlib.zip")[1])).namelist()
        assert {"fractions.pyc", "xml/dom/__init__.pyc", "shlex.pyc"} <= set(standard)
        assert b"<title>Unjumble" in get("/")[1]
        assert json.loads(get("/data/words.json")[1])["count"] == 275_298
        assert get("/pyodide/pyodide.asm.wasm")[1] == (MODULES / "pyodide/pyodide.asm.wasm").read_bytes()
        for path in ("/../LICENSE", "/%2e%2e/LICENSE", "/js/../../LICENSE", "/link.txt", "/js/", "/%00"):
            assert get(path)[0] == 404, path


def test_serve_only_warns_when_it_cannot_fetch_pyodide(tmp_path):
    repository = copy_repository(tmp_path / "repository")
    (tmp_path / "npm").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    with Host(tmp_path) as empty_cdn:
        (repository / "site/runtime.json").write_text(json.dumps(pyodide.pinned() | {"cdn": empty_cdn.url}))
        with served(repository, PATH=f"{tmp_path}:{os.environ['PATH']}") as (get, said, _):
            assert "Warning" in said
            assert get("/")[0] == 200
    assert empty_cdn.fetched == ["pyodide.mjs"]


def built_list(data):
    manifest = json.loads((data / "manifest.json").read_bytes())
    return manifest["list_name"], list(decode_words((data / "words.json").read_bytes())), manifest["runtime"]["cdn"]


def test_an_owners_list_survives_serve_sh_and_the_pages_workflow(site, tmp_path):
    repository = copy_repository(tmp_path / "repository")
    (tmp_path / "club.txt").write_bytes("año\ncat".encode("cp1252"))
    options = ["--encoding", "cp1252", "--keep-accents", "--no-cdn"]
    run(sys.executable, "build_dict.py", tmp_path / "club.txt", *options, cwd=repository)
    (tmp_path / "club.txt").unlink()
    add_pyodide(repository / "site")
    lend_bytecode(site, repository)
    with served(repository):
        assert built_list(repository / "site/data") == ("club.txt", ["año", "cat"], None)

    commit_all(repository)
    run("git", "clone", repository, tmp_path / "clone")
    [step] = re.findall(r"run: python (build_dict.*)", (repository / ".github/workflows/pages.yml").read_text())
    run(sys.executable, *step.split(), cwd=tmp_path / "clone")
    assert built_list(tmp_path / "clone/site/data") == ("club.txt", ["año", "cat"], None)


def test_a_list_in_the_project_is_read_again_and_a_plain_build_returns_to_the_stock_one(tmp_path):
    repository = copy_repository(tmp_path)
    (repository / "dictionary.in").write_text("stock")
    for content, arguments, expected in [
        ("cat", ["club.txt"], ("club.txt", ["cat"])),
        ("dog", ["--again"], ("club.txt", ["dog"])),
        ("emu", [], (None, ["stock"])),
        ("fox", ["--again"], (None, ["stock"])),
    ]:
        (repository / "club.txt").write_text(content)
        run(sys.executable, "build_dict.py", *arguments, cwd=repository)
        assert built_list(repository / "site/data")[:2] == expected


def test_npm_is_run_by_the_name_that_the_system_finds(tmp_path, monkeypatch):
    (tmp_path / "package").mkdir()
    (tmp_path / "package/index.js").write_text("found")
    (tmp_path / "npm.cmd").write_text(f"#!/bin/sh\ntar czf made.tgz -C {tmp_path} package\n")
    (tmp_path / "npm.cmd").chmod(0o755)
    monkeypatch.setattr(shutil, "which", lambda name: str(tmp_path / f"{name}.cmd"))
    assert npm_files("anything@1") == {"index.js": b"found"}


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
