"""Byte-compile the modules in use, for the page to keep: compiling is most of Pyodide's start-up.

Only the Python that will load the bytecode can make it, so the build cannot.
"""

import marshal
import shutil
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, source_hash

# PEP 552: a hash in place of the source's date, which is not to be checked.
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def compile_loaded(archive: str, target: str) -> Iterator[str]:
    """Copy a zip, adding bytecode for the modules imported from it. Pauses after each, so searches get a turn."""
    prefix = archive + "/"
    # Frozen modules name a file in the archive too, but are never read from it.
    origins = {getattr(getattr(module, "__spec__", None), "origin", None) for module in list(sys.modules.values())}
    paths = sorted(path for path in origins if path and path.startswith(prefix) and path.endswith(".py"))
    shutil.copyfile(archive, target)
    with zipfile.ZipFile(target, "a") as copy:
        for path in paths:
            name = path.removeprefix(prefix)
            source = copy.read(name)
            code = marshal.dumps(compile(source, path, "exec", dont_inherit=True))
            copy.writestr(name + "c", MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + code)
            yield name
