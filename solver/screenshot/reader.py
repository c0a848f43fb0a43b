"""Read a position from a screenshot.

`read_screenshot` finds the board and sets it upright (scene.py), tells tiles from empty squares (tiles.py), reads the
premiums (layout.py), finds the rack (rack.py), measures each tile (appearance.py), decides its letter (choosing.py),
looks for what cannot be right (checks.py), and reads the scores (scores.py).
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache

from solver.board.counting import unseen_tiles
from solver.board.game import Game, game_of
from solver.board.grid import Grid
from solver.board.premiums import SIZES
from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError, counted
from solver.index.lexicon import Lexicon
from solver.limits import MAX_READING_PIXELS
from solver.record import Record
from solver.screenshot.appearance import Appearance, appearances_of
from solver.screenshot.checks import adrift_squares, check_legible, check_whole, lost_tiles
from solver.screenshot.choosing import (
    POOR_COST,
    TileValues,
    choose_letter,
    keep_to_the_blanks,
    lacks_lead,
    likeliest_set,
    settle,
)
from solver.screenshot.frame import NOT_WHOLE
from solver.screenshot.glyphs import Glyphs
from solver.screenshot.ink import Face
from solver.screenshot.layout import Layout, is_middle_of_another, read_layout
from solver.screenshot.picture import Box, Picture, picture_of
from solver.screenshot.rack import Expected, Rack, find_rack
from solver.screenshot.scene import Scene, scene_of
from solver.screenshot.scores import read_scores
from solver.screenshot.tiles import tiles_among
from solver.tiles.games import GAMES, USUAL_GAME, GameRules
from solver.tiles.languages import LANGUAGES
from solver.tiles.letters import BLANK
from solver.tiles.tiling import Tiling

# More squares than this in doubt mean a poor picture.
_MOST_UNSURE = 10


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
    turned: float = 0
    """By how many degrees the picture was turned clockwise, about its centre. The boxes are where that left them."""
    scores: Sequence[int] = ()
    """The two scores in the order that the picture has them, if they were read. Either may be the player's."""
    language: str | None = None
    """The code of the language whose values the tiles have, if that is not the word list's."""


@cache
def _glyphs(read: Callable[[str], bytes]) -> Glyphs:
    """Return the glyphs, which are loaded once for each way to read the data files."""
    return Glyphs(read("glyphs.bin"))


def _as_picture(pixels: bytes, width: int) -> Picture:
    """Return the pixels as a picture. Raise an InputError if there are too many, or they are not whole rows."""
    if len(pixels) > 3 * MAX_READING_PIXELS:
        message = f"The limit is {MAX_READING_PIXELS:,} pixels. Scale the image down first."
        raise InputError("pixels", message, "over_limit")
    if width < 1 or not pixels or len(pixels) % (3 * width):
        raise InputError("pixels", f"Those are not whole rows of {width} pixels, at three bytes each.", "mismatch")
    return picture_of(pixels, width)


def _game_and_language(
    layout: Layout, size: int, appearances: list[Appearance], own_language: str
) -> tuple[str | None, str | None]:
    """Return the game, and the language whose values the tiles have. Each is None if it cannot be told."""
    if layout.game:
        return likeliest_set([layout.game], appearances, own_language) or (layout.game, None)
    games = [name for name, rules in GAMES.items() if rules.board_size == size]
    # A layout that is no game's own most likely comes from a game that has random ones.
    games.sort(key=lambda name: not GAMES[name].has_random_boards)
    return likeliest_set(games, appearances, own_language) or (None, None)


def _possible_games(layout: Layout, size: int) -> list[GameRules]:
    """Return the layout's game, or else every game that has a board of this size."""
    return [GAMES[layout.game]] if layout.game else [rules for rules in GAMES.values() if rules.board_size == size]


def _expected_rack(games: list[GameRules], tiles_on_board: int, tiling: Tiling) -> Expected:
    """Return what the rack should be like, in any of these games."""
    size = max(rules.rack_size for rules in games)
    sets = [rules.tile_set(language) for rules in games for language in rules.bags]
    fewest_tiles = min((sum(tiles.counts.values()) + tiles.blanks for tiles in sets if tiles.counts), default=0)
    return Expected(size, is_full=tiles_on_board + 2 * size <= fewest_tiles, has_pairs=bool(tiling.pairs))


@dataclass(frozen=True)
class _Sight:
    """All that a screenshot shows, before any letter is decided."""

    scene: Scene
    tiles: dict[int, Face]
    """The board's tiles, by square."""
    layout: Layout
    lost: list[int]
    """The squares where no tile was found, though there may be one."""
    rack: Rack | None
    expected_rack: Expected
    on_board: list[Appearance]
    on_rack: list[Appearance]
    """Of the rack's tiles that have something printed on them."""


def _sight_of(picture: Picture, glyphs: Glyphs, tiling: Tiling) -> _Sight:
    """Return what a picture shows. Raise an InputError if that is no whole board."""
    scene = scene_of(picture, glyphs)
    size = scene.frame.size
    tiles = tiles_among(scene.faces, size, glyphs, bool(tiling.pairs))
    untiled = {square: face for square, face in enumerate(scene.faces) if square not in tiles}
    layout = read_layout(untiled, size, glyphs)
    check_whole(layout, size, tiles)
    expected_rack = _expected_rack(_possible_games(layout, size), len(tiles), tiling)
    rack = find_rack(scene.picture, scene.frame, glyphs, expected_rack)
    on_board = appearances_of(list(tiles.values()), glyphs)
    on_rack = appearances_of([face for face in rack.faces if face.tall_blobs()], glyphs) if rack else []
    lost = lost_tiles(tiles, untiled, layout, size)
    return _Sight(scene, tiles, layout, lost, rack, expected_rack, on_board, on_rack)


def _read_rack(sight: _Sight, values: TileValues, tiling: Tiling) -> tuple[str, set[int]]:
    """Return the rack's tile codes, and the places in doubt."""
    if not sight.rack:
        return "", set()
    printed = iter(sight.on_rack)
    letters = ""
    unsure = set(sight.rack.odd_places)
    for place, face in enumerate(sight.rack.faces):
        if not face.tall_blobs():
            letters += BLANK
            continue
        choice = choose_letter(next(printed), values, tiling)
        # A blank may have a ring or a question mark. A clear letter is more likely one whose value was missed.
        is_no_letter = choice.letter == "o" or min(choice.costs.values()) > POOR_COST
        letters += BLANK if choice.is_blank and is_no_letter else choice.letter
        if choice.is_unsure or choice.is_blank or lacks_lead(choice, choice.costs):
            unsure.add(place)
    if _is_rack_short(sight):
        unsure = set(range(len(letters)))
    return letters, unsure


def _is_rack_short(sight: _Sight) -> bool:
    """Return whether a rack was found that has fewer tiles than it must have."""
    expected = sight.expected_rack
    return sight.rack is not None and expected.is_full and len(sight.rack.faces) < expected.size


def _may_be_a_part(sight: _Sight) -> bool:
    """Return whether the board is small and its layout is no game's, as the middle of a larger one would be."""
    return not sight.layout.game and sight.scene.frame.size == SIZES[0]


def _over_the_bag(game: Game, grid: Grid, rack: str) -> set[int]:
    """Return the places on the rack of the tiles that are in sight more often than the bag has them."""
    left = unseen_tiles(game, grid, rack)
    return {place for place, tile in enumerate(rack) if left.get(tile, 0) < 0}


def _warnings(sight: _Sight, unsure_count: int, language: str, own_language: str) -> Iterator[str]:
    """Yield a sentence for each thing that the player should check or change."""
    if language != own_language:
        tile_name = LANGUAGES[language].name
        list_name = LANGUAGES[own_language].name
        yield f"These tiles have {tile_name} values, and the word list is {list_name}. Choose a list in {tile_name}."
    elif unsure_count > _MOST_UNSURE:
        yield "That picture is hard to read. If you can, use the screenshot as your phone saved it."
    if sight.on_board and all(tile.values is None and not tile.is_enclosed for tile in sight.on_board):
        yield "No values were seen on the tiles, so blanks cannot be told for sure. Mark any yourself."
    if sight.layout.unsure:
        yield "Some premium squares could not be read. Check the layout."
    if _may_be_a_part(sight):
        yield f"This was read as a board of {SIZES[0]} × {SIZES[0]}. If yours is larger, zoom out and take another."
    if sight.rack and _is_rack_short(sight):
        yield f"Only {counted(len(sight.rack.faces), 'tile')} of the rack could be seen."


def read_screenshot(lexicon: Lexicon, pixels: bytes, width: int, *, english: English = ENGLISH) -> Reading:
    """Return the position that a screenshot shows.

    `pixels` has a red, a green and a blue byte for each pixel, row by row. The board may have any size and place, and
    be turned or a little skewed. Raise an InputError if there are too many pixels, they are not whole rows, or they
    show no whole, legible board.
    """
    picture = _as_picture(pixels, width)
    glyphs = _glyphs(english.read)
    tiling = lexicon.tiling
    sight = _sight_of(picture, glyphs, tiling)
    scene, layout = sight.scene, sight.layout
    size = scene.frame.size

    own_language = tiling.language or "en"
    name, language = _game_and_language(layout, size, sight.on_board + sight.on_rack, own_language)
    values = GAMES[name].tile_set(language).values if name and language else {}
    language = language or own_language
    premiums = ["".join(layout.marks.get(row * size + column, ".") for column in range(size)) for row in range(size)]
    game = game_of(lexicon, name if name and name in tiling.plain_sets else USUAL_GAME, premiums)
    knows_the_bag = (name, language) == (game.name, own_language)

    letters, unsure_letters = _read_rack(sight, values, tiling)
    choices = {
        square: choose_letter(tile, values, tiling) for square, tile in zip(sight.tiles, sight.on_board, strict=True)
    }
    blanks = max(rules.blanks for rules in _possible_games(layout, size))
    had_too_many_blanks = keep_to_the_blanks(choices, blanks - letters.count(BLANK))
    if had_too_many_blanks:
        unsure_letters |= {place for place, tile in enumerate(letters) if tile == BLANK}
    grid, unsure = settle(game, choices, letters, knows_the_bag)
    if knows_the_bag:
        unsure_letters |= _over_the_bag(game, grid, letters)

    check_legible(game, grid, sight.on_board, scene.frame.pitch)
    adrift = adrift_squares(game, grid, sight.lost)
    if adrift and (_may_be_a_part(sight) or (len(adrift) > game.tile_set.rack_size and is_middle_of_another(layout))):
        # The words that join these to the rest are out of sight.
        raise InputError("screenshot", NOT_WHOLE, "no_board")
    unsure |= {*sight.lost, *adrift}

    rack_box = sight.rack.box if sight.rack else None
    points = sum(values.get(tiling.decode(choice.letter), 1) for choice in choices.values() if not choice.is_blank)
    return Reading(
        name,
        grid.rows(tiling),
        tiling.typed(letters),
        premiums,
        sorted({*unsure, *layout.unsure}),
        own_layout=not layout.game,
        unsure_letters=tuple(sorted(unsure_letters)),
        warnings=tuple(_warnings(sight, len(unsure), language, own_language)),
        board_box=scene.placed(scene.frame.box, picture.box),
        rack_box=scene.placed(rack_box, picture.box) if rack_box else None,
        turned=scene.turned,
        scores=read_scores(scene.picture, scene.frame, rack_box, points, glyphs),
        language=None if language == own_language else language,
    )
