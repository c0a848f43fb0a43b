"""`python -m tools.runtime` fetches a copy of the pinned Pyodide to site/pyodide/.

`python -m tools.runtime --pin VERSION` pins another version in site/runtime.json first.
"""

import argparse
import subprocess
import sys
from http.client import HTTPException

from tools.site.assets import SITE
from tools.site.pyodide import fetch, pin, pinned


def main() -> int:
    """Pin and fetch as the arguments ask, and return the exit status."""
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
