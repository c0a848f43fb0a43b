"""This reads data/sounds.bin, which says how words are pronounced.

The file is packed as arrays.py describes. It has a header, of the format and the number of words, and then text: a line
for each word of commonness.json, with the ways to say it between spaces. A *sound* has a character for each phoneme:

    vowels      A cat, E bed, I bit, O hot and law, U cup and sofa, V book, a day, e see, o go, u too,
                W cow, Y my, Q boy. The vowel of bird is Ur.
    consonants  c chin, j jam, S she, Z vision, T thin, D this, N sing; the rest are their own letters.
"""

import re
from collections import defaultdict
from itertools import islice

from solver.english.arrays import check_format, unpack
from solver.english.commonness import Commonness
from solver.index.lexicon import Lexicon

FORMAT = 1
VOWELS = "AEIOUVaeouWYQ"
KINDRED = ("pb", "td", "kg", "fvTD", "sz", "ScjZ", "nN")
"""Consonants that a listener lets pass for each other."""
FAINT = "hwy"
"""Consonants that a listener hardly misses."""
# A pun is on a word that everyone knows.
_KNOWN_WORDS = 45_000
_TO_SKELETON = str.maketrans({phoneme: kin[0] for kin in (*KINDRED, VOWELS) for phoneme in kin} | dict.fromkeys(FAINT))
_DOUBLED = re.compile(r"(\w)\1+")
# The sound of each ending, for the many forms that CMUdict lacks.
_ENDINGS = {"s": "z", "es": "z", "ed": "d", "d": "d", "ing": "IN", "er": "Ur", "r": "Ur", "y": "e", "ly": "le"}
# With a shorter stem, what looks like an ending is too often part of the word.
_SHORTEST_STEM = 3


def skeleton(sound: str) -> str:
    """Return a sound's *skeleton*, which sounds that are alike share: mini-soda and Minnesota have the same one.

    Kindred consonants are made the same, and so are all vowels. Faint consonants and repeats are dropped.
    """
    return _DOUBLED.sub(r"\1", sound.translate(_TO_SKELETON))


class Sounds:
    """The sounds of each word, and the well-known words that have each sound."""

    def __init__(self, content: bytes, commonness: Commonness) -> None:
        arrays = unpack(content)
        check_format("sounds.bin", tuple(next(arrays)), (FORMAT, commonness.unlisted))
        self._numbers = commonness.numbers
        self._unlisted = commonness.unlisted
        # The empty line at the end is for all unlisted words.
        self._lines = [*bytes(next(arrays)).decode().split("\n"), ""]
        known = {
            word: line for word, line in islice(zip(self._numbers, self._lines, strict=False), _KNOWN_WORDS) if line
        }
        self.known = Lexicon(known)
        """The words that a pun may be on."""
        self.words: defaultdict[str, list[str]] = defaultdict(list)
        """By sound, the known words that have it, the commonest first."""
        for word, line in known.items():
            for sound in line.split():
                self.words[sound].append(word)
        self.by_skeleton: defaultdict[str, list[str]] = defaultdict(list)
        """By skeleton, the sounds of known words that have it."""
        # All at once, which is many times quicker.
        skeletons = skeleton("\n".join(self.words)).split("\n")
        for sound, its_skeleton in zip(self.words, skeletons, strict=True):
            self.by_skeleton[its_skeleton].append(sound)

    def _listed(self, word: str) -> list[str]:
        """Return the ways to say a word that the file gives, which may be none."""
        return self._lines[self._numbers.get(word, self._unlisted)].split()

    def of(self, word: str) -> list[str]:
        """Return the ways to say a word, which may be none. An unlisted one is tried as a stem and an ending."""
        return self._listed(word) or [
            sound + added
            for ending, added in _ENDINGS.items()
            if word.endswith(ending) and len(word) >= len(ending) + _SHORTEST_STEM
            for sound in self._listed(word.removesuffix(ending))[:1]
        ]
