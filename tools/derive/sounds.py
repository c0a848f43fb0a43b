"""Pack CMUdict's pronunciations as solver/english/sounds.py reads them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from solver.english.arrays import pack
from solver.english.sounds import FORMAT
from tools.derive.vocabulary import bare

# Every other phoneme is its own letter, in lower case.
_CHARACTERS = {
    **{"AA": "O", "AE": "A", "AH": "U", "AO": "O", "AW": "W", "AY": "Y", "EH": "E", "ER": "Ur", "EY": "a"},
    **{"IH": "I", "IY": "e", "OW": "o", "OY": "Q", "UH": "V", "UW": "u"},
    **{"CH": "c", "DH": "D", "HH": "h", "JH": "j", "NG": "N", "SH": "S", "TH": "T", "ZH": "Z"},
}
_MOST_PRONUNCIATIONS = 2


def sounds_file(pronunciations: Mapping[str, list[list[str]]], ordered: Sequence[str]) -> bytes:
    """Return the content of sounds.bin: a line of pronunciations for each word of `ordered`, a character a sound."""
    # The inner dicts are sets that keep their order.
    sounds: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for spelling in sorted(pronunciations, key=len):
        for phonemes in pronunciations[spelling]:
            sound = "".join(_CHARACTERS.get(phoneme, phoneme.lower()) for phoneme in phonemes)
            sounds[bare(spelling)][sound] = None
    lines = [" ".join(list(sounds[word])[:_MOST_PRONUNCIATIONS]) for word in ordered]
    return pack([[FORMAT, len(ordered)], "\n".join(lines).encode()])
