"""A `Tiling` turns a list's text into tiles, and tiles into text again, as the list's language requires.

The index needs one character for each tile, sorting in the alphabet's order. Where a language's own letters do not do
that, as with Spanish ch and ñ, each tile gets a *code*. Text is coded coming in, and made plain going out.
A *pair* is a tile of two letters, such as that ch.
"""

import re
import unicodedata
from dataclasses import replace
from functools import cache
from string import ascii_lowercase, ascii_uppercase

from solver.errors import InputError
from solver.memo import Memo
from solver.tiles.games import GAMES, USUAL_GAME, games_in
from solver.tiles.languages import LANGUAGES, NO_LANGUAGE
from solver.tiles.letters import LOOSE_ACCENTS, fold
from solver.tiles.sets import TileSet

LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae"}
_CODES = ascii_uppercase + ascii_lowercase
# Added to an ASCII letter's code point, it gives that letter's full-width form.
_TO_FULL_WIDTH = 0xFEE0
_FINAL_SIGMA = re.compile(r"(?<=\w)σ\b")


def _in_order(tiles: list[str]) -> list[str]:
    """Return a language's tiles in order, with the letters of a–z that have no tile put among them.

    Each such letter goes after all the tiles that begin with the letter before it.
    """
    letters = list(tiles)
    for letter in ascii_lowercase:
        if letter not in letters:
            following = (other for other in letters if other in ascii_lowercase and other > letter)
            letters.insert(letters.index(next(following, "y")) + (letter == "z"), letter)
    return letters


class Tiling:
    """The rules by which one language's text is folded, coded and written out again.

    Get one from `tiling_of`. `ligatures` are those that are spelled out, as ß is as ss.
    """

    def __init__(self, language: str | None, keep_accents: bool, ligatures: str) -> None:
        self.language = language
        self.keep_accents = keep_accents
        self.plain_sets = {name: GAMES[name].tile_set(language or "en") for name in games_in(language or "en")}
        """By name, the tiles of each game that is played in its language. The first is the usual one."""
        tiles = list(next(iter(self.plain_sets.values())).values)
        self.extra_tiles = [tile for tile in tiles if len(tile) > 1 or not tile.isascii()]
        """The tiles that an English keyboard has no key for."""
        self.pairs = [tile for tile in tiles if len(tile) > 1]
        self.capitals = dict(LANGUAGES[language].capitals) if language else {}
        self._spelled_out = {ligature: LIGATURES[ligature] for ligature in ligatures}
        self._folded = Memo(self._fold_character)
        self._faces = Memo(self.decode)
        self.capital_tiles = Memo(self._capital_tile)
        """By code, how a grid writes a tile that is no blank."""
        codes = dict(zip(_in_order(tiles), _CODES, strict=False)) if self.extra_tiles else {}
        self.is_coded = bool(codes)
        """Whether codes differ from folded text. In English they do not."""
        # A pair stands as its code's full-width twin until the other letters are coded, as no folded text has those.
        self.stand_ins = {pair: chr(ord(codes[pair]) + _TO_FULL_WIDTH) for pair in self.pairs}
        self._to_code = str.maketrans({self.stand_ins.get(tile, tile): code for tile, code in codes.items()})
        self._to_plain = str.maketrans({code: tile for tile, code in codes.items()})
        self._to_typed = str.maketrans({code: f"[{tile}]" if len(tile) > 1 else tile for tile, code in codes.items()})
        self.vowels = frozenset(self.code(LANGUAGES[language or "en"].vowels))
        """The codes of the tiles that are vowels."""
        self._sets = {name: self._coded_set(tile_set) for name, tile_set in self.plain_sets.items()}

    def _coded_set(self, tile_set: TileSet) -> TileSet:
        """Return a tile set with its values and counts looked up by code."""
        if not self.is_coded:
            return tile_set
        values = {self.code(tile): value for tile, value in tile_set.values.items()}
        counts = {self.code(tile): count for tile, count in tile_set.counts.items()}
        return replace(tile_set, values=values, counts=counts)

    def game_named(self, name: str) -> str:
        """Return the name in `GAMES` that the `tiles` option stands for. The default is the language's usual game.

        Raise `InputError` if a game was named that has no tiles in this language.
        """
        if name in self._sets:
            return name
        if name is USUAL_GAME:
            return next(iter(self._sets))
        language = LANGUAGES[self.language or "en"].name
        others = " or ".join(self._sets)
        raise InputError("tiles", f"There are no “{name}” tiles in {language}. Use {others}.", "mismatch")

    def tile_set(self, name: str) -> TileSet:
        """Return a game's tile set, with its tiles as codes. Raise `InputError` as `game_named` does."""
        return self._sets[self.game_named(name)]

    def _fold_character(self, point: int) -> str:
        """Return what a code point folds to, which is two letters for a ligature that is spelled out."""
        char = self.capitals.get(chr(point), chr(point))
        if char.lower() in self.extra_tiles and char != "İ":
            return char.lower()
        return "".join(self._spelled_out.get(letter, letter) for letter in fold(char, self.keep_accents))

    def fold(self, text: str) -> str:
        """Return text in lower case, with only the accents that make another tile. It is not yet coded."""
        if text.isascii() and not self.capitals:
            return text.lower()
        folded = unicodedata.normalize("NFC", text).translate(self._folded)
        # For the marks that no one character holds.
        return folded if self.keep_accents else LOOSE_ACCENTS.sub("", folded)

    def join_pairs(self, folded: str) -> str:
        """Return folded text with a stand-in for each pair. In a word, a pair's two letters are always that tile."""
        for pair, stand_in in self.stand_ins.items():
            folded = folded.replace(pair, stand_in)
        return folded

    def code_letters(self, folded: str) -> str:
        """Return folded text with each character coded by itself. A pair must already be its stand-in."""
        return folded.translate(self._to_code) if self.is_coded else folded

    def code(self, folded: str) -> str:
        """Return the codes of a folded word, or of many on lines of their own."""
        return self.code_letters(self.join_pairs(folded))

    def decode(self, coded: str) -> str:
        """Return the folded text that codes stand for."""
        return coded.translate(self._to_plain) if self.is_coded else coded

    def plain(self, coded: str) -> str:
        """Return a coded word, or several, as they are written: decoded, and with Greek's final sigma."""
        text = self.decode(coded)
        return _FINAL_SIGMA.sub("ς", text) if "σ" in text else text

    def plain_each(self, words: list[str]) -> list[str]:
        """Return `plain` of each coded word. If none would change, it is the same list."""
        text = "\n".join(words)
        return self.plain(text).split("\n") if text and (self.is_coded or "σ" in text) else words

    def typed(self, coded: str) -> str:
        """Return coded tiles as they are typed on a rack, where a pair is in brackets."""
        return coded.translate(self._to_typed) if self.is_coded else coded

    def tiles(self, coded: str) -> list[str]:
        """Return the letters on each tile of a coded word."""
        return list(self._faces.each(coded))

    def _capital_tile(self, code: str) -> str:
        """Return a tile in capitals, and in brackets if it is a pair."""
        capital = self.upper(code)
        if len(self.decode(code)) > 1:
            return f"[{capital}]"
        # The capital of ß is two letters.
        return capital if len(capital) == 1 else code

    def upper(self, coded: str) -> str:
        """Return coded text in the language's capitals, for a message."""
        return self.capitalised(self.decode(coded))

    def capitalised(self, text: str) -> str:
        """Return text that is not coded in the language's capitals."""
        return text.translate({ord(small): big for big, small in self.capitals.items()}).upper()


@cache
def _shared(language: str | None, keep_accents: bool, ligatures: str) -> Tiling:
    return Tiling(language, keep_accents, ligatures)


def tiling_of(language: str | None = None, keep_accents: bool = False, whole_ligatures: str = "") -> Tiling:
    """Return the tiling for a language, which is the same object every time. Raise `InputError` for an unknown one.

    `whole_ligatures` are those that a list has as letters of their own, as earlier releases stored them.
    """
    language = None if language == NO_LANGUAGE else language
    if language and language not in LANGUAGES:
        raise InputError(
            "language", f"There is no such language. Use {', '.join(LANGUAGES)} or none.", "unknown_choice"
        )
    spelled_out = "" if keep_accents and not language else "".join(sorted(LIGATURES.keys() - set(whole_ligatures)))
    return _shared(language, keep_accents, spelled_out)


PLAIN = tiling_of()
"""The tiling of a list that has no language."""
