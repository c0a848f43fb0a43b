"""These test Letter Boxed against a twin that tries every chain of words."""

import random
from itertools import pairwise, product

import pytest

from solver import InputError, Lexicon, solve_boxed
from solver.english.knowledge import ENGLISH
from tests.english.test_offensive import hidden

SIDES = ["wml", "roa", "kcn", "iey"]


def playable(words, sides):
    side_of = {letter: side for side in sides for letter in side}
    on_square = [word for word in words if len(word) >= 3 and set(word) <= side_of.keys()]
    return [word for word in on_square if all(side_of[one] != side_of[other] for one, other in pairwise(word))]


def twin(words, sides, most, opening=()):
    """Return the chains of the fewest words up to `most`, with those of two if one would do."""
    letters = set("".join(sides))
    found = []
    for count in range(1, most + 1):
        for chain in ([*opening, *more] for more in product(playable(words, sides), repeat=count)):
            is_joined = all(one[-1] == other[0] for one, other in pairwise(chain))
            if is_joined and set("".join(chain)) == letters != set("".join(chain[:-1])):
                found.append(chain)
        if found and count + len(opening) >= 2:
            break
    return sorted(found)


@pytest.mark.parametrize("seed", range(30))
def test_the_solutions_are_the_twins(seed):
    chance = random.Random(seed)
    letters = chance.sample("abcdefghijklmnoprstuåäö", 12)
    sides = ["".join(letters[start : start + 3]) for start in range(0, 12, 3)]
    made_up = ["".join(chance.sample([*letters, "z"], chance.randint(2, 6 + seed % 7))) for _ in range(110)]
    words = sorted({*made_up, "".join(map("".join, zip(*sides, strict=True)))} if seed % 10 == 0 else set(made_up))
    opening = playable(words, sides)[:1] if seed % 3 == 0 else []
    solved = solve_boxed(Lexicon(words, language="sv"), sides, first=" ".join(opening), limit=None)
    short = [chain for chain in solved.solutions if len(chain) <= 3 + len(opening)]
    if set("".join(opening)) != set(letters):
        assert sorted(short) == twin(words, sides, 3, opening)
    assert list(map(len, solved.solutions)) == sorted(map(len, solved.solutions))


def test_on_the_built_in_list_everyday_words_come_first(lexicon):
    words = playable(lexicon, SIDES)
    pairs = [[one, other] for one in words for other in words if one[-1] == other[0] and len(set(one + other)) == 12]
    solved = solve_boxed(lexicon, SIDES, limit=None)
    assert (sorted(solved.solutions), solved.total, solved.complete) == (sorted(pairs), len(pairs), True)
    rare = [sum(map(ENGLISH.commonness.is_obscure, chain)) for chain in solved.solutions]
    assert rare == sorted(rare)


def test_a_first_word_need_not_be_listed_and_is_finished(lexicon):
    assert solve_boxed(lexicon, SIDES, first="Kwela").solutions[0] == ["kwela", "acrimony"]
    assert solve_boxed(lexicon, SIDES, first="kwekwela").solutions[0] == ["kwekwela", "acrimony"]
    assert solve_boxed(lexicon, SIDES, first="kwela acrimony").solutions == [["kwela", "acrimony"]]


def test_a_tile_of_two_letters_is_two_letters_here():
    words = Lexicon(["chano", "ouidelts"], language="es")
    assert solve_boxed(words, ["cod", "hue", "ail", "nts"]).total == 0
    assert solve_boxed(words, ["cot", "hue", "ail", "nds"]).solutions == [["chano", "ouidelts"]]


@pytest.mark.parametrize("typed", ["wml roa kcn iey", "WML-ROA-KCN-IEY", "wmlroakcniey", "w m l r o a k c n i e y"])
def test_the_sides_are_read_as_people_type_them(lexicon, typed):
    assert solve_boxed(lexicon, typed) == solve_boxed(lexicon, SIDES)


@pytest.mark.parametrize(
    ("sides", "first", "message"),
    [
        ("wml roa kcn", "", "That is 9 letters"),
        ("wmlr oa kcn iey", "", "“wmlr” has 4 letters"),
        ("wml roa kcn iew", "", "W is there twice"),
        ("wml roa kcn ie1", "", "is not a letter"),
        ("a" * 999, "", "too long"),
        (SIDES, "roam", "“ro” takes two letters running"),
        (SIDES, "wait", "“t” is not on the square"),
        (SIDES, "we", "3 letters or more"),
        (SIDES, "kwela ceremonial", "must begin with the last letter"),
    ],
)
def test_refusals(lexicon, sides, first, message):
    with pytest.raises(InputError, match=message):
        solve_boxed(lexicon, sides, first=first)


def test_an_offensive_word_can_be_hidden():
    words = Lexicon([hidden("juberf"), "scintal"], language="en")
    shown, polite = (solve_boxed(words, "wri hct osa enl", offensive=offensive) for offensive in (True, False))
    assert (shown.total, polite.total, polite.hidden) == (1, 0, 1)


def test_the_command(unjumble):
    assert unjumble("boxed", *SIDES, "--first", "kwela").stdout.startswith("kwela - acrimony\n")
