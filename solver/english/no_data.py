"""This makes stand-ins for the files of data/, in which no word is known. They serve for a list in another language."""

import json

from solver.english import commonness, pairs, trigrams
from solver.english.arrays import pack
from solver.english.tables import table_arrays

# One for all unlisted words, and one for the edge of a phrase.
_NUMBERS = 2
# Every word then has this same cost: minus the logarithm of its probability.
_ANY_WORD_NATS = 12


def no_data(name: str) -> bytes:
    """Return the content that the file with this name would have if it listed no words."""
    table = table_arrays({}, _NUMBERS)
    if name == "commonness.json":
        return json.dumps({"format": commonness.FORMAT, "nats": _ANY_WORD_NATS, "groups": [], "spellings": {}}).encode()
    if name == "trigrams.bin":
        return pack([[trigrams.FORMAT, _NUMBERS], [trigrams.LEVEL_OF_CHANCE] * _NUMBERS, *table, [], *table])
    if name == "pairs.bin":
        return pack([[pairs.FORMAT, _NUMBERS], [0] * _NUMBERS, [0] * _NUMBERS, [pairs.LEVEL_OF_CHANCE], *table * 3])
    return b"{}" if name.endswith(".json") else b""
