"""The slurs and obscenities that phrases leave out unless asked.

WordNet marks most. The three lists here are model-labelled corrections to its marks.
"""

import re
from collections.abc import Iterable

from tools.derive.wordnet import WordNet

# Marked in WordNet, but nearly always meant innocently.
_INNOCENT = """apparatchik bushwhacker butch craps dike hillbilly mongrel peewee peter placeman pom pouf ragtag
    riffraff runt screwing shrimp taco"""
# Unmarked, or marked only in a later sense.
_MISSED = """abo arse ass bint bitch bitched bitching blowjob bollock bollox boong bugger chinky clit coon
    cum dick dildo faggy gook goy goyim gyp gypped gypping gyppo gippo hebe homo injun jap jew jewed
    jewing jism jizz kaffir kafir lesbo lez lezzie lezzy mick mong mulatto munt negress negro negroes negroid
    octoroon paki pikey piss pissed pisser pisses polack poofter poon poontang putz quadroon quim raghead rape
    raped raping rapist redskin retard retarded sambo schlong shemale skank slut slutty spastic spaz spazz
    squaw tard tit tittie titty towelhead trannie tranny twat whore whored whoring whoreson wog"""
_ROOTS = re.compile(
    r"fuck|cunt|^nigg(a|er|r)(s|z|ed|ing|y|ish|ism|dom|head|ling)?s?$|^wank(?!el|le)|^cocksuck|^faggot[ry]"
    r"|^(bull|horse|dip|ape|bat|gob|chicken)?shit(s|e|es|ed|ing|t(ed|ing|er|ers|y|ier|iest)|[fhlb]\w+)?$"
)


def offensive_words(wordnet: WordNet, words: Iterable[str]) -> list[str]:
    marked = {
        base
        for base, part in wordnet.senses
        if (senses := wordnet.lower_case_senses(base, part)) and senses[0].offensive
    }
    bases = (marked | set(_MISSED.split())) - set(_INNOCENT.split())
    plurals = {
        base[:-1] + "ies" if base.endswith("y") else base + ("es" if base[-1] in "szh" else "s") for base in bases
    }
    forms = (
        bases | plurals | {base + "s" for base in bases if base[-1] != "s"} | {"dagoes", "crapped", "crapping", "hos"}
    )
    return sorted(word for word in words if word in forms or _ROOTS.search(word))
