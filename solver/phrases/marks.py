"""This reads and writes the punctuation of a printed answer: quotation marks around a pun, hyphens and apostrophes."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from solver.tiles.letters import APOSTROPHES

QUOTE = '"'
_TO_ASCII = str.maketrans(
    dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys("“”„‟″«»＂", QUOTE) | dict.fromkeys("‐‑–—", "-")
)
# Around lengths, single marks are quotation marks too, but for the two apostrophes of rock 'n' roll.
_SINGLY_QUOTED = re.compile(r"(?<![\w'])'(?!1')(\d(?:[\d\s,-]*\d)?)'(?![\w'])")
_APOSTROPHE_ENDINGS = ("'s", "n't", "'d", "'m", "'ll", "'re", "'ve", "a'am", "o'clock")


def with_plain_marks(text: str) -> str:
    """Return the text with ASCII punctuation, and with every kind of quotation mark made a double one."""
    return _SINGLY_QUOTED.sub(r'"\1"', text.translate(_TO_ASCII).replace("''", QUOTE))


class Punctuation(NamedTuple):
    """Where an answer's punctuation goes. A place counts all the answer's words from 0, the printed ones too."""

    quoted: frozenset[int] = frozenset()
    hyphens: frozenset[int] = frozenset()
    """The places that a hyphen comes after."""
    apostrophes: tuple[tuple[int, str], ...] = ()
    """A place, and its length as it was typed: `4'1`."""

    def around(self, place: int, quotes: str = "“”") -> tuple[str, str]:
        """Return what is printed straight before a word, and what straight after it."""
        is_quoted = place in self.quoted
        before = quotes[0] if is_quoted and place - 1 not in self.quoted else ""
        after = quotes[1] if is_quoted and place + 1 not in self.quoted else ""
        return before, after + "-" * (place in self.hyphens)

    def printed(self, words: Sequence[str], quotes: str = "“”") -> str:
        """Return the words as one text, with their quotation marks and hyphens."""
        text = ""
        for place, word in enumerate(words):
            before, after = self.around(place, quotes)
            text += before + word + after + " " * (place not in self.hyphens)
        return text.rstrip()

    def with_apostrophes(self, words: Sequence[str]) -> list[str]:
        """Return the words with apostrophes where the shape has them."""
        whole = list(words)
        for place, length in self.apostrophes:
            letters = whole[place].replace("'", "")
            ends = list(accumulate(int(part or 0) for part in length.split("'")))
            whole[place] = "'".join(letters[start:end] for start, end in zip([0, *ends], ends, strict=False))
        return whole

    def misfits(self, words: Sequence[str]) -> int:
        """Return how many words could not have an apostrophe where one is printed inside them."""
        written = self.with_apostrophes(words)
        return sum(
            "'" in length.strip("'") and not written[place].endswith(_APOSTROPHE_ENDINGS)
            for place, length in self.apostrophes
        )


NO_MARKS = Punctuation()


def read_marks(text: str, parts: Sequence[re.Match[str]]) -> Punctuation:
    """Return the marks of a typed shape, whose lengths and words are `parts`. An open quotation runs to the end."""
    separators = [text[before.end() : after.start()] for before, after in pairwise(parts)]
    quoted = frozenset(place for place, part in enumerate(parts) if text.count(QUOTE, 0, part.start()) % 2)
    hyphens = frozenset(place for place, separator in enumerate(separators) if separator.strip(QUOTE) == "-")
    typed = [part.group() for part in parts]
    apostrophes = [(place, part) for place, part in enumerate(typed) if "'" in part and part.strip("'")[0].isdecimal()]
    return Punctuation(quoted, hyphens, tuple(apostrophes))
