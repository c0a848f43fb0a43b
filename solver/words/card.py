"""`look_up` gives a word's *card*: whether it is valid, and its score, hooks, anagrams and meanings."""

from collections.abc import Mapping
from dataclasses import KW_ONLY
from types import MappingProxyType
from typing import Annotated

from solver.english.definitions import Meaning
from solver.english.knowledge import ENGLISH, English
from solver.english.meaning_index import terms_in
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.options import Switch, Text, checked
from solver.record import Record
from solver.tiles.blanks import Positions, blank_positions
from solver.tiles.games import USUAL_GAME, GameName
from solver.tiles.letters import BLANK, fold
from solver.tiles.rack import Rack, read_rack
from solver.tiles.typed import read_word
from solver.words.allowed import AMERICAN, INTERNATIONAL, Accepted, Refused, Usage, allowed_words, usages_of
from solver.words.finder import Offensive
from solver.words.hooks import hooked
from solver.words.own_definitions import own_meanings
from solver.words.pattern import BoardPattern, Pattern, read_pattern


class Card(Record):
    """All that is known of one word. Positions in the word count from 0."""

    word: str
    valid: bool
    points: list[int]
    """What each letter scores."""
    score: int
    blanks: tuple[int, ...]
    """The positions that the rack plays with blanks."""
    board: tuple[int, ...]
    """The positions of the letters that were already on the board."""
    bonus: int
    """What the game adds for playing this many tiles. It is not part of `score`."""
    leave: str | None
    """The tiles left on the rack, or None if there is no rack or it cannot play the word."""
    front_hooks: str
    back_hooks: str
    anagrams: list[str]
    meanings: list[Meaning]
    _: KW_ONLY
    hidden: int = 0
    """How many offensive words were left out of its hooks and anagrams."""
    tiles: list[str] | None = None
    """The word's tiles, if one of them has two letters. Positions and points count tiles."""
    text: str | None = None
    """How the list writes it, if it is a phrase."""
    name: str | None = None
    """How it is written, if it is not in the list but is a name or phrase that was defined."""
    usages: list[str] | None = None
    """The usages that have it, if they were asked for or the usage is `american`, and the list is the built-in one."""
    off: Mapping[str, str] = MappingProxyType({})
    """The options that were passed over, each with the reason. Only `usage` can be."""


def _leave(word: str, rack: Rack, blanks: tuple[int, ...], board: tuple[int, ...]) -> str | None:
    """Return the tiles left after playing a word, or None if the rack lacks the blanks or would play no tile."""
    if len(blanks) > rack.blanks or len(board) == len(word):
        return None
    left = rack.text
    for position, letter in enumerate(word):
        if position not in board:
            left = left.replace(BLANK if position in blanks else letter, "", 1)
    return left


def _of_typed_phrase(typed: str, meanings: list[Meaning]) -> list[Meaning]:
    """Return the meanings of the phrase that was typed. Its spaces or hyphens show that no single word was meant."""
    words = terms_in(typed)
    return [meaning for meaning in meanings if meaning.is_name and len(words) > 1 and terms_in(meaning.base) == words]


def _better_known_names(meanings: list[Meaning]) -> list[Meaning]:
    """Return WordNet's meanings of a word as a name, if it has no other for it. Paris is a city before it is a herb."""
    in_wordnet = [meaning for meaning in meanings if not meaning.is_model_written]
    if not all(meaning.is_name for meaning in in_wordnet):
        return []
    return [meaning for meaning in in_wordnet if meaning.base.isalpha() and meaning.base.istitle()]


def _meanings_and_name(
    lexicon: Lexicon, english: English, typed: str, word: str, names: bool
) -> tuple[list[Meaning], str | None]:
    """Return a word's meanings, and how it is written if it is only a name or a phrase."""
    is_listed = lexicon.holds(word)
    meanings = own_meanings(lexicon, word)
    if english.defines(lexicon):
        found = english.definitions.meanings(fold(word), names=True)
        phrases = [] if is_listed else _of_typed_phrase(typed, found)
        namesakes = _better_known_names(found) if is_listed and not meanings else []
        meanings += [meaning for meaning in found if names or not meaning.is_name or meaning in phrases + namesakes]
        if names and not (is_listed or meanings):
            # A phrase of two common words has no definition.
            return [], english.names.written(len(word)).get(word)
    written = [meaning for meaning in meanings if meaning.is_name and not is_listed]
    # An ordinary word that the list lacks is still told so, though a name has its letters.
    named = _of_typed_phrase(typed, written) or (written if written == meanings else [])
    # WordNet has some senses under both spellings, as with icecream and ice cream.
    ordinary = {meaning.text for meaning in meanings if not meaning.is_name}
    shown = [meaning for meaning in meanings if not (meaning.is_name and meaning.text in ordinary)]
    return shown, named[0].base if named else None


def _as_played(word: str, rack: Rack, pattern: Pattern) -> tuple[Positions, Positions, str | None]:
    """Return the positions of a word's board letters, the positions of its blanks, and the rack's leave.

    If there is no rack, or it cannot play the word in the pattern, there are no blanks and the leave is None.
    """
    on_board = pattern.positions(word) if pattern else ()
    if on_board is None:
        return (), (), None
    blanks = blank_positions(word, rack.letters, on_board)
    leave = _leave(word, rack, blanks, on_board) if rack.text else None
    if leave is None:
        return on_board, (), None
    return on_board, blanks, leave


@checked
def look_up(
    lexicon: Lexicon,
    word: Annotated[str, Text("the word, in the list or not")],
    *,
    letters: Annotated[str, Text("score it as played from this rack, if it can be", placeholder="RACK")] = "",
    board: BoardPattern = "",
    tiles: GameName = USUAL_GAME,
    usage: Usage = INTERNATIONAL,
    refused: Refused = (),
    accepted: Accepted = (),
    usages: Annotated[bool, Switch("say which usages have the word", json_only=True)] = False,
    define: Annotated[bool, Switch("look up its definitions", json_only=True)] = True,
    names: Annotated[bool, Switch("define the names and phrases that have its letters too")] = False,
    offensive: Offensive = True,
    english: English = ENGLISH,
) -> Card:
    """Return a word's card, whether or not the word is in the list.

    Raise `InputError` if there is no word, or if it or an option cannot be read.
    """
    tiling = lexicon.tiling
    typed = word
    word = read_word(typed, "word", tiling)
    if not word:
        raise InputError("word", "Give a word to check.", "missing")
    tile_set = tiling.tile_set(tiles)
    rack = read_rack(letters, tiling)
    pattern = read_pattern(board, tiling)
    on_board, blanks, leave = _as_played(word, rack, pattern)
    points = tile_set.points(word, blanks)
    allowed, off = allowed_words(lexicon, english, usage, refused, accepted)
    valid = allowed.holds(word)
    all_anagrams = [other for other in allowed.coded_anagrams(word) if other != word]
    related = (*hooked(allowed, word), all_anagrams)
    hidden = frozenset() if offensive else english.offensive_in(lexicon).words
    front, back, anagrams = ([other for other in others if other not in hidden] for others in related)
    meanings, name = _meanings_and_name(lexicon, english, typed, word, names) if define else ([], None)
    return Card(
        word=tiling.plain(word),
        valid=valid,
        points=points,
        score=sum(points),
        blanks=blanks,
        board=on_board,
        bonus=tile_set.bonus_for(len(word) - len(on_board)) if valid and leave is not None else 0,
        leave=leave and tiling.typed(leave),
        front_hooks=tiling.typed("".join(longer[0] for longer in front)),
        back_hooks=tiling.typed("".join(longer[-1] for longer in back)),
        anagrams=tiling.plain_each(anagrams),
        meanings=meanings,
        hidden=sum(other in hidden for others in related for other in others),
        tiles=tiling.tiles(word) if len(tiling.plain(word)) > len(word) else None,
        text=lexicon.texts.get(word),
        name=name,
        usages=usages_of(word, lexicon, english) if usages or usage == AMERICAN else None,
        off=off,
    )
