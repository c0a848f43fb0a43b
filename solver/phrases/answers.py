"""This turns the best phrases of a search into `Answer`s, with capitals, apostrophes and printed words."""

from collections.abc import Mapping
from dataclasses import KW_ONLY
from math import exp

from solver.phrases.marks import NO_MARKS, Punctuation
from solver.phrases.ranking import Interpretation, Wording
from solver.phrases.search import PhraseSearch
from solver.phrases.shape import plain
from solver.record import Record
from solver.tiles.tiling import PLAIN

# An answer is only a guess if it has less than this share of the probability of itself and all after it.
_SURE_SHARE = 0.8


class Answer(Record):
    """One phrase that uses up the letters."""

    words: tuple[str, ...]
    """Plain lower-case letters, without the printed words."""
    text: str
    """As it would be written, with capitals, apostrophes and the printed words."""
    clues: tuple[str, ...] = ()
    """The clue words that a Jumble's answer relies on."""
    _: KW_ONLY
    marks: Punctuation = NO_MARKS
    meant: str = ""
    """The whole phrase that a pun plays on."""
    is_guess: bool = False
    """Whether the answers after it are too nearly as likely for it to be trusted."""

    @property
    def printed(self) -> str:
        """The text with its quotation marks and hyphens."""
        return self.marks.printed(self.text.split(" "))


def _as_printed(printed: str, spellings: Mapping[str, str]) -> str:
    """Return a printed word with its usual capitals. It never loses an apostrophe, as it's is not its."""
    usual = spellings.get(plain(printed), printed)
    return usual if "'" not in printed or usual.lower() == printed else printed


def written(search: PhraseSearch, words: Wording) -> list[str]:
    """Return all the words of an answer as they are usually spelled, with the printed ones in their places."""
    spellings = search.vocabulary.spellings
    lexicon = search.vocabulary.lexicon
    whole = [spellings.get(word) or lexicon.tiling.plain(word) for word in words]
    if shape := search.rules.shape:
        for place, printed in shape.printed:
            whole.insert(place, PLAIN.plain(_as_printed(printed, spellings)))
    return whole


def as_answer(search: PhraseSearch, interpretation: Interpretation, is_guess: bool = False) -> Answer:
    """Return the `Answer` for an interpretation, with the phrase that its puns play on."""
    whole = written(search, interpretation.words)
    shape = search.rules.shape
    tiling = search.vocabulary.lexicon.tiling
    words = tuple(map(tiling.plain, interpretation.words))
    clues = tuple(map(tiling.plain, interpretation.pool.clues))
    if not shape:
        return Answer(words, " ".join(whole), clues, is_guess=is_guess)
    for pun in interpretation.puns:
        # Part of a coinage is no name or contraction, whatever it happens to spell.
        for number in pun.slots if pun.is_coined else ():
            whole[shape.places[number]] = interpretation.words[number]
    whole = shape.marks.with_apostrophes(whole)
    text = " ".join(whole)
    for pun in reversed(interpretation.puns):
        start = shape.places[pun.slots.start]
        whole[start : start + len(pun.slots)] = map(search.vocabulary.as_meant, pun.meant)
    meant = " ".join(whole) if interpretation.puns else ""
    return Answer(words, text, clues, marks=shape.marks, meant=meant, is_guess=is_guess)


def best_answers(search: PhraseSearch, limit: int | None) -> list[Answer]:
    """Return the search's best answers so far, the likeliest first. A `limit` of None gives them all."""
    costs = [interpretation.cost for interpretation in search.found.weighed()]

    def is_guess(place: int) -> bool:
        return place >= len(costs) or _SURE_SHARE * sum(exp(costs[place] - cost) for cost in costs[place:]) > 1

    return [
        as_answer(search, interpretation, is_guess(place))
        for place, interpretation in enumerate(search.found.best(limit))
    ]
