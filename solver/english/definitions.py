"""Short definitions, from data/definitions/NN.json.

    {"bake": {"senses": [["verb", "cook and make edible by putting in a hot oven"], …]},
     "baked": {"senses": […], "bases": [["bake", "verb"]]}, …}

A word's shard is chosen by its checksum, so fetching one says next to nothing about the word.
"""

import json
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

SHARDS = 64


class Meaning(NamedTuple):
    """`base` is the word that is defined: goose, when geese was looked up."""

    base: str
    part: str
    text: str


def shard_name(word: str) -> str:
    return f"definitions/{zlib.crc32(word.encode()) % SHARDS:02}.json"


class Definitions:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._shard = lru_cache(maxsize=4)(lambda name: json.loads(read(name)))

    def _entry(self, word: str) -> Any:
        return self._shard(shard_name(word)).get(word, {})

    def meanings(self, word: str) -> list[Meaning]:
        """A word's own senses, and those of the words that it is a form of."""
        entry = self._entry(word)
        own = [Meaning(word, part, text) for part, text in entry.get("senses", [])]
        inherited = []
        for base, base_part in entry.get("bases", []):
            texts = [text for part, text in self._entry(base)["senses"] if part == base_part]
            inherited += [Meaning(base, base_part, text) for text in texts[:2]]
        return own + inherited
