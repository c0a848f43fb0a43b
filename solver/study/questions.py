"""`quiz` turns a search, a ready deck or a player's own cards into questions, each with its answers.

Until a question is made it is only its *tiles*, as codes. They are sorted, unless it asks whether they are a word.
"""

import zlib
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Annotated, Any

from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.limits import MAX_CARDS
from solver.options import Choice, Count, Limit, Switch, Text, Texts, checked, with_options
from solver.study.decks import DECKS
from solver.study.phonies import LONGEST_JUDGED, phonies_of
from solver.study.search import Search, finder_options
from solver.tiles.games import USUAL_GAME
from solver.tiles.letters import MAX_WORD
from solver.tiles.typed import read_letters
from solver.words.finder import Guard
from solver.words.hooks import hook_table

_WORDS_TO_A_PHONY = 2
# Where an option of `find` would only add to a row, or add rows that are no game words.
_NO_HOOKS_OR_NAMES = {"hooks": False, "names": False}


@dataclass(frozen=True)
class Question:
    """Some tiles, and the words that they make."""

    letters: str
    """The tiles, with a two-letter one in brackets. They are sorted, unless `valid` is asked."""
    answers: list[str]
    """Every allowed word of those tiles, from A to Z. If `valid` is asked, it is the word itself, or nothing."""
    valid: bool | None = None
    """Whether the tiles are a word as they stand, if that is the question."""
    front_hooks: list[str] | None = None
    """Those of each answer, if hooks were asked for, as are `back_hooks`."""
    back_hooks: list[str] | None = None


@dataclass(frozen=True)
class Quiz:
    """The result of `quiz`."""

    total: int
    """How many questions there are, however few were asked for."""
    questions: list[Question]
    off: Mapping[str, str]
    """The options that were passed over because they do not suit the list, each with the reason."""


def _is_judged(tiles: str, phonies: bool) -> bool:
    """Return whether the question about some tiles is if they are a word, and not what words they make."""
    return phonies and len(tiles) <= LONGEST_JUDGED


def _sorted(tiles: str) -> str:
    return "".join(sorted(tiles))


def _among_phonies(search: Search, changes: Mapping[str, Any], words: list[str]) -> list[str]:
    """Return coded words of one length, mixed with the most plausible phonies that fit the same search."""
    length = len(words[0])
    offensive = search.english.offensive_in(search.lexicon).words
    ranked = phonies_of(length, search.allowed, search.lexicon, offensive)
    found = search.run_on(ranked, **{**changes, **_NO_HOOKS_OR_NAMES, "length": length})
    fitting = {phony for column in found.columns for phony in search.coded(column.words)}
    wanted = max(1, len(words) // _WORDS_TO_A_PHONY)
    chosen = [phony for phony in ranked if phony in fitting][:wanted]
    # A checksum gives an order that tells nothing, and is the same every time.
    return sorted(words + chosen, key=lambda tiles: (zlib.crc32(tiles.encode()), tiles))


def _from_search(search: Search, changes: Mapping[str, Any], phonies: bool) -> list[str]:
    """Return the tiles of each question of a search, in the finder's order unless they are among phonies."""
    questions: list[str] = []
    for column in search.run(**changes, **_NO_HOOKS_OR_NAMES).columns:
        words = search.coded(column.words)
        if _is_judged(words[0], phonies):
            questions += _among_phonies(search, changes, words)
        else:
            questions += dict.fromkeys(map(_sorted, words))
    return questions


def _from_deck(search: Search, name: str) -> list[str]:
    """Return the tiles of each question of a ready deck."""
    deck = DECKS[name]
    # A game whose bag is not known takes its odds from the usual one.
    game = {} if search.has_odds else {"tiles": USUAL_GAME}
    questions = [tiles for part in deck.searches for tiles in _from_search(search, {**part, **game}, phonies=True)]
    return questions[: deck.size]


def _answers(search: Search, tiles: str, phonies: bool) -> list[str]:
    """Return the coded words that answer a question."""
    if _is_judged(tiles, phonies):
        return [tiles] if search.allowed.holds(tiles) else []
    return [word for word in search.allowed.coded_anagrams(tiles) if word not in search.hidden]


def _can_be_asked(search: Search, tiles: str, phonies: bool) -> bool:
    """Return whether a card is a question with this list: it has an answer, or could pass for one of its words."""
    if _is_judged(tiles, phonies):
        shelves = search.lexicon.shelves
        has_letters = all(any(tile in shelf.alphabet for shelf in shelves.values()) for tile in tiles)
        return has_letters and len(tiles) in search.allowed.shelves and tiles not in search.hidden
    return bool(_answers(search, tiles, phonies))


def _read_card(search: Search, card: str) -> str:
    """Return a card's tiles as codes, or "" if this list cannot read them, as they may be from another alphabet."""
    try:
        return read_letters(card, "cards", MAX_WORD, search.lexicon.tiling, loose=True)
    except InputError:
        return ""


def _from_cards(search: Search, cards: Sequence[str], phonies: bool) -> list[str]:
    """Return the tiles of each card that can be asked, once. Raise `InputError` if there are too many cards."""
    if len(cards) > MAX_CARDS:
        raise InputError("cards", f"The limit is {MAX_CARDS:,} cards. Leave some out.", "over_limit")
    read = [_read_card(search, card) for card in cards]
    distinct = dict.fromkeys(tiles if _is_judged(tiles, phonies) else _sorted(tiles) for tiles in read if tiles)
    return [tiles for tiles in distinct if _can_be_asked(search, tiles, phonies)]


def _question(search: Search, tiles: str, phonies: bool) -> Question:
    """Return the whole question that some tiles stand for."""
    tiling = search.lexicon.tiling
    answers = _answers(search, tiles, phonies)
    valid = bool(answers) if _is_judged(tiles, phonies) else None
    if not search.options.get("hooks"):
        return Question(tiling.typed(tiles), tiling.plain_each(answers), valid)
    table = hook_table(search.allowed, len(tiles), search.hidden)
    front, back = ([tiling.typed(hooks.get(word, "")) for word in answers] for hooks in table)
    return Question(tiling.typed(tiles), tiling.plain_each(answers), valid, front, back)


@checked
@with_options(finder_options("offset"), after="phonies")
def quiz(
    lexicon: Lexicon,
    letters: Annotated[str, Text("the rack, with ? for a blank")] = "",
    *,
    deck: Annotated[str | None, Choice("a ready deck, with phonies, in place of a search", "deck", DECKS)] = None,
    cards: Annotated[
        Sequence[str] | None,
        Texts("each question's tiles, typed as a rack is, in place of a search", placeholder="TILES", most=MAX_CARDS),
    ] = None,
    phonies: Annotated[bool, Switch("ask whether words of two or three tiles are valid, among false ones")] = False,
    answers: Annotated[
        bool, Switch("give each question's answers and `valid`, and not only its letters", json_only=True)
    ] = True,
    offset: Annotated[int, Count("questions to pass over")] = 0,
    limit: Annotated[int | None, Limit("questions to give, or `all`")] = 50,
    english: English = ENGLISH,
    regex_guard: Guard = nullcontext,
    **options: Any,
) -> Quiz:
    """Return a question for each set of tiles among the words that `find` gives for `letters` and `options`.

    Of `cards`, any that this list cannot ask is left out. Raise `InputError` if an option cannot be read, or
    unless there is just one of a search, a `deck` and `cards`.
    """
    search = Search(lexicon, english, regex_guard, {"letters": letters, **options})
    sources = search.subjects[:1] + ["deck"] * (deck is not None) + ["cards"] * (cards is not None)
    if not sources:
        *others, last = DECKS
        message = f"Give letters, a filter or a deck to be quizzed on. The decks are {', '.join(others)} and {last}."
        raise InputError("letters", message, "missing")
    if len(sources) > 1:
        raise InputError(sources[1], f"A quiz takes {sources[0]} or {sources[1]}. Leave one out.", "mismatch")
    if deck is not None:
        phonies = True
        every = _from_deck(search, deck)
    elif cards is not None:
        every = _from_cards(search, cards, phonies)
    else:
        every = _from_search(search, {}, phonies)
    page = every[offset:][:limit]
    if not answers:
        return Quiz(len(every), [Question(lexicon.tiling.typed(tiles), []) for tiles in page], search.off)
    return Quiz(len(every), [_question(search, tiles, phonies) for tiles in page], search.off)
