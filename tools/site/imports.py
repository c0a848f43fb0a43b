"""Lists all that the solver may import. It reads the source, so that an import inside a function is found too."""

import ast
import io
import zipfile
from collections.abc import Iterator

Import = tuple[str, list[str]]
"""A module, and the names taken from it, which may be modules too."""


def _imports_in(source: bytes) -> Iterator[Import]:
    """Yield a module's import statements, and its calls of `import_module` with a fixed name."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                yield from ((alias.name, []) for alias in names)
            case ast.ImportFrom(str(module), names):
                yield module, [alias.name for alias in names]
            case ast.Call(function, [ast.Constant(str(module)), *_]) if ast.unparse(function).endswith("import_module"):
                yield module, []


def imports_of(archive: bytes) -> list[Import]:
    """Return each module of a zip of sources, and all that it imports."""
    found: list[Import] = []
    with zipfile.ZipFile(io.BytesIO(archive)) as sources:
        for name in sources.namelist():
            found.append((name.removesuffix(".py").removesuffix("/__init__").replace("/", "."), []))
            found += _imports_in(sources.read(name))
    return found
