"""Compiles the solver and the standard library to bytecode, as compiling is most of Pyodide's start-up.

compile.mjs runs this inside Pyodide, since only the Python that will load bytecode can make it.
The whole standard library would add megabytes to a first visit, so only the modules that are loaded here are shipped.
"""

import codecs
import json
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

from solver.browser.bridge import Bridge

_SOLVER = "/solver.zip"
# PEP 552: a hash in place of the source's date, which is not to be checked.
_UNCHECKED_HASH = (1).to_bytes(4, "little")
# The standard library imports some modules only when it meets an error or an odd regex.
_ODD_REGEXES = ["[[a]", r"\N{DIGIT ONE}|é("]
_SELDOM_NEEDED = ("_colorize.py", "linecache.py", "textwrap.py", "token.py", "tokenize.py", "traceback.py", "codeop.py")


def _bytecode(archive: zipfile.ZipFile, name: str) -> bytes:
    """Return the content of the .pyc file for a source in an archive."""
    source = archive.read(name)
    code = compile(source, f"{archive.filename}/{name}", "exec", dont_inherit=True)
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def _compile_loaded(archive: str, target: str) -> None:
    """Write a zip of bytecode for those modules of an archive that have been imported."""
    # Frozen modules name a file in the archive too, but are never read from it.
    origins = {getattr(getattr(module, "__spec__", None), "origin", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(archive) as sources, zipfile.ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            if f"{archive}/{name}" in origins:
                compiled.writestr(zipfile.ZipInfo(name + "c"), _bytecode(sources, name))
            elif name in _SELDOM_NEEDED:
                compiled.writestr(zipfile.ZipInfo(name), sources.read(name))


def compile_all(needs: str) -> list[str]:
    """Write the archives of bytecode to /compiled, and return their names.

    `needs` is the imports and the encodings to load first, as JSON.
    """
    imports, encodings = json.loads(needs)
    for module, names in imports:
        __import__(module, fromlist=names)
    for encoding in [*encodings, "utf-32-le", "ascii"]:
        codecs.lookup(encoding)
    bridge = Bridge("/", lambda _running: None)
    bridge.open('{"format": 1, "count": 1, "keep_accents": false, "words": "0at"}')
    for regex in _ODD_REGEXES:
        bridge.ask(json.dumps({"op": "find", "regex": regex}))
    Path("/compiled").mkdir()
    standard = next(path for path in sys.path if path.endswith(".zip") and path != _SOLVER)
    archives = {"python_stdlib.zip": standard, "solver.zip": _SOLVER}
    for name, archive in archives.items():
        _compile_loaded(archive, f"/compiled/{name}")
    return list(archives)
