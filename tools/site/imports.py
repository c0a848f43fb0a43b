"""All that the solver may import, read from its source, so that an import inside a function is found too."""

import ast
import io
import zipfile
from collections.abc import Iterator

Import = tuple[str, list[str]]
"""A module, and the names taken from it, which may be modules too."""


def _imports_in(source: bytes) -> Iterator[Import]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                yield from ((one.name, []) for one in names)
            case ast.ImportFrom(str(module), names):
                yield module, [one.name for one in names]
            case ast.Call(function, [ast.Constant(str(module)), *_]) if ast.unparse(function).endswith("import_module"):
                yield module, []


def imports_of(archive: bytes) -> list[Import]:
    """Each module of a zip of sources, and what it imports."""
    found: list[Import] = []
    with zipfile.ZipFile(io.BytesIO(archive)) as sources:
        for name in sources.namelist():
            found.append((name.removesuffix(".py").removesuffix("/__init__").replace("/", "."), []))
            found += _imports_in(sources.read(name))
    return found
