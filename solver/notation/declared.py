"""What a record or a CGP line says was played: the game, the words and their language."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from solver.errors import InputError, quoted
from solver.tiles.games import GAMES, USUAL_GAME, games_in
from solver.tiles.languages import LANGUAGES
from solver.tiles.tiling import Tiling
from solver.words.allowed import AMERICAN, INTERNATIONAL

SUBJECTS = ("board-layout", "tile-distribution", "game-type", "lexicon")
_USAGES = {AMERICAN: "nwl|twl|owl|otcwl|ospd|nswl", str(INTERNATIONAL): "csw|osw|sowpods|collins"}
_LEXICONS = {
    "English": "|".join([*_USAGES.values(), "ecwl|cel|enable"]),
    "French": "fra|ods",
    "German": "rd|deutsch",
    "Spanish": "file|fise",
    "Dutch": "dsw",
    "Polish": "osps",
    "Swedish": "saol",
    "Norwegian": "nsf",
    "Catalan": "disc",
}
_CODES = {language.name: code for code, language in LANGUAGES.items()}


class Declared(NamedTuple):
    tiles: str = ""
    usage: str = ""
    warnings: tuple[str, ...] = ()

    def game_for(self, asked: str) -> str:
        return self.tiles if self.tiles and asked is USUAL_GAME else asked

    def usage_for(self, asked: str) -> str:
        return self.usage if self.usage and asked is INTERNATIONAL else asked


def _squeezed(name: str) -> str:
    return re.sub("[^a-z0-9]", "", name.lower())


def _kind_of(lexicon: str, kinds: Mapping[str, str]) -> str:
    """Editions differ only in what follows the name, as NWL2018 and NWL23 do."""
    return next((kind for kind, names in kinds.items() if re.match(f"(?:{names})(?![a-z])", lexicon.lower())), "")


def _game_called(name: str) -> str:
    squeezed = _squeezed(name)
    if "super" in squeezed:
        return "super"
    if squeezed in ("crosswordgame", "classic", "standard", "standard15"):
        return "scrabble"
    squeezed = squeezed.removeprefix("english").removesuffix("game")
    return next((game for game, rules in GAMES.items() if squeezed in (_squeezed(game), _squeezed(rules.label))), "")


def _language_of(tiling: Tiling) -> str:
    return LANGUAGES[tiling.language or "en"].name


def choose_game(name: str) -> str:
    return f"Choose {GAMES[name].label} (tiles: {name})."


def _check_language(said: Mapping[str, str], tiling: Tiling, field: str) -> None:
    lexicon, bag = said.get("lexicon", ""), said.get("tile-distribution", "")
    of_bag = next((name for name in (*_CODES, *_LEXICONS) if bag.lower().startswith(name.lower())), "")
    for language, cause in (
        (_kind_of(lexicon, _LEXICONS), f"its lexicon is {quoted(lexicon)}"),
        (of_bag, f"its tiles are {quoted(bag)}"),
    ):
        if language and language != _language_of(tiling):
            advice = f"Choose a word list in {language}" if language in _CODES else f"There are no {language} tiles"
            message = f"That game is in {language}, as {cause}, but the tiles in use are {_language_of(tiling)}."
            raise InputError(field, f"{message} {advice}.", "mismatch")


def read_declared(said: Mapping[str, str], tiling: Tiling, field: str) -> Declared:
    """`said` is by the names in `SUBJECTS`. A game in another language than the list's is refused."""
    _check_language(said, tiling, field)
    layout, variant, warnings = said.get("board-layout", ""), said.get("game-type", ""), []
    named = [game for subject in SUBJECTS[:3] if (game := _game_called(said.get(subject, "")))]
    # Programs write the usual names by default, so any other name says more.
    game = min(named, key=lambda name: name == "scrabble", default="")
    if layout and not _game_called(layout):
        warnings.append(f"The board {quoted(layout)} is not known here, so the scores may be wrong.")
    if variant and not _game_called(variant.lower().replace("super", "").strip("_- ") or "classic"):
        warnings.append(f"The rules of {quoted(variant)} are not known here, so the moves follow the usual ones.")
    if game and game not in tiling.plain_sets:
        warnings.append(
            f"There are no {GAMES[game].label} tiles in {_language_of(tiling)}, so the scores may be wrong."
        )
        game = ""
    return Declared(game, _kind_of(said.get("lexicon", ""), _USAGES), tuple(warnings))


def foreign_tile(cell: str, tiling: Tiling) -> str:
    """If the list's language lacks this tile, and would take it for another, the cause and what to choose."""
    tile = unicodedata.normalize("NFKC", cell.strip("[]")).lower()
    is_own = tile in tiling.extra_tiles or tile in LANGUAGES[tiling.language or "en"].accents
    if is_own or cell in tiling.capitals or (len(tile) == 1 and tile.isascii()) or not tiling.fold(tile).isascii():
        return ""
    having = [name for name, code in _CODES.items() if tile in GAMES[games_in(code)[0]].tile_set(code).values]
    if not having and (tile.isascii() or not tile.isalpha()):
        return ""
    choice = " or ".join(having) or "the game’s language"
    return f"{quoted(cell)} is no tile in {_language_of(tiling)}. Choose a word list in {choice}"
