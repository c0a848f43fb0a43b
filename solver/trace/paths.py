"""This finds the words that run through a grid's squares, each with a path. Squares touch diagonally too.

A set of squares is an integer, with a bit for each. The search walks the list's prefixes, and keeps for each letter
only the set of squares at which it could be, which is its *layer*. That forgets that no square may be used twice, so
each word that is reached is then traced through its layers.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator

from solver.index.prefixes import PrefixTree
from solver.memo import Memo
from solver.trace.letter_grid import LetterGrid


def _squares_in(squares: int) -> Iterator[int]:
    """Yield the numbers of a set's squares."""
    while squares:
        yield (squares & -squares).bit_length() - 1
        squares &= squares - 1


class Tracer:
    """Finds the words of one grid, without its `used` squares. With `spanning`, a path must join two opposite edges."""

    def __init__(self, grid: LetterGrid, used: Collection[int], spanning: bool) -> None:
        width = self._width = grid.width
        self._all = (1 << len(grid.faces)) - 1
        top = (1 << width) - 1
        # The whole grid is the top row repeated, so dividing by that leaves the first bit of each row.
        self._left = self._all // top
        self._right = self._left << width - 1
        bottom = top << len(grid.faces) - width
        self._opposite_edges = [(top, bottom), (self._left, self._right)] if spanning else []
        self._with_face: defaultdict[str, int] = defaultdict(int)
        for square, face in enumerate(grid.faces):
            if face and square not in used:
                self._with_face[face] |= 1 << square
        self._long_faces = [face for face in self._with_face if len(face) > 1]
        self._touching = Memo(self._squares_touching)

    def _squares_touching(self, squares: int) -> int:
        """Return the squares that touch any of these."""
        beside = (squares & ~self._right) << 1 | (squares & ~self._left) >> 1
        in_their_rows = squares | beside
        return (beside | in_their_rows << self._width | in_their_rows >> self._width) & self._all

    def _spans(self, squares: int) -> bool:
        """Return whether some squares reach two opposite edges, or True if that is not asked for."""
        edges = self._opposite_edges
        return not edges or any(squares & one and squares & other for one, other in edges)

    def _path(self, layers: list[int], count: int, within: int, taken: int) -> list[int] | None:
        """Return a path through the first `count` layers, which ends `within` some squares and avoids the `taken`.

        Return None if there is none. It is traced backwards, as every square of a layer can be reached from the start.
        """
        if not count:
            return [] if self._spans(taken) else None
        for square in _squares_in(layers[count - 1] & within & ~taken):
            path = self._path(layers, count - 1, self._touching[1 << square], taken | 1 << square)
            if path is not None:
                path.append(square)
                return path
        return None

    def words(self, tree: PrefixTree, shortest: int) -> dict[str, list[int]]:
        """Return a path for each word of a list that the grid has, if it has so many letters or more."""
        found: dict[str, list[int]] = {}
        with_face = dict(self._with_face)
        layers: list[int] = []

        def extend(prefix: str, reach: int) -> None:
            is_word, following = tree.visit(prefix)
            is_wanted = is_word and len(prefix) >= shortest and prefix not in found
            if is_wanted and (path := self._path(layers, len(layers), self._all, 0)):
                found[prefix] = path
            faces = [*following, *self._long_faces_after(prefix, tree)] if self._long_faces else following
            for face in faces:
                if layer := reach & with_face.get(face, 0):
                    layers.append(layer)
                    extend(prefix + face, self._touching[layer])
                    layers.pop()

        extend("", self._all)
        return found

    def _long_faces_after(self, prefix: str, tree: PrefixTree) -> Iterator[str]:
        """Yield those of the grid's faces of several letters with which some word goes on from a prefix."""
        for face in self._long_faces:
            if all(letter in tree.visit(prefix + face[:place])[1] for place, letter in enumerate(face)):
                yield face
