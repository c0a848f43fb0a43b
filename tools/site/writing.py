"""Replaces a folder of generated files, so that an interruption leaves all the old ones or all the new."""

import ctypes
import glob
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

# From Linux's <fcntl.h> and <linux/fs.h>.
_AT_FDCWD = -100
_RENAME_EXCHANGE = 2


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Make Ctrl-C and a polite kill wait until the block is done. Writing a build takes a fraction of a second."""
    arrived: list[int] = []
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    if threading.current_thread() is not threading.main_thread():
        # Signals go to the main thread, and only that may handle them.
        numbers = []
    before = {number: signal.signal(number, lambda number, _frame: arrived.append(number)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        for number in arrived:
            signal.raise_signal(number)


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step, which not even a forced kill can split, and return whether that could be done.

    Python has no call for it.
    """
    rename = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    return bool(rename and rename(_AT_FDCWD, bytes(one), _AT_FDCWD, bytes(other), _RENAME_EXCHANGE) == 0)


def _move_into_place(moves: Mapping[Path, Path], spare: Path) -> None:
    """Put each new file or folder in its place, or if one fails, put back all that was there."""
    done: list[tuple[Path, Path]] = []
    try:
        for new, place in moves.items():
            if place.exists():
                done.append((place, place.replace(spare / str(len(done)))))
            done.append((new, new.replace(place)))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise


def _is_replaceable(folder: Path, own_names: set[str]) -> bool:
    """Return whether the folder itself can be swapped for another, with no one else's file or shell lost in it."""
    is_movable = os.access(folder.parent, os.W_OK) and not os.path.ismount(folder) and folder != Path.cwd()
    return is_movable and {path.name for path in folder.iterdir()} <= own_names


def write_together(folder: Path, files: Mapping[str, bytes | None]) -> None:
    """Write the files by their paths in the folder, and remove those given as None. Other files there stay.

    Raises OSError if they cannot be written, with the old files left in place.
    """
    folder = folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    for name in files:
        if (folder / name).is_dir():
            raise IsADirectoryError(f"{name} is a folder")
    prefix = f".{folder.name}-building-"
    # Left by a build that was killed outright.
    for litter in [*folder.parent.glob(f"{glob.escape(prefix)}*"), *folder.glob(f"{glob.escape(prefix)}*")]:
        shutil.rmtree(litter, ignore_errors=True)

    can_swap_folder = _is_replaceable(folder, {Path(name).parts[0] for name in files})
    beside = folder.parent if can_swap_folder else folder
    with _signals_deferred(), tempfile.TemporaryDirectory(dir=beside, prefix=prefix) as staging:
        new = Path(staging, "new")
        written = {name: content for name, content in files.items() if content is not None}
        for name, content in written.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(content)
        if can_swap_folder:
            shutil.copymode(folder, new)
            if not _exchange(new, folder):
                _move_into_place({new: folder}, Path(staging))
            return
        for name in written:
            (folder / name).parent.mkdir(exist_ok=True)
        _move_into_place({new / name: folder / name for name in written}, Path(staging))
        for name in files.keys() - written.keys():
            (folder / name).unlink(missing_ok=True)
