"""Work out the readings that cards give: those of the rules of inflection, put right by labelled/forms.txt."""

from collections import defaultdict
from collections.abc import Collection

from tools.derive.inflection import Inflector, Reading
from tools.derive.labels import read_sections, read_words

# Only a noun of this many letters or more is given an adjective in -ed, as spine is given spined.
_SHORTEST_HAVING = 4


def senses_of_forms() -> dict[tuple[str, str], str]:
    """Return, by form and verb, some words of the definition of the one sense that has that form."""
    lines = (line.split(" ", 2) for line in read_sections("forms.txt")["of one sense"])
    return {(form, verb): words_of_sense for form, verb, words_of_sense in lines}


def _labelled_forms() -> list[tuple[str, Reading]]:
    """Return each form that labelled/forms.txt adds, with its reading."""
    forms = [(form, Reading(verb, "verb", "ed")) for form, verb in senses_of_forms()]
    labelled = read_words("forms.txt")
    forms += [(verb + "es", Reading(verb, "verb", "s")) for verb in sorted(labelled["with es"])]
    for verb in sorted(labelled["regular"]):
        forms += [(verb.removesuffix("e") + ending, Reading(verb, "verb", ending)) for ending in ("ed", "ing")]
    return forms


def card_readings(
    inflector: Inflector,
    defined: Collection[tuple[str, str]],
    glossed: Collection[tuple[str, str]],
    words: Collection[str],
) -> dict[str, list[Reading]]:
    """Return the readings of each base, and of each of its forms that is in `words`.

    `defined` and `glossed` are the bases, with their parts of speech, that WordNet and the glosses have.
    """
    readings = inflector.readings(dict.fromkeys([*defined, *glossed]))
    for form, reading in _labelled_forms():
        if form in words and reading not in readings.setdefault(form, []):
            readings[form].append(reading)
    # WordNet has spine and cape only as nouns. Their -ed forms lead to them if they can be nothing else.
    nouns_of = defaultdict(list)
    for base, part in defined:
        # With a form in -ing as well, as gyre has, it is a verb.
        is_verb = any(form in words for form in inflector.with_ending(base, "ing"))
        if part == "noun" and len(base) >= _SHORTEST_HAVING and not is_verb:
            for form in inflector.having(base):
                nouns_of[form].append(base)
    for form, (noun, *others) in nouns_of.items():
        if form in words and form not in readings and not others:
            readings[form] = [Reading(noun, "noun", "ed")]
    return readings
