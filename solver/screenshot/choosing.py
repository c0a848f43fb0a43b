"""From what tiles look like to what they are.

The corner value, the bag and the word list choose between close readings. None of them replaces a clear one: a board
may hold a word that the list lacks. Where they speak against a clear reading, the tile is only marked as unsure.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solver.board.counting import adrift_on, strays_on, tiles_left
from solver.board.game import Game
from solver.board.grid import Grid, Tile, empty_grid
from solver.screenshot.glyphs import Costs
from solver.screenshot.tiles import Seen
from solver.tiles.games import GAMES
from solver.tiles.letters import BLANK
from solver.tiles.tiling import Tiling

# These are costs, as glyphs.py has them. A letter this much worse than the best is still a close reading.
# One that is twice that much worse is not taken, but if it would mend a word then the best is in doubt.
_CLOSE, _CLOSE_SHARE = 0.03, 0.45
# The best reading is poor beyond this, and has no clear lead within that.
_POOR, _LEAD = 0.14, 0.012
# Digits are small, so they are told apart only by this much.
_OTHER_VALUE = 0.045
# A corner that is further than this from every value says little.
_POOR_VALUE = 0.24
_WORD_WEIGHT, _VALUE_WEIGHT = 0.035, 0.5
# The values of a game that is being played fit at least this share of its tiles.
_FITTING = 0.7

Values = Mapping[str, int]
"""By tile, as it is written."""


def _first(costs: Costs) -> str:
    return next(iter(costs))


def _misfit(seen: Seen, value: int) -> float:
    """How much less the corner looks like this value than like the likeliest."""
    if not seen.values:
        return 0
    return max(0, min(seen.values.get(str(value), 1), _POOR_VALUE) - min(seen.values.values()))


def fit_of(values: Values, tiles: Sequence[Seen]) -> float:
    """The share of the tiles whose corners agree with these values."""
    valued = [seen for seen in tiles if seen.values]
    fitting = [_misfit(seen, values.get(_first(seen.letters), 0)) < _OTHER_VALUE / 2 for seen in valued]
    return sum(fitting) / len(valued) if valued else 0


def likeliest_set(games: Sequence[str], tiles: Sequence[Seen], language: str) -> tuple[str, str] | None:
    """The game and the language whose values fit best, if any fit. A tie goes to the first game, in this language."""
    fits = {
        (name, code): fit_of(GAMES[name].tile_set(code).values, tiles) + 0.04 * (code == language)
        for name in games
        for code in GAMES[name].bags
    }
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] >= _FITTING else None


@dataclass
class Choice:
    costs: Costs
    """By code, the letters that it could be."""
    close: list[str]
    letter: str
    is_blank: bool
    is_unsure: bool


def _blankness(seen: Seen, value: int | None) -> tuple[bool, bool]:
    """Whether it is a blank, which shows no value or 0, and whether that is in doubt."""
    if seen.values is None:
        return False, seen.is_value_covered
    if not seen.values:
        return True, False
    zero, others = seen.values["0"], [cost for text, cost in seen.values.items() if text != "0"]
    lead = seen.values.get(str(value), min(others)) - zero
    is_blank = lead > _OTHER_VALUE / 2 and zero <= min(_POOR_VALUE, *others)
    if is_blank:
        return True, lead < 1.5 * _OTHER_VALUE or zero > 0.7 * _POOR_VALUE
    return False, lead > 0 and zero < min(others) + _OTHER_VALUE


def _as_tiles(letters: Costs, tiling: Tiling) -> tuple[Costs, bool]:
    """By code, and whether it clearly has an accent that the language lacks. That is folded, as it is when typed."""
    # In Turkish a plain I is the capital of ı.
    plain_i = tiling.capitals.get("I", "i")
    tiles = {
        {"i": plain_i, "İ": "i" if tiling.capitals else "İ"}.get(text, text): cost for text, cost in letters.items()
    }
    codes = {tile: code for tile in tiles if len(code := tiling.code(tiling.fold(tile))) == 1}
    own = {code: tiles[tile] for tile, code in codes.items() if tiling.decode(code) == tile}
    best = _first(tiles)
    if min(own.values()) <= tiles[best] + _CLOSE or tiles[best] > _POOR:
        return own, False
    return ({codes[best]: tiles[best]} if best in codes else own), True


def weigh(seen: Seen, values: Values, tiling: Tiling) -> Choice:
    """By its looks and its corner alone. With no `values`, the corner tells only whether it is a blank."""
    looks, is_foreign = _as_tiles(seen.letters, tiling)
    best = min(looks.values())
    is_blank, _ = _blankness(seen, values.get(tiling.decode(_first(looks))))
    # The worse the best is, as in a strange font, the less its lead counts.
    margin = max(_CLOSE * (2 if seen.is_covered else 1), _CLOSE_SHARE * best)
    costs = {code: cost for code, cost in looks.items() if cost <= best + 2 * margin}
    close = [code for code, cost in costs.items() if cost <= best + margin]
    if values and not is_blank:
        for code in costs:
            costs[code] += _VALUE_WEIGHT * _misfit(seen, values.get(tiling.decode(code), 0))
    letter = min(close, key=costs.__getitem__)
    value = values.get(tiling.decode(letter))
    is_blank, is_doubtful = _blankness(seen, value)
    has_other_value = value is not None and not is_blank and _misfit(seen, value) > 2 * _OTHER_VALUE
    return Choice(costs, close, letter, is_blank, is_doubtful or is_foreign or has_other_value or best > _POOR)


def lacks_lead(choice: Choice, costs: Costs) -> bool:
    return any(cost < costs[choice.letter] + _LEAD for code, cost in costs.items() if code != choice.letter)


def _grid_of(choices: Mapping[int, Choice], size: int) -> Grid:
    return empty_grid(size).with_tiles(Tile(square, one.letter, one.is_blank) for square, one in choices.items())


def _with_words(game: Game, grid: Grid, square: int, costs: Costs) -> Costs:
    """With more cost for each word through the square that the list would lack."""
    words = [squares for down in (False, True) if len(squares := grid.word_through(square, down)) > 1]
    tried = {code: grid.with_tiles([Tile(square, code, False)]) for code in costs}
    return {
        code: cost + _WORD_WEIGHT * sum(not game.has_word(tried[code], word) for word in words)
        for code, cost in costs.items()
    }


def _keep_to_the_bag(game: Game, choices: Mapping[int, Choice], rack: str) -> None:
    """Of a tile that is seen too often, the worst readings give way to close ones, or else are in doubt."""
    left = Counter(tiles_left(game, _grid_of(choices, game.size), rack))
    for tile in [tile for tile, count in left.items() if count < 0]:
        having = [one for one in choices.values() if (BLANK if one.is_blank else one.letter) == tile]
        for choice in sorted(having, key=lambda one: -one.costs[one.letter]):
            spare = [code for code in choice.close if left[code] > 0]
            if spare and left[tile] < 0 and tile != BLANK:
                choice.letter, choice.is_unsure = spare[0], True
                left.update({tile: 1, spare[0]: -1})
        # Where enough of them are in doubt already, those are the likely ones.
        for choice in having if left[tile] + sum(one.is_unsure for one in having) < 0 else ():
            choice.is_unsure = True


def settle(game: Game, choices: Mapping[int, Choice], rack: str, knows_the_bag: bool) -> tuple[Grid, list[int]]:
    """The board, and the squares that are still in doubt."""
    grid = _grid_of(choices, game.size)
    # A list in another language than the board's would speak against every word.
    astray = {square for stray in strays_on(game, grid) for square in stray.squares}
    list_fits = len(astray) <= max(0.5 * len(choices), 8)
    for square, choice in choices.items():
        costs = _with_words(game, grid, square, choice.costs) if list_fits and len(choice.costs) > 1 else choice.costs
        if (letter := min(choice.close, key=costs.__getitem__)) != choice.letter:
            choice.letter = letter
            grid = _grid_of(choices, game.size)
        choice.is_unsure = choice.is_unsure or lacks_lead(choice, costs)
    if knows_the_bag:
        _keep_to_the_bag(game, choices, rack)
    grid = _grid_of(choices, game.size)
    adrift = {square for stray in adrift_on(game, grid) for square in stray.squares}
    return grid, sorted(adrift | {square for square, choice in choices.items() if choice.is_unsure})
