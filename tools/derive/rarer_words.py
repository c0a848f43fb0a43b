"""Give cards to the words that WordNet and labelled/glosses.txt leave without a meaning.

First come the glosses of labelled/played/, which were written for the words that tools/played_words.py lists. They go
after whatever a card has, and pass only to forms that have nothing, so that a reed is never first a form of ree. Then
come the words that are built from a known one.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from tools.derive.built_words import built_words
from tools.derive.inflection import Inflector
from tools.derive.labels import read_folder, read_gloss_lines

Group = dict[str, Any]
"""One part of a card, as solver/english/definitions.py describes it."""
_INFLECTED_PARTS = ("noun", "verb", "adj")
_OFFENSIVE_LABEL = re.compile(r"\([^()]*\b(offensive|vulgar)\b[^()]*\)$")


def read_played_glosses() -> dict[str, list[Group]]:
    """Return the groups that labelled/played/ gives each word."""
    return read_gloss_lines(read_folder("played"))


class RarerWords:
    """The groups to add to the cards, and the offensive words among those that gain a meaning.

    `cards` has each word's groups so far, `words` are those whose forms are wanted, and `known_offensive` the words
    that are on that list already. solver/english/definitions.py describes a card's groups.
    """

    def __init__(
        self,
        cards: Mapping[str, list[Group]],
        inflector: Inflector,
        words: Collection[str],
        known_offensive: Collection[str],
    ) -> None:
        self._cards = cards
        self._inflector = inflector
        self._words = words
        self.groups: dict[str, list[Group]] = {}
        """What to put at the end of each word's card."""
        self.offensive: set[str] = set()
        self._add_glosses()
        self._add_built_words({*known_offensive, *self.offensive})

    def _add_forms(self, entries: Iterable[tuple[str, str]]) -> None:
        """Lead each form that has no meaning yet to its base."""
        defined = {*self._cards, *self.groups}
        for base, part in entries:
            for form, _ in self._inflector.forms(base, part) if part in _INFLECTED_PARTS else ():
                if form in self._words and form not in defined:
                    self.groups.setdefault(form, []).append({"part": part, "base": base})

    def _add_glosses(self) -> None:
        """Add the glosses and their forms. A word that has only glosses, all labelled so, is offensive, as they are."""
        played = read_played_glosses()
        for word, groups in played.items():
            known_parts = {group["part"] for group in self._cards.get(word, []) if "base" not in group}
            if new := [group for group in groups if group["part"] not in known_parts]:
                self.groups[word] = new
            if word not in self._cards and all(_OFFENSIVE_LABEL.search(group.get("gloss", "")) for group in groups):
                self.offensive.add(word)
        glossed = [(word, group["part"]) for word, groups in played.items() for group in groups if "gloss" in group]
        self._add_forms(dict.fromkeys(glossed))
        # A form whose base has no meaning would show nothing.
        entries = self._entries()
        for word, groups in list(self.groups.items()):
            self.groups[word] = [
                group for group in groups if "base" not in group or (group["base"], group["part"]) in entries
            ]
            if not self.groups[word]:
                del self.groups[word]
            elif word not in self._cards and all(group.get("base") in self.offensive for group in self.groups[word]):
                self.offensive.add(word)

    def _entries(self) -> set[tuple[str, str]]:
        """Return each base that has a meaning of its own to pass on, with its part of speech."""
        return {
            (word, group["part"])
            for cards in (self._cards, self.groups)
            for word, groups in cards.items()
            for group in groups
            if "base" not in group and "alone" not in group
        }

    def _add_built_words(self, offensive: Collection[str]) -> None:
        """Add the built words and their forms. An offensive word is no root, as one who recocks a gun is innocent."""
        roots = {(base, part) for base, part in self._entries() if base not in offensive}
        built = built_words(roots, {*self._cards, *self.groups}, self._inflector, self._words)
        for word, (root, pattern) in built.items():
            self.groups[word] = [{"part": pattern.part, "affix": pattern.affix, "root": [root, pattern.root_part]}]
        self._add_forms([(word, how.pattern.part) for word, how in built.items()])
