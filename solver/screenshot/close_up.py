"""Cut a part from a picture, at the scale that the reader's measures are made for."""

from dataclasses import dataclass

from solver.screenshot.frame import Frame
from solver.screenshot.picture import Box, Picture
from solver.screenshot.resampling import resized

# In pixels. A part is scaled until the board's pitch is the best one, unless it is between the other two already.
_BEST_PITCH = 56
_SMALLEST_PITCH = 52
_LARGEST_PITCH = 84
# In widths of the board: how far from it a rack or a score may be, and how far past its corners.
_FURTHEST = 1
_PAST_CORNERS = 0.3
# A strip beside the board that is narrower than this many pitches holds nothing.
_NARROWEST_STRIP = 0.6


@dataclass(frozen=True)
class CloseUp:
    """A part of a picture, which may have been scaled."""

    picture: Picture
    source: Box
    """Where it was cut from."""
    pitch: float
    """The board's pitch, at this scale."""

    @property
    def scales(self) -> tuple[float, float]:
        """How many times wider than its source it is, and how many times higher."""
        return self.picture.width / self.source.width, self.picture.height / self.source.height

    def in_whole(self, box: Box) -> Box:
        """Return where a box of the close-up is in the picture that it was cut from."""
        across, down = self.scales
        left, top, _, _ = self.source
        sides = left + box.left / across, top + box.top / down, left + box.right / across, top + box.bottom / down
        return Box(*map(round, sides))


def close_up(picture: Picture, box: Box, pitch: float) -> CloseUp:
    """Return as much of a box as is in the picture. `pitch` is that of the picture's board."""
    box = box.within(picture.box)
    part = picture.part(box)
    if _SMALLEST_PITCH <= pitch <= _LARGEST_PITCH:
        return CloseUp(part, box, pitch)
    scale = _BEST_PITCH / pitch
    return CloseUp(resized(part, round(box.width * scale), round(box.height * scale)), box, _BEST_PITCH)


def strips_around(picture: Picture, frame: Frame) -> dict[str, Box]:
    """Return the parts of a picture that are `below`, `above`, `right` and `left` of its board, where there are any."""
    board = frame.box
    far = round(_FURTHEST * board.width)
    wide = board.grown(_PAST_CORNERS * board.width, _PAST_CORNERS * board.width)
    strips = {
        "below": wide._replace(top=board.bottom, bottom=board.bottom + far),
        "above": wide._replace(top=board.top - far, bottom=board.top),
        "right": wide._replace(left=board.right, right=board.right + far),
        "left": wide._replace(left=board.left - far, right=board.left),
    }
    shown = {side: strip.within(picture.box) for side, strip in strips.items()}
    return {side: box for side, box in shown.items() if min(box.width, box.height) >= _NARROWEST_STRIP * frame.pitch}
