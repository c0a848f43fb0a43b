"""`find_phrases` rearranges some letters into phrases, and gives the likeliest first."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from itertools import accumulate, pairwise
from typing import Annotated

from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError, counted
from solver.index.lexicon import Lexicon
from solver.limits import DEFAULT_BUDGET, MAX_PHRASE
from solver.options import Count, Text, checked
from solver.phrases.answers import Answer, best_answers
from solver.phrases.options import DEFAULT_ANSWERS, AnswerLimit, Budget, Exclude, Include, Known, Lengths, Offensive
from solver.phrases.rules import Pool, read_rules, read_words
from solver.phrases.search import PhraseSearch, Searches
from solver.phrases.shape import Shape, read_shape
from solver.record import Record
from solver.tiles.letters import BLANK, MAX_WORD, without
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters


class Phrases(Record):
    """The best phrases that `find_phrases` has found, and how far its search went."""

    answers: list[Answer]
    complete: bool
    """False when the budget ended the search."""
    more: bool
    """Whether a larger budget would search further."""
    found: int
    """How many answers there are so far, of which `answers` are the best."""
    rest: str
    """The letters that the pinned words leave."""
    _: KW_ONLY
    hidden: int = 0
    """How many offensive words the letters spell."""


def _patterns_in(text: str, shape: Shape | None, tiling: Tiling) -> list[str]:
    """Split one text into a pattern for each word. The patterns may be parted, or run together as in a crossword."""
    if shape and len(shape.slots) == 1:
        return [text]
    if "," in text:
        return text.split(",")
    if not shape:
        return text.replace("-", " ").split()
    squares = read_letters(text, "known", MAX_WORD, tiling, symbols=BLANK, loose=True)
    if len(squares) != shape.size:
        return text.split()
    ends = accumulate(map(len, shape.slots), initial=0)
    return [tiling.typed(squares[start:end]) for start, end in pairwise(ends)]


def _shape_with_known(shape: Shape | None, known: Sequence[str], size: int, tiling: Tiling) -> Shape | None:
    """Return the shape with the known letters in it. If there is no shape, the patterns give the lengths."""
    patterns = _patterns_in(known[0], shape, tiling) if len(known) == 1 else list(known)
    if not shape and any(patterns):
        squares = [read_letters(text, "known", MAX_PHRASE, tiling, symbols=BLANK, loose=True) for text in patterns]
        if not all(squares) or sum(map(len, squares)) != size:
            message = f"Give the word lengths too, or a ? for each of the {size} squares that has no letter."
            raise InputError("known", message, "mismatch")
        return Shape(tuple(squares))
    return shape and shape.knowing([text.strip() if len(known) == 1 else text for text in patterns], tiling)


@checked
def find_phrases(
    lexicon: Lexicon,
    letters: Annotated[str, Text("the text to rearrange")],
    *,
    lengths: Lengths = (),
    known: Known = (),
    include: Include = (),
    exclude: Exclude = (),
    max_words: Annotated[int | None, Count("the most words in an answer, if it has no shape", least=1)] = None,
    min_length: Annotated[int, Count("the shortest word in an answer, if it has no shape", least=1)] = 1,
    offensive: Offensive = False,
    limit: AnswerLimit = DEFAULT_ANSWERS,
    budget: Budget = DEFAULT_BUDGET,
    english: English = ENGLISH,
    searches: Searches = PhraseSearch,
) -> Phrases:
    """Return the phrases that use all the letters, the likeliest first.

    With no `lengths`, each set of words comes once, in its best order. Raises InputError if an option cannot be read,
    or if the lengths, known letters or pinned words do not suit the letters.
    """
    pool = Pool(read_letters(letters, "letters", MAX_PHRASE, lexicon.tiling, prose=True))
    shape = read_shape(lengths, lexicon.tiling)
    if not pool.letters:
        return Phrases(answers=[], complete=True, more=False, found=0, rest="")
    if shape and shape.size != len(pool.letters):
        raise InputError(
            "lengths",
            f"The lengths add up to {shape.size}, but there are {counted(len(pool.letters), 'letter')}. "
            "Change the lengths, or leave them out.",
            "mismatch",
        )
    shape = _shape_with_known(shape, known, len(pool.letters), lexicon.tiling)
    rules = read_rules([pool], shape, include, exclude, offensive, lexicon.tiling)._replace(
        max_words=max_words or MAX_PHRASE,
        min_length=min_length,
        typed=read_words(" ".join(letters.split()[:MAX_PHRASE]), "letters", lexicon.tiling),
    )
    search = searches(lexicon, english.about(lexicon), (pool,), rules)
    search.run(budget)
    rest = "".join(sorted(without(pool.letters, "".join(rules.pinned)) or ""))
    answers = best_answers(search, limit)
    hidden = search.vocabulary.count_offensive(rest)
    return Phrases(answers, search.complete, search.more, len(search.found), lexicon.tiling.typed(rest), hidden=hidden)
