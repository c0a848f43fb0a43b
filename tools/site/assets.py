"""Makes the files that a build writes to site/data/. The same inputs always give the same bytes.

The manifest lists every file of the site with its hash, so that the page can check that all are of one build.
"""

import base64
import hashlib
import io
import json
import zipfile
from pathlib import Path

from solver.browser.bridge import LATE_ARCHIVES
from tools.packages import DATA, LICENCES, ROOT

SITE = ROOT / "site"
RUNTIME_LICENCES = Path(__file__).with_name("licences")
MANIFEST = "manifest.json"
MANIFEST_FORMAT = 1
MAIN_ARCHIVE = "solver.zip"
SOLVER_ARCHIVES = (MAIN_ARCHIVE, *LATE_ARCHIVES.values())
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
_DATA_FILES = ("commonness.json", "*.bin", "offensive.txt", "names.txt", "definitions/*")
# The earliest date that a zip can hold, and its code for Unix. Both are fixed so that builds agree.
_ZIP_DATE = (1980, 1, 1, 0, 0, 0)
_ZIP_UNIX = 3
_BUILD_ID_LENGTH = 16


def describe(content: bytes) -> dict[str, object]:
    """Return a file's hash, as Subresource Integrity writes it, and its size."""
    return {"integrity": "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode(), "size": len(content)}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Return a zip of the files. They are stored and not deflated, since zlib's output differs between its versions."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, file in files.items():
            entry = zipfile.ZipInfo(name, _ZIP_DATE)
            entry.create_system = _ZIP_UNIX
            archive.writestr(entry, file)
    return content.getvalue()


def _is_terminal_only(path: str) -> bool:
    return path.startswith("solver/cli/") or path.endswith(("terminal.py", "__main__.py"))


def solver_zip() -> bytes:
    """Return one zip of all the solver's sources that the page may run."""
    sources = _read_all(ROOT, ("solver/**/*.py",))
    return _zipped({name: source for name, source in sources.items() if not _is_terminal_only(name)})


def split_archives(solver: bytes) -> dict[str, bytes]:
    """Return the main archive and the late ones by name, from one zip of all the solver's sources or bytecode."""
    parts: dict[str, dict[str, bytes]] = {name: {} for name in SOLVER_ARCHIVES}
    with zipfile.ZipFile(io.BytesIO(solver)) as archive:
        for name in archive.namelist():
            package = ".".join(name.split("/")[:2])
            parts[LATE_ARCHIVES.get(package, MAIN_ARCHIVE)][name] = archive.read(name)
    return {name: _zipped(files) for name, files in parts.items()}


def _read_all(folder: Path, patterns: tuple[str, ...]) -> dict[str, bytes]:
    """Return the files that match any pattern, sorted by their paths within the folder."""
    paths = [path for pattern in patterns for path in folder.glob(pattern)]
    return dict(sorted((path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths))


def site_data(
    words: str, list_name: str | None, page: Path, use_cdn: bool, compiled: dict[str, bytes]
) -> dict[str, bytes]:
    """Return every file of data/ by its path, with the manifest last.

    `words` is the list's asset. `page` is the folder of the page's own files, which the manifest lists too. `compiled`
    has the files that `--compile` made, by their paths, and is empty without it.
    """
    data = {"words.json": words.encode()} | split_archives(solver_zip()) | compiled
    data |= _read_all(DATA, _DATA_FILES)
    notices = [ROOT / "LICENSE", ROOT / "NOTICE.md", *sorted(LICENCES.iterdir()), *sorted(RUNTIME_LICENCES.iterdir())]
    data["licences.txt"] = b"\n\n".join(f"==== {path.stem} ====\n\n".encode() + path.read_bytes() for path in notices)
    runtime = json.loads((page / "runtime.json").read_bytes())
    files = _read_all(page, _PAGE_FILES) | {f"data/{name}": content for name, content in data.items()}
    manifest = {
        "format": MANIFEST_FORMAT,
        "list_name": list_name,
        "runtime": runtime if use_cdn else runtime | {"cdn": None},
        "files": {name: describe(content) for name, content in files.items()},
        # Apart from the files, all of which an earlier release's service worker would download.
        "lists": {name: describe(content) for name, content in _read_all(page, ("lists/*.json",)).items()},
    }
    build = hashlib.sha256(json.dumps(manifest).encode()).hexdigest()[:_BUILD_ID_LENGTH]
    return data | {MANIFEST: json.dumps({"build": build} | manifest, separators=(",", ":")).encode()}
