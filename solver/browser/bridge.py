"""What the page's worker, site/js/worker/worker.js, calls.

Requests and replies cross as JSON text. Python cannot fetch, so the worker writes files into a folder, and a reply
of `need` names one that is not there yet.
"""

import gc
import json
import marshal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from zipimport import zipimporter

from solver import features
from solver.api.handler import Solver
from solver.english.knowledge import English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.lists.asset import decode_words

# The last version that has no references, with which the same words could give other bytes. Every Python reads it.
_MARSHAL_VERSION = 2
LATE_ARCHIVES = {f"solver.{folder}": f"solver-{folder}.zip" for folder in features.LATE_FOLDERS}
"""The packages that are fetched when they are first imported, and their archives."""


class _NotFetchedError(Exception):
    """Raised for a file that the page has yet to fetch. Its argument is the file's name."""


class _LateArchiveFinder:
    """Imports a late package from its archive. It is Python's last finder, so the main archive comes first."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Return where a late package is, or None for any other. Raises _NotFetchedError if it has not arrived."""
        if name not in LATE_ARCHIVES:
            return None
        if not (archive := self._folder / LATE_ARCHIVES[name]).exists():
            raise _NotFetchedError(archive.name)
        return zipimporter(f"{archive}/solver").find_spec(name)


def _error_reply(error: InputError) -> str:
    return json.dumps({"error": error.as_dict()})


def forget_archives() -> None:
    """Make Python read its archives' indexes again.

    A snapshot remembers where each module lay in its archive, but this visit may have another copy of that.
    """
    # importlib.invalidate_caches() would itself import much of the standard library.
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, zipimporter):
            finder.invalidate_caches()


def shelves_as_bytes(lexicon: Lexicon) -> bytes:
    """Return the words as they lie in memory, which open in a fraction of the time that an asset takes."""
    return marshal.dumps(lexicon.contents, _MARSHAL_VERSION)


class Bridge:
    """The worker's solver. Each method that returns text returns a JSON reply, with `error` for bad input.

    `time_regex` is told True as a regex starts and False as it ends, and may interrupt it between.
    """

    def __init__(self, folder: str, time_regex: Callable[[bool], object]) -> None:
        self._folder = Path(folder)
        self._time_regex = time_regex
        self._english = English(self._read_supplied)
        sys.meta_path.append(_LateArchiveFinder(self._folder))
        # The modules' objects are never garbage, and need not be looked at again.
        gc.freeze()

    def _read_supplied(self, name: str) -> bytes:
        """Return a file that the worker has supplied. Raises _NotFetchedError if it has not."""
        try:
            return (self._folder / name).read_bytes()
        except FileNotFoundError:
            raise _NotFetchedError(name) from None

    @contextmanager
    def _regex_guard(self) -> Iterator[None]:
        try:
            self._time_regex(True)
            yield
        finally:
            self._time_regex(False)

    def _start(self, lexicon: Lexicon) -> str:
        """Start answering about a lexicon, and return the reply to `info`."""
        self._lexicon = lexicon
        self._solver = Solver(lexicon, self._english, self._regex_guard)
        return self.ask('{"op": "info"}')

    def open(self, asset: str) -> str:
        """Start answering about the words of an asset. The reply is that of `info`."""
        try:
            return self._start(decode_words(asset))
        except InputError as error:
            return _error_reply(error)

    def save_shelves(self, path: str) -> None:
        """Write the open list to a file, which `open_shelves` can take on a later visit."""
        Path(path).write_bytes(shelves_as_bytes(self._lexicon))

    def open_shelves(self) -> str:
        """Do as `open` does, from the supplied file `shelves`, which `save_shelves` wrote."""
        lexicon = Lexicon([])
        try:
            lexicon.restore(*marshal.loads(self._read_supplied("shelves")))
        except (EOFError, ValueError, TypeError):
            return _error_reply(InputError("dictionary", "The word list is damaged.", "damaged"))
        finally:
            (self._folder / "shelves").unlink()
        return self._start(lexicon)

    def ask(self, request: str) -> str:
        """Return the solver's reply, or `need` with a file to fetch before asking again, or `stopped`.

        Beside `need`, `otherwise` is a reply that will do if the file cannot be had.
        """
        try:
            return self._solver.handle(request)
        except _NotFetchedError as missing:
            return json.dumps({"need": missing.args[0]} | self._from_own_definitions(request))
        except KeyboardInterrupt:
            return json.dumps({"stopped": True})

    def _from_own_definitions(self, request: str) -> dict[str, object]:
        """Return the field `otherwise`, if the list's own definitions can answer the request, and else no field."""
        if not self._lexicon.definitions:
            return {}
        solver = Solver(self._lexicon, self._english.without_meanings(), self._regex_guard)
        try:
            reply = json.loads(solver.handle(request))
        except (_NotFetchedError, KeyboardInterrupt):
            return {}
        # An empty one would say that there is nothing, when the missing file may have something.
        return {"otherwise": reply} if reply.get("meanings") or reply.get("total") else {}

    def check_list_size(self, name: str, size: int) -> str:
        """Return an empty reply, or an error if a file of this size is too large to read."""
        return self._with_lists(lambda lists: lists.check_list_size(name, size))

    def read_list(self, name: str, reading: str, progress: Callable[[float], object]) -> str:
        """Return the asset of the supplied file `list`, with a report. `reading` is the options, as JSON."""
        return self._with_lists(lambda lists: lists.read_list(self._read_supplied("list"), name, reading, progress))

    def list_as_text(self, asset: str) -> str:
        """Return a reply whose `text` reads as the same list as the asset."""
        return self._with_lists(lambda lists: {"text": lists.as_text(asset)})

    def _with_lists(self, work: Callable[[ModuleType], object]) -> str:
        """Return the reply of some work on `solver.browser.lists`, imported only now as most visits never need it."""
        try:
            return json.dumps(work(import_module("solver.browser.lists")), ensure_ascii=False)
        except InputError as error:
            return _error_reply(error)
