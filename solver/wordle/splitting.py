"""This measures how a guess would split the possible answers, by the marks that each would give it."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from math import log2

from solver.index import masks
from solver.index.page import read_page
from solver.index.shelf import Shelf

# A share is one copy of a word on the field's shelf. More are more exact, but make every mask longer.
_MOST_SHARES = 3_000
_SHARES_PER_WORD = 24
# An estimate in bits is rounded to whole steps, as masks can add only whole numbers.
_STEPS_PER_BIT = 24
_N_LOG_N = [0.0, *(count * log2(count) for count in range(1, _MOST_SHARES + 2))]


class AnswerField:
    """The possible answers as a shelf, on which each is repeated in proportion to its chance.

    So the chance of a set of them is the count of its mask's bits. Of many unlikely words, only a sample is there. The
    likeliest must be given first.
    """

    def __init__(self, chances: Mapping[str, float], likely: set[str]) -> None:
        shares = min(_MOST_SHARES, _SHARES_PER_WORD * len(chances))
        edges = [round(shares * so_far) for so_far in accumulate(chances.values(), initial=0.0)]
        copies = {word: end - start for word, (start, end) in zip(chances, pairwise(edges), strict=True) if end > start}
        self._copies = copies
        """By word, how many times it is on the shelf."""
        text = "".join(f"{word}\n" * count for word, count in copies.items())
        self._shelf = Shelf(len(next(iter(chances))), text[:-1])
        self.everything = self._shelf.everything
        starts = dict(zip(copies, accumulate(copies.values(), initial=0), strict=False))
        self._first_copies = masks.of_places(starts.values(), self._shelf.size)
        self._likely = masks.of_places((starts[word] for word in starts if word in likely), self._shelf.size)
        """One copy of each likely answer that is there."""
        self._each_stands_for = len(likely) / max(1, self._likely.bit_count())

    def count(self, answers: int) -> int:
        """Return how many different answers a mask has."""
        return (answers & self._first_copies).bit_count()

    def likeliest(self, answers: int, most: int) -> list[str]:
        """Return up to `most` of a mask's answers, the likeliest first."""
        return self._shelf.words(answers & self._first_copies, most)

    def only(self, word: str) -> int:
        """Return the mask of one word's copies, which is empty if it is no answer."""
        mask = self.everything
        for place, letter in enumerate(word):
            mask &= self._shelf.places[letter][place]
        return mask

    def groups(self, guess: str, within: int | None = None) -> list[int]:
        """Return a mask for each group of the answers, or of those `within` a mask, that give a guess the same marks.

        Marks tell two things and no more: which letters are in place, and how many of its copies of a letter are used.
        """
        shelf = self._shelf
        groups = [self.everything if within is None else within]
        questions = [shelf.with_copies(letter, guess.count(letter, 0, place) + 1) for place, letter in enumerate(guess)]
        questions += [shelf.places[letter][place] for place, letter in enumerate(guess)]
        for yes in filter(None, questions):
            for number, group in enumerate(groups[:]):
                if (part := group & yes) and part != group:
                    groups[number] = part
                    groups.append(group ^ part)
        return groups

    def _entropy(self, counts: list[int]) -> float:
        """Return the bits told by a split into groups of these sizes, weighted by their share of the field."""
        size = self._shelf.size
        return (_N_LOG_N[sum(counts)] - sum(map(_N_LOG_N.__getitem__, counts))) / size

    def bits_told(self, guess: str) -> float:
        """Return how much the guess's marks are expected to tell about the answer, in bits."""
        return self._entropy(list(map(int.bit_count, self.groups(guess))))

    def chance_in_two(self, guess: str) -> float:
        """Return the chance of winning with this guess or the next, which is the likeliest word of its group."""
        firsts = self._shelf.words_at(self._shelf.size - group.bit_length() for group in self.groups(guess))
        return sum(map(self._copies.__getitem__, firsts)) / self._shelf.size

    def left_after(self, guess: str) -> float:
        """Return how many likely answers to expect after a guess. A right one leaves none, and any other some."""
        right = self.only(guess)
        left = (
            group.bit_count() * max(1, (group & self._likely).bit_count() * self._each_stands_for)
            for group in self.groups(guess)
            if group != right
        )
        return sum(left) / self._shelf.size

    def _steps(self, yes: int, within: int) -> int:
        """Return what it tells to learn whether an answer of `within` is in `yes`, in whole steps."""
        return round(_STEPS_PER_BIT * self._entropy([yes.bit_count(), (within ^ yes).bit_count()]))

    def promising(self, shelf: Shelf, within: int, most: int) -> list[str]:
        """Return up to `most` words of a list's shelf whose letters would tell the most, if no two told the same."""
        terms = []
        for letter in self._shelf.alphabet:
            copies = self._shelf.copies[letter]
            with_one_fewer = [self._shelf.everything, *copies]
            for having, fewer, guesses in zip(copies, with_one_fewer, shelf.copies[letter], strict=False):
                terms.append((self._steps(having, fewer), guesses))
            for having, guesses in zip(self._shelf.places[letter], shelf.places[letter], strict=True):
                terms.append((self._steps(having, copies[0]), guesses))
        return read_page(shelf, masks.total(terms), within, 0, most).words
