"""Tell when what was read cannot be right: a picture that is no whole board, and squares that something covers."""

from collections.abc import Mapping, Sequence

from solver.board.counting import adrift_on
from solver.board.game import Game
from solver.board.grid import Grid, Tile
from solver.errors import InputError
from solver.screenshot.appearance import Appearance
from solver.screenshot.choosing import makes_words
from solver.screenshot.frame import NO_BOARD, NOT_WHOLE, TOO_SMALL
from solver.screenshot.ink import SAME_COLOUR, Face, group_by_colour
from solver.screenshot.layout import Layout
from solver.screenshot.picture import distance
from solver.tiles.games import GAMES

# More squares than this with one oddity are the app's own style.
_MOST_ODD_SQUARES = 4
# An empty square whose colour is nearer than this to a tile's may be a tile that was missed.
_TILE_COLOUR = 8
# A square may be covered if its colour is further than this from that of the others with its premium.
_OTHER_COLOUR = 3 * SAME_COLOUR
# A layout is lopsided if more premiums than this differ from the square opposite.
_MOST_UNMATCHED = 2
# A board is illegible if more than this share of its tiles, and more than this many, cost more than this as any letter.
_ILLEGIBLE_COST = 0.11
_ILLEGIBLE_SHARE = 0.25
_ILLEGIBLE_TILES = 4
# In pixels. Below this pitch, it is the size that makes letters illegible.
_LEGIBLE_PITCH = 24

ILLEGIBLE = (
    "A board was found, but its letters could not be read. "
    "The picture may be blurred or mirrored, or the tiles may be in another alphabet."
)


def check_whole(layout: Layout, size: int, tiles: Mapping[int, Face]) -> None:
    """Raise an InputError unless the squares are a whole board, and not ruled paper or a part of a larger board."""
    if layout.is_part:
        raise InputError("screenshot", NOT_WHOLE, "no_board")
    if layout.game:
        return
    premiums = {square: mark for square, mark in layout.marks.items() if mark != "."}
    centre = size**2 // 2
    if len(premiums) + len(layout.unsure) < size / 2 and centre not in tiles:
        raise InputError("screenshot", NO_BOARD, "no_board")
    last_square = size**2 - 1
    unmatched = sum(layout.marks.get(last_square - square, mark) != mark for square, mark in premiums.items())
    may_be_random = any(rules.has_random_boards and rules.board_size == size for rules in GAMES.values())
    if unmatched > _MOST_UNMATCHED and not may_be_random:
        raise InputError("screenshot", NOT_WHOLE, "no_board")


def check_legible(game: Game, grid: Grid, tiles: Sequence[Appearance], pitch: float) -> None:
    """Raise an InputError if many tiles are like no letter and the board has few words, so that it is nonsense."""
    illegible = sum(min(appearance.letters.values()) > _ILLEGIBLE_COST for appearance in tiles)
    if illegible > max(_ILLEGIBLE_TILES, _ILLEGIBLE_SHARE * len(tiles)) and not makes_words(game, grid, len(tiles)):
        raise InputError("screenshot", TOO_SMALL if pitch < _LEGIBLE_PITCH else ILLEGIBLE, "no_board")


def adrift_squares(game: Game, grid: Grid, lost: Sequence[int]) -> set[int]:
    """Return the squares of the words that touch no other, even through the squares where a tile may be `lost`."""
    bridged = grid.with_tiles(Tile(square, "a", False) for square in lost)
    return {square for stray in adrift_on(game, bridged) for square in stray.squares}.difference(lost)


def _unlike_their_kind(untiled: Mapping[int, Face], layout: Layout) -> list[int]:
    """Return the squares whose colour or ink is unlike that of most others with the same premium."""
    odd = []
    for mark in {layout.marks[square] for square in untiled}:
        kind = {square: face for square, face in untiled.items() if layout.marks[square] == mark}
        usual, *others = group_by_colour(kind)
        sample = kind[usual[0]]
        odd += [
            square
            for group in others
            for square in group
            if len(group) < len(usual)
            and max(distance(kind[square].colour, sample.colour), distance(kind[square].ink, sample.ink) / 2)
            > _OTHER_COLOUR
        ]
    return odd


def lost_tiles(tiles: Mapping[int, Face], untiled: Mapping[int, Face], layout: Layout, size: int) -> list[int]:
    """Return the squares where no tile was found, though there may be one.

    They have the tiles' colour, or ink that is no premium's, or something covers them.
    """
    colours = {face.colour for face in tiles.values()}
    coloured = [
        square
        for square, face in untiled.items()
        if any(distance(face.colour, colour) < _TILE_COLOUR for colour in colours)
    ]
    inked = [square for square, face in untiled.items() if face.tall_blobs() and layout.marks[square] == "."]
    centre = size**2 // 2
    lost = []
    for odd_squares in (coloured, inked):
        if len(odd_squares) <= _MOST_ODD_SQUARES:
            lost += odd_squares
    # Squares whose premium could not be read are of no known kind.
    known = {square: face for square, face in untiled.items() if square not in layout.unsure}
    lost = [square for square in lost + _unlike_their_kind(known, layout) if square != centre]
    # The first word covers the centre.
    if tiles and centre not in tiles:
        lost.append(centre)
    return lost
