"""This is the table of the languages that a word list may be in, with the signs by which each is recognised.

To add a language, give it an entry in `LANGUAGES`, and a bag in games.py.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, NamedTuple

from solver.options import Choice


class Language(NamedTuple):
    """How a language is written, and how solver/lists/languages.py tells that a list is in it."""

    name: str
    accents: str
    """The accented letters that it writes. One that is a tile is kept, and every other accent folds."""
    telltales: str
    """Common words by which a list in it is known, spelled without accents. No other language may have them."""
    own_letters: str = ""
    """The accented letters that no other widely played language writes."""
    spellings: str = ""
    """A regex for what many of its words have, without their accents, and very few of any other language's."""
    capitals: Mapping[str, str] = MappingProxyType({})
    """The small letter for each capital that does not have the usual one, such as Turkish I."""
    vowels: str = "aeiou"
    """The tiles that count as vowels in the balance of a rack."""


LANGUAGES = {
    "en": Language("English", "", "the and that with have would which their should because"),
    "fr": Language(
        "French",
        "àâæçéèêëîïôœùûüÿ",
        "avec nous cette leur sont beaucoup toujours aussi chaque depuis",
        "œ",
        "(aient|[^u]iez|[ae]rez|erais|erait|eront|erions|assions|[^e]assent|issent|ssez)$",
    ),
    "de": Language(
        "German",
        "äöüß",
        "nicht auch sich oder aber schon durch jetzt zwischen wurde",
        "ß",
        "(keit|ungen|lich|liche[mnrs]?|ische[mrs]|ende[m]|[^e]endste[mnrs]?)$|schaft|ungs[a-z]{3}|^(auf|zuruck|durch)|tzt",
        vowels="aäeioöuü",
    ),
    "es": Language(
        "Spanish",
        "áéíñóúü",
        "muy cuando aunque entonces tiempo siempre nuestro hacer mujer despues",
        "ñ",
        "([aiu]cion|ciones|miento|mientos|[^d]dad|abamos|abais|ieron|[a-z]{3}aban)$",
    ),
    "nl": Language(
        "Dutch",
        "äéèëïöü",
        "niet zijn voor maar omdat altijd hebben tussen zonder moeten",
        "",
        "lijk|ij[dfgvz]|heid$|[^aeiou]tjes?$|eeuw|ieuw|^uit[b-z]|^voor|schap",
    ),
    "pl": Language(
        "Polish",
        "ąćęłńóśźż",
        "jest tylko przez bardzo kiedy jeszcze dlaczego wszystko teraz zawsze",
        "łńśźż",
        "prz|szcz|cz[ny]|rzy|(ych|ymi|owi|emu)$|owa[clnw]",
        vowels="aąeęioóuy",
    ),
    "tr": Language(
        "Turkish",
        "âçğıîöşûü",
        "zaman kadar sonra ancak olmak insan simdi gibi yapmak degil",
        "ğı",
        "(l[ae]m[ae]k|[st][iu]rm[ae]k|lanmak|lenmek|l[ae]sm[ae]k|[cs]ilik|sizlik)$",
        capitals={"I": "ı", "İ": "i"},
        vowels="aeıioöuü",
    ),
    "sv": Language(
        "Swedish",
        "åäéö",
        "och inte mycket ocksa eftersom nagon sedan mellan manniska varfor",
        "",
        "(arna|orna|erna|heten|ningen|ningar)s?$|ck[aon]|ades$",
        vowels="aeiouyåäö",
    ),
    "da": Language(
        "Danish",
        "åæéø",
        "noget nogen hvad mellem uden blev sporgsmal hinanden hurtig ojeblik",
        "",
        "(hed|heden|heder|hederne|tionerne|ningerne|edes)s?$|^(ud|ind|op)[bdfgklmrstv]|oj[elnrt]",
        vowels="aeiouyæøå",
    ),
    "no": Language(
        "Norwegian",
        "åæéø",
        "noe noen hva mellom uten ble sporsmal hverandre veldig oyeblikk",
        "",
        "sjon|(kk|pp|tt)$|ingene$|^inn[bdfghklmrstv]|oy[elnrst]",
        vowels="aeiouyæøå",
    ),
}
NO_LANGUAGE = "none"
"""The option's value that asks for no language, even if a saved list names one."""

LanguageCode = Annotated[
    str | None,
    Choice(
        "the word list's language, which decides its tiles and how text folds", "language", [*LANGUAGES, NO_LANGUAGE]
    ),
]
