"""Shortens Pyodide's start. The build puts this where Python runs it at once.

zipimport compiles each module twice in a row: once to learn its file's name, and once to run it.
Nothing else is imported here, as that would itself be compiled twice.
"""

import gc
import zipimport

# Start-up makes many objects and next to no garbage. The bridge turns the collector on again.
gc.disable()

_latest: dict[tuple[str, bytes], object] = {}
# Private, so a Python that has changed it is merely slower.
_compile_source = vars(zipimport).get("_compile_source")


def _compile_once(path: str, source: bytes) -> object:
    if _compile_source and (path, source) not in _latest:
        _latest.clear()
        _latest[path, source] = _compile_source(path, source)
    return _latest[path, source]


vars(zipimport)["_compile_source"] = _compile_once
