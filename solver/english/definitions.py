"""This reads short definitions from data/definitions/NN.json. The words are spread over those files, the *shards*.

Each word has groups of senses, the everyday one first.

    {"bake": [{"part": "verb", "senses": ["cook and make edible by putting in a hot oven", …]}],
     "baked": [{"part": "verb", "base": "bake"}, {"part": "adj", "senses": […]}],
     "lied": [{"part": "verb", "base": "lie", "senses": ["tell an untruth; pretend with intent to deceive"]}, …],
     "can": [{"part": "verb", "gloss": "to be able to; to be allowed to", "alone": true}, …],
     "za": [{"part": "noun", "gloss": "pizza (slang)"}],
     "basker": [{"part": "noun", "affix": "-er", "root": ["bask", "verb"]}],
     "redtape": [{"part": "noun", "name": "red tape", "senses": […]}], …}

`senses` are WordNet's, and a `gloss` is model-written. A form has its `base`'s first senses, less any that is for the
base `alone`, unless it lists the ones that are its own. A word that is built with an `affix` has the first senses
of its `root`, in that part of speech. A word's shard is chosen by its checksum, so fetching one says next to nothing
about the word.
"""

import json
import zlib
from collections.abc import Callable
from dataclasses import KW_ONLY
from functools import lru_cache
from typing import Any

from solver.record import Record

SHARDS = 64
# How many of its base's senses a form is given.
_INHERITED = 2
_AFFIXES = {
    "re-": "again",
    "un-": "not, or the reverse",
    "out-": "beyond, or better",
    "over-": "too much, or over",
    "mis-": "wrongly",
    "pre-": "beforehand",
    "non-": "not",
    "-er": "one that does so",
    "-able": "fit for it",
    "-ness": "the state",
    "-ly": "in that way",
    "-less": "without",
    "-like": "resembling",
}


class Meaning(Record):
    """One definition of a word. `part` is its part of speech."""

    base: str
    """The word that is defined: goose, when geese was looked up."""
    part: str
    text: str
    _: KW_ONLY
    is_model_written: bool = False
    is_name: bool = False
    """Whether `base` is a name or a phrase with the word's letters."""
    is_from_list: bool = False
    """Whether it came with the word list, in which case it has no `part`."""
    built: str = ""
    """How the word is built from `base`, if the text is only that word's meaning: "re- (again) + bake"."""


def shard_name(word: str) -> str:
    """Return the name, under data/, of the file that would define a word."""
    return f"definitions/{zlib.crc32(word.encode()) % SHARDS:02}.json"


def _own_meanings(word: str, group: dict[str, Any]) -> list[Meaning]:
    """Return the meanings that a group spells out itself, as those of `word` or of the group's name."""
    texts = [group["gloss"]] if "gloss" in group else group.get("senses", [])
    base = group.get("name", word)
    is_gloss = "gloss" in group
    is_name = "name" in group
    return [Meaning(base, group["part"], text, is_model_written=is_gloss, is_name=is_name) for text in texts]


def _how_built(affix: str, root: str) -> str:
    """Return a root with its affix, and what that means."""
    explained = f"{affix} ({_AFFIXES[affix]})"
    return f"{explained} + {root}" if affix.endswith("-") else f"{root} + {explained}"


class Definitions:
    """The built-in dictionary. `read` gives a shard's content, and `kept` is how many shards stay in memory."""

    def __init__(self, read: Callable[[str], bytes], kept: int = 4) -> None:
        self._shard = lru_cache(maxsize=kept)(lambda name: json.loads(read(name)))

    def _groups(self, word: str, names: bool) -> list[dict[str, Any]]:
        """Return a word's groups of senses, with those of names and phrases only if `names`."""
        return [group for group in self._shard(shard_name(word)).get(word, []) if names or "name" not in group]

    def _inherited(self, base: str, part: str) -> list[Meaning]:
        """Return the meanings that a form takes from its base, in one part of speech."""
        groups = [group for group in self._groups(base, names=False) if group["part"] == part and "alone" not in group]
        own = [group for group in groups if "base" not in group]
        return [meaning for group in own for meaning in self._of_group(base, group)][:_INHERITED]

    def _of_group(self, word: str, group: dict[str, Any]) -> list[Meaning]:
        """Return the meanings that one of a word's groups gives it."""
        if "root" in group:
            root, root_part = group["root"]
            built = _how_built(group["affix"], root)
            return [meaning._replace(part=group["part"], built=built) for meaning in self._inherited(root, root_part)]
        base = group.get("base", word)
        return _own_meanings(base, group) or self._inherited(base, group["part"])

    def meanings(self, word: str, names: bool = False) -> list[Meaning]:
        """Return a word's own senses and those of the words that it is a form of; with `names`, those of names too."""
        return [meaning for group in self._groups(word, names) for meaning in self._of_group(word, group)]
