"""Draw the glyphs that a screenshot's tiles are compared with: `python -m tools.derive.glyphs`. It needs Pillow."""

import io
from collections.abc import Iterator
from string import ascii_lowercase

from PIL import Image, ImageDraw, ImageFont

from solver.screenshot.glyphs import Shape, packed, shape_of
from solver.screenshot.layout import LABELS
from solver.tiles.games import GAMES
from solver.tiles.tiling import tiling_of
from tools.packages import DATA, LICENCES, npm_files

VERSION = "5.3.0"
FONTS = {
    "arimo": (400, 700),
    "inter": (400, 600, 800),
    "libre-franklin": (500, 700),
    "roboto": (500, 900),
    "roboto-condensed": (400, 700),
    "open-sans": (400, 700),
    "fira-sans": (500, 700),
    "montserrat": (500, 700),
    "nunito": (600, 900),
    "jost": (500, 700),
    "noto-sans-mono": (400, 700),
    "roboto-mono": (500,),
    "roboto-slab": (400, 700),
    "tinos": (400, 700),
    "lato": (400, 900),
    "source-sans-3": (400, 700),
    "titillium-web": (400, 700),
    "rubik": (400, 600),
    "oswald": (500,),
    "merriweather": (700,),
}
"""Fontsource's packages, with their weights: grotesque, humanist, geometric, round, fixed-width, slab and serif."""
# In pixels. A glyph is drawn far larger than it is stored, and clear of the image's edges, so that no accent is lost.
_HEIGHT = 120
_ORIGIN = (20, 40)
_HIGHEST_VALUE = 10
# Fontsource keeps the letters past Latin-1 in a file of their own.
_IN_FIRST_FILE = 0x100


def _texts() -> Iterator[tuple[str, str, str]]:
    """Yield each glyph's kind, the text that it stands for, and how that is printed."""
    yield from (("letter", letter, letter.upper()) for letter in ascii_lowercase)
    extra: dict[str, str] = {}
    for language in sorted({language for rules in GAMES.values() for language in rules.bags}):
        tiling = tiling_of(language)
        extra |= {tile: tiling.upper(tiling.code(tile)) for tile in tiling.extra_tiles}
    # Turkish prints the dotless ı as I, which is here already, and i with its dot.
    extra = {tile: printed for tile, printed in extra.items() if printed != "I"} | {"İ": "İ"}
    yield from (("pair" if len(tile) > 1 else "accented", tile, printed) for tile, printed in extra.items())
    yield from (("label", label, label) for labels in LABELS.values() for label in labels.split())
    yield from (("value", str(value), str(value)) for value in range(_HIGHEST_VALUE + 1))


def _drawn(text: str, font: bytes) -> Shape:
    """Return the shape of a text in a font."""
    image = Image.new("L", (3 * _HEIGHT, 2 * _HEIGHT))
    ImageDraw.Draw(image).text(_ORIGIN, text, 255, ImageFont.truetype(io.BytesIO(font), _HEIGHT))
    stencil = image.point(lambda grey: grey // 128)
    stencil = stencil.crop(stencil.getbbox())
    return shape_of(stencil.tobytes(), stencil.width)


def main() -> None:
    """Write glyphs.bin and the fonts' licences."""
    glyphs = []
    licences = []
    for name, weights in FONTS.items():
        package = f"@fontsource/{name}@{VERSION}"
        files = npm_files(package)
        licences.append(f"---- {package} ----\n\n{files['LICENSE'].decode()}".replace("\r", ""))
        for weight in weights:
            for kind, text, printed in _texts():
                part = "latin" if ord(printed[0]) < _IN_FIRST_FILE else "latin-ext"
                glyphs.append((kind, text, _drawn(printed, files[f"files/{name}-{part}-{weight}-normal.woff"])))
    (DATA / "glyphs.bin").write_bytes(packed(glyphs))
    (LICENCES / "fonts.txt").write_bytes("\n".join(licences).encode())
    print(f"Wrote {len(glyphs):,} glyphs of {len(FONTS)} fonts")


if __name__ == "__main__":
    main()
