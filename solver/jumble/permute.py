"""This solves one scramble the classic way: it permutes the letters, and looks each prefix up by binary search."""

from bisect import bisect_left
from collections.abc import Iterator

from solver.index.lexicon import Lexicon
from solver.tiles.letters import BLANK
from solver.tiles.rack import read_rack


def _next_letters(words: list[str], prefix: str, first: int) -> Iterator[str]:
    """Yield each letter that follows the prefix in some word, looking from index `first` on.

    A blank tries only these, as an alphabet may have thousands.
    """
    while first < len(words) and words[first].startswith(prefix):
        letter = words[first][len(prefix)]
        yield letter
        first = bisect_left(words, prefix + chr(ord(letter) + 1), first)


def permutations_in(lexicon: Lexicon, letters: str) -> list[str]:
    """Return the words that are a permutation of the letters, in alphabetical order.

    A `?` stands for any letter. Raises InputError if the letters cannot be read as a rack.
    """
    tiles = read_rack(letters, lexicon.tiling).text
    shelf = lexicon.shelf(len(tiles))
    words = shelf.all_words()

    def extend(prefix: str, unused: str, first: int) -> Iterator[str]:
        if not unused:
            yield prefix
            return
        for letter in _next_letters(words, prefix, first) if BLANK in unused else sorted(set(unused)):
            start = prefix + letter
            first = bisect_left(words, start, first)
            if first < len(words) and words[first].startswith(start):
                yield from extend(start, unused.replace(letter if letter in unused else BLANK, "", 1), first)

    return lexicon.tiling.plain_each(list(extend("", tiles, 0))) if words else []
