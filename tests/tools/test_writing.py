"""A write that is stopped at any step leaves all the old files or all the new, and no litter."""

import os
import signal
import sys
from itertools import count

import pytest

from tools.site import writing

OLD = {"words.json": b"old", "definitions/00.json": b"old", "choice.json": b"old", "manifest.json": b"old"}
NEW = {"words.json": b"new", "definitions/00.json": b"new", "manifest.json": b"new"}


def everything(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def stopped_write(folder, step, stop):
    """Write NEW in a child process, which calls `stop` at this step of its work on files. Says if it got that far."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] != 0
    steps = count()

    def watch(event, _arguments):
        if event in ("open", "os.rename", "os.mkdir", "os.remove", "os.rmdir") and next(steps) == step:
            stop(event)

    try:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.addaudithook(watch)
        writing.write_together(folder, {"choice.json": None} | NEW)
    finally:
        os._exit(int(next(steps) > step))


def send(number):
    return lambda _event: os.kill(os.getpid(), number)


def refuse_to_rename(event):
    if event == "os.rename":
        raise PermissionError


STOPS = {
    "Ctrl-C": send(signal.SIGINT),
    "kill": send(signal.SIGTERM),
    "error": refuse_to_rename,
    "forced kill": send(signal.SIGKILL),
}


@pytest.mark.parametrize(
    ("way", "stop"),
    [
        *(
            (way, stop)
            for way in ("one swap", "two renames", "among other files")
            for stop in ("Ctrl-C", "kill", "error")
        ),
        pytest.param("one swap", "forced kill", marks=pytest.mark.skipif(sys.platform != "linux", reason="Linux only")),
    ],
)
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_stopped_write(tmp_path, monkeypatch, way, stop):
    folder = tmp_path / "data"
    others = {"notes.txt": b"the owner's"} if way == "among other files" else {}
    if way == "two renames":
        monkeypatch.setattr(writing, "_exchange", lambda *_: False)
    outcomes = []
    for step in count():
        writing.write_together(folder, OLD | others)
        assert os.listdir(tmp_path) == ["data"]
        was_stopped = stopped_write(folder, step, STOPS[stop])
        outcomes.append(everything(folder))
        assert outcomes[-1] in (OLD | others, NEW | others), step
        # A forced kill leaves no time to tidy up, so the next write does that.
        assert stop == "forced kill" or not list(tmp_path.rglob(".*"))
        if not was_stopped:
            break
    assert len(outcomes) > 5
    assert outcomes[-1] == NEW | others


def test_a_link_to_the_folder_and_its_permissions_stay(tmp_path):
    (tmp_path / "real").mkdir(0o750)
    (tmp_path / "data").symlink_to("real")
    writing.write_together(tmp_path / "data", NEW)
    assert (tmp_path / "data").is_symlink()
    assert (everything(tmp_path / "real"), (tmp_path / "real").stat().st_mode & 0o777) == (NEW, 0o750)
