"""Coined spellings: a known word with one stretch replaced by a real word that sounds like it, as in purr-sian."""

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
_SHORTEST_REAL, _LEAST_KEPT = 3, 2
# How much longer and shorter than the coinage the word that it plays on may be.
_LONGER, _SHORTER = 2, 3
# Roughly, the letters that make one phoneme.
_SPOKEN = re.compile(r"[cstpw]h|ck|ng|gh|(?<=[^aeiou])e$|[aeiou][aeiouwy]*|(.)\1?")


class Coinage(NamedTuple):
    text: str
    meant: str
    real: str
    distance: float


@Memo
def _counted(letters: str) -> int:
    """Each letter's copies in six bits of their own, so that taking letters away is a subtraction."""
    return sum(1 << 6 * (ord(letter) % 32) for letter in letters)


@Memo
def _phonemes_in(letters: str) -> int:
    return len(_SPOKEN.findall(letters))


def _most_changed(size: int) -> int:
    """The letters that a coinage and its meaning may have between them that the other lacks."""
    return 3 if size < 7 else 4 if size < 9 else 5


def _splits(lengths: Sequence[int]) -> list[tuple[int, int]]:
    """How long a head and a tail may be. A hyphen falls only at the real word's edge."""
    size = sum(lengths)
    if len(lengths) > 1:
        starts = accumulate(lengths, initial=0)
        splits = [(start, size - start - length) for start, length in zip(starts, lengths, strict=False)]
    else:
        splits = [(head, tail) for head in range(size) for tail in range(size - head)]
        # With no hyphen to set it off, a short word is noticed only at the start.
        splits = [(head, tail) for head, tail in splits if not head or size - head - tail > _SHORTEST_REAL]
    return [(head, tail) for head, tail in splits if _LEAST_KEPT <= head + tail <= size - _SHORTEST_REAL]


def _with_ends_from(shelf: Shelf, within: int, letters: Iterable[str], splits: list[tuple[int, int]]) -> list[int]:
    """For each split, the words whose head and tail have only these letters."""
    places = [reduce(or_, masks) for masks in zip(*(shelf.places[letter] for letter in letters), strict=True)]
    heads, tails = (list(accumulate(order, int.__and__, initial=within)) for order in (places, reversed(places)))
    return [heads[head] & tails[tail] if head + tail < shelf.length else 0 for head, tail in splits]


class Coiner:
    """`real_words` are those that a coinage may hold."""

    def __init__(self, sounds: Sounds, real_words: Iterable[str]) -> None:
        self._sounds = sounds
        self._by_letters: defaultdict[int, list[str]] = defaultdict(list)
        for word in sorted(real_words):
            self._by_letters[_counted[word]].append(word)
        self._skeletons = Memo[str, str](lambda word: skeleton(" ".join(sounds.of(word))))

    def _distance(self, meant: str, head: int, tail: int, real: str) -> float | None:
        """Between the real word and the stretch that it replaces, if they are alike at all."""
        gaps = []
        for whole in self._sounds.of(meant):
            for sound in self._sounds.of(real):
                start, end = _phonemes_in[meant[:head]], len(whole) - _phonemes_in[meant[len(meant) - tail :]]
                # The letters only hint at where the stretch is, so its neighbours are tried too, at a price.
                starts = [(start, 0.0), (start - 1, 0.3), (start + 1, 0.3)] if head else [(0, 0.0)]
                ends = [(end, 0.0), (end - 1, 0.3), (end + 1, 0.3)] if tail else [(end, 0.0)]
                gaps += [
                    relative(gap, whole)
                    for first, early in starts
                    for last, late in ends
                    if last > first
                    and abs(last - first - len(sound)) < 2
                    and (gap := distance(sound, whole[first:last]) + early + late) <= 0.6 + 0.3 * len(sound)
                ]
        return min(gaps, default=None)

    def coinages(self, letters: str, lengths: Sequence[int]) -> Iterator[Coinage]:
        """Those that use all the letters, in parts of these lengths."""
        size, held, splits = len(letters), count_letters(letters), _splits(lengths)
        counted = _counted[letters]
        for length in range(max(size - _SHORTER, SHORTEST_COINAGE - 1), size + _LONGER + 1):
            shelf = self._sounds.known.shelf(length)
            # A stretch that sounds like the real word has mostly the same letters.
            near = shelf.spelled_by(held, blanks=(_most_changed(size) - size + length) // 2)
            for (head, tail), mask in zip(splits, _with_ends_from(shelf, near, held, splits), strict=True):
                if not mask or abs(length - size) > (size - head - tail + 1) // 2:
                    continue
                for meant in shelf.words(mask):
                    start, end = meant[:head], meant[length - tail :]
                    for real in self._by_letters.get(counted - _counted[start] - _counted[end], ()):
                        text = start + real + end
                        is_pun = text != meant or len(lengths) > 1
                        is_heard = self._skeletons[real].partition(" ")[0] in self._skeletons[meant]
                        if is_pun and is_heard and (gap := self._distance(meant, head, tail, real)) is not None:
                            yield Coinage(text, meant, real, gap)
