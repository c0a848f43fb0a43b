"""Find the words that have no meaning of their own, but are plainly a known word with an affix, as rebake is.

The known word is the *root*. A spelling alone is weak evidence, since a rebec is no second bec. So the root must be of
the right part of speech, and the word list must have a built verb's -ing, and the plural of a noun in -er.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tools.derive.inflection import Inflector
from tools.derive.labels import read_words

_SHORTEST_ROOT = 3


class Pattern(NamedTuple):
    """One way to build a word."""

    affix: str
    """A prefix ends in a hyphen, and a suffix begins with one."""
    root_part: str
    part: str
    """The built word's part of speech."""
    is_on_participle: bool = False
    """Whether the prefix goes on a verb's form in -ed, as in unbaked."""


class Built(NamedTuple):
    """How one word is built."""

    root: str
    pattern: Pattern


_PATTERNS = [
    *(Pattern(prefix, "verb", "verb") for prefix in ("re-", "un-", "out-", "over-", "mis-", "pre-")),
    *(Pattern(prefix, "adj", "adj") for prefix in ("un-", "non-", "over-")),
    Pattern("un-", "verb", "adj", is_on_participle=True),
    Pattern("non-", "noun", "noun"),
    Pattern("-er", "verb", "noun"),
    Pattern("-able", "verb", "adj"),
    Pattern("-ness", "adj", "noun"),
    Pattern("-ly", "adj", "adv"),
    Pattern("-less", "noun", "adj"),
    Pattern("-like", "noun", "adj"),
]


def _spellings(root: str, pattern: Pattern, inflector: Inflector) -> list[str]:
    """Return the ways in which a root could be spelled with an affix."""
    letters = pattern.affix.strip("-")
    if pattern.is_on_participle:
        return [letters + form for form, _ in inflector.forms(root, "verb") if form.endswith("ed")]
    if pattern.affix.endswith("-"):
        return [letters + root]
    if pattern.affix in ("-er", "-able"):
        return inflector.with_ending(root, letters)
    may_change_y = root.endswith("y") and letters != "like"
    return [root + letters, root[:-1] + "i" + letters] if may_change_y else [root + letters]


def _has_its_forms(word: str, root: str, pattern: Pattern, inflector: Inflector, words: Collection[str]) -> bool:
    """Return whether the list has the -ing of a built verb, spelled as its root's is, or the plural of an -er."""
    if pattern.part == "verb":
        prefix = word.removesuffix(root)
        forms = inflector.forms(root, "verb")
        return any(inflection == "ing" and form in words and prefix + form in words for form, inflection in forms)
    return pattern.affix != "-er" or word + "s" in words


def _candidates(
    entries: Collection[tuple[str, str]], inflector: Inflector, words: Collection[str]
) -> Iterator[tuple[str, Built]]:
    """Yield each word of the list that some pattern builds from an entry, with the likelier patterns first."""
    for pattern in _PATTERNS:
        roots = sorted(base for base, part in entries if part == pattern.root_part and len(base) >= _SHORTEST_ROOT)
        for root in roots:
            for word in _spellings(root, pattern, inflector):
                if word in words and _has_its_forms(word, root, pattern, inflector, words):
                    yield word, Built(root, pattern)


def built_words(
    entries: Collection[tuple[str, str]], defined: Collection[str], inflector: Inflector, words: Collection[str]
) -> dict[str, Built]:
    """Return how each of `words` is built, if it is, and is not among the `defined` ones.

    `entries` are the possible roots, each with its part of speech.
    """
    not_built = read_words("not-built.txt")["words"]
    built: dict[str, Built] = {}
    for word, how in _candidates(entries, inflector, words):
        if word not in defined and word not in not_built:
            built.setdefault(word, how)
    return built
