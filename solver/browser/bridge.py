"""What the page's worker calls. Text crosses each way, and files arrive in a folder."""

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

from solver.api.handler import Solver
from solver.english.knowledge import English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.lists.asset import decode_words

# The last version that has no references, with which the same words could give other bytes. Every Python reads it.
_MARSHAL_VERSION = 2
LATE_PARTS = {
    f"solver.{name}": f"solver-{name}.zip"
    for name in ("board", "notation", "moves", "endgame", "review", "screenshot", "wordle", "crossword", "bee")
}
"""The packages that are fetched when they are first imported, and their archives."""


class _NotFetchedError(Exception):
    """Its argument names a data file that the page has yet to fetch."""


class _LateParts:
    """The last of Python's finders, so it is asked only for what the main archive lacks."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in LATE_PARTS:
            return None
        if not (archive := self._folder / LATE_PARTS[name]).exists():
            raise _NotFetchedError(archive.name)
        return zipimporter(f"{archive}/solver").find_spec(name)


def _refusal(error: InputError) -> str:
    return json.dumps({"error": error.as_dict()})


def forget_archives() -> None:
    """A snapshot remembers where each module lay in its archive, but this visit may have another copy of that."""
    # importlib.invalidate_caches() would itself import much of the standard library.
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, zipimporter):
            finder.invalidate_caches()


def unpacked(lexicon: Lexicon) -> bytes:
    """The words as they lie in memory, which open in a fraction of the time that an asset takes."""
    return marshal.dumps(lexicon.contents, _MARSHAL_VERSION)


class Bridge:
    """`time_regex` is told True as a regex starts and False as it ends, and may interrupt it between."""

    def __init__(self, folder: str, time_regex: Callable[[bool], object]) -> None:
        self._folder = Path(folder)
        self._time_regex = time_regex
        self._english = English(self._take)
        sys.meta_path.append(_LateParts(self._folder))
        # The modules' objects are never garbage, and need not be looked at again.
        gc.freeze()

    def _take(self, name: str) -> bytes:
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
        self._lexicon = lexicon
        self._solver = Solver(lexicon, self._english, self._regex_guard)
        return self.ask('{"op": "info"}')

    def open(self, asset: str) -> str:
        """Start answering about the words of an asset. The reply is that of `info`."""
        try:
            return self._start(decode_words(asset))
        except InputError as error:
            return _refusal(error)

    def save_shelves(self, path: str) -> None:
        Path(path).write_bytes(unpacked(self._lexicon))

    def open_shelves(self) -> str:
        """Like `open`, from the file `shelves` that holds what `unpacked` gave."""
        lexicon = Lexicon([])
        try:
            lexicon.restore(*marshal.loads(self._take("shelves")))
        except (EOFError, ValueError, TypeError):
            return _refusal(InputError("dictionary", "The word list is damaged.", "damaged"))
        finally:
            (self._folder / "shelves").unlink()
        return self._start(lexicon)

    def ask(self, request: str) -> str:
        """The solver's reply, or `need` with a file to fetch before asking again, or `stopped`.

        Beside `need`, `otherwise` is a reply that will do if the file cannot be had.
        """
        try:
            return self._solver.handle(request)
        except _NotFetchedError as missing:
            return json.dumps({"need": missing.args[0]} | self._from_own_definitions(request))
        except KeyboardInterrupt:
            return json.dumps({"stopped": True})

    def _from_own_definitions(self, request: str) -> dict[str, object]:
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
        return self._with_lists(lambda lists: lists.check_list_size(name, size))

    def read_list(self, name: str, reading: str, progress: Callable[[float], object]) -> str:
        """The file is the one that was supplied as `list`."""
        return self._with_lists(lambda lists: lists.read_list(self._take("list"), name, reading, progress))

    def list_as_text(self, asset: str) -> str:
        return self._with_lists(lambda lists: {"text": lists.as_text(asset)})

    def _with_lists(self, work: Callable[[ModuleType], object]) -> str:
        """The reader is imported only now, as most visits never need it."""
        try:
            return json.dumps(work(import_module("solver.browser.lists")), ensure_ascii=False)
        except InputError as error:
            return _refusal(error)
