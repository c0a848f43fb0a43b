"""How a list's text becomes tiles, and tiles become text again.

The index needs one character for each tile, sorting in the alphabet's order. Where a language's own letters do not do
that, as with Spanish ch and ñ, each tile gets a *code*. Text is coded coming in, and made plain going out.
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
_FINAL_SIGMA = re.compile(r"(?<=\w)σ\b")


def _in_order(tiles: list[str]) -> list[str]:
    """With the letters of a–z that have no tile, each after all that begin with the letter before it."""
    letters = list(tiles)
    for letter in ascii_lowercase:
        if letter not in letters:
            following = (other for other in letters if other in ascii_lowercase and other > letter)
            letters.insert(letters.index(next(following, "y")) + (letter == "z"), letter)
    return letters


class Tiling:
    """Get one from `tiling_of`. `ligatures` are those that are spelled out."""

    def __init__(self, language: str | None, keep_accents: bool, ligatures: str) -> None:
        self.language, self.keep_accents = language, keep_accents
        own = LANGUAGES[language] if language else None
        self.plain_sets = {name: GAMES[name].tile_set(language or "en") for name in games_in(language or "en")}
        """By name, the tiles of each game that is played in its language. The first is the usual one."""
        tiles = list(next(iter(self.plain_sets.values())).values)
        self.extra_tiles = [tile for tile in tiles if len(tile) > 1 or not tile.isascii()]
        """Those that an English keyboard has no key for."""
        self.pairs = [tile for tile in tiles if len(tile) > 1]
        self.capitals = dict(own.capitals) if own else {}
        self._spelled_out = {ligature: LIGATURES[ligature] for ligature in ligatures}
        self._folded = Memo(self._fold_character)
        self._faces = Memo(self.decode)
        self.capital_tiles = Memo(self._capital_tile)
        """By code, how a grid writes a tile that is no blank."""
        codes = dict(zip(_in_order(tiles), _CODES, strict=False)) if self.extra_tiles else {}
        self.is_coded = bool(codes)
        # A pair stands as its code's full-width twin until the other letters are coded, as no folded text has those.
        self.stand_ins = {pair: chr(ord(codes[pair]) + 0xFEE0) for pair in self.pairs}
        self._to_code = str.maketrans({self.stand_ins.get(tile, tile): code for tile, code in codes.items()})
        self._to_plain = str.maketrans({code: tile for tile, code in codes.items()})
        self._to_typed = str.maketrans({code: f"[{tile}]" if len(tile) > 1 else tile for tile, code in codes.items()})
        self._sets = {name: self._coded_set(tile_set) for name, tile_set in self.plain_sets.items()}

    def _coded_set(self, tile_set: TileSet) -> TileSet:
        values, counts = (
            {self.code(tile): n for tile, n in table.items()} for table in (tile_set.values, tile_set.counts)
        )
        return replace(tile_set, values=values, counts=counts) if self.is_coded else tile_set

    def game_named(self, name: str) -> str:
        """The name in `GAMES` that an option stands for, in this language."""
        if name in self._sets:
            return name
        if name is USUAL_GAME:
            return next(iter(self._sets))
        language, others = LANGUAGES[self.language or "en"].name, " or ".join(self._sets)
        raise InputError("tiles", f"There are no “{name}” tiles in {language}. Use {others}.", "mismatch")

    def tile_set(self, name: str) -> TileSet:
        """By the tiles' codes."""
        return self._sets[self.game_named(name)]

    def _fold_character(self, point: int) -> str:
        char = self.capitals.get(chr(point), chr(point))
        if char.lower() in self.extra_tiles and char != "İ":
            return char.lower()
        return "".join(self._spelled_out.get(letter, letter) for letter in fold(char, self.keep_accents))

    def fold(self, text: str) -> str:
        """Plain text in lower case, with only the accents that make another tile."""
        if text.isascii() and not self.capitals:
            return text.lower()
        folded = unicodedata.normalize("NFC", text).translate(self._folded)
        # For the marks that no one character holds.
        return folded if self.keep_accents else LOOSE_ACCENTS.sub("", folded)

    def join_pairs(self, folded: str) -> str:
        """In a word, a pair's two letters are always that tile."""
        for pair, stand_in in self.stand_ins.items():
            folded = folded.replace(pair, stand_in)
        return folded

    def code_letters(self, folded: str) -> str:
        return folded.translate(self._to_code) if self.is_coded else folded

    def code(self, folded: str) -> str:
        """For a word, or many on lines of their own."""
        return self.code_letters(self.join_pairs(folded))

    def decode(self, coded: str) -> str:
        return coded.translate(self._to_plain) if self.is_coded else coded

    def plain(self, coded: str) -> str:
        """A word, or several, as they are written."""
        text = self.decode(coded)
        return _FINAL_SIGMA.sub("ς", text) if "σ" in text else text

    def plain_each(self, words: list[str]) -> list[str]:
        text = "\n".join(words)
        return self.plain(text).split("\n") if text and (self.is_coded or "σ" in text) else words

    def typed(self, coded: str) -> str:
        """As loose tiles are typed: a pair is in brackets."""
        return coded.translate(self._to_typed) if self.is_coded else coded

    def tiles(self, coded: str) -> list[str]:
        return list(self._faces.each(coded))

    def _capital_tile(self, code: str) -> str:
        capital = self.upper(code)
        if len(self.decode(code)) > 1:
            return f"[{capital}]"
        # The capital of ß is two letters.
        return capital if len(capital) == 1 else code

    def upper(self, coded: str) -> str:
        """For a message."""
        return self.decode(coded).translate({ord(small): big for big, small in self.capitals.items()}).upper()


@cache
def _shared(language: str | None, keep_accents: bool, ligatures: str) -> Tiling:
    return Tiling(language, keep_accents, ligatures)


def tiling_of(language: str | None = None, keep_accents: bool = False, whole_ligatures: str = "") -> Tiling:
    """`whole_ligatures` are those that a list has as letters of their own, as earlier releases stored them."""
    language = None if language == NO_LANGUAGE else language
    if language and language not in LANGUAGES:
        raise InputError(
            "language", f"There is no such language. Use {', '.join(LANGUAGES)} or none.", "unknown_choice"
        )
    spelled_out = "" if keep_accents and not language else "".join(sorted(LIGATURES.keys() - set(whole_ligatures)))
    return _shared(language, keep_accents, spelled_out)


PLAIN = tiling_of()
