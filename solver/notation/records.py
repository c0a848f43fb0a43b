"""Play out a record's events on a game's board.

gcg.py gives the lines as they are written. `Replay` checks each against the board and the rack, and makes a `Turn` of
each play of tiles and an `Event` of anything else.
"""

import re
from dataclasses import dataclass, field, replace

from solver.board.game import Game
from solver.board.grid import CELL, EMPTY, Grid, Tile, empty_grid, read_cell, read_square, square_name
from solver.board.tally import NOT_A_TURN, Held, Tally
from solver.errors import InputError, quoted
from solver.notation.gcg import EventKind, EventLine, Gcg, fault
from solver.notation.record_players import seating_of
from solver.tiles.letters import BLANK, without
from solver.tiles.typed import read_letters


@dataclass
class Event:
    """An exchange, a pass, or an adjustment of the score. None of them changes the board."""

    kind: EventKind
    player: str
    rack: str
    """Empty if the record does not give it."""
    grid: Grid
    exchanged: str
    """Empty unless the record says which tiles they were."""
    recorded: int
    notes: list[str]
    held: Held = NOT_A_TURN
    totals_before: dict[str, int] = field(default_factory=dict)
    """The players' recorded scores before it."""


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
    before: list[Event] = field(default_factory=list)
    """What came between the play before and this one."""
    after: list[Event] = field(default_factory=list)
    """What followed, if this is the last play."""
    held: Held = NOT_A_TURN
    totals: dict[str, int] = field(default_factory=dict)
    """The players' recorded scores after it, and after all that is `after` it."""
    totals_before: dict[str, int] = field(default_factory=dict)
    challenge_bonus: int = 0
    """The points that the player was given because the play was challenged, and stood."""
    is_scored: bool = True
    """False if the record gives the play no score. `recorded` is then the score by the game's rules."""


def _cells_of_word(game: Game, line: EventLine) -> list[tuple[str, bool]]:
    """Return each letter of a play's word, and whether it is written small. Raise an InputError if one is no tile."""
    cells = []
    # Some files put the board's own letters in brackets.
    for written in CELL.findall(re.sub("[()]", "", line.tiles)):
        if not (cell := read_cell(written, game.lexicon.tiling)):
            raise fault(line.number, f"{quoted(written)} is no tile")
        cells.append(cell)
    return cells


def _new_tiles(game: Game, grid: Grid, line: EventLine) -> tuple[list[Tile], bool]:
    """Return the tiles that a play adds, and whether it runs down. Raise an InputError if it does not fit the grid."""
    if not (start := read_square(line.at, game.size)):
        raise fault(line.number, f"there is no square {quoted(line.at)}")
    first, down = start
    word = quoted(line.tiles)
    cells = _cells_of_word(game, line)
    row, column = divmod(first, game.size)
    if (row if down else column) + len(cells) > game.size:
        raise fault(line.number, f"{word} runs off the board")
    step = game.size if down else 1
    tiles = []
    for place, (letter, is_small) in enumerate(cells):
        square = first + place * step
        on_board = grid.letters[square]
        if on_board == EMPTY and letter != EMPTY:
            tiles.append(Tile(square, letter, is_small))
        elif on_board == EMPTY or letter not in (EMPTY, on_board):
            raise fault(line.number, f"{word} does not match the board at {line.at.upper()}")
    if not 0 < len(tiles) <= game.tile_set.rack_size:
        raise fault(line.number, f"{word} plays {len(tiles)} tiles")
    return tiles, down


def _loose_tiles(game: Game, typed: str) -> str | None:
    """Return the tiles of a rack or an exchange as it is written, or None if it cannot be read."""
    try:
        return read_letters(typed, "gcg", game.tile_set.rack_size, game.lexicon.tiling, symbols=BLANK, loose=True)
    except InputError:
        return None


def _blanks_by_rack(tiles: list[Tile], rack: str) -> list[Tile]:
    """Return the tiles with a blank only where the rack has run out of the letter.

    This is for a word that is all in small letters, whose case therefore says nothing.
    """
    letters = [tile.letter for tile in tiles]
    return [
        tile._replace(is_blank=BLANK in rack and letters[: place + 1].count(tile.letter) > rack.count(tile.letter))
        for place, tile in enumerate(tiles)
    ]


def _rack_and_tiles(game: Game, line: EventLine, tiles: list[Tile], has_capitals: bool) -> tuple[str, list[Tile]]:
    """Return a play's rack, and its tiles with the blanks settled. `has_capitals` is about the whole record.

    A rack that is only partly known is filled out with the tiles played. Raise an InputError if the rack cannot be
    read, or could not have made the play.
    """
    if (rack := _loose_tiles(game, line.rack)) is None:
        raise fault(line.number, f"{quoted(line.rack)} is no rack")
    # Programs write _ or ? for tiles that are not known, as well as for blanks.
    is_partial = not rack.strip(BLANK) or "_" in line.rack or rack.count(BLANK) > game.tile_set.blanks
    are_blanks_real = rack.count(BLANK) <= game.tile_set.blanks
    most_blanks = rack.count(BLANK) if rack and are_blanks_real else game.tile_set.blanks
    if not has_capitals or (line.tiles.islower() and len(tiles) > most_blanks):
        tiles = _blanks_by_rack(tiles, rack if are_blanks_real else "")
    played = "".join(BLANK if tile.is_blank else tile.letter for tile in tiles)
    if are_blanks_real and line.rack.count("_") <= played.count(BLANK) and without(rack, played) is not None:
        return rack, tiles
    unplayed = rack.replace(BLANK, "")
    for letter in played:
        unplayed = unplayed.replace(letter, "", 1)
    if not is_partial or len(played + unplayed) > game.tile_set.rack_size:
        raise fault(line.number, f"the rack {quoted(line.rack)} lacks a tile that is played")
    return played + unplayed, tiles


def _placement_fault(grid: Grid, tiles: list[Tile]) -> str:
    """Return what is against the rules in where new tiles lie, or "" if they lie well."""
    new_squares = {tile.square for tile in tiles}
    if not grid.letters.strip(EMPTY):
        centre = len(grid.letters) // 2
        if centre in new_squares:
            return ""
        return f"the first play does not cover the centre, {square_name(centre, True, grid.size)}"
    after = grid.with_tiles(tiles)
    words = (after.word_through(square, down) for square in new_squares for down in (False, True))
    if all(map(new_squares.issuperset, words)):
        return "the play touches no other tile. Check its square, and that no turn is missing"
    return ""


class Replay:
    """A record that has been played out in one game. Its `turns` are the plays of tiles, the withdrawn ones too."""

    def __init__(self, game: Game, gcg: Gcg) -> None:
        """Play the whole record out. Raise an InputError at the first line that cannot be played."""
        seating = seating_of(gcg)
        self.game = game
        self._names = seating.names
        self._grid = empty_grid(game.size)
        self.turns: list[Turn] = []
        self.warnings = gcg.warnings + seating.warnings
        self._events_since_play: list[Event] = []
        self._last_nick = ""
        self._has_capitals = any(map(str.isupper, "".join(line.rack + line.tiles for line in gcg.lines)))
        self._tally = Tally(game.tile_set, [self._name(line) for line in seating.lines])
        for line in seating.lines:
            self._play_line(line)
        self.turns[-1].after = self._events_since_play
        self.turns[-1].totals = dict(self._tally.totals)

    def _name(self, line: EventLine) -> str:
        """Return the name of the player whose line it is."""
        return self._names[line.nick]

    @property
    def agreeing_plays(self) -> int:
        """How many plays score what the record says."""
        scored = (turn for turn in self.turns if turn.is_scored)
        return sum(self.game.score(turn.grid, turn.tiles, turn.down) == turn.recorded for turn in scored)

    @property
    def fits(self) -> bool:
        """Whether most of the scores that the record gives are this game's."""
        return 2 * self.agreeing_plays > sum(turn.is_scored for turn in self.turns)

    def _play_line(self, line: EventLine) -> None:
        """Play out one line of the record."""
        if line.kind == "play":
            self._play(line)
        elif line.kind == "withdrawal":
            self._withdraw(line)
        elif line.kind == "challenge" and self.turns and not self._events_since_play:
            self._challenge(line)
        else:
            self._add_event(line)

    def _challenge(self, line: EventLine) -> None:
        """Count a challenge of the last play: as that play's bonus, or as an event if it is a penalty or another's."""
        last = self.turns[-1]
        last.notes += line.notes
        if self._name(line) == last.player and line.score >= 0 and not last.is_withdrawn:
            last.challenge_bonus += line.score
            self._tally.totals[last.player] += line.score
        else:
            self._add_event(replace(line, notes=[]))

    def _add_event(self, line: EventLine) -> None:
        """Count a line that leaves the board alone, and keep it to be listed with a play."""
        player = self._name(line)
        rack = _loose_tiles(self.game, line.rack) or ""
        known = rack if rack.count(BLANK) <= self.game.tile_set.blanks else ""
        exchanged = (_loose_tiles(self.game, line.tiles) or "") if line.kind == "exchange" else ""
        event = Event(line.kind, player, known, self._grid, exchanged, line.score, line.notes)
        if line.kind in ("exchange", "pass"):
            event.held = self._tally.take_turn(player, 0, is_pass=line.kind == "pass")
        event.totals_before = dict(self._tally.totals)
        self._tally.totals[player] += line.score
        self._events_since_play.append(event)

    def _play(self, line: EventLine) -> None:
        """Put a play's tiles on the board, and add it to `turns`."""
        player = self._name(line)
        tiles, down = _new_tiles(self.game, self._grid, line)
        rack, tiles = _rack_and_tiles(self.game, line, tiles, self._has_capitals)
        if wrong := _placement_fault(self._grid, tiles):
            self.warnings.append((line.number, wrong))
        turn = Turn(
            player, rack, self._grid, tiles, down, line.score, notes=[*line.notes], before=self._events_since_play
        )
        if not line.is_scored:
            turn.is_scored = False
            turn.recorded = self.game.score(self._grid, tiles, down)
        turn.held = self._tally.take_turn(player, len(tiles))
        turn.totals_before = dict(self._tally.totals)
        self._tally.totals[player] += turn.recorded
        turn.totals = dict(self._tally.totals)
        self.turns.append(turn)
        self._grid = self._grid.with_tiles(tiles)
        self._events_since_play = []
        self._last_nick = line.nick

    def _withdraw(self, line: EventLine) -> None:
        """Take back the last play and its score. Raise an InputError if there is none to take back."""
        if not self.turns or self.turns[-1].is_withdrawn:
            raise fault(line.number, "there is no play to withdraw")
        if line.nick != self._last_nick:
            wrong = f"{quoted(line.nick)} withdraws a play, but the last one was by {quoted(self._last_nick)}"
            if self._events_since_play:
                raise fault(line.number, wrong)
            # Straight after the play it can mean nothing else.
            self.warnings.append((line.number, wrong))
        last = self.turns[-1]
        last.is_withdrawn = True
        self._grid = last.grid
        last.notes += line.notes
        self._tally.take_back(last.player, last.held, last.recorded)
        last.totals = dict(self._tally.totals)
