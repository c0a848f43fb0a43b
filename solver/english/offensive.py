"""This reads the slurs and obscenities that a search can hide from data/offensive.txt, which has one word a line."""

from solver.index.shelf import Shelf


class OffensiveWords:
    """The offensive words, as the set `words` or as a mask of a shelf."""

    def __init__(self, content: bytes) -> None:
        self.words = frozenset(content.decode().split())

    def _find_on(self, shelf: Shelf) -> int:
        return shelf.mask_of(word for word in self.words if len(word) == shelf.length)

    def on(self, shelf: Shelf) -> int:
        """Return the mask of a shelf's offensive words."""
        return shelf.kept(self._find_on)
