"""What the tiles kept after a move, its *leave*, are worth in points still to come."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from solver.board.game import Game
from solver.memo import Memo
from solver.tiles.letters import BLANK

_VOWELS = frozenset("aeiou")
_FRIENDS = ("qu", "gn", "ch", "er", "ck", "in")
# With the bag empty, a tile that is kept may be counted for the other player too, who also gets another turn.
_KEPT_AT_THE_END, _NOT_GOING_OUT = 2, 8


def features(leave: str) -> Iterator[str]:
    """The entries of a table of values that apply to a sorted leave."""
    vowels, before = 0, ""
    for letter in leave:
        yield letter
        if letter == before:
            yield letter * 2
            yield "repeat"
        vowels += letter in _VOWELS
        before = letter
    yield from (pair for pair in _FRIENDS if pair[0] in leave and pair[1] in leave)
    if letters := len(leave) - leave.count(BLANK):
        yield f"{vowels} vowels of {letters}"


class Worth(Memo[str, float]):
    """By sorted leave."""

    def __init__(self, worth: Callable[[str], float], table: Mapping[str, float]) -> None:
        super().__init__(worth)
        self._table = table
        self._best_balance = max([0, *(value for feature, value in table.items() if "vowels" in feature)])

    def ceiling(self, rack: str) -> float:
        """No leave of a sorted rack is worth more than all that speaks for its tiles, and the best balance."""
        return sum([max(0, self._table.get(feature, 0)) for feature in features(rack)]) + self._best_balance

    def __bool__(self) -> bool:
        return True

    def best_by_size(self, rack: str) -> list[float]:
        """The worth of the best leave of each size that a sorted rack can give."""
        return [self[leave] for leave in self.best_leaves(rack)]

    def best_leaves(self, rack: str) -> list[str]:
        by_size = [{""}] + [set() for _ in rack]
        for letter in rack:
            for size in range(len(rack) - 1, -1, -1):
                by_size[size + 1].update([leave + letter for leave in by_size[size]])
        return [max(sorted(leaves), key=self.__getitem__) for leaves in by_size[:-1]]


def _by_table(value_of: Callable[[str, float], float], leave: str) -> float:
    return round(sum([value_of(feature, 0.0) for feature in features(leave)]), 1)


def worth_by(table: Mapping[str, float]) -> Worth:
    return Worth(partial(_by_table, table.get), table)


def worth_at_the_end(game: Game) -> Worth:
    if game.rules.end == "one more turn":
        return worth_by({})
    points = game.tile_set.points
    return Worth(lambda leave: -_KEPT_AT_THE_END * sum(points(leave)) - _NOT_GOING_OUT if leave else 0, {})
