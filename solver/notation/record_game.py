"""Decide which game a record is of, from what it declares, what the request chose, and the scores that it gives.

A record *fits* a game if most of its scores are what that game's board and tiles would give.
"""

from contextlib import suppress

from solver.board.game import Game, game_of
from solver.board.grid import CELL
from solver.errors import InputError, counted
from solver.index.lexicon import Lexicon
from solver.notation.declared import Declared, choose_game, foreign_tile, read_declared
from solver.notation.gcg import Gcg, fault
from solver.notation.records import Replay
from solver.tiles.games import GAMES
from solver.tiles.tiling import Tiling

_MOST_WARNINGS = 20


def declared_by(gcg: Gcg, tiling: Tiling) -> Declared:
    """Return the game and the usage that a record declares.

    Raise an InputError if it is in another language than the list's, whether it says so or only its tiles do.
    """
    declared = read_declared(gcg.declarations, tiling, "gcg")
    seen = set()
    for line in gcg.lines:
        for cell in CELL.findall(line.rack + line.tiles):
            if cell not in seen and (foreign := foreign_tile(cell, tiling)):
                raise fault(line.number, foreign, "mismatch")
            seen.add(cell)
    return declared


def _best_fit(lexicon: Lexicon, gcg: Gcg) -> Replay | None:
    """Return the record's replay in the game that it fits best, or None if it fits none."""
    replays = []
    for name in lexicon.tiling.plain_sets:
        with suppress(InputError):
            replays.append(Replay(game_of(lexicon, name), gcg))
    return max((replay for replay in replays if replay.fits), key=lambda replay: replay.agreeing_plays, default=None)


def likeliest_game(game: Game, gcg: Gcg) -> Game:
    """Return the game that a record fits best. `game` is preferred if the record fits it, or fits none."""
    with suppress(InputError):
        if Replay(game, gcg).fits:
            return game
    best = _best_fit(game.lexicon, gcg)
    return best.game if best else game


def _wrong_board(game: Game, other: str) -> InputError:
    """Return the error for a record of the game `other`, whose board is of another size."""
    size = len(GAMES[other].premiums)
    cause = f"That record is of {GAMES[other].label}, which has {size} rows, but {game.rules.label} has {game.size}."
    return InputError("gcg", f"{cause} {choose_game(other)}", "mismatch")


def replay_with_warnings(game: Game, gcg: Gcg, declared: Declared) -> tuple[Replay, list[str]]:
    """Return a record played out as this game, and the warnings about it as sentences.

    Raise an InputError if it is of a board of another size, or one of its plays cannot be made.
    """
    if declared.tiles and len(GAMES[declared.tiles].premiums) != game.size:
        raise _wrong_board(game, declared.tiles)
    try:
        replay = Replay(game, gcg)
    except InputError:
        if (best := _best_fit(game.lexicon, gcg)) and best.game.size != game.size:
            raise _wrong_board(game, best.game.name) from None
        raise
    warnings = list(declared.warnings)
    if not replay.fits and (best := _best_fit(game.lexicon, gcg)):
        cause = f"The recorded scores fit {best.game.rules.label}, and not {game.rules.label}."
        warnings.append(f"{cause} {choose_game(best.game.name)}")
    warnings += [f"Line {number}: {what}." for number, what in sorted(replay.warnings)[:_MOST_WARNINGS]]
    if (more := len(replay.warnings) - _MOST_WARNINGS) > 0:
        warnings.append(f"That leaves out {counted(more, 'more warning')}.")
    return replay, warnings
