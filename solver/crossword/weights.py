"""These weights say how much each kind of evidence counts for a crossword's answer.

`python -m tools.fit_clues` fits them, and rewrites the numbers here.
"""

from typing import NamedTuple


class ClueWeights(NamedTuple):
    """What each kind of evidence adds to an answer's log odds. docs/methods.md describes every one."""

    # A sense, and the clue's words.
    same: float = 4.82
    akin: float = 2.55
    synonym: float = 1.22
    neighbour: float = 1.01
    defined: float = 3.6
    defined_nearby: float = 2.81
    near: float = 1.12
    very_near: float = -0.5
    # How the answer has that sense.
    rank: float = -0.22
    inflected: float = -1.06
    agrees: float = 2.14
    disagrees: float = -1.32
    same_part: float = 1.38
    # The answer, and the clue's words.
    near_word: float = 0.23
    repeats: float = -5.74
    contains: float = -3.74
    completes: float = 4.88
    partner: float = 3.01
    follows: float = 0.79
    short: float = 2.49
    own_definition: float = 12.0
    spacing: float = 4.0
    """These two are guesses, as the clues that the rest are fitted to come with no list and no word lengths."""
    # The answer alone.
    rating: float = 0.2
    well_known: float = -0.39
    phrase: float = 1.08
    tile_values: float = -0.15
    vowels: float = 0.37
