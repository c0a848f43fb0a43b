"""Slurs and obscenities, from data/offensive.txt, which has one whole word a line."""

from solver.index.shelf import Shelf


class OffensiveWords:
    def __init__(self, content: bytes) -> None:
        self.words = frozenset(content.decode().split())

    def _find_on(self, shelf: Shelf) -> int:
        return shelf.mask_of(word for word in self.words if len(word) == shelf.length)

    def on(self, shelf: Shelf) -> int:
        """The mask of those that a shelf has."""
        return shelf.kept(self._find_on)
