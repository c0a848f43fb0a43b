"""Find the board in a picture of any size, and set the picture straight and upright.

The board is looked for in a small grey copy. It is then cut from the original pixels, and scaled to the size that is
read best, so that its place and size on the screen do not matter.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from solver.errors import InputError
from solver.screenshot.blobs import stencil_of
from solver.screenshot.close_up import close_up, strips_around
from solver.screenshot.frame import NOT_WHOLE, SMALLEST_BOARD, TOO_SMALL, Frame, find_frame, refitted
from solver.screenshot.glyphs import Glyphs, lowest_cost, shape_of
from solver.screenshot.ink import Face
from solver.screenshot.picture import Box, Picture, picture_of_planes
from solver.screenshot.rack import tile_shaped_patches
from solver.screenshot.resampling import halved, quarter_turned, slightly_turned
from solver.screenshot.skew import skew_of

# A picture with more pixels than this is first searched at half its size.
_SMALL_COPY = 2_200_000
# The close-up of a board has this many pitches around it.
_MARGIN = 0.4
# About so many printed squares are used to tell which way is up.
_FACES_SAMPLED = 16
# With fewer than this on the board, the rack is used too.
_FEWEST_FACES = 7
# Letters that cost less than this on average are upright.
_CLEAR_COST = 0.055
# A picture is turned only if its letters then cost less than this share of what they cost as they are.
_TURNED_COST = 0.85


@dataclass(frozen=True)
class Scene:
    """A screenshot that has been set straight, and the board in it."""

    picture: Picture
    frame: Frame
    faces: list[Face]
    """The board's squares, row by row."""
    turned: float
    """By how many degrees the screenshot was turned clockwise, about its centre."""

    def placed(self, box: Box, screenshot: Box) -> Box:
        """Return where a box of the scene is, if the scene is laid with its centre on the screenshot's."""
        across = (screenshot.width - self.picture.width) // 2
        down = (screenshot.height - self.picture.height) // 2
        return Box(box.left + across, box.top + down, box.right + across, box.bottom + down)


def _faces_of_board(picture: Picture, frame: Frame) -> list[Face]:
    """Return the faces of the board's squares, from a close-up of it."""
    margin = _MARGIN * frame.pitch
    close = close_up(picture, frame.box.grown(margin, margin), frame.pitch)
    frame = frame.moved(-close.source.left, -close.source.top).scaled(*close.scales)
    return [Face(close.picture, square) for square in refitted(frame, close.picture).squares()]


def _grey_copies(picture: Picture) -> Iterator[tuple[Picture, int]]:
    """Yield the grey copies in which to look for the board, each with how many times smaller it is."""
    grey = picture._replace(colours=[])
    if len(grey.grey) > _SMALL_COPY:
        yield halved(grey), 2
    yield grey, 1


def _straight_with_frame(picture: Picture) -> tuple[Picture, Frame, float]:
    """Return the picture set straight, its board's frame, and by how many degrees it was turned for that.

    Raise an InputError if there is no board, or only part of one.
    """
    if min(picture.width, picture.height) < SMALLEST_BOARD:
        raise InputError("screenshot", TOO_SMALL, "no_board")
    refusals = []
    for copy, times_smaller in _grey_copies(picture):
        skew = skew_of(copy)
        # What is skewed may be only something beside the board.
        for degrees in dict.fromkeys([skew, 0]):
            straight_copy = slightly_turned(copy, degrees) if degrees else copy
            try:
                frame = find_frame(straight_copy)
            except InputError as refusal:
                refusals.append(refusal)
                continue
            straight = slightly_turned(picture, degrees) if degrees else picture
            # The two have grown by different margins, but have the same centre.
            frame = frame.moved(-straight_copy.width / 2, -straight_copy.height / 2).scaled(
                times_smaller, times_smaller
            )
            return straight, frame.moved(straight.width / 2, straight.height / 2), degrees
    raise max(refusals, key=lambda refusal: refusal.message == NOT_WHOLE)


def _cost_when_turned(face: Face, quarters: int, glyphs: Glyphs) -> float:
    """Return how unlike any letter or digit a face's largest piece of ink is, once turned by so many right angles."""
    blob = max(face.tall_blobs(), key=lambda blob: blob.area)
    ink = picture_of_planes([stencil_of([blob], blob.box)], blob.box.width)
    if quarters:
        ink = quarter_turned(ink, quarters)
    return lowest_cost(glyphs.compare(shape_of(ink.grey, ink.width), "letter", "value"))


def _quarters_to_upright(scene: Scene, glyphs: Glyphs) -> int:
    """Return by how many right angles the scene must be turned clockwise for its letters to stand upright."""
    printed = [face for face in scene.faces if face.tall_blobs()]
    if len(printed) < _FEWEST_FACES:
        # A new game's board may have no labels, which leaves the rack.
        for strip in strips_around(scene.picture, scene.frame).values():
            close = close_up(scene.picture, strip, scene.frame.pitch)
            beside = [Face(close.picture, box) for box in tile_shaped_patches(close)]
            printed += [face for face in beside if face.tall_blobs()]
    if not printed:
        return 0
    sample = printed[:: max(1, len(printed) // _FACES_SAMPLED)]

    def mean_cost(quarters: int) -> float:
        return fmean(_cost_when_turned(face, quarters, glyphs) for face in sample)

    upright = mean_cost(0)
    if upright < _CLEAR_COST:
        return 0
    cost, quarters = min((mean_cost(quarters), quarters) for quarters in (1, 2, 3))
    return quarters if cost < _TURNED_COST * upright else 0


def scene_of(picture: Picture, glyphs: Glyphs) -> Scene:
    """Return a picture set upright, with its board. Raise an InputError if it has no board, or only part of one."""
    straight, frame, degrees = _straight_with_frame(picture)
    scene = Scene(straight, frame, _faces_of_board(straight, frame), degrees)
    if quarters := _quarters_to_upright(scene, glyphs):
        upright = quarter_turned(scene.picture, quarters)
        frame = scene.frame.quarter_turned(scene.picture.box, quarters)
        return Scene(upright, frame, _faces_of_board(upright, frame), scene.turned + 90 * quarters)
    return scene
