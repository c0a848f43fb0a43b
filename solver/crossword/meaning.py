"""This works out what a clue's words say of each sense, and of how an answer should be inflected."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from math import log

from solver.crossword.clue import ParsedClue
from solver.crossword.evidence import Signal
from solver.crossword.telling import information
from solver.crossword.thesaurus import (
    ANY_PART,
    DESCRIBED,
    INFLECTIONS,
    KINDS,
    PARTS,
    SAID,
    SenseKind,
    Thesaurus,
    ThesaurusEntry,
)
from solver.crossword.weights import ClueWeights
from solver.english.commonness import Commonness

# A word would say nothing if it were in this many definitions.
_UNINFORMATIVE_COUNT = 30_000
# Past these, the neighbours are too many to tell anything.
_MOST_NEIGHBOURS = 150
_MOST_DEFINED_NEARBY = 200
# An inflected phrase is looked up without each of these endings, if it has no more words than that.
_ENDINGS = ("s", "es", "d", "ed", "ing")
_LONGEST_INFLECTED_PHRASE = 3
# These divide logarithms of counts, to bring a signal's strength near 1. The fitted weights rely on them.
_AMBIGUITY_SCALE = 4
_RARITY_SCALE = 5


def _neighbours(senses: Iterable[int], thesaurus: Thesaurus) -> set[int]:
    """Return the senses that are linked to any of these, passing over one that has too many links."""
    rows = map(thesaurus.linked.columns, senses)
    return set(chain.from_iterable(row for row in rows if len(row) <= _MOST_NEIGHBOURS))


def _split(senses: set[int], thesaurus: Thesaurus) -> tuple[set[int], set[int]]:
    """Return those of the senses that are a dictionary's, and those that are descriptions."""
    described = {sense for sense in senses if sense >= thesaurus.descriptions.first}
    return senses - described, described


def _senses_of(entry: ThesaurusEntry) -> set[int]:
    return {sense for sense, _ in entry.rows}


def senses_of_phrase(words: Sequence[str], thesaurus: Thesaurus) -> set[int]:
    """Return the senses of some words taken together. "Gives up" has those of "give up"."""
    senses = _senses_of(thesaurus.entry("".join(words)))
    if senses or not 1 < len(words) <= _LONGEST_INFLECTED_PHRASE:
        return senses
    for place, word in enumerate(words):
        for ending in _ENDINGS:
            if word.endswith(ending):
                uninflected = [*words[:place], word.removesuffix(ending), *words[place + 1 :]]
                senses |= _senses_of(thesaurus.entry("".join(uninflected)))
    return senses


def sense_signals(clue: ParsedClue, shares: dict[str, float], thesaurus: Thesaurus) -> Iterator[Signal]:
    """Yield the signals that point to senses: from the clue's leading phrase, and then from each telling word."""
    same, described = _split(set() if clue.gap else senses_of_phrase(clue.lead, thesaurus), thesaurus)
    yield Signal("shares_description", 1, described, " ".join(clue.lead))
    if same:
        # The fewer senses it has, the surer that any one is meant.
        strength = 1 / (1 + log(len(same)) / _AMBIGUITY_SCALE)
        yield Signal("same", strength, same, " ".join(clue.lead))
        yield Signal("akin", strength, _neighbours(same, thesaurus) - same, " ".join(clue.lead))
    for word, share in shares.items():
        entry = thesaurus.entry(word)
        senses, described = _split(_senses_of(entry), thesaurus)
        yield Signal("word_shares_description", share, described, word)
        yield Signal("synonym", share, senses, word)
        yield Signal("neighbour", share, _neighbours(senses, thesaurus) - senses, word)
        defined = () if entry.term is None else thesaurus.defining.columns(entry.term)
        if defined:
            strength = share * log(_UNINFORMATIVE_COUNT / len(defined)) / _RARITY_SCALE
            yield Signal("defined", strength, set(defined), word)
            if len(defined) <= _MOST_DEFINED_NEARBY:
                yield Signal("defined_nearby", strength, _neighbours(defined, thesaurus).difference(defined), word)


def description_signals(
    clue: ParsedClue, shares: dict[str, float], thesaurus: Thesaurus, commonness: Commonness
) -> Iterator[Signal]:
    """Yield the signals that point to the descriptions which have the clue's words, or its saying."""
    # By term, so that two forms of one word count once.
    words = {term: word for word in shares if (term := thesaurus.entry(word).term) is not None}
    telling = [(term, shares[word], information(word, commonness)) for term, word in words.items()]
    yield from thesaurus.descriptions.word_signals(telling)
    if clue.gap:
        yield from thesaurus.descriptions.gap_signals(clue.gap, commonness)


def _agreement(kinds: Sequence[SenseKind], part: str, inflection: str, weights: ClueWeights) -> float:
    """Return the score for how well an answer's part of speech and inflection agree with a word of the clue.

    `kinds` are the ways in which that word has its senses. Its usual senses count for more.
    """
    kinds = [kind for kind in kinds if kind.part != ANY_PART]
    if not kinds or part == ANY_PART:
        return 0
    uses = [(kind, 1 / (1 + kind.rank)) for kind in kinds]
    total = sum(use for _, use in uses)
    alike = sum(use for kind, use in uses if kind.inflection == inflection) / total
    same_part = sum(use for kind, use in uses if kind.part == part) / total
    is_agreeing = bool(inflection) and alike > 0
    return weights.same_part * same_part + weights.agrees * is_agreeing + weights.disagrees * (1 - alike)


def scores_of_kinds(clue: ParsedClue, thesaurus: Thesaurus, weights: ClueWeights) -> list[float]:
    """Return a score for each of `KINDS`. A verb agrees with a clue's first word, and the rest with its head."""
    has_lead = clue.lead and not clue.gap
    first = [kind for _, kind in thesaurus.entry(clue.lead[0]).rows] if has_lead else []
    head = [kind for _, kind in thesaurus.entry(clue.head).rows] if has_lead else []
    agreements = {
        (part, inflection): _agreement(first if part == "verb" else head, part, inflection, weights)
        for part, inflection in product(PARTS, INFLECTIONS)
    }
    by_source = {DESCRIBED: weights.description, SAID: weights.two_words}
    return [
        agreements[part, inflection]
        + by_source.get(rank, weights.rank * rank)
        + weights.inflected * bool(inflection)
        + weights.any_part * (part == ANY_PART)
        for part, inflection, rank in KINDS
    ]
