"""What each square of a line adds to a word through it."""

from collections.abc import Mapping, Sequence
from math import prod

from solver.board.game import Game
from solver.board.grid import EMPTY


class Weights:
    """`points` are those of the line's tiles, and `cross_points` those of each cross-word's, by place."""

    def __init__(
        self, game: Game, down: bool, number: int, letters: str, points: Sequence[int], cross_points: Mapping[int, int]
    ) -> None:
        times = game.premiums.down if down else game.premiums.across
        self._letter_times, self._word_times = times.letter[number][:], times.word[number][:]
        for place, letter in enumerate(letters):
            if letter != EMPTY:
                self._letter_times[place], self._word_times[place] = 0, 1
        self._points, self._cross_times, self._cross_points = points, [0] * len(letters), [0] * len(letters)
        for place, others in cross_points.items():
            self._cross_times[place] = self._letter_times[place] * self._word_times[place]
            self._cross_points[place] = others * self._word_times[place]
        self._by_times: dict[int, list[int]] = {}

    def of_span(self, start: int, end: int) -> tuple[int, list[int]]:
        """What the board's own tiles score, and what the value of a tile on each square is multiplied by."""
        times = prod(self._word_times[start:end])
        if times not in self._by_times:
            self._by_times[times] = [
                own * times + across for own, across in zip(self._letter_times, self._cross_times, strict=True)
            ]
        return times * sum(self._points[start:end]) + sum(self._cross_points[start:end]), self._by_times[times][
            start:end
        ]
