"""Says in one short sentence what is good or bad about a candidate. Each sentence is a fact of the position.

A triple-word square is *open* if ten or more words could be played over it with at most five tiles, and *shut* if none
could. Between the two, nothing is said of it.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from solver.board.grid import EMPTY, square_name
from solver.board.strips import StripBoard
from solver.simulation.estimates import Estimate
from solver.simulation.race import Race
from solver.tiles.letters import BLANK

_MOST_TILES = 5
_WORDS_OF_AN_OPEN_SQUARE = 10
_WORD_PREMIUMS = {3: "triple word", 4: "quadruple word"}
# In points. A smaller difference between two leaves, or two replies, is no reason.
_BETTER_LEAVE = 4
_WEAKER_REPLY = 3


@dataclass(frozen=True)
class Reason:
    """A sentence, and the square that it names if it names one."""

    why: str = ""
    spot: int | None = None


class Reasons:
    """Gives the reasons for the candidates of one race, which are known by their numbers."""

    def __init__(self, race: Race, estimates: list[Estimate]) -> None:
        self._race = race
        self._estimates = estimates
        self._position = position = race.position
        self._q = position.game.lexicon.tiling.code("q")
        self._is_q_a_burden = position.equity(0, self._q) < 0
        times = [times for row in position.game.premiums.word for times in row]
        self._premiums = {
            square: _WORD_PREMIUMS[times[square]]
            for square, letter in enumerate(position.grid.letters)
            if letter == EMPTY and times[square] in _WORD_PREMIUMS
        }
        """The names of the large premiums that are still to be had, by square."""
        self._words_before = self._words_over(race.dealer.boards.first)
        self._words_after = cache(lambda number: self._words_over(race.dealer.boards_after[number]))

    def _words_over(self, board: StripBoard) -> Counter[int]:
        """Return how many short plays could cover each large premium, with any rack."""
        size = self._position.game.size
        counts: Counter[int] = Counter()
        for square in self._premiums:
            row, column = divmod(square, size)
            for strip, place in ((board[row], column), (board[size + column], row)):
                slots = self._race.dealer.boards.peek_at_slots(strip)
                near = [slot for slot in slots if slot.start <= place < slot.end and slot.empty <= _MOST_TILES]
                counts[square] += sum(slot.words.bit_count() for slot in near)
        return counts

    def _taken(self, number: int) -> list[int]:
        """Return the large premiums that a candidate covers."""
        move = self._race.candidates[number].move
        return [square for square in move.squares if square in self._premiums] if move else []

    def _opened(self, number: int) -> list[int]:
        """Return the large premiums that are shut now and open after a candidate, the most open first."""
        return [
            square
            for square, words in self._words_after(number).most_common()
            if words >= _WORDS_OF_AN_OPEN_SQUARE
            and not self._words_before[square]
            and square not in self._taken(number)
        ]

    def _blocked(self, number: int) -> list[int]:
        """Return the large premiums that are open now, and are still empty but shut after a candidate."""
        after = self._words_after(number)
        return [
            square
            for square, words in self._words_before.most_common()
            if words >= _WORDS_OF_AN_OPEN_SQUARE and not after[square] and square not in self._taken(number)
        ]

    def _of_premium(self, sentence: str, square: int) -> Reason:
        """Return a reason whose sentence has `{}` where it names a large premium."""
        name = square_name(square, down=True, size=self._position.game.size)
        return Reason(sentence.format(f"the {self._premiums[square]} at {name}"), square)

    def _openings_avoided(self, number: int) -> Iterator[Reason]:
        """Yield each large premium that a candidate leaves shut, but that a more tempting one would open."""
        candidates = self._race.candidates
        if self._opened(number):
            return
        for other_number, other in enumerate(candidates):
            if other.move and (other.equity > candidates[number].equity or other.score == self._race.top_score):
                word = self._position.as_move(other.move).word.upper().replace("[", "").replace("]", "")
                for square in self._opened(other_number):
                    if not self._words_after(number)[square] and square not in self._taken(number):
                        yield self._of_premium(f"Keeps {{}} shut, unlike {word}", square)

    def _merits(self, number: int, rival_number: int) -> Iterator[Reason]:
        """Yield what is good about a candidate, with what sets it apart from a rival first."""
        position = self._position
        own, rival = (self._race.candidates[which] for which in (number, rival_number))
        plays_all = own.move is not None and not own.leave and position.rack.size == position.game.tile_set.rack_size
        if plays_all and rival.leave:
            yield Reason("Plays all your tiles")
        yield from self._openings_avoided(number)
        if own.leave.count(BLANK) > rival.leave.count(BLANK):
            yield Reason("Keeps the blank")
        yield from (self._of_premium("Blocks {}", square) for square in self._blocked(number))
        yield from (self._of_premium("Takes {}", square) for square in self._taken(number))
        if self._is_q_a_burden and self._q in rival.leave and self._q not in own.leave:
            yield Reason("Gets rid of the Q")
        if plays_all:
            yield Reason("Plays all your tiles")
        if own.leave and position.equity(0, own.leave) >= position.equity(0, rival.leave) + _BETTER_LEAVE:
            yield Reason(f"Keeps better tiles: {position.game.lexicon.tiling.upper(own.leave)}")
        if self._estimates[number].reply <= self._estimates[rival_number].reply - _WEAKER_REPLY:
            yield Reason("Leaves them weaker replies")
        if own.move and own.score == self._race.top_score:
            yield Reason("Scores the most")
        if BLANK in own.leave:
            yield Reason("Keeps the blank")

    def _faults(self, number: int, best_number: int) -> Iterator[Reason]:
        """Yield the large premiums that a candidate opens, and then how its leave is worse than that of the best."""
        own, best = (self._race.candidates[which] for which in (number, best_number))
        yield from (self._of_premium("Opens {}", square) for square in self._opened(number))
        if own.leave.count(BLANK) < best.leave.count(BLANK):
            yield Reason("Spends the blank")
        if self._is_q_a_burden and self._q in own.leave and self._q not in best.leave:
            yield Reason("Keeps the Q")

    def of_ranking(self, ranked: list[int]) -> list[Reason]:
        """Return a reason for each of the candidates, which are ranked with the best first. It may be empty."""
        best, *others = ranked
        scores = [candidate.score for candidate in self._race.candidates]
        # The best is set beside what a player would otherwise choose: the highest score, or the first by equity.
        tempting = [max(ranked, key=scores.__getitem__), 0, *others]
        rival = next((number for number in tempting if number != best), best)
        best_reasons = [*self._merits(best, rival), *self._faults(best, best), Reason()]
        return [best_reasons[0], *(next(self._faults(number, best), Reason()) for number in others)]
