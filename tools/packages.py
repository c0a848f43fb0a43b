"""Unpack pinned packages from npm and Debian, without installing them."""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "solver" / "data"
LICENCES = DATA / "licences"


def npm_files(package: str) -> dict[str, bytes]:
    """The files of `name@version`, by their paths inside the package."""
    with tempfile.TemporaryDirectory() as folder:
        # By its full name, which on Windows is npm.cmd.
        command = [shutil.which("npm") or "npm", "pack", "--silent", "--fetch-retries=0", package]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=180)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            return {
                member.name.removeprefix("package/"): file.read()
                for member in archive
                if (file := archive.extractfile(member))
            }


def unpack_debian(package: str, folder: Path) -> None:
    """Unpack `name=version` under `folder`."""
    subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
    archive = next(folder.glob(package.partition("=")[0] + "_*.deb"))
    subprocess.run(["dpkg-deb", "--extract", archive, folder], check=True)
