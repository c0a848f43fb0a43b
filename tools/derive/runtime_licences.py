"""Write the licences of Pyodide and of Python, which a built site ships: `python -m tools.derive.runtime_licences`.

Pyodide's package has neither text. Its own is the standard MPL-2.0. Python's has read the same since 2.1.1, but for the
years of its copyright.
"""

import json
import tempfile
from pathlib import Path

from tools.packages import npm_files, unpack_debian
from tools.site.assets import RUNTIME_LICENCES

SPDX = "spdx-license-list@6.10.0"
PYTHON = "libpython3.11-stdlib=3.11.2-6+deb12u8"


def main() -> None:
    text = json.loads(npm_files(SPDX)["licenses/MPL-2.0.json"])["licenseText"]
    (RUNTIME_LICENCES / "pyodide.txt").write_bytes(f"{text.strip()}\n".encode())
    with tempfile.TemporaryDirectory() as folder:
        unpack_debian(PYTHON, Path(folder))
        (RUNTIME_LICENCES / "python.txt").write_bytes(Path(folder, "usr/lib/python3.11/LICENSE.txt").read_bytes())


if __name__ == "__main__":
    main()
