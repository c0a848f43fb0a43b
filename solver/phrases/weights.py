"""These weights say how much each kind of evidence counts in a phrase's cost.

`python -m tools.fit_phrases` fits them, and rewrites the numbers here.
"""

from typing import NamedTuple


class PhraseWeights(NamedTuple):
    """Each multiplies a quantity in nats, or is itself a charge in nats. docs/methods.md describes every one."""

    word: float = 0.57
    clue: float = 1.23
    pair: float = 0.66
    triple: float = 0.8
    start: float = -0.82
    odd_start: float = -0.25
    end: float = 0.26
    ending: float = 1.44
    phrase: float = 0.43
    one_apart: float = 0.8
    particle: float = 1.76
    name: float = 1.06
    plural: float = 0.86
    free_word: float = 1.85
    sound: float = 10.14
    pun_word: float = 0.1
    no_pun: float = 2.19
    part_pun: float = 1.05
    coined: float = 1.86
    unmarked: float = 1.32
