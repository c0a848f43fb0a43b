"""What a build writes to site/data/. The same inputs always give the same bytes."""

import base64
import hashlib
import io
import json
import zipfile
from pathlib import Path

from solver.browser.bridge import LATE_PARTS
from tools.packages import DATA, LICENCES, ROOT

SITE = ROOT / "site"
RUNTIME_LICENCES = Path(__file__).with_name("licences")
MANIFEST = "manifest.json"
MANIFEST_FORMAT = 1
SOLVER_ARCHIVES = ("solver.zip", *LATE_PARTS.values())
_PAGE_FILES = (
    "index.html",
    "guide.html",
    "app.webmanifest",
    "css/*.css",
    "js/**/*.js",
    "js/**/*.css",
    "js/**/*.html",
    "icons/*.png",
    "icons/*.svg",
    "pictures/*.jpg",
)
_TERMINAL_ONLY = ("solver/__main__.py", "solver/cli/")


def describe(content: bytes) -> dict[str, object]:
    """A file's hash, written as Subresource Integrity writes it, and its size."""
    return {"integrity": "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode(), "size": len(content)}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Stored and not deflated, since zlib's output differs between its versions."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, file in files.items():
            entry = zipfile.ZipInfo(name, (1980, 1, 1, 0, 0, 0))
            entry.create_system = 3
            archive.writestr(entry, file)
    return content.getvalue()


def solver_zip() -> bytes:
    """All of the solver that the page may run."""
    sources = _read_all(ROOT, ("solver/**/*.py",))
    return _zipped({name: source for name, source in sources.items() if not name.startswith(_TERMINAL_ONLY)})


def in_parts(solver: bytes) -> dict[str, bytes]:
    """The archives of `SOLVER_ARCHIVES`, from one that has all of the solver's sources or bytecode."""
    parts: dict[str, dict[str, bytes]] = {name: {} for name in SOLVER_ARCHIVES}
    with zipfile.ZipFile(io.BytesIO(solver)) as archive:
        for name in archive.namelist():
            package = ".".join(name.split("/")[:2])
            parts[LATE_PARTS.get(package, SOLVER_ARCHIVES[0])][name] = archive.read(name)
    return {name: _zipped(files) for name, files in parts.items()}


def _read_all(folder: Path, patterns: tuple[str, ...]) -> dict[str, bytes]:
    paths = [path for pattern in patterns for path in folder.glob(pattern)]
    return dict(sorted((path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths))


def site_data(
    words: str, list_name: str | None, page: Path, use_cdn: bool, compiled: dict[str, bytes]
) -> dict[str, bytes]:
    """Every file of data/, with the manifest last. It ties them to the scripts in the folder `page`."""
    data = {"words.json": words.encode()} | in_parts(solver_zip()) | compiled
    data |= _read_all(DATA, ("commonness.json", "*.bin", "offensive.txt", "names.txt", "definitions/*"))
    notices = [ROOT / "LICENSE", ROOT / "NOTICE.md", *sorted(LICENCES.iterdir()), *sorted(RUNTIME_LICENCES.iterdir())]
    data["licences.txt"] = b"\n\n".join(f"==== {path.stem} ====\n\n".encode() + path.read_bytes() for path in notices)
    runtime = json.loads((page / "runtime.json").read_bytes())
    files = _read_all(page, _PAGE_FILES) | {f"data/{name}": content for name, content in data.items()}
    manifest = {
        "format": MANIFEST_FORMAT,
        "list_name": list_name,
        "runtime": runtime if use_cdn else runtime | {"cdn": None},
        "files": {name: describe(content) for name, content in files.items()},
    }
    build = hashlib.sha256(json.dumps(manifest).encode()).hexdigest()[:16]
    return data | {MANIFEST: json.dumps({"build": build} | manifest, separators=(",", ":")).encode()}
