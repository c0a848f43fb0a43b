"""This looks up the names and phrases of data/names.txt by some of their words."""

from collections.abc import Callable
from functools import cache, lru_cache

_SPACED = str.maketrans("-", " ", ".'")


class SetPhrases:
    """The names and phrases as one lower-case text, a line each, which is searched as it is."""

    def __init__(self, content: bytes) -> None:
        self._text = f"\n{content.decode().lower().translate(_SPACED)}"
        # A clue's words come again with every key that is typed.
        self.completing = lru_cache(maxsize=64)(self._completing)

    def _completing(self, before: str, after: str) -> list[str]:
        """Return what stands between these words in each phrase that begins and ends so. One side may be empty."""
        if not before:
            return [piece[piece.rfind("\n") + 1 :] for piece in self._text.split(f" {after}\n")[:-1]]
        rests = [piece.partition("\n")[0] for piece in self._text.split(f"\n{before} ")[1:]]
        return [rest.removesuffix(f" {after}") for rest in rests if not after or rest.endswith(f" {after}")]


@cache
def set_phrases_from(read: Callable[[str], bytes]) -> SetPhrases:
    """Return the set phrases, loading them on first use with `read`, which gives a data file's bytes."""
    return SetPhrases(read("names.txt"))
