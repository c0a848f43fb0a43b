"""Decide which words are slurs or obscenities, and which senses of the other words are insults."""

import re
from functools import cache

from tools.derive.inflection import Inflector
from tools.derive.labels import read_sections, read_words
from tools.derive.wordnet import PEOPLE, Synset, WordNet

# The synset "disparagement", to which senses point as their domain of usage.
_DISPARAGEMENT = "06717170"
# The synsets "unwelcome person", "simpleton", "prostitute", "adulteress" and "slob".
_INSULTING_KINDS = {"09631129", "10599354", "10485440", "09772930", "10612210"}
_INSULTING_GLOSS = re.compile(
    r"derogat|disparag|pejorative|contempt|uncomplimentary|person of \w+ descent|(very|sexually) attractive"
    r"|\b(ugly|unattractive|promiscuous|reprehensible|effeminate|stupid|despicable|spiteful|obnoxious|worthless)\b"
    r"|(informal|slang) terms? for (an? )?(\(young\) )?(wo)?man"
)
_SLUR_GLOSS = re.compile(r"\((?:\w+ )?(?:offensive|derogatory|disparaging|pejorative|vulgar)\b|sometimes offensive")


def offensive_words(wordnet: WordNet, inflector: Inflector) -> set[str]:
    """Return the offensive words with all their forms, in the built-in list or not, as players bring their own."""
    labelled = read_words("offensive.txt")
    bases = {(base, part) for part in ("noun", "verb", "adj") for base in labelled[part]}
    bases |= {entry for entry in wordnet.bases() if wordnet.lower_case_senses(*entry)[0].offensive}
    words = set(labelled["as written"])
    for base, part in bases:
        if base not in labelled["innocent"]:
            words |= {base, *(form for form, _ in inflector.forms(base, part))}
    return words - labelled["innocent"]


@cache
def _labelled_insults() -> dict[tuple[str, str], list[str]]:
    """Return, for each word and part of speech in labelled/insults.txt, some words of each insulting sense."""
    insults: dict[tuple[str, str], list[str]] = {}
    for part, lines in read_sections("insults.txt").items():
        for words, words_of_sense in (line.split(": ", 1) for line in lines):
            for word in words.split():
                insults.setdefault((word, part), []).append(words_of_sense)
    return insults


def _without_labelled_insults(wordnet: WordNet, word: str, part: str) -> list[Synset]:
    """Return a word's senses without those labelled as insults. Raise a ValueError if a label matches none."""
    senses = wordnet.lower_case_senses(word, part)
    for words_of_sense in _labelled_insults().get((word, part), []):
        kept = [sense for sense in senses if words_of_sense not in sense.definition]
        if kept == senses:
            raise ValueError(f"insults.txt: the {part} {word} has no sense with “{words_of_sense}”")
        senses = kept
    return senses


def is_slur(sense: Synset) -> bool:
    """Return whether WordNet marks or describes a sense as offensive or disparaging."""
    return sense.offensive or _DISPARAGEMENT in sense.usages or bool(_SLUR_GLOSS.search(sense.definition))


def _is_kind_of_insult(wordnet: WordNet, sense: Synset) -> bool:
    """Return whether a sense is one of the insulting kinds of person, or falls under one."""
    return sense.offset in _INSULTING_KINDS or any(
        _is_kind_of_insult(wordnet, wordnet.nouns[kind]) for kind in sense.kinds
    )


def _is_insult(wordnet: WordNet, sense: Synset) -> bool:
    """Return whether a sense is an unkind name for a person."""
    is_worded_so = bool(_INSULTING_GLOSS.search(sense.definition))
    return sense.topic == PEOPLE and (is_worded_so or _is_kind_of_insult(wordnet, sense))


def polite_senses(wordnet: WordNet, word: str, part: str) -> list[Synset]:
    """Return an ordinary word's senses without the insults: a dog is no unattractive woman.

    A word that mainly names a kind of person, such as fool or bully, keeps the unkind senses that are its meaning.
    """
    senses = [sense for sense in _without_labelled_insults(wordnet, word, part) if not is_slur(sense)]
    is_mainly_adjective = wordnet.uses[word, "adj"] > wordnet.uses[word, part]
    if all(sense.topic == PEOPLE for sense in senses) and not is_mainly_adjective:
        return senses
    return [sense for sense in senses if not _is_insult(wordnet, sense)]
