"""These weights say how much each kind of evidence counts for a crossword's answer.

`python -m tools.fit_clues` fits them, and rewrites the numbers here.
"""

from typing import NamedTuple


class ClueWeights(NamedTuple):
    """What each kind of evidence adds to an answer's log odds. docs/methods.md describes every one."""

    # A sense, and the clue's words.
    same: float = 4.7
    akin: float = 2.27
    synonym: float = 0.58
    neighbour: float = 0.47
    defined: float = 1.25
    defined_nearby: float = 2.22
    near: float = 1.33
    very_near: float = -1.06
    # A description, and the clue's words.
    described: float = 1.13
    described_alike: float = 2.06
    described_across: float = 5.7
    saying: float = 4.39
    shares_description: float = 2.82
    word_shares_description: float = 2.26
    # How the answer has that sense.
    description: float = -0.74
    two_words: float = -0.65
    any_part: float = 0.78
    rank: float = -0.06
    inflected: float = -1.61
    agrees: float = 2.23
    disagrees: float = -1.12
    same_part: float = 1.11
    # The answer, and the clue's words.
    describes_clue: float = 0.77
    near_word: float = 0.17
    repeats: float = -3.85
    contains: float = -1.71
    completes: float = 3.08
    partner: float = 0.97
    follows: float = 0.63
    short: float = 1.63
    own_definition: float = 12.0
    spacing: float = 8.0
    """These two are guesses, as the clues that the rest are fitted to come with no list and no word lengths."""
    # The answer alone.
    tier: float = 0.54
    rating: float = 0.05
    well_known: float = -0.2
