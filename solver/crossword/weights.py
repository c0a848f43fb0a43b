"""How much each kind of evidence counts. `python -m tools.fit_clues` fits these, and rewrites them here."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Of an answer's log odds. docs/crosswords.md says what they are of."""

    # A sense, and the clue's words.
    same: float = 4.92
    akin: float = 2.47
    synonym: float = 1.02
    neighbour: float = 1.06
    defined: float = 3.59
    defined_nearby: float = 2.8
    near: float = 1.14
    very_near: float = -0.52
    # How the answer has that sense.
    rank: float = -0.21
    inflected: float = -1.06
    agrees: float = 2.18
    disagrees: float = -1.31
    same_part: float = 1.71
    noun: float = -0.29
    # The answer, and the clue's words.
    near_word: float = 0.22
    repeats: float = -5.72
    contains: float = -3.79
    completes: float = 4.92
    partner: float = 3.07
    follows: float = 0.79
    short: float = 2.3
    own_definition: float = 6.0
    # The answer alone.
    rating: float = 0.19
    well_known: float = -0.4
    everyday: float = 0.3
    name: float = 0.27
    phrase: float = 1.31
    capitals: float = 0.43
    undefined: float = 0.5
    tile_values: float = -0.15
    vowels: float = 0.38
