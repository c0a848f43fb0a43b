"""The names and phrases of data/names.txt, looked up by some of their words."""

from collections.abc import Callable
from functools import cache, lru_cache

_SPACED = str.maketrans("-", " ", ".'")


class SetPhrases:
    def __init__(self, content: bytes) -> None:
        self._text = f"\n{content.decode().lower().translate(_SPACED)}"
        # A clue's words come again with every key that is typed.
        self.completing = lru_cache(maxsize=64)(self._completing)

    def _completing(self, before: str, after: str) -> list[str]:
        """What stands between these words in each that begins and ends with them. One of the two may be empty."""
        if not before:
            return [piece[piece.rfind("\n") + 1 :] for piece in self._text.split(f" {after}\n")[:-1]]
        rests = [piece.partition("\n")[0] for piece in self._text.split(f"\n{before} ")[1:]]
        return [rest.removesuffix(f" {after}") for rest in rests if not after or rest.endswith(f" {after}")]


@cache
def set_phrases_from(read: Callable[[str], bytes]) -> SetPhrases:
    return SetPhrases(read("names.txt"))
