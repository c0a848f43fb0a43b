"""A game's state from turn to turn, when every tile's place is known: the two racks, the bag and the scores.

Self-play and the simulation play games with this. The counting is done by a `Tally`, as it is for a recorded game. The
board is the caller's, who may hold it in any form.
"""

from random import Random

from solver.board.game import Game
from solver.board.tally import Tally
from solver.tiles.letters import BLANK, without

PLAYERS = "first", "second"
_SCORELESS_TURNS = 6
"""A game ends after this many turns running with no score, as in tournaments."""


class GameState:
    """The state of a game between two players, who are numbered 0 and 1. Player 0 moves first."""

    def __init__(self, game: Game, bag: list[str], chance: Random, rack: str | None = None, lead: int = 0) -> None:
        """Deal from the end of `bag`, which is not changed. Player 0 has `rack`, if it is given, and leads by `lead`.

        `chance` decides where in the bag exchanged tiles go.
        """
        self._game = game
        self._chance = chance
        self.bag = bag[:]
        """The tiles that are left to draw, the next one last."""
        self.racks = [self._refilled("") if rack is None else rack, self._refilled("")]
        self.mover = 0
        self._tally = Tally(game.tile_set, PLAYERS, bag=len(self.bag))
        self._tally.totals[PLAYERS[0]] = lead
        self._scoreless_turns = 0

    @property
    def rack(self) -> str:
        """The rack of the player to move."""
        return self.racks[self.mover]

    @property
    def may_exchange(self) -> bool:
        """Whether the bag has enough tiles for an exchange."""
        return len(self.bag) >= self._game.least_to_exchange

    @property
    def is_over(self) -> bool:
        """Whether the game has had its last turn."""
        end_rule = self._game.rules.end_rule
        has_gone_out = end_rule.ends_by_going_out and not all(self.racks)
        return has_gone_out or self._scoreless_turns >= _SCORELESS_TURNS or not self._tally.turns_left(end_rule)

    @property
    def scores(self) -> list[int]:
        """Each player's score. Once the game is over, that counts the tiles that are left."""
        totals = list(self._tally.totals.values())
        if not self.is_over:
            return totals
        changes = self._game.rules.end_rule.leftover_scores(self._game.tile_set, *self.racks)
        return [total + change for total, change in zip(totals, changes, strict=True)]

    def _refilled(self, rack: str) -> str:
        """Draw tiles until a rack is full or the bag is empty, and return the new rack."""
        count = min(len(self.bag), self._game.tile_set.rack_size - len(rack))
        return rack + "".join([self.bag.pop() for _ in range(count)])

    def _end_turn(self, rack: str, score: int = 0, drawn: int = 0, is_pass: bool = False) -> None:
        """Count a turn after which the player has this rack, and the bag has `drawn` tiles fewer."""
        player = PLAYERS[self.mover]
        self._tally.take_turn(player, drawn, is_pass)
        self._tally.totals[player] += score
        self._scoreless_turns = 0 if score else self._scoreless_turns + 1
        self.racks[self.mover] = rack
        self.mover = 1 - self.mover

    def play(self, score: int, leave: str) -> None:
        """Take a turn that scores so much and keeps these tiles."""
        rack = self._refilled(leave)
        self._end_turn(rack, score, drawn=len(rack) - len(leave))

    def exchange(self, kept: str) -> None:
        """Take a turn that draws in place of the tiles that are not kept, and then puts those in the bag."""
        given_up = without(self.rack, kept) or ""
        rack = kept + "".join([self.bag.pop() for _ in given_up])
        for tile in given_up:
            self.bag.insert(self._chance.randrange(len(self.bag) + 1), tile)
        self._end_turn(rack)

    def pass_turn(self) -> None:
        """Take a turn that does nothing."""
        self._end_turn(self.rack, is_pass=True)


def new_game(game: Game, seed: int) -> GameState:
    """Return a game that has just been dealt from a whole bag, which the seed has shuffled."""
    chance = Random(seed)
    tiles = [tile for tile, count in game.tile_set.counts.items() for _ in range(count)]
    tiles += BLANK * game.tile_set.blanks
    chance.shuffle(tiles)
    return GameState(game, tiles, chance)
