"""The JSON operation `read`, which reads the board and the rack in a screenshot."""

from binascii import a2b_base64
from typing import Annotated

from solver.errors import InputError
from solver.interface import Context, Operation, Reply
from solver.options import Count, Text, options_of
from solver.screenshot.reader import read_screenshot


def answer(
    context: Context,
    *,
    pixels: Annotated[str, Text("a red, a green and a blue byte for each, row by row, in base64", json_only=True)],
    width: Annotated[int, Count("the pixels in a row", json_only=True)],
) -> Reply:
    """Return the position that the pixels show. Raises InputError if they are damaged or show no board."""
    try:
        content = a2b_base64(pixels)
    except ValueError:
        raise InputError("pixels", "The pixels are not in base64.", "bad_syntax") from None
    return read_screenshot(context.lexicon, content, width, english=context.english)._asdict()


OPERATION = Operation(answer, options_of(answer))
