"""The commands with their standard streams closed, full or in another encoding."""

import errno
import io
import json
import os
import signal
import subprocess
import sys

import pytest

from solver.cli import main
from tools.packages import ROOT


def shell(line, folder, **environment):
    (folder / "dictionary.in").write_text("9\nкот\ncat\n", "utf-8")
    line = line.replace("UNJUMBLE", f"{sys.executable} -m solver").replace(
        "BUILD", f"{sys.executable} {ROOT}/build_dict.py"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
    return subprocess.run(["sh", "-c", line], capture_output=True, cwd=folder, env=environment, input=b"")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("UNJUMBLE find 'cat?' --csv >/dev/full", "No space left"),
        ("UNJUMBLE --help >/dev/full", "No space left"),
        ("UNJUMBLE >/dev/full", "No space left"),
        ("BUILD --out out >/dev/full", "No space left"),
        ("UNJUMBLE find cat >&-", "Standard output is closed"),
        ("UNJUMBLE json <&-", "Standard input is closed"),
        ("UNJUMBLE <&-", "Standard input is closed"),
        ("UNJUMBLE json 0>written", "Cannot read standard input"),
    ],
)
def test_a_bad_stream_is_one_line_and_status_2(tmp_path, line, cause):
    if "/dev/full" in line and not os.path.exists("/dev/full"):
        pytest.skip("This system has no /dev/full")
    done = shell(line, tmp_path)
    [said] = [said for said in done.stderr.decode().splitlines() if "warning:" not in said and "note:" not in said]
    assert (done.returncode, cause in said) == (2, True)


@pytest.mark.parametrize("stream", ["2>&-", "2<dictionary.in"])
def test_warnings_with_nowhere_to_go_spoil_nothing(tmp_path, stream):
    done = shell(f"UNJUMBLE find cat --json {stream}", tmp_path)
    assert (done.returncode, json.loads(done.stdout)["total"]) == (0, 1)


@pytest.mark.parametrize("arguments", ["find --regex . --csv", "find ток", "word кот"])
def test_redirected_output_is_utf_8(tmp_path, arguments):
    assert "кот".encode() in shell(f"UNJUMBLE {arguments}", tmp_path, PYTHONIOENCODING="cp1252").stdout


def test_a_pipe_closed_on_windows_ends_quietly(monkeypatch, capsys):
    class ClosedPipe(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", ClosedPipe())
    assert (main(["find", "cat"]), capsys.readouterr().err) == (0, "")


def start(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    # A test run that was started in the background has Ctrl-C ignored, and would hand that down.
    restore = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    return subprocess.Popen([sys.executable, "-m", "solver", *arguments], cwd=ROOT, preexec_fn=restore, **pipes)


def test_ctrl_c_ends_quietly():
    with start() as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


def test_a_closed_pipe_ends_quietly():
    with start("find", "aeinrstlcd??", "--limit", "all") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
