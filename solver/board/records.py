"""Read a game's record in GCG, the format that Quackle, Macondo and Woogles share."""

import re
from dataclasses import dataclass, field

from solver.board.game import Game
from solver.board.grid import EMPTY, Grid, Tile, empty_grid, read_cells, read_square
from solver.errors import InputError, quoted
from solver.tiles.letters import BLANK, without
from solver.tiles.typed import read_letters

MAX_RECORD = 2**20
MAX_PLAYS = 200
_LONGEST_EVENT, _LONGEST_NAME, _LONGEST_NOTE = 200, 100, 2_000
_PLAYER = re.compile(r"#player\d\s+(\S+)\s*(.*)")
_EVENT = re.compile(r">\s*(?P<nick>[^:]+):(?P<what>.*?)\s(?P<score>[-+]{0,2}\d{1,4})\s+[-+]?\d{1,5}")
# An exchange, a pass, or an adjustment in brackets. None of them changes the board.
_NO_PLAY = re.compile(r"-[^\s-]*|\(.*\)")


@dataclass
class Turn:
    """A play of tiles."""

    player: str
    rack: str
    grid: Grid
    """As it was before the play."""
    tiles: list[Tile]
    down: bool
    recorded: int
    is_withdrawn: bool = False
    notes: list[str] = field(default_factory=list)


class _FaultError(Exception):
    """Its argument says what is wrong with a line."""


def _placed(game: Game, grid: Grid, at: str, word: str) -> tuple[list[Tile], bool]:
    if not (start := read_square(at, game.size)):
        raise _FaultError(f"there is no square {quoted(at)}")
    first, down = start
    try:
        # Some files put the board's own letters in brackets.
        cells = read_cells(re.sub("[()]", "", word), game.lexicon.tiling)
    except ValueError as error:
        raise _FaultError(f"{quoted(error.args[0])} is no tile") from None
    if (first // game.size if down else first % game.size) + len(cells) > game.size:
        raise _FaultError(f"{quoted(word)} runs off the board")
    tiles = []
    for place, (letter, is_small) in enumerate(cells):
        square = first + place * (game.size if down else 1)
        there = grid.letters[square]
        if there == EMPTY != letter:
            tiles.append(Tile(square, letter, is_small))
        elif there == EMPTY or letter not in (EMPTY, there):
            raise _FaultError(f"{quoted(word)} does not match the board at {at.upper()}")
    if not 0 < len(tiles) <= game.tile_set.rack_size:
        raise _FaultError(f"{quoted(word)} plays {len(tiles)} tiles")
    return tiles, down


def _rack(game: Game, typed: str, tiles: list[Tile]) -> str:
    played = "".join(BLANK if tile.is_blank else tile.letter for tile in tiles)
    try:
        rack = (
            read_letters(typed, "gcg", game.tile_set.rack_size, game.lexicon.tiling, symbols=BLANK, loose=True)
            or played
        )
    except InputError:
        raise _FaultError(f"{quoted(typed)} is no rack") from None
    if without(rack, played) is None:
        raise _FaultError(f"the rack {quoted(typed)} lacks a tile that is played")
    return rack


class _Reader:
    def __init__(self, game: Game) -> None:
        self._game, self._grid = game, empty_grid(game.size)
        self._names: dict[str, str] = {}
        self._notes: list[str] | None = None
        """Those that a line of plain text would go on with."""
        self.turns: list[Turn] = []

    def read(self, line: str) -> None:
        if line.startswith(">"):
            self._notes = None
            self._read_event(line)
        elif line.startswith("#"):
            if player := _PLAYER.match(line[: 2 * _LONGEST_NAME]):
                self._names[player[1]] = player[2][:_LONGEST_NAME] or player[1]
            self._notes = (self.turns[-1].notes if self.turns else []) if line.startswith("#note") else None
            self._note(line.removeprefix("#note"))
        elif self._notes is not None:
            self._note(line)
        elif line:
            raise _FaultError("a line of a record begins with > or #")

    def _note(self, text: str) -> None:
        if self._notes is not None and text.strip() and (room := _LONGEST_NOTE - sum(map(len, self._notes))) > 0:
            self._notes.append(text.strip()[:room])

    def _read_event(self, line: str) -> None:
        event = _EVENT.fullmatch(line) if len(line) <= _LONGEST_EVENT else None
        words = event["what"].split() if event else []
        if not event or not 1 <= len(words) <= 3:
            raise _FaultError("a play is written like >name: AEJNOSV E3 JAVE..N +34 66")
        if words[-1] == "--":
            if not self.turns or self.turns[-1].is_withdrawn:
                raise _FaultError("there is no play to withdraw")
            self.turns[-1].is_withdrawn, self._grid = True, self.turns[-1].grid
        elif len(words) == 3 or not _NO_PLAY.fullmatch(words[-1]):
            if len(words) == 1:
                raise _FaultError("a play needs a square and a word")
            tiles, down = _placed(self._game, self._grid, *words[-2:])
            rack, nick = _rack(self._game, "".join(words[:-2]), tiles), event["nick"].strip()
            recorded = int(event["score"].replace("+", "").replace("--", "-"))
            self.turns.append(Turn(self._names.get(nick, nick), rack, self._grid, tiles, down, recorded))
            self._grid = self._grid.with_tiles(tiles)


def read_record(game: Game, text: str) -> list[Turn]:
    """Its plays of tiles, the withdrawn ones too."""
    if len(text) > MAX_RECORD:
        raise InputError("gcg", "That record is too large. The limit is 1 MB, so choose one game.", "over_limit")
    reader = _Reader(game)
    for number, line in enumerate(re.split(r"\r\n?|\n", text.replace("\ufeff", "")), 1):
        try:
            reader.read(line.strip())
        except _FaultError as fault:
            raise InputError(
                "gcg", f"Line {number}: {fault.args[0]}. Mend it, or choose a GCG file.", "bad_syntax"
            ) from None
        if len(reader.turns) > MAX_PLAYS:
            raise InputError("gcg", f"Line {number}: the limit is {MAX_PLAYS} plays, so choose one game.", "over_limit")
    if not reader.turns:
        raise InputError("gcg", "That record has no plays. Choose a GCG file of a game.", "missing")
    return reader.turns
