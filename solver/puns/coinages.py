"""This makes *coinages*: known words with one stretch replaced by a real word that sounds like it, as in purr-sian.

The known word is what is *meant*. Its *head* and *tail* are the letters that are kept before and after the real word.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from solver.english.sounds import Sounds, skeleton
from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.puns.distance import distance
from solver.puns.sound_alikes import relative
from solver.tiles.letters import count_letters

SHORTEST_COINAGE = 5
_SHORTEST_REAL = 3
# With fewer letters in the head and the tail together, the meant word would not be recognised.
_FEWEST_KEPT = 2
# How much longer and shorter than the coinage the word that it plays on may be.
_LONGER = 2
_SHORTER = 3
# The letters only hint at where a stretch's phonemes are, so each end may move by one, at this much distance.
_SHIFT_DISTANCE = 0.3
# A real word is like a stretch within this distance, and a little more for each of its phonemes.
_TOLERANCE = 0.6
_TOLERANCE_PER_PHONEME = 0.3
# Roughly, the letters that make one phoneme.
_SPOKEN = re.compile(r"[cstpw]h|ck|ng|gh|(?<=[^aeiou])e$|[aeiou][aeiouwy]*|(.)\1?")


class Coinage(NamedTuple):
    """A made-up spelling, the word that it plays on, the real word in it, and how unlike the two sound."""

    text: str
    meant: str
    real: str
    distance: float


@Memo
def _packed(letters: str) -> int:
    """Return the letters' counts in one integer, six bits for each, so that taking letters away is a subtraction."""
    return sum(1 << 6 * (ord(letter) % 32) for letter in letters)


@Memo
def _phonemes_in(letters: str) -> int:
    """Return roughly how many phonemes these letters make."""
    return len(_SPOKEN.findall(letters))


def _most_changed(size: int) -> int:
    """Return how many letters a coinage of this size and its meant word may have that the other lacks, in all."""
    return 3 if size < 7 else 4 if size < 9 else 5


def _splits(lengths: Sequence[int]) -> list[tuple[int, int]]:
    """Return each pair of lengths that a head and a tail may have. A hyphen falls only at the real word's edge."""
    size = sum(lengths)
    if len(lengths) > 1:
        starts = accumulate(lengths, initial=0)
        splits = [(start, size - start - length) for start, length in zip(starts, lengths, strict=False)]
    else:
        splits = [(head, tail) for head in range(size) for tail in range(size - head)]
        # With no hyphen to set it off, a short word is noticed only at the start.
        splits = [(head, tail) for head, tail in splits if not head or size - head - tail > _SHORTEST_REAL]
    return [(head, tail) for head, tail in splits if _FEWEST_KEPT <= head + tail <= size - _SHORTEST_REAL]


def _with_ends_from(shelf: Shelf, within: int, letters: Iterable[str], splits: list[tuple[int, int]]) -> list[int]:
    """Return, for each split, the mask of the words whose head and tail have only these letters."""
    places = [reduce(or_, masks) for masks in zip(*(shelf.places[letter] for letter in letters), strict=True)]
    heads = list(accumulate(places, int.__and__, initial=within))
    tails = list(accumulate(reversed(places), int.__and__, initial=within))
    return [heads[head] & tails[tail] if head + tail < shelf.length else 0 for head, tail in splits]


class Coiner:
    """Makes coinages out of given letters. `real_words` are the words that a coinage may hold."""

    def __init__(self, sounds: Sounds, real_words: Iterable[str]) -> None:
        self._sounds = sounds
        self._by_letters: defaultdict[int, list[str]] = defaultdict(list)
        for word in sorted(real_words):
            self._by_letters[_packed[word]].append(word)
        self._skeletons = Memo[str, str](lambda word: skeleton(" ".join(sounds.of(word))))

    def _distance(self, meant: str, head: int, tail: int, real: str) -> float | None:
        """Return how unlike the real word and the stretch that it replaces sound, or None if they are not alike."""
        distances = []
        for meant_sound in self._sounds.of(meant):
            start = _phonemes_in[meant[:head]]
            end = len(meant_sound) - _phonemes_in[meant[len(meant) - tail :]]
            starts = [(start, 0.0), (start - 1, _SHIFT_DISTANCE), (start + 1, _SHIFT_DISTANCE)] if head else [(0, 0.0)]
            ends = [(end, 0.0), (end - 1, _SHIFT_DISTANCE), (end + 1, _SHIFT_DISTANCE)] if tail else [(end, 0.0)]
            for sound in self._sounds.of(real):
                tolerance = _TOLERANCE + _TOLERANCE_PER_PHONEME * len(sound)
                distances += [
                    relative(apart, meant_sound)
                    for first, start_shift in starts
                    for last, end_shift in ends
                    if last > first
                    and abs(last - first - len(sound)) <= 1
                    and (apart := distance(sound, meant_sound[first:last]) + start_shift + end_shift) <= tolerance
                ]
        return min(distances, default=None)

    def coinages(self, letters: str, lengths: Sequence[int]) -> Iterator[Coinage]:
        """Yield the coinages that use all the letters, in hyphenated parts of these lengths."""
        size = len(letters)
        held = count_letters(letters)
        splits = _splits(lengths)
        packed = _packed[letters]
        for length in range(max(size - _SHORTER, SHORTEST_COINAGE - 1), size + _LONGER + 1):
            shelf = self._sounds.known.shelf(length)
            # A stretch that sounds like the real word has mostly the same letters.
            near = shelf.spelled_by(held, blanks=(_most_changed(size) - size + length) // 2)
            for (head, tail), mask in zip(splits, _with_ends_from(shelf, near, held, splits), strict=True):
                # The stretch that is replaced may differ in length from the real word by about half of it.
                if not mask or abs(length - size) > (size - head - tail + 1) // 2:
                    continue
                for meant in shelf.words(mask):
                    start, end = meant[:head], meant[length - tail :]
                    for real in self._by_letters.get(packed - _packed[start] - _packed[end], ()):
                        text = start + real + end
                        is_pun = text != meant or len(lengths) > 1
                        is_heard = self._skeletons[real].partition(" ")[0] in self._skeletons[meant]
                        if is_pun and is_heard and (apart := self._distance(meant, head, tail, real)) is not None:
                            yield Coinage(text, meant, real, apart)
