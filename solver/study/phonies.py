"""This makes up phonies of two or three letters, which a quiz sets among the real words.

A phony is plausible if each pair of neighbouring letters in it is common in that place among the list's short words.
"""

from collections import Counter
from collections.abc import Collection

from solver.index.lexicon import Lexicon

LONGEST_JUDGED = 3
"""A word of up to this many tiles is no puzzle to unscramble, so the player is asked whether it is valid."""
_MODEL_LENGTHS = (3, 4)
# These bound the candidates to 64,000, however large a list's alphabet is.
_MOST_LETTERS = 40
_AS_IT_SOUNDS = str.maketrans("cqx", "kkk")


def _plausibilities(lexicon: Lexicon, length: int) -> dict[str, float]:
    """Return a number above 0 for each coded string of two or three tiles that begins and ends as some words do."""
    if length == 1:
        return {}
    words = [word for model_length in _MODEL_LENGTHS for word in lexicon.shelf(model_length).all_words()]
    letter_counts = Counter("".join(words))
    beginnings = Counter(word[:2] for word in words)
    endings = Counter(word[-2:] for word in words)
    letters = {letter for letter, _ in letter_counts.most_common(_MOST_LETTERS)}
    if length == 2:
        # Few pairs both begin and end words, so one of the two is enough.
        pairs = [pair for pair in beginnings | endings if letters.issuperset(pair)]
        return {pair: (beginnings[pair] + 1) * (endings[pair] + 1) for pair in pairs}
    # The middle letter is in both pairs, and would otherwise count twice.
    return {
        beginning + last: count * endings[beginning[1] + last] / letter_counts[beginning[1]]
        for beginning, count in beginnings.items()
        if letters.issuperset(beginning)
        for last in letters
        if beginning[1] + last in endings
    }


def phonies_of(length: int, allowed: Lexicon, whole: Lexicon, offensive: Collection[str]) -> list[str]:
    """Return coded phonies of two or three tiles, the most plausible first.

    `whole` is the list before it was narrowed to the `allowed` words. What it alone has comes first, as a word of
    another usage misleads best. No phony of three tiles sounds like the start of an `offensive` word.
    """
    tiling = allowed.tiling
    plausibilities = _plausibilities(allowed, length)
    # An alphabet whose vowels are not known must do without that test.
    needs_vowel = not tiling.vowels.isdisjoint(allowed.shelf(length).alphabet)
    made_up = [
        string
        for string in sorted(plausibilities, key=lambda string: (-plausibilities[string], string))
        if not (needs_vowel and tiling.vowels.isdisjoint(string))
        # Where ch is one tile, a c before an h would be read as that.
        and tiling.code(tiling.decode(string)) == string
    ]
    words = set(allowed.shelf(length).all_words())
    rude = {word[:LONGEST_JUDGED].translate(_AS_IT_SOUNDS) for word in offensive}
    candidates = dict.fromkeys([*whole.shelf(length).all_words(), *made_up])
    return [string for string in candidates if string not in words and string.translate(_AS_IT_SOUNDS) not in rude]
