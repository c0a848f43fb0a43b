"""Makes the files that spare a first visit most of its work: the word list unpacked, and Python's files as bytecode.

The bytecode is made by Pyodide itself, under Node.js.
"""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from solver.browser.bridge import shelves_as_bytes
from solver.lists.asset import decode_words
from tools.site.assets import MAIN_ARCHIVE, SOLVER_ARCHIVES, describe, solver_zip, split_archives
from tools.site.imports import imports_of

FOLDER = "compiled"
_STANDARD_LIBRARY = "python_stdlib.zip"
ARCHIVES = (_STANDARD_LIBRARY, *SOLVER_ARCHIVES)
_SOURCES = "sources.json"
FILES = [f"{FOLDER}/{name}" for name in (*ARCHIVES, _SOURCES)]
SHELVES = f"{FOLDER}/shelves"
_COMPILER = Path(__file__).with_name("compile.mjs")
_SCRIPTS = [_COMPILER, *map(_COMPILER.with_name, ("in_pyodide.py", "imports.py", "assets.py"))]


class NotCompiledError(Exception):
    """Raised when bytecode cannot be made. Its argument is the reason."""


def _compile(page: Path, encodings: list[str]) -> list[bytes]:
    """Return the content of each of `ARCHIVES` as bytecode. Raises NotCompiledError without Node.js or Pyodide."""
    pins = json.loads((page / "runtime.json").read_bytes())["files"]
    runtime = page / "pyodide"
    if not all((runtime / name).is_file() and describe((runtime / name).read_bytes()) == pins[name] for name in pins):
        raise NotCompiledError("there is no whole copy of Pyodide; python -m tools.runtime fetches one")
    if not (node := shutil.which("node")):
        raise NotCompiledError("Node.js was not found")
    with tempfile.TemporaryDirectory() as folder:
        source = solver_zip()
        Path(folder, "source.zip").write_bytes(source)
        Path(folder, "needs.json").write_text(json.dumps([imports_of(source), encodings]), "utf-8")
        done = subprocess.run([node, _COMPILER, runtime, folder], capture_output=True, text=True, check=False)
        if done.returncode:
            raise NotCompiledError(f"Pyodide failed under Node.js, with status {done.returncode}")
        standard = Path(folder, _STANDARD_LIBRARY).read_bytes()
        solver = Path(folder, MAIN_ARCHIVE).read_bytes()
        return [standard, *split_archives(solver).values()]


def _offered_encodings(page: Path) -> list[str]:
    """Return the encodings in the page's menu, whose codecs must be shipped."""
    for path in [page / "index.html", *sorted(page.glob("js/**/*.html"))]:
        if menu := re.search(r'id="list-encoding".*?</select>', path.read_text("utf-8"), re.DOTALL):
            return re.findall(r'value="(.*?)"', menu.group())
    return []


def compiled_files(page: Path, out: Path) -> dict[str, bytes]:
    """Return the archives of bytecode, and a record of their sources, by their paths in data/.

    Those of the last build serve again if the sources are the same. Raises NotCompiledError if they cannot be made.
    """
    encodings = _offered_encodings(page)
    inputs = [solver_zip(), (page / "runtime.json").read_bytes(), *map(Path.read_bytes, _SCRIPTS)]

    def record(archives: list[bytes]) -> bytes:
        return json.dumps([encodings, *map(describe, inputs + archives)]).encode()

    def last_built(name: str) -> bytes:
        path = out / FOLDER / name
        return path.read_bytes() if path.is_file() else b""

    archives = [last_built(name) for name in ARCHIVES]
    if last_built(_SOURCES) != record(archives):
        archives = _compile(page, encodings)
    return dict(zip(FILES, [*archives, record(archives)], strict=True))


def shelves_of(words: str) -> bytes:
    """Return an asset as the page would save it for its next visit. It gzips to three times the asset's size."""
    return shelves_as_bytes(decode_words(words))
