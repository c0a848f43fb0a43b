"""The pinned Pyodide: `python -m tools.runtime` fetches a copy to site/pyodide/.

`python -m tools.runtime --pin VERSION` pins another version in site/runtime.json first.
"""

import argparse
import json
import shutil
import subprocess
import sys
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from tools.assets import SITE, describe, write_together
from tools.packages import npm_files

PINS = SITE / "runtime.json"


def pinned() -> Any:
    return json.loads(PINS.read_bytes())


def _is_whole(folder: Path, files: dict[str, object]) -> bool:
    return all((folder / name).is_file() and describe((folder / name).read_bytes()) == files[name] for name in files)


def _download(runtime: Any) -> dict[str, bytes]:
    if shutil.which("npm"):
        package = npm_files(f"pyodide@{runtime['version']}")
        return {name: package[name] for name in runtime["files"]}
    files = {}
    for name in runtime["files"]:
        with urlopen(runtime["cdn"] + name, timeout=20) as response:
            files[name] = response.read()
    return files


def fetch(folder: Path, runtime: Any) -> bool:
    """Make sure that the folder has a whole copy, and say whether that took a download."""
    if _is_whole(folder, runtime["files"]):
        return False
    files = _download(runtime)
    for name, content in files.items():
        if describe(content) != runtime["files"][name]:
            raise ValueError(f"{name} does not match its pinned hash")
    write_together(folder, files)
    return True


def pin(version: str) -> None:
    runtime = pinned()
    runtime |= {"version": version, "cdn": runtime["cdn"].replace(runtime["version"], version)}
    runtime["files"] = {name: describe(content) for name, content in _download(runtime).items()}
    PINS.write_bytes(json.dumps(runtime, indent=2).encode() + b"\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pin", metavar="VERSION")
    version = parser.parse_args().pin
    try:
        if version:
            pin(version)
        if fetch(SITE / "pyodide", pinned()):
            print(f"Fetched Pyodide {pinned()['version']} to site/pyodide/")
    except (OSError, ValueError, HTTPException, subprocess.SubprocessError) as error:
        print(f"Could not fetch Pyodide: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
