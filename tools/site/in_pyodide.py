"""Run by compile.mjs. It uses all that the page will, so that each module needed is loaded, and compiles those."""

import codecs
import json
import sys
import zipfile
from importlib import import_module
from pathlib import Path

from solver.browser.bridge import Bridge
from solver.browser.bytecode import compile_only

_SOLVER = "/solver.zip"
# The standard library imports some modules only when it meets an error or an odd regex.
_REQUESTS = [
    {"op": "find", "regex": "[[a]"},
    {"op": "find", "regex": r"\N{DIGIT ONE}|é("},
    {"op": "export", "letters": "a?", "format": "csv"},
]
_SELDOM_NEEDED = ("_colorize.py", "linecache.py", "textwrap.py", "token.py", "tokenize.py", "traceback.py", "codeop.py")


def compile_all(encodings: str) -> list[str]:
    """Writes to /compiled, and gives the names of the files there."""
    for name in zipfile.ZipFile(_SOLVER).namelist():
        import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    bridge = Bridge("/", lambda _running: None)
    bridge.open('{"format": 1, "count": 1, "keep_accents": false, "words": "0at"}')
    for request in _REQUESTS:
        bridge.ask(json.dumps(request))
    for encoding in [*encodings.split(), "utf-32-le", "ascii"]:
        codecs.lookup(encoding)
    Path("/compiled").mkdir()
    standard = next(path for path in sys.path if path.endswith(".zip") and path != _SOLVER)
    archives = {"python_stdlib.zip": standard, "solver.zip": _SOLVER}
    for name, archive in archives.items():
        compile_only(archive, f"/compiled/{name}", _SELDOM_NEEDED)
    return list(archives)
