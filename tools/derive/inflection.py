"""Make the forms of an English word: its plural, its tenses and its comparatives.

Nothing is ever stemmed. A form leads back to a base only if it is made from that base here.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from tools.derive.labels import read_words
from tools.derive.wordnet import WordNet

# One vowel and then one consonant, which a stressed syllable doubles: spin, spinned.
_SHORT_END = re.compile(r"(?:^|[^aeiou]|qu)[aeiouy][b-df-hj-np-tvz]$")
_SYLLABLE = re.compile(r"(?<=.)y|[aeiou]+")


class Reading(NamedTuple):
    """A way to take a word: geese is the noun goose with the inflection `s`. A base form has none."""

    base: str
    part: str
    inflection: str

    @property
    def entry(self) -> tuple[str, str]:
        """The base and its part of speech, by which WordNet's tables are keyed."""
        return self.base, self.part


def _ends_in_consonant_y(base: str) -> bool:
    return bool(re.search("([^aeiou]|qu)y$", base))


def _irregular_inflection(form: str, part: str) -> str:
    """Return which kind of inflection an irregular form is, as WordNet's lists do not say."""
    if part == "noun":
        return "s"
    if part != "verb":
        return "er"
    if form.endswith("ing"):
        return "ing"
    return "s" if form.endswith("s") else "ed"


class Inflector:
    """Makes forms by the rules of spelling and from WordNet's lists of irregular ones.

    `words` are all that are known to exist, by which a doubtful spelling is settled.
    """

    def __init__(self, wordnet: WordNet, words: Collection[str]) -> None:
        self._words = words
        self._irregular = wordnet.irregular_forms
        self._also_regular = read_words("verbs.txt")["also regular"]

    def _with_s(self, base: str, part: str) -> list[str]:
        """Return the possible spellings of a noun's plural, or of a verb's third person."""
        if _ends_in_consonant_y(base):
            return [base[:-1] + "ies"]
        if base.endswith(("s", "x", "z", "sh")):
            return [base + "es"]
        if base.endswith(("ch", "o")):
            # Either may be right, as in lochs and heroes, but shoes and aches belong to shoe and ache.
            may_take_es = base + "e" not in self._words or len(base) > 3
            return [base + "s", base + "es"] if may_take_es else [base + "s"]
        if part == "noun" and base.endswith("man"):
            return [base + "s", base[:-3] + "men"]
        return [base + "s"]

    def with_ending(self, base: str, ending: str) -> list[str]:
        """Return the possible spellings of a base with an ending that begins with a vowel."""
        if base.endswith("e"):
            if ending != "ing":
                return [base[:-1] + ending]
            if base.endswith("ie"):
                return [base[:-2] + "ying"]
            # Swinge keeps its e so as not to be taken for swing. Age has no such neighbour, and may drop it.
            keeps_e = base.endswith("ee") or (base + "ing" in self._words and base[:-1] + "s" in self._words)
            may_drop_e = not keeps_e or len(base) == 3
            return [base + "ing", base[:-1] + "ing"] if may_drop_e else [base + "ing"]
        if _ends_in_consonant_y(base) and ending != "ing":
            return [base[:-1] + "i" + ending]
        if not _SHORT_END.search(base):
            return [base + ending]
        forms = []
        # Putted is putt's, and not put's.
        if base + base[-1] not in self._words:
            forms.append(base + base[-1] + ending)
        # The stress is not known, so a longer word may go either way, unless the form could be another word's.
        if len(_SYLLABLE.findall(base)) > 1 and base + "e" not in self._words:
            forms.append(base + ending)
        return forms

    def _regular(self, base: str, part: str) -> Iterator[tuple[str, str]]:
        """Yield each form that the rules of spelling give, with its kind of inflection."""
        if part in ("noun", "verb"):
            yield from ((form, "s") for form in self._with_s(base, part))
        if part == "verb":
            pasts = [form for form in self._irregular.get((base, part), []) if not form.endswith(("ing", "s"))]
            if all(form.endswith("ed") and len(form) > len(base) for form in pasts) or base in self._also_regular:
                yield from ((form, "ed") for form in self.with_ending(base, "ed"))
            yield from ((form, "ing") for form in self.with_ending(base, "ing"))
        if part == "adj" and len(base) > 2:
            # Offer is no more off: an adjective that is compared has a superlative too.
            for pair in zip(self.with_ending(base, "er"), self.with_ending(base, "est"), strict=True):
                if all(form in self._words for form in pair):
                    yield from ((form, "er") for form in pair)

    def forms(self, base: str, part: str) -> list[tuple[str, str]]:
        """Return each form, known to exist or not, with its kind of inflection: `s`, `ed`, `ing` or `er`."""
        forms = list(self._regular(base, part))
        for form in self._irregular.get((base, part), []):
            if part == "adj" and form == base + "er" and base + "est" not in self._words:
                continue
            forms.append((form, _irregular_inflection(form, part)))
        return [(form, inflection) for form, inflection in dict.fromkeys(forms) if form != base]

    def having(self, noun: str) -> list[str]:
        """Return the possible spellings of the adjective for what has a thing, as spined is for spine."""
        return self.with_ending(noun, "ed")

    def readings(self, bases: Iterable[tuple[str, str]]) -> dict[str, list[Reading]]:
        """Return every known word's readings, given all the pairs of a base and a part of speech."""
        readings = defaultdict(list)
        for base, part in bases:
            readings[base].append(Reading(base, part, ""))
            for form, inflection in self.forms(base, part) if len(base) > 1 else ():
                if form in self._words:
                    readings[form].append(Reading(base, part, inflection))
        return dict(readings)
