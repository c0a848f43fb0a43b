"""A screenshot's pixels in, and its position out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY
from functools import cache

from solver.board.game import game_of
from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.record import Record
from solver.screenshot.choosing import Values, lacks_lead, likeliest_set, settle, weigh
from solver.screenshot.frame import NO_BOARD, NOT_WHOLE, find_frame
from solver.screenshot.glyphs import Glyphs
from solver.screenshot.ink import Face, alike
from solver.screenshot.layout import Layout, read_layout
from solver.screenshot.picture import Box, Picture, around, distance, picture_of
from solver.screenshot.rack import find_rack
from solver.screenshot.tiles import Seen, is_tile, look_at
from solver.tiles.games import GAMES, USUAL_GAME
from solver.tiles.languages import LANGUAGES
from solver.tiles.letters import BLANK
from solver.tiles.tiling import Tiling

MOST_PIXELS = 6_000_000
_LONGEST_RACK = 7
# More squares than this with one oddity are the app's own style, and more in doubt than that a poor picture.
_FEW, _MANY = 4, 10


class Reading(Record):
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
    return Glyphs(read("glyphs.bin"))


def _as_picture(pixels: bytes, width: int) -> Picture:
    if len(pixels) > 3 * MOST_PIXELS:
        raise InputError("pixels", f"The limit is {MOST_PIXELS:,} pixels. Scale the image down first.", "over_limit")
    if width < 1 or not pixels or len(pixels) % (3 * width):
        raise InputError("pixels", f"Those are not whole rows of {width} pixels, at three bytes each.", "mismatch")
    return picture_of(pixels, width)


def _tiles_among(faces: list[Face], size: int, glyphs: Glyphs, tiling: Tiling) -> dict[int, Face]:
    printed = {square: face for square, face in enumerate(faces) if face.tall_blobs()}
    tiles: dict[int, Face] = {}
    for group in alike(printed):
        lettered = [square for square in group if is_tile(faces[square], glyphs, bool(tiling.pairs))]
        # A square that has the colours of several others is what nearly all of them are.
        if len(lettered) >= 0.75 * len(group):
            lettered = group
        elif len(lettered) <= 0.25 * len(group):
            lettered = []
        tiles |= {square: faces[square] for square in lettered}
    centre = size**2 // 2
    # No word has one letter, so alone there it is a star or a logo.
    if tiles.keys().isdisjoint([centre - 1, centre + 1, centre - size, centre + size]):
        tiles.pop(centre, None)
    return dict(sorted(tiles.items()))


def _lost_tiles(tiles: Mapping[int, Face], others: Mapping[int, Face], layout: Layout, size: int) -> list[int]:
    """The squares on which no tile was found, though they have the tiles' colour, or ink that is no premium's."""
    colours = {face.colour for face in tiles.values()}
    coloured = [at for at, face in others.items() if any(distance(face.colour, one) < 8 for one in colours)]
    inked = [at for at, face in others.items() if face.tall_blobs() and layout.marks[at] == "."]
    lost = [*(coloured if len(coloured) <= _FEW else ()), *(inked if len(inked) <= _FEW else ())]
    centre = size**2 // 2
    # The first word covers the centre.
    return [at for at in lost if at != centre] + ([centre] if tiles and centre not in tiles else [])


def _game_of(layout: Layout, size: int, seen: list[Seen], language: str) -> tuple[str | None, str | None]:
    """The game, and the language of the tiles' values if they are any that it has."""
    if layout.game:
        told = likeliest_set([layout.game], seen, language)
        return layout.game, told and told[1]
    games = [name for name, rules in GAMES.items() if len(rules.premiums) == size]
    return likeliest_set(sorted(games, key=lambda name: not GAMES[name].has_random_boards), seen, language) or (
        None,
        None,
    )


def _check_whole(layout: Layout, size: int, tiles: Mapping[int, Face]) -> None:
    """Ruled paper has squares too, and so has the middle of a larger board."""
    premiums = [square for square, mark in layout.marks.items() if mark != "."]
    if not layout.game and len(premiums) + len(layout.unsure) < size / 2 and size**2 // 2 not in tiles:
        raise InputError("screenshot", NO_BOARD, "no_board")
    is_lopsided = (
        sum(layout.marks.get(size**2 - 1 - square, layout.marks[square]) != layout.marks[square] for square in premiums)
        > 2
    )
    if (
        not layout.game
        and is_lopsided
        and not any(one.has_random_boards and len(one.premiums) == size for one in GAMES.values())
    ):
        raise InputError("screenshot", NOT_WHOLE, "no_board")


def _read_rack(faces: list[Face], seen: list[Seen], values: Values, tiling: Tiling) -> tuple[str, list[int]]:
    """Its codes, and the places that are in doubt. `seen` is of the faces that have a letter."""
    choices = iter([weigh(one, values, tiling) for one in seen])
    letters, unsure = "", []
    for place, face in enumerate(faces):
        choice = next(choices) if face.tall_blobs() else None
        letters += choice.letter if choice else BLANK
        if choice and (choice.is_unsure or choice.is_blank or lacks_lead(choice, choice.costs)):
            unsure.append(place)
    return letters, unsure


def _warnings(seen: list[Seen], layout: Layout, unsure: list[int], language: str, own_language: str) -> Iterator[str]:
    if language != own_language:
        seems, has = LANGUAGES[language].name, LANGUAGES[own_language].name
        yield f"These tiles have {seems} values, and the word list is {has}. Choose a list in {seems}."
    elif len(unsure) > _MANY:
        yield "That picture is hard to read. If you can, use the screenshot as your phone saved it."
    if seen and all(one.values is None for one in seen):
        yield "No values were seen on the tiles, so blanks cannot be told. Mark any yourself."
    if layout.unsure:
        yield "Some premium squares could not be read. Check the layout."


def read_screenshot(lexicon: Lexicon, pixels: bytes, width: int, *, english: English = ENGLISH) -> Reading:
    """`pixels` has a red, a green and a blue byte for each, row by row. A board about 840 wide is read best."""
    picture, glyphs, tiling = _as_picture(pixels, width), _glyphs(english.read), lexicon.tiling
    frame = find_frame(picture)
    size, faces = frame.size, [Face(picture, box) for box in frame.squares()]
    tiles = _tiles_among(faces, size, glyphs, tiling)
    others = {square: face for square, face in enumerate(faces) if square not in tiles}
    layout = read_layout(others, size, glyphs)
    _check_whole(layout, size, tiles)
    rack_boxes = find_rack(picture, frame.box, frame.box.width / size, glyphs, bool(tiling.pairs))[:_LONGEST_RACK]
    rack_faces = [Face(picture, box) for box in rack_boxes]

    on_board = look_at(list(tiles.values()), glyphs)
    on_rack = look_at([face for face in rack_faces if face.tall_blobs()], glyphs)
    own_language = tiling.language or "en"
    name, language = _game_of(layout, size, on_board + on_rack, own_language)
    values = GAMES[name].tile_set(language).values if name and language else {}
    rack, unsure_letters = _read_rack(rack_faces, on_rack, values, tiling)

    premiums = ["".join(layout.marks.get(row * size + column, ".") for column in range(size)) for row in range(size)]
    game = game_of(lexicon, name if name and name in tiling.plain_sets else USUAL_GAME, premiums)
    choices = {square: weigh(seen, values, tiling) for square, seen in zip(tiles, on_board, strict=True)}
    grid, unsure = settle(game, choices, rack, knows_the_bag=(name, language) == (game.name, own_language))
    unsure = sorted({*unsure, *_lost_tiles(tiles, others, layout, size)})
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
