"""Write the thesaurus that ranks a crossword clue's answers: `python -m tools.derive.clues`.

It needs the packages that encoder.py names, and must follow any change to the word list, the names or the labels.
The encoder's arithmetic varies a little with the processor, so another machine gives other bytes that rank as well.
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
from tools.derive.crossword_entries import read_entries
from tools.derive.encoder import Encoder
from tools.derive.english import PACKAGES
from tools.derive.thesaurus import Sources
from tools.derive.wordnet import WordNet
from tools.packages import DATA, unpack_debian

_COMMONEST_TERMS = 28_000
_QUANTISATION_ROUNDS = 30
numpy = import_module("numpy")


def _projection(senses: Any) -> Any:
    """Return the matrix that projects vectors onto the directions in which the senses differ most.

    It also rotates them, so that keeping only their signs loses least. That is Gong and Lazebnik's iterative
    quantisation.
    """
    _, spreads, directions = numpy.linalg.svd(senses, full_matrices=False)
    # The first few directions would otherwise outweigh the rest, though they tell little apart.
    projection = directions[:DIMENSIONS].T / spreads[:DIMENSIONS] ** 0.5
    rotation, _ = numpy.linalg.qr(numpy.random.default_rng(0).normal(size=(DIMENSIONS, DIMENSIONS)))
    projected = senses @ projection
    for _ in range(_QUANTISATION_ROUNDS):
        left, _, right = numpy.linalg.svd(projected.T @ numpy.sign(projected @ rotation))
        rotation = left @ right
    return projection @ rotation


def _signs(vectors: Any) -> list[bytes]:
    """Return the vectors' signs, eight to a byte: every vector's first byte, then every second byte, and so on."""
    return [column.tobytes() for column in numpy.packbits(vectors > 0, axis=1, bitorder="little").T]


def vector_arrays(senses: Any, terms: Any) -> list[Iterable[int]]:
    """Return the arrays that solver/crossword/nearness.py reads, from the vectors of the senses and of the terms."""
    senses, terms = senses - senses.mean(axis=0), terms - terms.mean(axis=0)
    projection = _projection(senses)
    senses, terms = senses @ projection, terms @ projection
    step = terms.std(axis=1, keepdims=True) * 2 / SIZES
    sizes = numpy.minimum(abs(terms) // step, SIZES - 1).astype("uint8")
    return [*_signs(senses), *_signs(terms), sizes.tobytes()]


def derive(wordnet: WordNet, vector: Callable[[str], Any]) -> bytes:
    """Return the content of the thesaurus's file. `vector` encodes a text."""
    lexicon = default_lexicon()
    shelves = (ENGLISH.names.added_to(lexicon.shelf(length)) for length in {*lexicon.shelves, *ENGLISH.names.lengths})
    answers = {word: texts.get(word, word) for shelf, texts in shelves for word in shelf.all_words()}
    sources = Sources(wordnet, answers, read_entries(ENGLISH.offensive.words), ENGLISH.commonness)
    terms = sources.terms_with_vectors(_COMMONEST_TERMS)
    term_count, longest, arrays = sources.arrays(terms)
    texts = [sense.text for sense in sources.senses], terms
    vectors = vector_arrays(*(numpy.array(list(map(vector, batch))) for batch in texts))
    return pack([[FORMAT, len(sources.senses), term_count, longest, sources.first_description], *arrays, *vectors])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        unpack_debian(f"wordnet-base={PACKAGES['wordnet-base']}", Path(folder))
        wordnet = WordNet(Path(folder) / "usr" / "share" / "wordnet")
    size = (DATA / FILE).write_bytes(derive(wordnet, Encoder().vector))
    print(f"Wrote {FILE}, of {size:,} bytes")


if __name__ == "__main__":
    main()
