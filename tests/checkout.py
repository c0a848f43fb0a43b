"""A fresh copy of the project, and its server."""

import http.client
import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
from contextlib import closing, contextmanager

from tools.packages import ROOT


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def copy_repository(folder):
    """The working tree, less what git ignores, as a repository of its own."""
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    commit_all(folder)
    return folder


def unpack_release(commit, folder):
    """Nothing if this clone is too shallow to have it."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        return None
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def lend_bytecode(site, repository):
    """Spares a build the compiling, as it uses the last one's bytecode while the sources are the same."""
    shutil.copytree(site / "data/compiled", repository / "site/data/compiled", dirs_exist_ok=True)


def commit_all(repository):
    settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false", "core.compression=0"]
    git = ["git", *(word for setting in settings for word in ("-c", setting))]
    run(*git, "add", ".", cwd=repository)
    run(*git, "commit", "-m", "All", cwd=repository)


@contextmanager
def served(repository, **environment):
    """./serve.sh on a free port. Gives a function that fetches a path, what it printed, and its address."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    environment = os.environ | {"PYTHON": sys.executable} | environment
    with subprocess.Popen([repository / "serve.sh", "0"], env=environment, **options) as process:
        try:
            said = ""
            while not (address := re.search(r"http://127\.0\.0\.1:(\d+)/", said)):
                said += (line := process.stdout.readline())
                assert line, said

            def get(path):
                with closing(http.client.HTTPConnection("127.0.0.1", int(address[1]))) as connection:
                    connection.request("GET", path)
                    response = connection.getresponse()
                    return response.status, response.read()

            yield get, said, address[0]
        finally:
            process.terminate()
