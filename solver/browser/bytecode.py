"""Byte-compile the modules in use: compiling is most of Pyodide's start-up.

Only the Python that will load the bytecode can make it. A build that has Node runs this in Pyodide there, and otherwise
the page does, for its next visit.
"""

import marshal
import shutil
import sys
import zipfile
from collections.abc import Collection, Iterator
from importlib.util import MAGIC_NUMBER, source_hash

# PEP 552: a hash in place of the source's date, which is not to be checked.
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def _in_use(archive: zipfile.ZipFile) -> list[str]:
    """The modules that have been imported from it, and all of the solver's, which are imported as they are needed."""
    # Frozen modules name a file in the archive too, but are never read from it.
    origins = {getattr(getattr(module, "__spec__", None), "origin", None) for module in list(sys.modules.values())}
    sources = (name for name in archive.namelist() if name.endswith(".py"))
    return [name for name in sources if name.startswith("solver/") or f"{archive.filename}/{name}" in origins]


def _bytecode(archive: zipfile.ZipFile, name: str) -> bytes:
    source = archive.read(name)
    code = compile(source, f"{archive.filename}/{name}", "exec", dont_inherit=True)
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def compile_loaded(archive: str, target: str) -> Iterator[str]:
    """Copy a zip, adding bytecode for the modules in use. Pauses after each, so searches get a turn."""
    shutil.copyfile(archive, target)
    with zipfile.ZipFile(archive) as sources, zipfile.ZipFile(target, "a") as copy:
        for name in _in_use(sources):
            copy.writestr(name + "c", _bytecode(sources, name))
            yield name


def compile_only(archive: str, target: str, kept_as_source: Collection[str]) -> None:
    """A zip of nothing but that bytecode and these files, to be downloaded in the other's place."""
    with zipfile.ZipFile(archive) as sources, zipfile.ZipFile(target, "w") as compiled:
        files = {name + "c": _bytecode(sources, name) for name in _in_use(sources)}
        files |= {name: sources.read(name) for name in sources.namelist() if name in kept_as_source}
        for name, content in files.items():
            compiled.writestr(zipfile.ZipInfo(name), content)
