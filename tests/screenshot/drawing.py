"""Draw screenshots of made-up apps, for testing the screenshot reader.

A seed decides an app's colours, shapes, phone and font. The reader has glyphs of none of these fonts.
"""

import colorsys
import io
import random
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from solver.board.leave_values import VALUES
from solver.tiles.games import GAMES
from solver.tiles.tiling import PLAIN
from tools.packages import ROOT
from tools.self_play import play

FONTS = {
    "work-sans": (500, 700),
    "poppins": (500, 700),
    "bitter": (500, 700),
    "barlow": (500, 700),
    "pt-sans": (400, 700),
}
LABELS = ["DL TL QL DW TW QW", "2L 3L 4L 2W 3W 4W"]
BLANK_MARKS = ["", "disc", "wide disc", "ring", "frame", "tilt", "tilted disc", "red letter", "other tile"]
SCOREBOARDS = ["line", "pills", "stacked", "dash"]
# Drawn this many times too large and then shrunk, for smooth edges.
SUPERSAMPLING = 2


@cache
def font(name, weight, size, part="latin"):
    """Return a font from Fontsource's packages. `part` names the file that has the letters wanted."""
    path = ROOT / "tests/node_modules/@fontsource" / name / "files" / f"{name}-{part}-{weight}-normal.woff"
    return ImageFont.truetype(path, size)


def colour(hue, lightness, saturation):
    """Return the red, green and blue, up to 255, of a colour whose measures are from 0 to 1."""
    return tuple(round(255 * share) for share in colorsys.hls_to_rgb(hue % 1, lightness, saturation))


@dataclass
class Position:
    """What a screenshot shows. `tiles` names the game."""

    tiles: str
    rows: list
    """Each a text, or a list if it has tiles of two letters."""
    rack: str | list
    last: tuple = ()
    """The squares of the last move."""
    layout: list | None = None
    language: str = "en"
    scores: tuple = (128, 97)


@cache
def played(seed, tiles):
    """Return a position from a game that the solver plays against itself.

    The small board's position is the middle of a young game on the large one.
    """
    chance = random.Random(seed)
    game = "wwf" if tiles == "wwf-small" else tiles
    turns = play(seed, [VALUES[game]] * 2, game).turns
    margin = (len(GAMES[game].premiums) - len(GAMES[tiles].premiums)) // 2
    boards = [turn.grid.rows(PLAIN) for turn in turns]
    fitting = [number for number, rows in enumerate(boards) if number and fits_inside(rows, margin)]
    number = chance.choice(fitting or [0])
    rows = trimmed(boards[number], margin)
    before = "".join(trimmed(boards[max(number - 1, 0)], margin))
    last = tuple(square for square, tile in enumerate("".join(rows)) if tile != before[square])
    scores = [sum(turn.score for turn in turns[player:number:2]) for player in range(2)]
    return Position(tiles, rows, turns[number].rack, last, scores=tuple(scores))


def trimmed(rows, margin):
    """Return a grid without this many lines at each edge."""
    end = len(rows) - margin
    return [row[margin:end] for row in rows[margin:end]]


def fits_inside(rows, margin):
    """Return whether a grid has no tile within this many lines of an edge."""
    return "".join(trimmed(rows, margin)).replace(".", "") == "".join(rows).replace(".", "")


class App:
    """The look of a made-up app. Keywords replace what the seed chose, as `quality=None` does for JPEG's loss."""

    def __init__(self, seed, **chosen):
        chance = random.Random(f"app {seed}")
        pick = chance.choice
        between = chance.uniform
        is_dark = chance.random() < 0.5
        hue = chance.random()
        self.width = pick([720, 750, 828, 1080, 1170, 1290])
        self.height = round(self.width * between(1.75, 2.2))
        self.margin = pick([0, 0.01, 0.025, 0.05])
        self.top = between(0.2, 0.42)
        self.gap = between(0.04, 0.1)
        self.radius = pick([0, 0.08, 0.2])
        self.page = colour(hue, between(0.05, 0.12) if is_dark else between(0.94, 1), 0.2)
        self.square = colour(hue, between(0.18, 0.26) if is_dark else between(0.8, 0.88), 0.15)
        is_pale = chance.random() < 0.4
        lightness = (0.3 if is_dark else 0.8) if is_pale else 0.45
        self.premiums = {mark: colour(hue + place / 6, lightness, 0.5) for place, mark in enumerate("dDqtTQ")}
        self.label_ink = (40, 40, 40) if is_pale and not is_dark else (255, 255, 255)
        self.labels = dict(zip("dtqDTQ", pick(LABELS).split(), strict=True))
        tile_hue = chance.random()
        has_light_tiles = chance.random() < 0.7
        self.tile = colour(tile_hue, between(0.68, 0.9), 0.75) if has_light_tiles else colour(tile_hue, 0.3, 0.6)
        self.ink = colour(tile_hue, between(0, 0.15), 0.5) if has_light_tiles else (255, 255, 255)
        self.lit = colour(tile_hue + 0.15, 0.7 if has_light_tiles else 0.22, 0.8)
        self.are_joined = chance.random() < 0.3
        self.font = pick(list(FONTS))
        self.weight = pick(FONTS[self.font])
        self.letter_size = between(0.56, 0.68)
        self.corner = pick([(0.82, 0.2), (0.82, 0.2), (0.82, 0.8), (0.18, 0.2)])
        self.blank_shows = pick(["", "0"])
        self.highlight = pick(["", "colour", "outline"])
        self.has_badge = chance.random() < 0.5
        self.quality = pick([None, None, 85, 70])
        self.blank_mark = pick(BLANK_MARKS)
        self.scoreboard = pick(SCOREBOARDS)
        self.word_outline = None
        vars(self).update(chosen)

    def _write(self, text, x, y, size, ink):
        """Draw text that is centred on a point."""
        face = font(self.font, self.weight, round(size), "latin" if ord(text[0]) < 256 else "latin-ext")
        self._pen.text((x, y + size * 0.35), text, ink, face, anchor="ms")

    def _box(self, x, y, side, fill, gap, **more):
        """Draw a square or a tile. `gap` is the share of its side that is left between it and the next."""
        inset = side * gap / 2
        box = x + inset, y + inset, x + side - inset - 1, y + side - inset - 1
        self._pen.rounded_rectangle(box, side * self.radius if gap else 0, fill, **more)

    def _marked_letter(self, letter, x, y, side):
        """Draw a blank's letter with this app's mark. A blank on the rack has the mark alone."""
        mark = self.blank_mark
        middle = x + side / 2, y + side / 2
        ink = self.ink
        stroke = round(side / 22)
        if "disc" in mark:
            self._pen.circle(middle, side * (0.44 if mark == "wide disc" else 0.36), self.ink)
            ink = self.tile
        elif mark == "ring":
            self._pen.circle(middle, side * 0.4, None, self.ink, stroke)
        elif mark == "frame":
            self._box(x, y, side, None, 0.24, outline=self.ink, width=stroke)
        elif mark == "red letter":
            ink = (200, 20, 30) if sum(self.ink) < sum(self.tile) else (255, 150, 140)
        elif mark == "other tile":
            self._box(x, y, side, (250, 250, 250), self.gap)
            ink = (30, 60, 160)
        if letter != "?":
            stamp = Image.new("L", (round(side), round(side)))
            size = side * self.letter_size * (0.9 if mark in ("disc", "tilted disc", "frame") else 1)
            face = font(self.font, self.weight, round(size))
            ImageDraw.Draw(stamp).text((side / 2, side / 2 + size * 0.35), letter.upper(), 255, face, anchor="ms")
            tilt = (12 if ord(letter) % 2 else -16) if "tilt" in mark else 0
            self._pen.bitmap((round(x), round(y)), stamp.rotate(tilt, Image.Resampling.BICUBIC), ink)

    def _tile(self, tile, x, y, side, values):
        """Draw a tile's letter and its value."""
        across, down = self.corner
        letter = tile.strip("[]")
        if self.blank_mark and not letter.isupper():
            self._marked_letter(letter, x, y, side)
            return
        if letter != "?":
            size = side * self.letter_size * (0.7 if len(letter) > 1 else 1)
            middle = 0.7 - across / 2.5 if across else 0.5
            self._write(letter.upper(), x + side * middle, y + side * (0.6 - down / 5), size, self.ink)
        value = str(values.get(letter.lower(), "")) if letter.isupper() else self.blank_shows
        if value and across:
            # Two digits are moved towards the middle, to stay on the tile.
            inward = (0.5 - across) / 6 if len(value) > 1 else 0
            self._write(value, x + side * (across + inward), y + side * down, side * 0.25, self.ink)

    def _board(self, position, left, top, side, values):
        """Draw the squares, the tiles and any badge. `side` is one square's."""
        layout = position.layout or GAMES[position.tiles].premiums
        size = len(layout)
        places = [(left + square % size * side, top + square // size * side) for square in range(size**2)]
        tiles = [tile for row in position.rows for tile in row]
        for square, ((x, y), mark, tile) in enumerate(zip(places, "".join(layout), tiles, strict=True)):
            if tile != ".":
                is_lit = square in position.last and self.highlight == "colour"
                self._box(x, y, side, self.lit if is_lit else self.tile, 0 if self.are_joined else self.gap)
                if square in position.last and self.highlight == "outline":
                    self._box(x, y, side, None, 0.01, outline=(250, 200, 30), width=round(side / 16))
                self._tile(tile, x, y, side, values)
                continue
            self._box(x, y, side, self.premiums.get(mark, self.square), self.gap)
            if square == size**2 // 2:
                self._pen.regular_polygon((x + side / 2, y + side / 2, side / 3.5), 5, fill=self.label_ink)
            elif mark != "." and self.labels:
                self._write(self.labels[mark], x + side / 2, y + side / 2, side * 0.42, self.label_ink)
        if self.word_outline:
            self._outline_words(tiles, places, side)
        if position.last and self.has_badge:
            x, y = places[position.last[-1]]
            x, y = x + side * 0.9, y + side * (0.85 if self.corner[1] < 0.5 else 0.12)
            self._pen.circle((x, y), side * 0.22, (220, 25, 35))
            self._write("27", x, y, side * 0.26, (255, 255, 255))

    def _outline_words(self, tiles, places, side):
        """Draw a line along each tile's top and right side, where no other tile joins it."""
        size = round(len(tiles) ** 0.5)
        for square, (x, y) in enumerate(places):
            if tiles[square] == ".":
                continue
            if square < size or tiles[square - size] == ".":
                self._pen.line((x, y, x + side, y), self.word_outline, round(side / 12))
            if square % size == size - 1 or tiles[square + 1] == ".":
                self._pen.line((x + side, y, x + side, y + side), self.word_outline, round(side / 12))

    def _scores(self, scores, width, y):
        """Draw the two scores around this height, among other numbers and words."""
        grey = colour(0, 0.5, 0)
        size = width / 20
        if self.scoreboard == "line":
            self._write(f"YOU {scores[0]}     SAM {scores[1]}", width / 2, y, size, grey)
        elif self.scoreboard == "dash":
            self._write(f"{scores[0]} - {scores[1]}", width / 2, y, size * 1.4, grey)
            self._write("43 tiles left", width / 2, y + size * 1.4, size * 0.6, grey)
        for place, score in enumerate(scores):
            if self.scoreboard == "pills":
                x = width * (0.14 + place / 2)
                self._pen.rounded_rectangle((x - 2 * size, y - size * 0.8, x + 2 * size, y + size * 0.8), 9, self.tile)
                self._write(str(score), x, y, size, self.ink)
                self._write(["14:37", "9:05"][place], x + width / 4.5, y, size, grey)
            elif self.scoreboard == "stacked":
                self._write(["You", "Sam"][place], width / 5, y + size * (1.5 * place - 0.75), size, grey)
                self._write(str(score), width / 2, y + size * (1.5 * place - 0.75), size, grey)

    def screenshot(self, position):
        """Return an image of the whole screen, with scores and buttons around the board and the rack."""
        width, height = self.width * SUPERSAMPLING, self.height * SUPERSAMPLING
        image = Image.new("RGB", (width, height), self.page)
        self._pen = ImageDraw.Draw(image)
        values = GAMES[position.tiles].tile_set(position.language).values
        left, top = width * self.margin, width * self.top
        text_colour = colour(0, 0.5, 0)
        self._scores(position.scores, width, top / 2)
        if position.language == "tr":
            values = {**values, "İ".lower(): values["i"], "i": values["ı"]}
        self._board(position, left, top, (width - 2 * left) / len(position.rows), values)
        side = width / 7.3
        y = top + width * 1.04 - left
        for place, tile in enumerate(position.rack):
            x = width * 0.02 + place * side
            self._box(x, y, side, self.tile, 0.08)
            self._tile(tile.upper(), x, y, side, values)
        self._box(width * 0.8, y + side * 1.2, side * 0.8, self.square, 0.01)
        self._write("PLAY   SWAP", width * 0.4, y + side * 1.6, width / 16, text_colour)
        image = image.reduce(SUPERSAMPLING)
        return as_jpeg(image, self.quality) if self.quality else image

    def board_box(self):
        """Return where the board is drawn: its left, top, right and bottom."""
        left, top = self.width * self.margin, self.width * self.top
        return left, top, self.width - left, top + self.width - 2 * left


def encoded(image, kind="PNG", **options):
    """Return the bytes of an image's file."""
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def as_jpeg(image, quality):
    """Return an image as it is once it has been saved as a JPEG."""
    return Image.open(io.BytesIO(encoded(image, "JPEG", quality=quality)))
