"""What spares a first visit most of its work: the word list unpacked and, with Node, Python's files as bytecode."""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from solver.browser.bridge import unpacked
from solver.lists.asset import decode_words
from tools.site.assets import SOLVER_ARCHIVES, describe, in_parts, solver_zip
from tools.site.imports import imports_of

FOLDER = "compiled"
ARCHIVES = ("python_stdlib.zip", *SOLVER_ARCHIVES)
_SOURCES = "sources.json"
FILES = [f"{FOLDER}/{name}" for name in (*ARCHIVES, _SOURCES)]
SHELVES = f"{FOLDER}/shelves"
_SCRIPTS = [Path(__file__).with_name(name) for name in ("compile.mjs", "in_pyodide.py", "imports.py")]


class NotCompiledError(Exception):
    """Its argument is the reason."""


def _compile(page: Path, encodings: list[str]) -> list[bytes]:
    pins = json.loads((page / "runtime.json").read_bytes())["files"]
    runtime = page / "pyodide"
    if not all((runtime / name).is_file() and describe((runtime / name).read_bytes()) == pins[name] for name in pins):
        raise NotCompiledError("there is no whole copy of Pyodide; python -m tools.runtime fetches one")
    if not (node := shutil.which("node")):
        raise NotCompiledError("Node.js was not found")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "source.zip").write_bytes(source := solver_zip())
        Path(folder, "needs.json").write_text(json.dumps([imports_of(source), encodings]), "utf-8")
        done = subprocess.run([node, _SCRIPTS[0], runtime, folder], capture_output=True, text=True, check=False)
        if done.returncode:
            raise NotCompiledError(f"Pyodide failed under Node.js, with status {done.returncode}")
        standard, solver = (Path(folder, name).read_bytes() for name in ARCHIVES[:2])
        return [standard, *in_parts(solver).values()]


def compiled_files(page: Path, out: Path) -> dict[str, bytes]:
    """By their paths in data/. Those of the last build serve again if they were made from the same sources."""
    menu = re.search(r'id="list-encoding".*?</select>', (page / "index.html").read_text("utf-8"), re.DOTALL)
    encodings = re.findall(r'value="(.*?)"', menu[0]) if menu else []
    inputs = [solver_zip(), (page / "runtime.json").read_bytes(), *map(Path.read_bytes, _SCRIPTS)]

    def record(archives: list[bytes]) -> bytes:
        return json.dumps([encodings, *map(describe, inputs + archives)]).encode()

    *archives, recorded = [(out / name).read_bytes() if (out / name).is_file() else b"" for name in FILES]
    if recorded != record(archives):
        archives = _compile(page, encodings)
    return dict(zip(FILES, [*archives, record(archives)], strict=True))


def shelves_of(words: str) -> bytes:
    """An asset as the page would save it for its next visit. It gzips to three times the asset's size."""
    return unpacked(decode_words(words))
