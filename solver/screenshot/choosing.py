"""Decide which letter each tile is, from what it looks like.

The corner value, the bag and the word list choose between close readings. None of them replaces a clear one: a board
may hold a word that the list lacks. Where they speak against a clear reading, the tile is only marked as unsure.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solver.board.counting import strays_on, unseen_tiles
from solver.board.game import Game
from solver.board.grid import Grid, Tile, empty_grid
from solver.screenshot.appearance import Appearance
from solver.screenshot.glyphs import Costs
from solver.tiles.games import GAMES
from solver.tiles.letters import BLANK
from solver.tiles.tiling import Tiling

# These are costs, as glyphs.py has them. A letter is a close reading if it is within a margin of the best.
# Within twice the margin it is not taken, but if it would mend a word then the best is in doubt.
_CLOSE_COST = 0.03
# The margin is this share of the best cost, where that is more.
_CLOSE_SHARE = 0.45
# The best reading is poor if it costs more than this.
POOR_COST = 0.14
# It is in doubt unless every other costs at least this much more.
_CLEAR_LEAD = 0.012
# Digits are small, so they are told apart only by this much.
_VALUE_GAP = 0.045
# A corner that is further than this from every value says little.
_POOR_VALUE = 0.24
# If it is further than this, its ink is something else, such as the tile's rounded edge.
_NO_VALUE = 0.34
# What a letter costs for each word that it would make and the list lacks.
_WORD_WEIGHT = 0.035
# How much of the corner's misfit with a letter's value is added to the letter's cost.
_VALUE_WEIGHT = 0.5
# A 0 is sure to mark a blank only if it has this lead over the letter's own value, and is a good reading itself.
_SURE_ZERO_LEAD = 1.5 * _VALUE_GAP
_SURE_ZERO_COST = 0.7 * _POOR_VALUE
# Many letters have the same value in several languages, so the list's own language is given this much more fit.
_OWN_LANGUAGE_BONUS = 0.04
# The word list is trusted while no more than this share of the tiles, or this many, are in words that it lacks.
_STRAY_SHARE = 0.5
_STRAY_TILES = 8
# The values of a game that is being played fit at least this share of its tiles.
_FITTING_SHARE = 0.7

TileValues = Mapping[str, int]
"""Each tile's points, by the tile as it is written."""


def _best_text(costs: Costs) -> str:
    return next(iter(costs))


def _misfit(appearance: Appearance, value: int) -> float:
    """Return how much less a tile's corner looks like this value than like the likeliest."""
    if not appearance.values:
        return 0
    return max(0, min(appearance.values.get(str(value), 1), _POOR_VALUE) - min(appearance.values.values()))


def fit_of(values: TileValues, tiles: Sequence[Appearance]) -> float:
    """Return the share of the tiles whose corners agree with these values."""
    valued = [appearance for appearance in tiles if appearance.values]
    fitting = [
        _misfit(appearance, values.get(_best_text(appearance.letters), 0)) < _VALUE_GAP / 2 for appearance in valued
    ]
    return sum(fitting) / len(valued) if valued else 0


def likeliest_set(games: Sequence[str], tiles: Sequence[Appearance], language: str) -> tuple[str, str] | None:
    """Return the game and the language whose values fit the tiles best, or None if none fits.

    A tie goes to the first of `games`, and to `language`.
    """
    fits = {
        (name, code): fit_of(GAMES[name].tile_set(code).values, tiles) + _OWN_LANGUAGE_BONUS * (code == language)
        for name in games
        for code in GAMES[name].bags
    }
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] >= _FITTING_SHARE else None


@dataclass
class Choice:
    """The letter that a tile is taken for so far, and the others that it could be."""

    costs: Costs
    """The cost of each letter that it could be, by the letter's code."""
    close: list[str]
    """The letters that are near enough to the best to be chosen."""
    letter: str
    is_blank: bool
    is_unsure: bool
    is_enclosed: bool
    """Whether its letter is in a disc or an outline, which is surer evidence than a corner that looks bare."""


def _blankness(appearance: Appearance, value: int | None) -> tuple[bool, bool]:
    """Return whether a tile is a blank, and whether that is in doubt.

    A blank shows no value or 0, or has its letter marked. `value` is what its letter is worth, if that is known.
    """
    if appearance.is_enclosed:
        return True, False
    if appearance.values is None:
        # With no values to go by, another colour may be a blank's, or only the last move's.
        is_coloured = appearance.has_odd_colour and not appearance.is_covered
        is_blank = is_coloured or appearance.is_tilted
        return is_blank, is_blank or appearance.is_value_covered
    if not appearance.values:
        return True, False
    if min(appearance.values.values()) > (_POOR_VALUE if appearance.has_odd_colour else _NO_VALUE):
        return True, not appearance.is_tilted
    if appearance.is_tilted:
        return True, True
    zero = appearance.values["0"]
    others = [cost for text, cost in appearance.values.items() if text != "0"]
    lead = appearance.values.get(str(value), min(others)) - zero
    is_blank = lead > _VALUE_GAP / 2 and zero <= min(_POOR_VALUE, *others)
    if is_blank:
        return True, lead < _SURE_ZERO_LEAD or zero > _SURE_ZERO_COST
    return False, lead > 0 and zero < min(others) + _VALUE_GAP


def _as_tiles(letters: Costs, tiling: Tiling) -> tuple[Costs, bool]:
    """Return the costs by tile code, and whether the tile clearly has an accent that the language lacks.

    Such an accent is folded away, as it is when typed.
    """
    # In Turkish a plain I is the capital of ı.
    plain_i = tiling.capitals.get("I", "i")
    tile_of_glyph = {"i": plain_i, "İ": "i" if tiling.capitals else "İ"}
    tiles = {tile_of_glyph.get(text, text): cost for text, cost in letters.items()}
    codes = {tile: code for tile in tiles if len(code := tiling.code(tiling.fold(tile))) == 1}
    own = {code: tiles[tile] for tile, code in codes.items() if tiling.decode(code) == tile}
    best = _best_text(tiles)
    if min(own.values()) <= tiles[best] + _CLOSE_COST or tiles[best] > POOR_COST:
        return own, False
    return ({codes[best]: tiles[best]} if best in codes else own), True


def choose_letter(appearance: Appearance, values: TileValues, tiling: Tiling) -> Choice:
    """Return what a tile is, judged by its letter's looks and its corner alone.

    With no `values`, the corner tells only whether it is a blank.
    """
    looks, is_foreign = _as_tiles(appearance.letters, tiling)
    best = min(looks.values())
    is_blank, _ = _blankness(appearance, values.get(tiling.decode(_best_text(looks))))
    # The worse the best is, as in a strange font, the less its lead counts.
    margin = max(_CLOSE_COST * (2 if appearance.is_covered else 1), _CLOSE_SHARE * best)
    costs = {code: cost for code, cost in looks.items() if cost <= best + 2 * margin}
    close = [code for code, cost in costs.items() if cost <= best + margin]
    if values and not is_blank:
        for code in costs:
            costs[code] += _VALUE_WEIGHT * _misfit(appearance, values.get(tiling.decode(code), 0))
    letter = min(close, key=costs.__getitem__)
    value = values.get(tiling.decode(letter))
    is_blank, is_doubtful = _blankness(appearance, value)
    has_other_value = value is not None and not is_blank and _misfit(appearance, value) > 2 * _VALUE_GAP
    is_unsure = is_doubtful or is_foreign or has_other_value or appearance.is_hidden or best > POOR_COST
    return Choice(costs, close, letter, is_blank, is_unsure, appearance.is_enclosed)


def lacks_lead(choice: Choice, costs: Costs) -> bool:
    """Return whether another letter costs nearly as little as the chosen one, or less."""
    return any(cost < costs[choice.letter] + _CLEAR_LEAD for code, cost in costs.items() if code != choice.letter)


def _grid_of(choices: Mapping[int, Choice], size: int) -> Grid:
    return empty_grid(size).with_tiles(
        Tile(square, choice.letter, choice.is_blank) for square, choice in choices.items()
    )


def makes_words(game: Game, grid: Grid, tile_count: int) -> bool:
    """Return whether most of the tiles on a board, which has so many, are in words that the list has."""
    astray = {square for stray in strays_on(game, grid) for square in stray.squares}
    return len(astray) <= max(_STRAY_SHARE * tile_count, _STRAY_TILES)


def _with_words(game: Game, grid: Grid, square: int, costs: Costs) -> Costs:
    """Return a square's costs, each raised for every word through it that the list would then lack."""
    words = [squares for down in (False, True) if len(squares := grid.word_through(square, down)) > 1]
    tried = {code: grid.with_tiles([Tile(square, code, False)]) for code in costs}
    return {
        code: cost + _WORD_WEIGHT * sum(not game.has_word(tried[code], word) for word in words)
        for code, cost in costs.items()
    }


def keep_to_the_blanks(choices: Mapping[int, Choice], spare_blanks: int) -> bool:
    """Return whether the board has more blanks than the bag can spare.

    If so, the least likely become plain tiles, and all of them are put in doubt.
    """
    blanks = [choice for choice in choices.values() if choice.is_blank]
    if len(blanks) <= spare_blanks:
        return False
    blanks.sort(key=lambda choice: (not choice.is_enclosed, choice.is_unsure))
    for place, choice in enumerate(blanks):
        choice.is_blank = place < spare_blanks
        choice.is_unsure = True
    return True


def _keep_to_the_bag(game: Game, choices: Mapping[int, Choice], rack: str) -> None:
    """Change the worst readings of a tile that is seen more often than the bag has it, or else mark them as unsure."""
    left = Counter(unseen_tiles(game, _grid_of(choices, game.size), rack))
    overused = [tile for tile, count in left.items() if count < 0]
    for tile in overused:
        readings = [choice for choice in choices.values() if (BLANK if choice.is_blank else choice.letter) == tile]
        for choice in sorted(readings, key=lambda reading: -reading.costs[reading.letter]):
            spare = [code for code in choice.close if left[code] > 0]
            if spare and left[tile] < 0 and tile != BLANK:
                choice.letter = spare[0]
                choice.is_unsure = True
                left[tile] += 1
                left[choice.letter] -= 1
        # Where enough of them are in doubt already, those are the likely ones.
        if left[tile] + sum(choice.is_unsure for choice in readings) < 0:
            for choice in readings:
                choice.is_unsure = True


def settle(game: Game, choices: Mapping[int, Choice], rack: str, knows_the_bag: bool) -> tuple[Grid, set[int]]:
    """Return the board, and the squares still in doubt, once the word list and the bag have had their say.

    `choices` is by square, and is changed in place.
    """
    grid = _grid_of(choices, game.size)
    # A list in another language than the board's would speak against every word.
    list_fits = makes_words(game, grid, len(choices))
    for square, choice in choices.items():
        costs = _with_words(game, grid, square, choice.costs) if list_fits and len(choice.costs) > 1 else choice.costs
        if (letter := min(choice.close, key=costs.__getitem__)) != choice.letter:
            choice.letter = letter
            grid = _grid_of(choices, game.size)
        choice.is_unsure = choice.is_unsure or lacks_lead(choice, costs)
    if knows_the_bag:
        _keep_to_the_bag(game, choices, rack)
    return _grid_of(choices, game.size), {square for square, choice in choices.items() if choice.is_unsure}
