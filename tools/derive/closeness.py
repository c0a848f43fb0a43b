"""Write closeness.txt, how near each of a word's senses is to the word: `python -m tools.derive.closeness`.

A sentence encoder has learnt a word from everyday text, so it puts the word nearest to the sense that is usually meant.
Its results are committed, since its arithmetic varies with the processor and solver/data/ should not. It needs the
packages that encoder.py names.
"""

import re
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from tools.derive.encoder import Encoder
from tools.derive.english import PACKAGES
from tools.derive.senses import CLOSENESS
from tools.derive.wordnet import WordNet
from tools.packages import unpack_debian

# A word in a definition counts as the defined word again if it begins with the same letters, up to this many.
_STEM = 5


def _closeness(vector: Callable[[str], Any], word: str, definition: str) -> int:
    """Return the cosine between a word and a definition, in hundredths.

    A definition that repeats the word is near for that alone, so this is the mean with and without the repeats.
    """
    without = re.sub(rf"\b{word[:_STEM]}\w*", "", definition)
    return round(sum(50 * float(vector(word) @ vector(text)) for text in (definition, without)))


def main() -> None:
    """Write a line for each base that has more than one sense."""
    with tempfile.TemporaryDirectory() as folder:
        unpack_debian(f"wordnet-base={PACKAGES['wordnet-base']}", Path(folder))
        wordnet = WordNet(Path(folder) / "usr" / "share" / "wordnet")
    vector = cache(Encoder().vector)
    lines = []
    for word, part in sorted(wordnet.bases()):
        senses = wordnet.lower_case_senses(word, part)
        if len(senses) > 1:
            lines.append(" ".join([word, part, *(str(_closeness(vector, word, sense.definition)) for sense in senses)]))
    CLOSENESS.write_bytes("".join(f"{line}\n" for line in lines).encode())
    print(f"Wrote the closeness of the senses of {len(lines):,} words")


if __name__ == "__main__":
    main()
