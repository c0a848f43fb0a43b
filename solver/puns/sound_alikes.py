"""This finds what real words may be heard as: sod as sought, and mini soda as Minnesota."""

from collections.abc import Iterable
from itertools import chain, product
from typing import NamedTuple

from solver.english.sounds import FAINT, KINDRED, VOWELS, Sounds, skeleton
from solver.puns.distance import distance

_PHONEMES = VOWELS + FAINT + "".join(KINDRED) + "lmr"
_SKELETON_ALPHABET = "".join(sorted(set(skeleton(" ".join(_PHONEMES))) - {" "}))
# With a shorter skeleton than this, a change to it leaves nothing to recognise.
_LONG_SKELETON = 5
# Each half of a sound that is heard as two words has at least this many phonemes.
_SHORTEST_HALF = 2
# Two sounds are alike within this distance, and a little more for each phoneme.
_TOLERANCE = 0.7
_TOLERANCE_PER_PHONEME = 0.2


class Alike(NamedTuple):
    """One or two words that some others may be heard as."""

    meant: tuple[str, ...]
    distance: float
    """How unlike the two sounds are, for their length."""


def relative(apart: float, sound: str) -> float:
    """Return a distance scaled for a sound's length, as a long word is still recognised after more change."""
    return float(apart / len(sound) ** 0.5)


def _one_edit_from(text: str, alphabet: str) -> list[str]:
    """Return the texts made by dropping a character, or by adding or substituting one of `alphabet`."""
    splits = [(text[:place], text[place:], text[place + 1 :]) for place in range(len(text) + 1)]
    edits = [head + tail for head, _, tail in splits]
    for head, rest, tail in splits:
        edits += [head + char + rest for char in alphabet]
        edits += [head + char + tail for char in alphabet]
    return edits


def _joined(sounds: Iterable[str]) -> str:
    """Return the sounds said together. A phoneme that ends one word and begins the next is said once."""
    whole = ""
    for sound in sounds:
        whole += sound[1:] if whole.endswith(sound[0]) else sound
    return whole


def _sounds_close(sounds: Sounds, sound: str) -> set[str]:
    """Return the known sounds that share this one's skeleton, or only the sound itself if that is short."""
    own_skeleton = skeleton(sound)
    return (
        set(sounds.by_skeleton.get(own_skeleton, ()))
        if len(own_skeleton) >= _LONG_SKELETON
        else {sound} & sounds.words.keys()
    )


def _sounds_near(sounds: Sounds, sound: str, is_one_word: bool) -> set[str]:
    """Return the known sounds whose skeleton is the same or nearly so, and for one word those a phoneme away."""
    own_skeleton = skeleton(sound)
    skeletons = {own_skeleton}
    if len(own_skeleton) >= _LONG_SKELETON:
        skeletons.update(_one_edit_from(own_skeleton, _SKELETON_ALPHABET if len(own_skeleton) > _LONG_SKELETON else ""))
    near = set(chain.from_iterable(map(sounds.by_skeleton.__getitem__, sounds.by_skeleton.keys() & skeletons)))
    if is_one_word:
        near |= sounds.words.keys() & _one_edit_from(sound, _PHONEMES)
    return near


def sound_alikes(sounds: Sounds, words: tuple[str, ...], *, only_close: bool = False) -> list[Alike]:
    """Return what the words, said together, may be taken for, in alphabetical order.

    `only_close` is much quicker. It finds only single words that sound all but the same.
    """
    is_one_word = len(words) == 1
    # The pronunciations of several words would multiply, so only the first of each is used.
    pronunciations = [sounds.of(word)[: 2 if is_one_word else 1] for word in words]
    found: dict[tuple[str, ...], float] = {}
    for sound in map(_joined, product(*pronunciations)):
        near = _sounds_close(sounds, sound) if only_close else _sounds_near(sounds, sound, is_one_word)
        tolerance = _TOLERANCE + _TOLERANCE_PER_PHONEME * len(sound)
        for other in near:
            if (apart := distance(sound, other)) <= tolerance:
                for word in sounds.words[other]:
                    found[word,] = min(found.get((word,), apart), relative(apart, sound))
        if only_close:
            continue
        for place in range(_SHORTEST_HALF, len(sound) - _SHORTEST_HALF + 1):
            if sound[:place] in sounds.words and sound[place:] in sounds.words:
                found[sounds.words[sound[:place]][0], sounds.words[sound[place:]][0]] = 0.0
    found.pop(words, None)
    return [Alike(*entry) for entry in sorted(found.items())]
