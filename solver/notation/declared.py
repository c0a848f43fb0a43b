"""Work out which game, words and language a record or a CGP line says were played.

A *declaration* is a line such as `#lexicon NWL23`, or an option such as `lex NWL23;`. Its *subject* is what it is
about, and is one of `SUBJECTS`.
"""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from solver.errors import InputError, quoted
from solver.tiles.games import GAMES, USUAL_GAME, games_in
from solver.tiles.languages import LANGUAGES
from solver.tiles.tiling import Tiling
from solver.words.allowed import AMERICAN, INTERNATIONAL

_GAME_SUBJECTS = ("board-layout", "tile-distribution", "game-type")
SUBJECTS = (*_GAME_SUBJECTS, "lexicon")
# Each value is a regular expression for the names of the published word lists.
_LEXICONS_BY_USAGE = {AMERICAN: "nwl|twl|owl|otcwl|ospd|nswl", str(INTERNATIONAL): "csw|osw|sowpods|collins"}
_LEXICONS_BY_LANGUAGE = {
    "English": "|".join([*_LEXICONS_BY_USAGE.values(), "ecwl|cel|enable"]),
    "French": "fra|ods",
    "German": "rd|deutsch",
    "Spanish": "file|fise",
    "Dutch": "dsw",
    "Polish": "osps",
    "Swedish": "saol",
    "Norwegian": "nsf",
    "Catalan": "disc",
}
_LANGUAGE_CODES = {language.name: code for code, language in LANGUAGES.items()}


class Declared(NamedTuple):
    """The game (`tiles`) and the usage that a text declares. Each is empty if it declares none that is known."""

    tiles: str = ""
    usage: str = ""
    warnings: tuple[str, ...] = ()

    def game_for(self, requested: str) -> str:
        """Return the game to play: the declared one, unless the request chose one itself."""
        return self.tiles if self.tiles and requested is USUAL_GAME else requested

    def usage_for(self, requested: str) -> str:
        """Return the usage to apply: the declared one, unless the request chose one itself."""
        return self.usage if self.usage and requested is INTERNATIONAL else requested


def _squeezed(name: str) -> str:
    """Return a name's letters and digits alone, in lower case."""
    return re.sub("[^a-z0-9]", "", name.lower())


def _kind_of(lexicon: str, kinds: Mapping[str, str]) -> str:
    """Return the key in `kinds` whose pattern matches a word list's name, or "" if none does.

    Editions differ only in what follows the name, as NWL2018 and NWL23 do.
    """
    return next((kind for kind, names in kinds.items() if re.match(f"(?:{names})(?![a-z])", lexicon.lower())), "")


def _game_called(name: str) -> str:
    """Return the key in `GAMES` for another program's name of a game, board or bag; or "" if it is unknown."""
    squeezed = _squeezed(name)
    if "super" in squeezed:
        return "super"
    if squeezed in ("crosswordgame", "classic", "standard", "standard15"):
        return "scrabble"
    squeezed = squeezed.removeprefix("english").removesuffix("game")
    return next((game for game, rules in GAMES.items() if squeezed in (_squeezed(game), _squeezed(rules.label))), "")


def _language_of(tiling: Tiling) -> str:
    """Return the English name of a tiling's language."""
    return LANGUAGES[tiling.language or "en"].name


def choose_game(name: str) -> str:
    """Return the sentence that advises a player to choose this game."""
    return f"Choose {GAMES[name].label} (tiles: {name})."


def _check_language(declarations: Mapping[str, str], tiling: Tiling, field: str) -> None:
    """Raise an InputError if the declared word list or bag is of another language than the tiling."""
    lexicon = declarations.get("lexicon", "")
    bag = declarations.get("tile-distribution", "")
    bag_language = next(
        (name for name in (*_LANGUAGE_CODES, *_LEXICONS_BY_LANGUAGE) if bag.lower().startswith(name.lower())), ""
    )
    for language, cause in (
        (_kind_of(lexicon, _LEXICONS_BY_LANGUAGE), f"its lexicon is {quoted(lexicon)}"),
        (bag_language, f"its tiles are {quoted(bag)}"),
    ):
        if language and language != _language_of(tiling):
            advice = (
                f"Choose a word list in {language}" if language in _LANGUAGE_CODES else f"There are no {language} tiles"
            )
            message = f"That game is in {language}, as {cause}, but the tiles in use are {_language_of(tiling)}."
            raise InputError(field, f"{message} {advice}.", "mismatch")


def read_declared(declarations: Mapping[str, str], tiling: Tiling, field: str) -> Declared:
    """Return the game and the usage that the declarations name, with a warning for any that cannot be followed.

    `declarations` is by subject. Raise an InputError about `field` if the game is in another language than the list's.
    """
    _check_language(declarations, tiling, field)
    layout = declarations.get("board-layout", "")
    variant = declarations.get("game-type", "")
    warnings = []
    named = [game for subject in _GAME_SUBJECTS if (game := _game_called(declarations.get(subject, "")))]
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
    return Declared(game, _kind_of(declarations.get("lexicon", ""), _LEXICONS_BY_USAGE), tuple(warnings))


def foreign_tile(cell: str, tiling: Tiling) -> str:
    """Return why a tile is not of the list's language, and what to choose instead; or "" if there is no such fault.

    Only a tile that would otherwise be taken for another counts, as Ñ would be for N in English.
    """
    tile = unicodedata.normalize("NFKC", cell.strip("[]")).lower()
    is_own = tile in tiling.extra_tiles or tile in LANGUAGES[tiling.language or "en"].accents
    if is_own or cell in tiling.capitals or (len(tile) == 1 and tile.isascii()) or not tiling.fold(tile).isascii():
        return ""
    languages = [
        name for name, code in _LANGUAGE_CODES.items() if tile in GAMES[games_in(code)[0]].tile_set(code).values
    ]
    if not languages and (tile.isascii() or not tile.isalpha()):
        return ""
    choice = " or ".join(languages) or "the game’s language"
    return f"{quoted(cell)} is no tile in {_language_of(tiling)}. Choose a word list in {choice}"
