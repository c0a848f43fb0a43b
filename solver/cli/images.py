"""An image file as the pixels that the reader takes. Pillow decodes it, and is needed for nothing else."""

import warnings
from base64 import b64encode
from pathlib import Path

from solver.errors import InputError
from solver.limits import MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS, READING_SIDES
from solver.lists.text import refusal

_NO_PILLOW = "Reading an image needs Pillow. Install the extra unjumble[images]: in a clone, pip install '.[images]'."
_LIMIT = (
    f"The limit is {MAX_IMAGE_BYTES // 10**6} MB and {MAX_IMAGE_PIXELS // 10**6} million pixels, so choose a screenshot"
)


def scaled_size(width: int, height: int) -> tuple[int, int]:
    """As the page scales it too."""
    scale = min(READING_SIDES[0] / min(width, height), READING_SIDES[1] / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def open_image(path: str) -> tuple[bytes, int]:
    """Its pixels and their width."""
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
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError) as error:
        if reason := getattr(error, "strerror", None):
            raise refusal(path, f"cannot be read: {reason.lower()}", "file_error", "screenshot") from None
        raise refusal(
            path, "is damaged, or is no image. Choose a PNG or JPEG screenshot", "damaged", "screenshot"
        ) from None
    scaled = upright.resize(scaled_size(*upright.size), Image.Resampling.BICUBIC)
    return scaled.tobytes(), scaled.width


def pixels_of(path: str) -> dict[str, object]:
    """As a `read` request has them."""
    pixels, width = open_image(path)
    return {"pixels": b64encode(pixels).decode(), "width": width}
