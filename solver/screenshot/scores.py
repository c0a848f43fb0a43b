"""Read the two players' scores, where they stand clearly near the board.

A *piece* is a connected bit of print, and a *word* is some pieces that stand close together. The scores are two words
of digits alone that have one size and stand in line, with no third like them. Which is whose cannot be told.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from solver.screenshot.blobs import Blob, blobs_of, stencil_of
from solver.screenshot.close_up import CloseUp, close_up, strips_around
from solver.screenshot.frame import Frame
from solver.screenshot.glyphs import Glyphs, shape_of
from solver.screenshot.picture import (
    Box,
    Picture,
    around,
    as_plane,
    between,
    cut,
    edges,
    filled,
    median,
    picture_of_planes,
    rim,
)

# Print that stands clearly has edges of at least this contrast.
_FAINTEST_PRINT = 48
# In pitches, these bound the height of a score.
_SHORTEST = 0.25
_TALLEST = 1.8
# Pieces are of one word if they are nearer than this share of their height.
_WORD_GAP = 0.33
# Pieces are level with each other, and of one size, if they differ by no more than this share of their height.
_SAME_SIZE = 0.16
# One score may stand this much higher than the other, to show whose turn it is.
_RAISED = 0.35
# A piece is in a word's line if they share this much of the taller one's height.
_SHARED_HEIGHT = 0.6
# A space is narrower than this share of a word's height.
_SPACE = 0.75
# A dot or a colon is narrower than this share of a word's height. Unlike a dash, it is this high for its width.
_LARGEST_DOT = 0.45
_FLATTEST_DOT = 0.7
# A score has this share of its height clear on each side.
_ROOM = 0.28
_MOST_DIGITS = 4
# A digit's width over its height. What is wider is several that have run together.
_WIDEST_DIGIT = 1
# These are costs. A digit must be a good reading, lead every other digit, and be about as good as any letter.
_WORST_DIGIT = 0.16
_CLEAR_LEAD = 0.015
_LETTERS_LEAD = 0.02
# The letters that cannot be told from a digit, and so do not speak against it.
_LOOKALIKES = {"0": "oq", "1": "i"}
_WITH_HOLES = "04689"
# Two scores are together at least the points of the board's tiles, and at most this many times that, and a bingo.
_MOST_TIMES_THE_TILES = 8
_BINGO = 100


@dataclass(frozen=True)
class _Number:
    """A word of digits alone, and where it is. `value` is None if a digit is in doubt."""

    value: int | None
    box: Box


def _are_level(first: Box, second: Box, slack: float = _SAME_SIZE) -> bool:
    """Return whether two boxes have about the same height, and are within this share of it of being level."""
    is_same_size = abs(first.height - second.height) <= _SAME_SIZE * first.height
    return is_same_size and abs(first.top - second.top) <= slack * first.height


def _pieces(picture: Picture) -> list[Box]:
    """Return the boxes of all that is printed in a picture, from left to right."""
    grey, width = picture.grey, picture.width
    # Edges show print of any colour on any other.
    edged = edges(grey, 1, _FAINTEST_PRINT) | edges(grey, width, _FAINTEST_PRINT)
    return sorted(blob.box for blob in blobs_of(as_plane(edged, len(grey)), width))


def _follows(piece: Box, word: Box, gap: float) -> bool:
    """Return whether a piece is the next in a word's line, within this share of its height.

    A button's outline is near the word in it, but is much taller.
    """
    shared = piece.within(word.grown(gap * word.height, 0))
    return bool(shared.width) and shared.height > _SHARED_HEIGHT * max(word.height, piece.height)


def _words(pieces: list[Box], pitch: float) -> list[Box]:
    """Return the boxes of the words that some pieces make, of those that are as tall as a score may be."""
    words: list[Box] = []
    for piece in pieces:
        if _SHORTEST * pitch <= piece.height <= _TALLEST * pitch:
            before = [word for word in words if _follows(piece, word, _WORD_GAP)]
            words = [word for word in words if word not in before] + [around([piece, *before])]
    return words


def _is_joined(first: Box, second: Box, pieces: list[Box], gap: float) -> bool:
    """Return whether a dot or a colon is within this share of their height of two words, as in 14:37 and 4.9."""
    height = first.height
    reaches = [word.grown(gap * height, _SAME_SIZE * height) for word in (first, second)]
    return any(
        piece.width < _LARGEST_DOT * height and _FLATTEST_DOT * piece.width < piece.height < height
        for piece in pieces
        if all(map(piece.meets, reaches))
        and min(first.right, second.right) < piece.centre < max(first.left, second.left)
    )


def _stands_alone(number: Box, numbers: list[Box], words: list[Box], pieces: list[Box]) -> bool:
    """Return whether a number is not a part of a longer one or of a time, nor followed by its unit, as in 30 days."""
    for word in words:
        if word == number or not word.meets(number.grown(2 * number.height, 0)):
            continue
        # A name and its colon may come before a score, with a space between.
        is_text_before = word.left < number.left and word not in numbers
        if _is_joined(number, word, pieces, _WORD_GAP if is_text_before else _SPACE):
            return False
        if not is_text_before and _follows(word, number, _SPACE):
            return False
    return True


def _has_room(picture: Picture, word: Box) -> bool:
    """Return whether nothing is printed right beside a word, such as a minus sign or the rest of a longer word."""
    room = round(_ROOM * word.height)
    sides = (
        word._replace(left=word.left - room, right=word.left),
        word._replace(left=word.right, right=word.right + room),
    )
    greys = [cut(picture.grey, picture.width, side.within(picture.box)) for side in sides]
    return all(grey and max(grey) - min(grey) < _FAINTEST_PRINT for grey in greys)


def _characters(picture: Picture, word: Box) -> list[Blob]:
    """Return the pieces of ink in a word's box, from left to right."""
    box = word.grown(1, 1).within(picture.box)
    grey = cut(picture.grey, picture.width, box)
    background = median(rim(grey, box.width))
    darkest, lightest = min(grey), max(grey)
    if lightest - background > background - darkest:
        ink = between((background + lightest) // 2, 255)
    else:
        ink = between(0, (background + darkest) // 2)
    return sorted(blobs_of(grey.translate(ink), box.width))


def _number_in(picture: Picture, word: Box, glyphs: Glyphs) -> _Number | None:
    """Return the number that a word is, or None if it has anything but digits, as a clock or a name has."""
    blobs = _characters(picture, word)
    # The dot that some fonts have in their 0 is no character.
    characters = [
        blob for blob in blobs if not any(other != blob and blob.box.within(other.box) == blob.box for other in blobs)
    ]
    if not 0 < len(characters) <= _MOST_DIGITS:
        return None
    if any(blob.box.width > _WIDEST_DIGIT * blob.box.height for blob in characters):
        return None
    if not all(_are_level(first.box, second.box) for first, second in pairwise(characters)):
        return None
    digits = ""
    is_clear = True
    for character in characters:
        shape = shape_of(stencil_of([character], character.box), character.box.width)
        (digit, cost), (_, next_cost), *_ = glyphs.compare(shape, "value").items()
        letters = glyphs.compare(shape, "letter")
        as_letter = min(letters[letter] for letter in letters if letter not in _LOOKALIKES.get(digit, ""))
        # The hole in a P has edges too, and is like a bold 9 but for being solid.
        is_solid = digit in _WITH_HOLES and len(character.runs) == character.box.height
        if is_solid or as_letter < cost - _LETTERS_LEAD:
            return None
        digits += digit
        is_clear = is_clear and cost <= _WORST_DIGIT and next_cost - cost >= _CLEAR_LEAD
    if digits.startswith("0") and len(digits) > 1:
        is_clear = False
    return _Number(int(digits) if is_clear else None, word)


def _are_in_line(first: Box, second: Box) -> bool:
    """Return whether two words have one size, and stand side by side or one over the other."""
    slack = _SAME_SIZE * first.height
    offsets = (first.left - second.left, first.centre - second.centre, first.right - second.right)
    is_stacked = abs(first.height - second.height) <= slack and min(map(abs, offsets)) <= slack
    return _are_level(first, second, _RAISED) or is_stacked


def _pairs(numbers: Sequence[_Number]) -> Iterator[tuple[_Number, _Number]]:
    """Yield each two numbers that are in line with each other and with no third. That leaves out a board's labels."""
    for first, second in combinations(numbers, 2):
        in_line = [
            other for other in numbers if _are_in_line(first.box, other.box) or _are_in_line(second.box, other.box)
        ]
        if _are_in_line(first.box, second.box) and in_line == [first, second]:
            yield first, second


def _numbers_in(close: CloseUp, glyphs: Glyphs) -> list[_Number]:
    """Return the numbers that stand alone in a close-up, from left to right."""
    pieces = _pieces(close.picture)
    words = _words(pieces, close.pitch)
    whole = [word for word in words if _has_room(close.picture, word)]
    numbers = [number for word in sorted(whole) if (number := _number_in(close.picture, word, glyphs))]
    boxes = [number.box for number in numbers]
    return [number for number in numbers if _stands_alone(number.box, boxes, words, pieces)]


def read_scores(picture: Picture, frame: Frame, rack: Box | None, points: int, glyphs: Glyphs) -> tuple[int, ...]:
    """Return the two scores from left to right, or from the top down; or none, if they are in any doubt.

    `points` is what the tiles on the board are worth, by which numbers that are no scores can be told.
    """
    if not points:
        return ()
    # The rack is rubbed out, as its tiles' values are numbers in a line.
    plane = filled(picture.grey, picture.width, rack.within(picture.box), 0) if rack else picture.grey
    grey = picture_of_planes([plane], picture.width)
    found = set()
    for strip in strips_around(grey, frame).values():
        for first, second in _pairs(_numbers_in(close_up(grey, strip, frame.pitch), glyphs)):
            if first.value is None or second.value is None:
                continue
            if points <= first.value + second.value <= _MOST_TIMES_THE_TILES * points + _BINGO:
                is_second_higher = second.box.bottom <= first.box.top
                found.add((second.value, first.value) if is_second_higher else (first.value, second.value))
    return found.pop() if len(found) == 1 else ()
