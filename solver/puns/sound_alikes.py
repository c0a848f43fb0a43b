"""What real words may be heard as: sod as sought, and mini soda as Minnesota."""

from collections.abc import Iterable
from itertools import chain, product
from typing import NamedTuple

from solver.english.sounds import FAINT, KINDRED, VOWELS, Sounds, skeleton
from solver.puns.distance import distance

_PHONEMES = VOWELS + FAINT + "".join(KINDRED) + "lmr"
_BONES = "".join(sorted(set(skeleton(" ".join(_PHONEMES))) - {" "}))
# With a shorter skeleton than this, a change to it leaves nothing to recognise.
_LONG_SKELETON = 5
_LEAST_TO_SPLIT = 4


class Alike(NamedTuple):
    meant: tuple[str, ...]
    distance: float
    """Between the two sounds, for their length."""


def relative(gap: float, sound: str) -> float:
    """A long word is still known after more change than a short one is."""
    return float(gap / len(sound) ** 0.5)


def _one_edit_from(text: str, alphabet: str) -> list[str]:
    splits = [(text[:place], text[place:], text[place + 1 :]) for place in range(len(text) + 1)]
    edits = [head + tail for head, _, tail in splits]
    for head, rest, tail in splits:
        edits += [head + char + rest for char in alphabet]
        edits += [head + char + tail for char in alphabet]
    return edits


def _joined(sounds: Iterable[str]) -> str:
    """A phoneme that ends one word and begins the next is said once."""
    whole = ""
    for sound in sounds:
        whole += sound[1:] if whole.endswith(sound[0]) else sound
    return whole


def _sounds_close(sounds: Sounds, sound: str) -> set[str]:
    bones = skeleton(sound)
    return set(sounds.by_skeleton.get(bones, ())) if len(bones) >= _LONG_SKELETON else {sound} & sounds.words.keys()


def _sounds_near(sounds: Sounds, sound: str, is_one_word: bool) -> set[str]:
    bones = skeleton(sound)
    skeletons = {bones}
    if len(bones) >= _LONG_SKELETON:
        skeletons.update(_one_edit_from(bones, _BONES if len(bones) > _LONG_SKELETON else ""))
    near = set(chain.from_iterable(map(sounds.by_skeleton.__getitem__, sounds.by_skeleton.keys() & skeletons)))
    if is_one_word:
        near |= sounds.words.keys() & _one_edit_from(sound, _PHONEMES)
    return near


def sound_alikes(sounds: Sounds, words: tuple[str, ...], *, only_close: bool = False) -> list[Alike]:
    """What the words, said together, may be taken for. `only_close` is much quicker."""
    found: dict[tuple[str, ...], float] = {}
    for sound in map(_joined, product(*(sounds.of(word)[: 2 if len(words) == 1 else 1] for word in words))):
        near = _sounds_close(sounds, sound) if only_close else _sounds_near(sounds, sound, len(words) == 1)
        for other in near:
            if (gap := distance(sound, other)) <= 0.7 + 0.2 * len(sound):
                for word in sounds.words[other]:
                    found[word,] = min(found.get((word,), gap), relative(gap, sound))
        for place in range(2, len(sound) - 1) if len(sound) >= _LEAST_TO_SPLIT and not only_close else ():
            if sound[:place] in sounds.words and sound[place:] in sounds.words:
                found[sounds.words[sound[:place]][0], sounds.words[sound[place:]][0]] = 0.0
    found.pop(words, None)
    return [Alike(*entry) for entry in sorted(found.items())]
