"""What the page's worker calls. Text crosses each way, and files arrive in a folder."""

import gc
import json
import marshal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from solver.api.handler import Solver
from solver.english.knowledge import English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.lists.asset import decode_words, encode_words
from solver.lists.reader import check_size, load_word_list, read_word_list
from solver.options import options_of, read_fields

# Reading takes about this share of an import's time, and encoding the rest.
_READING_SHARE = 0.6


class _NotFetchedError(Exception):
    """Its argument names a data file that the page has yet to fetch."""


def _refusal(error: InputError) -> str:
    return json.dumps({"error": error.as_dict()})


class Bridge:
    """`time_regex` is told True as a regex starts and False as it ends, and may interrupt it between."""

    def __init__(self, folder: str, time_regex: Callable[[bool], object]) -> None:
        self._folder = Path(folder)
        self._time_regex = time_regex
        self._english = English(self._take)
        gc.freeze()
        gc.enable()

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
        """Write the words as they lie in memory. Unpacking an asset is a quarter of a repeat visit's start."""
        Path(path).write_bytes(marshal.dumps(self._lexicon.contents))

    def open_shelves(self) -> str:
        """Like `open`, from the file `shelves` that `save_shelves` wrote."""
        lexicon = Lexicon([])
        try:
            lexicon.restore(*marshal.loads(self._take("shelves")))
        except (EOFError, ValueError, TypeError):
            return _refusal(InputError("dictionary", "The word list is damaged.", "damaged"))
        finally:
            (self._folder / "shelves").unlink()
        return self._start(lexicon)

    def ask(self, request: str) -> str:
        """The solver's reply, or `need` with a file to fetch before asking again, or `stopped`."""
        try:
            return self._solver.handle(request)
        except _NotFetchedError as missing:
            return json.dumps({"need": missing.args[0]})
        except KeyboardInterrupt:
            return json.dumps({"stopped": True})

    def check_list_size(self, name: str, size: int) -> str:
        try:
            check_size(size, name)
        except InputError as error:
            return _refusal(error)
        return "{}"

    def read_list(self, name: str, reading: str, progress: Callable[[float], object]) -> str:
        """Turn the file `list` into an asset, with a report of what was read. `reading` is the options, as JSON."""
        try:
            listed = read_word_list(
                self._take("list"),
                name,
                **read_fields(options_of(load_word_list), json.loads(reading)),
                encoding_option="the Encoding menu",
                progress=lambda share: progress(share * _READING_SHARE),
            )
        except InputError as error:
            return _refusal(error)
        asset = encode_words(listed, lambda share: progress(_READING_SHARE + share * (1 - _READING_SHARE)))
        report = {"count": len(listed.words), "summary": listed.summary, "warnings": listed.warnings}
        report |= {"notes": listed.notes, "likely": listed.likely_language, "definitions": len(listed.definitions)}
        return json.dumps(report | {"asset": asset}, ensure_ascii=False)
