"""`simulate` ranks the best few turns of a position by their chances of winning the game."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from solver.board.best import Placed
from solver.board.position import Position
from solver.board.premiums import OwnPremiums
from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.limits import MAX_SIMULATION_BUDGET, SIMULATION_BUDGET
from solver.notation.move_text import read_move
from solver.notation.request_position import AsWritten, GridText, RackText, read_position
from solver.options import Count, Numbers, Text, checked
from solver.simulation.candidates import Candidate, as_candidate, candidates_of
from solver.simulation.race import Race
from solver.simulation.reasons import Reason, Reasons
from solver.tiles.games import USUAL_GAME, GameName
from solver.words.allowed import INTERNATIONAL, Accepted, Refused, Usage
from solver.words.finder import Offensive

_MOST_POINTS = 99_999
_RACES_KEPT = 2


@dataclass(frozen=True)
class Simulated:
    """One turn, with its chance of winning. An exchange or a pass has an empty `at` and `word`."""

    at: str
    word: str
    score: int
    leave: str
    equity: float
    chance: float
    """That of winning the game, from 0 to 1."""
    why: str
    """One short sentence on what is good or bad about it, or empty."""
    spot: int | None
    """The square that `why` names, if it names one."""
    exchange: str
    """The tiles that it puts back, if it is an exchange."""
    trials: int
    """How many times it was played out. One that fell behind early has few, and its chance is rougher."""
    placed: Placed | None
    is_played: bool
    """Whether it is the move that was given as `played`."""


@dataclass(frozen=True)
class Simulation:
    """The result of `simulate`."""

    moves: list[Simulated]
    """The best first. It is empty if a slice ran out before the budget did."""
    steps: int
    """The work that was done, in the units of the budget."""
    settled: bool
    """Whether the first is so far ahead that a larger budget would give this same result."""
    position: Position
    warnings: Sequence[str]
    off: Mapping[str, str]
    """`usage` and the reason, if it was passed over."""
    chosen: Mapping[str, str]
    """`tiles` and `usage`, where the grid's own text chose another than the default."""


class Races:
    """The latest simulations of one solver, kept so that a larger budget can go on from where a smaller one stopped."""

    def __init__(self) -> None:
        self._races: dict[Hashable, Race] = {}
        self._slice: int | None = None
        self.is_unfinished = False
        """Whether this request's slice ran out before its budget did."""

    def begin_request(self, slice_steps: int | None) -> None:
        """Let each `run` from now on take about that many steps, or with None as many as it needs."""
        self._slice = slice_steps

    def kept(self, key: Hashable, budget: int) -> Race | None:
        """Take out the race with this key, and return it unless it has gone further than the budget would take it."""
        race = self._races.pop(key, None)
        return race if race and race.least_budget <= budget else None

    def run(self, key: Hashable, race: Race, budget: int) -> None:
        """Keep a race, and take it to its budget or to the end of the slice."""
        self._races = dict([*self._races.items(), (key, race)][-_RACES_KEPT:])
        race.go_on(budget if self._slice is None else min(budget, race.steps + self._slice))
        self.is_unfinished = race.steps < budget and not race.is_settled


def _lead_of(scores: Sequence[int]) -> int:
    """Return the mover's lead, which is 0 with no scores. Raise an InputError unless there are two."""
    if not scores:
        return 0
    if len(scores) != 2:
        raise InputError("scores", "Give two scores, that of the player to move first.", "mismatch")
    if max(map(abs, scores)) > _MOST_POINTS:
        raise InputError("scores", f"The limit of a score is {_MOST_POINTS:,}.", "over_limit")
    return scores[0] - scores[1]


def _check_can_be_simulated(position: Position) -> None:
    """Raise an InputError unless a position has a rack, and a known bag with tiles in it."""
    if not position.rack.text:
        raise InputError("letters", "The request has no letters.", "missing")
    if position.bag is None:
        raise InputError("tiles", "This game’s bag is not known, so it cannot be simulated. Use moves.", "mismatch")
    if not position.bag:
        raise InputError("grid", "The bag is empty, so both racks are known. Use endgame.", "mismatch")


def _new_race(position: Position, lead: int, offensive: bool, played: Placed | None) -> Race:
    """Return a race between the best few turns, and any move that was played."""
    spans = position.spans() if offensive else position.polite(position.spans())
    candidates = candidates_of(position, spans)
    top_score = max((move.score for move in position.best(spans, 1, by_equity=False)), default=0)
    if not played:
        return Race(position, lead, candidates, top_score)
    laid = [turn.move and turn.move.tiles(position.grid) for turn in candidates]
    if played.tiles(position.grid) in laid:
        return Race(position, lead, candidates, top_score, laid.index(played.tiles(position.grid)))
    return Race(position, lead, [*candidates, as_candidate(position, played)], top_score, len(candidates))


def _simulated(
    position: Position, turn: Candidate, chance: float, reason: Reason, trials: int, is_played: bool
) -> Simulated:
    """Return a candidate as it is shown to a person."""
    typed = position.game.lexicon.tiling.typed
    move = position.as_move(turn.move) if turn.move else position.as_pass()
    return Simulated(
        at=move.at,
        word=move.word,
        score=turn.score,
        leave=typed(turn.leave),
        equity=turn.equity,
        chance=round(chance, 4),
        why=reason.why,
        spot=reason.spot,
        exchange=typed(turn.exchanged),
        trials=trials,
        placed=turn.move,
        is_played=is_played,
    )


def _ranked_moves(race: Race) -> list[Simulated]:
    """Return a race's candidates as they now stand, the best first."""
    estimates = race.estimates()
    ranked = race.ranked(estimates)
    reasons = Reasons(race, estimates).of_ranking(ranked)
    moves: list[Simulated] = []
    for number, reason in zip(ranked, reasons, strict=True):
        # One that was dropped ranks below the leader, though its few trials may flatter it.
        chance = min([estimates[number].chance, *(move.chance for move in moves[-1:])])
        trials = len(race.trials[number])
        moves.append(_simulated(race.position, race.candidates[number], chance, reason, trials, number == race.played))
    return moves


@checked
def simulate(
    lexicon: Lexicon,
    letters: RackText = "",
    grid: GridText = (),
    *,
    as_written: AsWritten = False,
    tiles: GameName = USUAL_GAME,
    premiums: OwnPremiums = (),
    usage: Usage = INTERNATIONAL,
    refused: Refused = (),
    accepted: Accepted = (),
    scores: Annotated[
        Sequence[int], Numbers("the score of the player to move, and the other’s; level if left out", placeholder="N")
    ] = (),
    played: Annotated[str, Text("a move to simulate among the best, as `8D WINDY`", placeholder="MOVE")] = "",
    offensive: Offensive = True,
    budget: Annotated[int, Count("the steps that it may take", most=MAX_SIMULATION_BUDGET)] = SIMULATION_BUDGET,
    english: English = ENGLISH,
    races: Races | None = None,
) -> Simulation:
    """Return the best few turns of a position, each with its chance of winning the game, the best first.

    The same arguments always give the same result. Raise an InputError if the position cannot be read, or its bag is
    empty or not known. With `races`, a larger budget goes on from where the last one stopped.
    """
    request = read_position(lexicon, letters, grid, as_written, tiles, premiums, usage, refused, accepted, english)
    position = request.position
    game = position.game
    _check_can_be_simulated(position)
    lead = _lead_of(scores)
    played_move = read_move(played, position, "played") if played else None
    races = races or Races()
    rack = "".join(sorted(position.rack.text))
    # The shelves stand for the usage and the ruled words, as the same choice gives the same shelves.
    rules = game.name, tuple(game.premiums.lines), *game.lexicon.shelves.values()
    key = position.grid, rack, lead, played, offensive, english, rules
    race = races.kept(key, budget) or _new_race(position, lead, offensive, played_move)
    races.run(key, race, budget)
    # Ranking them takes as long as a slice does.
    moves = [] if races.is_unfinished else _ranked_moves(race)
    return Simulation(moves, race.steps, race.is_settled, position, request.warnings, request.off, request.chosen)
