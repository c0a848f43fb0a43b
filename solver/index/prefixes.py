"""`PrefixTree` has a list's words by their beginnings, for the puzzles whose words are built a letter at a time.

It holds the words as they are written, so a tile of two letters is two letters here.
"""

from bisect import bisect_left
from itertools import chain
from weakref import WeakKeyDictionary

from solver.index.lexicon import Lexicon


class PrefixTree:
    """A trie over a sorted list of words, whose nodes are made when they are first visited. A node is its prefix."""

    def __init__(self, words: list[str]) -> None:
        self._words = words
        self._ranges = {"": (0, len(words))}
        """For each prefix that has been reached but not visited, where its words begin and end."""
        self._nodes: dict[str, tuple[bool, str]] = {}

    def visit(self, prefix: str) -> tuple[bool, str]:
        """Return whether a prefix is a word, and the letters that can follow it.

        The prefix must be empty, or be one that has been visited with one of its following letters.
        """
        node = self._nodes.get(prefix)
        if node is None:
            node = self._nodes[prefix] = self._new_node(prefix)
        return node

    def _new_node(self, prefix: str) -> tuple[bool, str]:
        """Return what `visit` does, and note where the words of each longer prefix are."""
        words = self._words
        start, end = self._ranges.pop(prefix)
        is_word = start < end and words[start] == prefix
        start += is_word
        following = ""
        while start < end:
            letter = words[start][len(prefix)]
            after = bisect_left(words, prefix + chr(ord(letter) + 1), start, end)
            self._ranges[prefix + letter] = start, after
            following += letter
            start = after
        return is_word, following


_trees: WeakKeyDictionary[Lexicon, PrefixTree] = WeakKeyDictionary()


def prefix_tree(lexicon: Lexicon) -> PrefixTree:
    """Return the tree of a list's words, which is made once for each list."""
    if lexicon not in _trees:
        decode = lexicon.tiling.decode
        by_length = (decode(shelf.text).split() for shelf in lexicon.shelves.values())
        _trees[lexicon] = PrefixTree(sorted(chain.from_iterable(by_length)))
    return _trees[lexicon]
