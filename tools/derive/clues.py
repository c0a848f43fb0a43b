"""Write what crossword clues are ranked by: `python -m tools.derive.clues`.

It needs the packages that encoder.py names, and must follow any change to the word list or the names. The encoder's
arithmetic varies a little with the processor, so another machine gives other bytes that rank as well.
"""

import tempfile
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from typing import Any

from solver import default_lexicon
from solver.crossword.nearness import DIMENSIONS, SIZES
from solver.crossword.thesaurus import FILE, FORMAT
from solver.english.arrays import pack
from solver.english.knowledge import ENGLISH
from tools.derive.encoder import Encoder
from tools.derive.english import PACKAGES
from tools.derive.thesaurus import Sources
from tools.derive.wordnet import WordNet
from tools.packages import DATA, unpack_debian

_TERMS_WITH_VECTORS = 28_000
_ROUNDS = 30
numpy = import_module("numpy")


def _projection(senses: Any) -> Any:
    """Onto the directions in which the senses differ most, turned so that their signs lose the least of them.

    The turning is Gong and Lazebnik's iterative quantisation.
    """
    _, spreads, directions = numpy.linalg.svd(senses, full_matrices=False)
    # The first few directions would otherwise outweigh the rest, though they tell little apart.
    projection = directions[:DIMENSIONS].T / spreads[:DIMENSIONS] ** 0.5
    turn, _ = numpy.linalg.qr(numpy.random.default_rng(0).normal(size=(DIMENSIONS, DIMENSIONS)))
    projected = senses @ projection
    for _ in range(_ROUNDS):
        left, _, right = numpy.linalg.svd(projected.T @ numpy.sign(projected @ turn))
        turn = left @ right
    return projection @ turn


def _signs(vectors: Any) -> list[bytes]:
    return [column.tobytes() for column in numpy.packbits(vectors > 0, axis=1, bitorder="little").T]


def vector_arrays(senses: Any, terms: Any) -> list[Iterable[int]]:
    senses, terms = senses - senses.mean(axis=0), terms - terms.mean(axis=0)
    projection = _projection(senses)
    senses, terms = senses @ projection, terms @ projection
    step = terms.std(axis=1, keepdims=True) * 2 / SIZES
    sizes = numpy.minimum(abs(terms) // step, SIZES - 1).astype("uint8")
    return [*_signs(senses), *_signs(terms), sizes.tobytes()]


def derive(wordnet: WordNet, vector: Callable[[str], Any]) -> bytes:
    lexicon = default_lexicon()
    shelves = (
        ENGLISH.names.added_to(lexicon.shelf(length)).shelf for length in {*lexicon.shelves, *ENGLISH.names.lengths}
    )
    sources = Sources(wordnet, [word for shelf in shelves for word in shelf.all_words()], ENGLISH.commonness)
    terms, longest, arrays = sources.arrays(_TERMS_WITH_VECTORS)
    texts = [sense.text for sense in sources.senses], terms[:_TERMS_WITH_VECTORS]
    vectors = vector_arrays(*(numpy.array(list(map(vector, some))) for some in texts))
    return pack([[FORMAT, len(sources.senses), len(terms), longest], *arrays, *vectors])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        unpack_debian(f"wordnet-base={PACKAGES['wordnet-base']}", Path(folder))
        wordnet = WordNet(Path(folder) / "usr" / "share" / "wordnet")
    size = (DATA / FILE).write_bytes(derive(wordnet, Encoder().vector))
    print(f"Wrote {FILE}, of {size:,} bytes")


if __name__ == "__main__":
    main()
