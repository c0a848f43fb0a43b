"""The command `unjumble read`, which prints the position in a screenshot, and the opening of image files.

Pillow decodes the image, and is needed for nothing else.
"""

import re
import warnings
from argparse import ArgumentParser
from base64 import b64encode
from collections.abc import Iterator
from math import sqrt
from pathlib import Path

from solver.board.grid import square_name
from solver.errors import InputError
from solver.interface import Reply, Request
from solver.interface.terminal import Command, Invocation
from solver.limits import MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS, MAX_READING_PIXELS, MAX_READING_SIDE
from solver.lists.text import refusal
from solver.tiles.games import GAMES

_NO_PILLOW = "Reading an image needs Pillow. Install the extra unjumble[images]: in a clone, pip install '.[images]'."
_HEIC = re.compile(rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)", re.DOTALL)
_HEIC_HEADER = 12
_LIMIT = (
    f"The limit is {MAX_IMAGE_BYTES // 10**6} MB and {MAX_IMAGE_PIXELS // 10**6} million pixels, so choose a screenshot"
)


def scaled_size(width: int, height: int) -> tuple[int, int]:
    """Return the width and height at which an image is read, which are its own unless that is over the limit."""
    scale = min(1, sqrt(MAX_READING_PIXELS / (width * height)), MAX_READING_SIDE / max(width, height))
    return max(1, int(width * scale)), max(1, int(height * scale))


def _undecoded(path: str) -> InputError:
    """Return the error for a file that Pillow could not decode."""
    with Path(path).open("rb") as file:
        is_heic = _HEIC.match(file.read(_HEIC_HEADER))
    if is_heic:
        return refusal(
            path, "is a HEIC image, which cannot be opened. Save it as a PNG or a JPEG", "damaged", "screenshot"
        )
    return refusal(path, "is damaged, or is no image. Choose a PNG or JPEG screenshot", "damaged", "screenshot")


def open_image(path: str) -> tuple[bytes, int]:
    """Return an image file's RGB pixels, scaled down if there are too many, and how many make a row.

    Raises InputError if Pillow is missing, or the file is unreadable, too large or no image.
    """
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise InputError("screenshot", _NO_PILLOW, "missing") from None
    too_large = refusal(path, f"is too large. {_LIMIT}", "over_limit", "screenshot")
    try:
        if Path(path).stat().st_size > MAX_IMAGE_BYTES:
            raise too_large
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            if image.width * image.height > MAX_IMAGE_PIXELS:
                raise too_large
            upright = ImageOps.exif_transpose(image).convert("RGB")
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    # Pillow's decoders raise errors of many types for a damaged file.
    except Exception as error:
        if reason := getattr(error, "strerror", None):
            raise refusal(path, f"cannot be read: {reason.lower()}", "file_error", "screenshot") from None
        raise _undecoded(path) from None
    # Without the gap, shrinking a side of millions of pixels runs out of memory.
    scaled = upright.resize(scaled_size(*upright.size), Image.Resampling.BICUBIC, reducing_gap=2)
    return scaled.tobytes(), scaled.width


def pixels_of(path: str) -> dict[str, object]:
    """Return an image file as the fields of a `read` request."""
    pixels, width = open_image(path)
    return {"pixels": b64encode(pixels).decode(), "width": width}


def doubts_in(reading: Reply) -> Iterator[str]:
    """Yield a sentence for each part of a reading that a person should check."""
    if unsure := reading["unsure"]:
        yield f"Check {', '.join(square_name(square, True, len(reading['grid'])) for square in unsure)}."
    if not reading["tiles"]:
        yield "The game could not be told. Name it with --tiles."
    if reading.get("unsure_letters"):
        yield f"Check the rack, which was read as {reading['letters'].upper()}."
    yield from reading.get("warnings", [])


def show_reading(reply: Reply) -> Iterator[str]:
    """Yield the grid, the rack, the game and any scores, and then the doubts."""
    yield from reply["grid"]
    yield ""
    yield f"Rack: {reply['letters'].upper() or 'none was found'}"
    if name := reply["tiles"]:
        yield f"Game: {GAMES[name].label}"
    if scores := reply.get("scores"):
        yield f"Scores: {scores[0]} and {scores[1]}"
    if reply.get("own_layout"):
        yield f"Its own layout: {'/'.join(reply['premiums'])}"
    yield from doubts_in(reply)


def add_image_argument(parser: ArgumentParser, name: str = "screenshot") -> None:
    """Add the argument that names a screenshot's file. It is a flag if `name` has dashes."""
    parser.add_argument(name, metavar="IMAGE", help="a screenshot of the whole board; it needs Pillow")


def _read_pixels(request: Request, _invocation: Invocation) -> Request:
    return pixels_of(request["screenshot"])


COMMAND = Command(
    summary="read the board and the rack in a screenshot",
    subject="screenshot",
    show=show_reading,
    flags={3: ""},
    prepare=_read_pixels,
    extend_parser=add_image_argument,
)
