"""What the page's worker calls. Text crosses each way, and files arrive in a folder."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from solver.api import Solver
from solver.asset import decode_words, encode_words
from solver.english import English
from solver.errors import InputError
from solver.wordlist import check_size, read_word_list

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

    def open(self, asset: str) -> str:
        """Start answering about the words of an asset. The reply is that of `info`."""
        try:
            self._solver = Solver(decode_words(asset), English(self._take), self._regex_guard)
        except InputError as error:
            return _refusal(error)
        return self.ask('{"op": "info"}')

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

    def read_list(self, name: str, encoding: str, keep_accents: bool, progress: Callable[[float], object]) -> str:
        """Turn the file `list` into an asset, with a report of what was read."""
        try:
            listed = read_word_list(
                self._take("list"),
                name,
                encoding=encoding,
                keep_accents=keep_accents,
                encoding_option="the Encoding menu",
                progress=lambda share: progress(share * _READING_SHARE),
            )
        except InputError as error:
            return _refusal(error)
        asset = encode_words(
            listed.words, keep_accents, lambda share: progress(_READING_SHARE + share * (1 - _READING_SHARE))
        )
        report = {"count": len(listed.words), "summary": listed.summary, "warnings": listed.warnings}
        return json.dumps(report | {"asset": asset}, ensure_ascii=False)
