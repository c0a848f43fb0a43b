"""The marks that a paper prints with an answer: quotation marks around a pun, hyphens and apostrophes."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from solver.tiles.letters import APOSTROPHES

QUOTE = '"'
_PLAIN = str.maketrans(dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys("“”„‟″«»＂", QUOTE) | dict.fromkeys("‐‑–—", "-"))
# Around lengths, single marks are quotation marks too, but for the two apostrophes of rock 'n' roll.
_SINGLY_QUOTED = re.compile(r"(?<![\w'])'(?!1')(\d(?:[\d\s,-]*\d)?)'(?![\w'])")
_ENDINGS = ("'s", "n't", "'d", "'m", "'ll", "'re", "'ve", "a'am", "o'clock")


def with_plain_marks(text: str) -> str:
    return _SINGLY_QUOTED.sub(r'"\1"', text.translate(_PLAIN).replace("''", QUOTE))


class Marks(NamedTuple):
    """A place counts all the answer's words from 0, the printed ones too."""

    quoted: frozenset[int] = frozenset()
    hyphens: frozenset[int] = frozenset()
    """The places that a hyphen comes after."""
    apostrophes: tuple[tuple[int, str], ...] = ()
    """A place, and its length as it was typed: `4'1`."""

    def around(self, place: int, quotes: str = "“”") -> tuple[str, str]:
        """What is printed straight before and after a word."""
        is_quoted = place in self.quoted
        before = quotes[0] if is_quoted and place - 1 not in self.quoted else ""
        after = quotes[1] if is_quoted and place + 1 not in self.quoted else ""
        return before, after + "-" * (place in self.hyphens)

    def printed(self, words: Sequence[str], quotes: str = "“”") -> str:
        text = ""
        for place, word in enumerate(words):
            before, after = self.around(place, quotes)
            text += before + word + after + " " * (place not in self.hyphens)
        return text.rstrip()

    def with_apostrophes(self, words: Sequence[str]) -> list[str]:
        whole = list(words)
        for place, length in self.apostrophes:
            letters = whole[place].replace("'", "")
            ends = list(accumulate(int(part or 0) for part in length.split("'")))
            whole[place] = "'".join(letters[start:end] for start, end in zip([0, *ends], ends, strict=False))
        return whole

    def misfits(self, words: Sequence[str]) -> int:
        """How many words could not have an apostrophe where one is printed inside them."""
        written = self.with_apostrophes(words)
        return sum(
            "'" in length.strip("'") and not written[place].endswith(_ENDINGS) for place, length in self.apostrophes
        )


def read_marks(text: str, parts: Sequence[re.Match[str]]) -> Marks:
    """`parts` are the lengths and words in the text. A quotation that is still open runs to the end."""
    between = [text[one.end() : other.start()] for one, other in pairwise(parts)]
    return Marks(
        frozenset(place for place, part in enumerate(parts) if text.count(QUOTE, 0, part.start()) % 2),
        frozenset(place for place, gap in enumerate(between) if gap.strip(QUOTE) == "-"),
        tuple(
            (place, part[0]) for place, part in enumerate(parts) if "'" in part[0] and part[0].strip("'")[0].isdecimal()
        ),
    )
