"""Read a position from a screenshot.

`read_screenshot` finds the board (frame.py), tells tiles from empty squares (tiles.py), reads the premiums (layout.py),
finds the rack (rack.py), and then decides each tile's letter (choosing.py).
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY
from functools import cache

from solver.board.game import game_of
from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.record import Record
from solver.screenshot.choosing import TileValues, choose_letter, lacks_lead, likeliest_set, settle
from solver.screenshot.frame import NO_BOARD, NOT_WHOLE, find_frame
from solver.screenshot.glyphs import Glyphs
from solver.screenshot.ink import Face, group_by_colour
from solver.screenshot.layout import Layout, read_layout
from solver.screenshot.picture import Box, Picture, around, distance, picture_of
from solver.screenshot.rack import find_rack
from solver.screenshot.tiles import Appearance, appearances_of, is_tile
from solver.tiles.games import GAMES, USUAL_GAME
from solver.tiles.languages import LANGUAGES
from solver.tiles.letters import BLANK
from solver.tiles.tiling import Tiling

MOST_PIXELS = 6_000_000
# More squares than this with one oddity are the app's own style.
_MOST_ODD_SQUARES = 4
# More squares than this in doubt mean a poor picture.
_MOST_UNSURE = 10
# Squares of the same colours are all tiles, or none is, if at least this share of them agree.
_NEARLY_ALL = 0.75
# An empty square whose colour is nearer than this to a tile's may be a tile that was missed.
_TILE_COLOUR = 8
# A layout is lopsided if more premiums than this differ from the square opposite.
_MOST_UNMATCHED = 2


class Reading(Record):
    """The position that a screenshot shows. `unsure` has the squares that the player should check."""

    tiles: str | None
    """The game, if it can be told."""
    grid: list[str]
    letters: str
    """The rack, from left to right."""
    premiums: list[str]
    """With `.` for a square under a tile."""
    unsure: list[int]
    _: KW_ONLY
    own_layout: bool = False
    """Whether the premiums are not those of any game's board."""
    unsure_letters: Sequence[int] = ()
    """The places on the rack that are in doubt."""
    warnings: Sequence[str] = ()
    board_box: Box | None = None
    rack_box: Box | None = None


@cache
def _glyphs(read: Callable[[str], bytes]) -> Glyphs:
    """Return the glyphs, which are loaded once for each way to read the data files."""
    return Glyphs(read("glyphs.bin"))


def _as_picture(pixels: bytes, width: int) -> Picture:
    """Return the pixels as a picture. Raise an InputError if there are too many, or they are not whole rows."""
    if len(pixels) > 3 * MOST_PIXELS:
        raise InputError("pixels", f"The limit is {MOST_PIXELS:,} pixels. Scale the image down first.", "over_limit")
    if width < 1 or not pixels or len(pixels) % (3 * width):
        raise InputError("pixels", f"Those are not whole rows of {width} pixels, at three bytes each.", "mismatch")
    return picture_of(pixels, width)


def _tiles_among(faces: list[Face], size: int, glyphs: Glyphs, tiling: Tiling) -> dict[int, Face]:
    """Return the faces that are tiles, by square and in order."""
    printed = {square: face for square, face in enumerate(faces) if face.tall_blobs()}
    tiles: dict[int, Face] = {}
    for group in group_by_colour(printed):
        lettered = [square for square in group if is_tile(faces[square], glyphs, bool(tiling.pairs))]
        # A square that has the colours of several others is what nearly all of them are.
        if len(lettered) >= _NEARLY_ALL * len(group):
            lettered = group
        elif len(lettered) <= (1 - _NEARLY_ALL) * len(group):
            lettered = []
        tiles |= {square: faces[square] for square in lettered}
    centre = size**2 // 2
    # No word has one letter, so alone there it is a star or a logo.
    if tiles.keys().isdisjoint([centre - 1, centre + 1, centre - size, centre + size]):
        tiles.pop(centre, None)
    return dict(sorted(tiles.items()))


def _lost_tiles(tiles: Mapping[int, Face], untiled: Mapping[int, Face], layout: Layout, size: int) -> list[int]:
    """Return the squares where no tile was found, though they have the tiles' colour, or ink that is no premium's."""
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
            lost += [square for square in odd_squares if square != centre]
    # The first word covers the centre.
    if tiles and centre not in tiles:
        lost.append(centre)
    return lost


def _game_and_language(
    layout: Layout, size: int, appearances: list[Appearance], own_language: str
) -> tuple[str | None, str | None]:
    """Return the game, and the language whose values the tiles have. Each is None if it cannot be told."""
    if layout.game:
        return likeliest_set([layout.game], appearances, own_language) or (layout.game, None)
    games = [name for name, rules in GAMES.items() if len(rules.premiums) == size]
    # A layout that is no game's own most likely comes from a game that has random ones.
    games.sort(key=lambda name: not GAMES[name].has_random_boards)
    return likeliest_set(games, appearances, own_language) or (None, None)


def _check_whole(layout: Layout, size: int, tiles: Mapping[int, Face]) -> None:
    """Raise an InputError unless the squares are a whole board, and not ruled paper or the middle of a larger one."""
    if layout.game:
        return
    premiums = {square: mark for square, mark in layout.marks.items() if mark != "."}
    centre = size**2 // 2
    if len(premiums) + len(layout.unsure) < size / 2 and centre not in tiles:
        raise InputError("screenshot", NO_BOARD, "no_board")
    last_square = size**2 - 1
    unmatched = sum(layout.marks.get(last_square - square, mark) != mark for square, mark in premiums.items())
    may_be_random = any(rules.has_random_boards and len(rules.premiums) == size for rules in GAMES.values())
    if unmatched > _MOST_UNMATCHED and not may_be_random:
        raise InputError("screenshot", NOT_WHOLE, "no_board")


def _rack_size(layout: Layout, size: int) -> int:
    """Return how many tiles a rack holds in the layout's game, or else at most in any game with a board this size."""
    if layout.game:
        return GAMES[layout.game].rack_size
    return max(rules.rack_size for rules in GAMES.values() if len(rules.premiums) == size)


def _read_rack(
    faces: list[Face], appearances: list[Appearance], values: TileValues, tiling: Tiling
) -> tuple[str, list[int]]:
    """Return the rack's tile codes, and the places in doubt. `appearances` is of the faces that have a letter."""
    choices = iter([choose_letter(appearance, values, tiling) for appearance in appearances])
    letters = ""
    unsure = []
    for place, face in enumerate(faces):
        choice = next(choices) if face.tall_blobs() else None
        letters += choice.letter if choice else BLANK
        if choice and (choice.is_unsure or choice.is_blank or lacks_lead(choice, choice.costs)):
            unsure.append(place)
    return letters, unsure


def _warnings(
    appearances: list[Appearance], layout: Layout, unsure: list[int], language: str, own_language: str
) -> Iterator[str]:
    """Yield a sentence for each thing that the player should check or change."""
    if language != own_language:
        tile_name = LANGUAGES[language].name
        list_name = LANGUAGES[own_language].name
        yield f"These tiles have {tile_name} values, and the word list is {list_name}. Choose a list in {tile_name}."
    elif len(unsure) > _MOST_UNSURE:
        yield "That picture is hard to read. If you can, use the screenshot as your phone saved it."
    if appearances and all(appearance.values is None for appearance in appearances):
        yield "No values were seen on the tiles, so blanks cannot be told. Mark any yourself."
    if layout.unsure:
        yield "Some premium squares could not be read. Check the layout."


def read_screenshot(lexicon: Lexicon, pixels: bytes, width: int, *, english: English = ENGLISH) -> Reading:
    """Return the position that a screenshot shows.

    `pixels` has a red, a green and a blue byte for each pixel, row by row. A board about 840 wide is read best. Raise
    an InputError if there are too many pixels, they are not whole rows, or they show no whole board.
    """
    picture = _as_picture(pixels, width)
    glyphs = _glyphs(english.read)
    tiling = lexicon.tiling
    frame = find_frame(picture)
    size = frame.size
    faces = [Face(picture, box) for box in frame.squares()]
    tiles = _tiles_among(faces, size, glyphs, tiling)
    untiled = {square: face for square, face in enumerate(faces) if square not in tiles}
    layout = read_layout(untiled, size, glyphs)
    _check_whole(layout, size, tiles)
    pitch = frame.box.width / size
    rack_boxes = find_rack(picture, frame.box, pitch, glyphs, bool(tiling.pairs))[: _rack_size(layout, size)]
    rack_faces = [Face(picture, box) for box in rack_boxes]

    on_board = appearances_of(list(tiles.values()), glyphs)
    on_rack = appearances_of([face for face in rack_faces if face.tall_blobs()], glyphs)
    own_language = tiling.language or "en"
    name, language = _game_and_language(layout, size, on_board + on_rack, own_language)
    values = GAMES[name].tile_set(language).values if name and language else {}
    rack, unsure_letters = _read_rack(rack_faces, on_rack, values, tiling)

    premiums = ["".join(layout.marks.get(row * size + column, ".") for column in range(size)) for row in range(size)]
    game = game_of(lexicon, name if name and name in tiling.plain_sets else USUAL_GAME, premiums)
    choices = {
        square: choose_letter(appearance, values, tiling) for square, appearance in zip(tiles, on_board, strict=True)
    }
    grid, unsure = settle(game, choices, rack, knows_the_bag=(name, language) == (game.name, own_language))
    unsure = sorted({*unsure, *_lost_tiles(tiles, untiled, layout, size)})
    return Reading(
        name,
        grid.rows(tiling),
        tiling.typed(rack),
        premiums,
        sorted({*unsure, *layout.unsure}),
        own_layout=not layout.game,
        unsure_letters=tuple(unsure_letters),
        warnings=tuple(_warnings(on_board, layout, unsure, language or own_language, own_language)),
        board_box=frame.box,
        rack_box=around(rack_boxes) if rack_boxes else None,
    )
