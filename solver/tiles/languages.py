"""The languages that a word list may be in. Another takes one more entry in `LANGUAGES`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, NamedTuple

from solver.options import Choice
from solver.tiles.sets import TILE_SETS, TileSet, read_bag


class Language(NamedTuple):
    name: str
    tile_sets: Mapping[str, TileSet]
    """A bag's order is the alphabet's. A letter that is a tile is kept, and every other accent folds."""
    accents: str
    """The accented letters that it writes, tiles or not."""
    telltales: str
    """Common words by which a list in it is known, spelled without accents. No other language may have them."""
    own_letters: str = ""
    """The accented letters that no other widely played language writes."""
    spellings: str = ""
    """A regex for what many of its words have, without their accents, and very few of any other language's."""
    capitals: Mapping[str, str] = MappingProxyType({})
    """Those whose small letters are not the usual ones."""

    @property
    def tiles(self) -> list[str]:
        return list(self.tile_sets["scrabble"].values)


def _scrabble(bag: str) -> dict[str, TileSet]:
    return {"scrabble": read_bag(bag, bonus=50)}


LANGUAGES = {
    "en": Language("English", TILE_SETS, "", "the and that with have would which their should because"),
    "fr": Language(
        "French",
        _scrabble(
            """a 9/1, b 2/3, c 2/3, d 3/2, e 15/1, f 2/4, g 2/2, h 2/4, i 8/1, j 1/8, k 1/10, l 5/1, m 3/2, n 6/1,
            o 6/1, p 2/3, q 1/8, r 6/1, s 6/1, t 6/1, u 6/1, v 2/4, w 1/10, x 1/10, y 1/10, z 1/10"""
        ),
        "àâæçéèêëîïôœùûüÿ",
        "avec nous cette leur sont beaucoup toujours aussi chaque depuis",
        "œ",
        "(aient|[^u]iez|[ae]rez|erais|erait|eront|erions|assions|[^e]assent|issent|ssez)$",
    ),
    "de": Language(
        "German",
        _scrabble(
            """a 5/1, ä 1/6, b 2/3, c 2/4, d 4/1, e 15/1, f 2/4, g 3/2, h 4/2, i 6/1, j 1/6, k 2/4, l 3/2, m 4/3,
            n 9/1, o 3/2, ö 1/8, p 1/4, q 1/10, r 6/1, s 7/1, t 6/1, u 6/1, ü 1/6, v 1/6, w 1/3, x 1/8, y 1/10,
            z 1/3"""
        ),
        "äöüß",
        "nicht auch sich oder aber schon durch jetzt zwischen wurde",
        "ß",
        "(keit|ungen|lich|liche[mnrs]?|ische[mrs]|ende[m]|[^e]endste[mnrs]?)$|schaft|ungs[a-z]{3}|^(auf|zuruck|durch)|tzt",
    ),
    "es": Language(
        "Spanish",
        _scrabble(
            """a 12/1, b 2/3, c 4/3, ch 1/5, d 5/2, e 12/1, f 1/4, g 2/2, h 2/4, i 6/1, j 1/8, l 4/1, ll 1/8,
            m 2/3, n 5/1, ñ 1/8, o 9/1, p 2/3, q 1/5, r 5/1, rr 1/8, s 6/1, t 4/1, u 5/1, v 1/4, x 1/8, y 1/4,
            z 1/10"""
        ),
        "áéíñóúü",
        "muy cuando aunque entonces tiempo siempre nuestro hacer mujer despues",
        "ñ",
        "([aiu]cion|ciones|miento|mientos|[^d]dad|abamos|abais|ieron|[a-z]{3}aban)$",
    ),
    "nl": Language(
        "Dutch",
        _scrabble(
            """a 6/1, b 2/3, c 2/5, d 5/2, e 18/1, f 2/4, g 3/3, h 2/4, i 4/1, j 2/4, k 3/3, l 3/3, m 3/3, n 10/1,
            o 6/1, p 2/3, q 1/10, r 5/2, s 5/2, t 5/2, u 3/4, v 2/4, w 2/5, x 1/8, y 1/8, z 2/4"""
        ),
        "äéèëïöü",
        "niet zijn voor maar omdat altijd hebben tussen zonder moeten",
        "",
        "lijk|ij[dfgvz]|heid$|[^aeiou]tjes?$|eeuw|ieuw|^uit[b-z]|^voor|schap",
    ),
    "pl": Language(
        "Polish",
        _scrabble(
            """a 9/1, ą 1/5, b 2/3, c 3/2, ć 1/6, d 3/2, e 7/1, ę 1/5, f 1/5, g 2/3, h 2/3, i 8/1, j 2/3, k 3/2,
            l 3/2, ł 2/3, m 3/2, n 5/1, ń 1/7, o 6/1, ó 1/5, p 3/2, r 4/1, s 4/1, ś 1/5, t 3/2, u 2/3, w 4/1,
            y 4/2, z 5/1, ź 1/9, ż 1/5"""
        ),
        "ąćęłńóśźż",
        "jest tylko przez bardzo kiedy jeszcze dlaczego wszystko teraz zawsze",
        "łńśźż",
        "prz|szcz|cz[ny]|rzy|(ych|ymi|owi|emu)$|owa[clnw]",
    ),
    "tr": Language(
        "Turkish",
        _scrabble(
            """a 12/1, b 2/3, c 2/4, ç 2/4, d 2/3, e 8/1, f 1/7, g 1/5, ğ 1/8, h 1/5, ı 4/2, i 7/1, j 1/10, k 7/1,
            l 7/1, m 4/2, n 5/1, o 3/2, ö 1/7, p 1/5, r 6/1, s 3/2, ş 2/4, t 5/1, u 3/2, ü 2/3, v 1/7, y 2/3,
            z 2/4"""
        ),
        "âçğıîöşûü",
        "zaman kadar sonra ancak olmak insan simdi gibi yapmak degil",
        "ğı",
        "(l[ae]m[ae]k|[st][iu]rm[ae]k|lanmak|lenmek|l[ae]sm[ae]k|[cs]ilik|sizlik)$",
        capitals={"I": "ı", "İ": "i"},
    ),
}
NO_LANGUAGE = "none"

LanguageCode = Annotated[
    str | None,
    Choice(
        "the word list's language, which decides its tiles and how text folds", "language", [*LANGUAGES, NO_LANGUAGE]
    ),
]
