"""These test `solve_bee`: its words, points, hints and errors."""

import random
from collections import Counter

import pytest

from solver import InputError, Lexicon, solve_bee
from tests import brute_force


@pytest.mark.parametrize("seed", range(6))
def test_the_words_points_and_hints_agree_with_the_twin(lexicon, seed):
    chance = random.Random(seed)
    hive = chance.sample("aeiou", 2) + chance.sample("bcdglmnprt", 5)
    centre = chance.choice(hive)
    expected = brute_force.bee(lexicon, hive, centre)
    bee = solve_bee(lexicon, "".join(hive), centre=centre)
    assert expected
    assert ({word: points for word, points, *_ in bee.words}, bee.points) == (expected, sum(expected.values()))
    assert bee.hints.starts == Counter(word[:2] for word in expected)
    cells = {(first, length): count for first, row in bee.hints.lengths.items() for length, count in row.items()}
    assert cells == Counter((word[0], len(word)) for word in expected)


def test_pangrams_come_first_and_rare_words_last(lexicon):
    words = solve_bee(lexicon, "lcdeikp").words
    assert words[0] == ("pickled", 14, True, True)
    groups = [(not word.pangram, not word.everyday) for word in words]
    assert (groups, groups[-1]) == (sorted(groups), (True, True))
    assert solve_bee(lexicon, "lcdeikp", everyday=True).words == [word for word in words if word.everyday]


@pytest.mark.parametrize(("letters", "centre"), [("L, C, D, E, I, K, P", ""), ("cdeikp", "L"), ("pickled", "l")])
def test_a_hive_is_read_as_people_type_it(lexicon, letters, centre):
    assert solve_bee(lexicon, letters, centre=centre) == solve_bee(lexicon, "lcdeikp")


@pytest.mark.parametrize(
    ("letters", "centre", "said"),
    [("abcdeff", "", "6 different"), ("abcdefg", "z", "8 different"), ("abcdefg", "ab", "one letter")],
)
def test_a_hive_that_is_no_hive_is_refused(lexicon, letters, centre, said):
    with pytest.raises(InputError, match=said):
        solve_bee(lexicon, letters, centre=centre)


def test_another_language_has_its_own_tiles_and_no_rare_words():
    bee = solve_bee(Lexicon(["churro", "hora"], language="es"), "[ch]u[rr]oabe", centre="o")
    assert (bee.words, bee.hints.starts) == ([("churro", 1, False, True)], {"chu": 1})
