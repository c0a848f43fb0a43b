"""Reads and changes the version of Pyodide that site/runtime.json pins, and fetches a checked copy of it."""

import json
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from tools.packages import npm_files
from tools.site.assets import SITE, describe
from tools.site.writing import write_together

PINS = SITE / "runtime.json"


def pinned() -> Any:
    """Return the content of runtime.json: the version, its CDN, and each file's hash and size."""
    return json.loads(PINS.read_bytes())


def _is_whole(folder: Path, files: dict[str, object]) -> bool:
    """Return whether the folder has every file, each with its pinned hash."""
    return all((folder / name).is_file() and describe((folder / name).read_bytes()) == files[name] for name in files)


def _download(runtime: Any) -> dict[str, bytes]:
    """Return Pyodide's files by name, unchecked."""
    # npm comes first because it knows of a user's proxy or mirror. Without it, the CDN has the same package.
    with suppress(OSError, subprocess.SubprocessError):
        package = npm_files(f"pyodide@{runtime['version']}")
        return {name: package[name] for name in runtime["files"]}
    files = {}
    for name in runtime["files"]:
        with urlopen(runtime["cdn"] + name, timeout=20) as response:
            files[name] = response.read()
    return files


def fetch(folder: Path, runtime: Any) -> bool:
    """Make sure that the folder has a whole copy, and return whether that took a download.

    Raises ValueError if a file does not match its hash, and OSError if it cannot be fetched.
    """
    if _is_whole(folder, runtime["files"]):
        return False
    files = _download(runtime)
    for name, content in files.items():
        if describe(content) != runtime["files"][name]:
            raise ValueError(f"{name} does not match its pinned hash")
    write_together(folder, files)
    return True


def pin(version: str) -> None:
    """Download another version, and write it and its files' hashes to runtime.json."""
    runtime = pinned()
    runtime |= {"version": version, "cdn": runtime["cdn"].replace(runtime["version"], version)}
    runtime["files"] = {name: describe(content) for name, content in _download(runtime).items()}
    PINS.write_bytes(json.dumps(runtime, indent=2).encode() + b"\n")
