"""Reduces the scoring of a move to one sum.

A square's *weight* is what the points of a new tile on it are multiplied by, in the main word and the cross-word
together. A move scores a *base*, for the tiles that are on the board already, and each new tile's points times its
weight.
"""

from collections.abc import Mapping, Sequence
from math import prod

from solver.board.game import Game
from solver.board.grid import EMPTY


class SquareWeights:
    """The weights of the squares of one row or column."""

    def __init__(
        self, game: Game, down: bool, number: int, letters: str, points: Sequence[int], cross_points: Mapping[int, int]
    ) -> None:
        """Take the line's `letters` and their `points`, and by place the points of each cross-word's other tiles."""
        multipliers = game.premiums.down if down else game.premiums.across
        self._points = points
        self._letter_times = multipliers.letter[number][:]
        self._word_times = multipliers.word[number][:]
        for place, letter in enumerate(letters):
            if letter != EMPTY:
                # The square takes no new tile, and its premium has been used.
                self._letter_times[place] = 0
                self._word_times[place] = 1
        self._cross_times = [0] * len(letters)
        self._cross_points = [0] * len(letters)
        for place, others in cross_points.items():
            self._cross_times[place] = self._letter_times[place] * self._word_times[place]
            self._cross_points[place] = others * self._word_times[place]
        self._weights_by_word_times: dict[int, list[int]] = {}

    def of_span(self, start: int, end: int) -> tuple[int, list[int]]:
        """Return the base of a word on these places, and the weight of each. One that has a tile weighs 0."""
        word_times = prod(self._word_times[start:end])
        if word_times not in self._weights_by_word_times:
            self._weights_by_word_times[word_times] = [
                main * word_times + cross for main, cross in zip(self._letter_times, self._cross_times, strict=True)
            ]
        base = word_times * sum(self._points[start:end]) + sum(self._cross_points[start:end])
        return base, self._weights_by_word_times[word_times][start:end]
