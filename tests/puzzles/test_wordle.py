"""These test `solve_wordle`: which words fit the guesses, and what it advises next."""

import json
import random
from collections import Counter, defaultdict

import pytest

from solver import InputError, Lexicon, find, solve_wordle
from solver.wordle.splitting import AnswerField
from tests.brute_force import every_spelling, marks
from tests.english.test_offensive import SLUR


def game_of(seed):
    """Few letters, so that most words repeat some."""
    chance = random.Random(seed)
    length = chance.randint(3, 6)
    words = chance.sample([word for word in every_spelling("abcd", length) if len(word) == length], 50)
    answer = chance.choice(words)
    return words, [(guess, marks(guess, answer)) for guess in chance.sample(words, chance.randint(0, 2))]


def advice_for(words, guesses, **options):
    return solve_wordle(Lexicon(words, language="fr"), guesses, length=len(words[0]), limit=None, **options)


@pytest.mark.parametrize("seed", range(40))
def test_the_answers_and_what_each_guess_leaves_agree_with_the_twin(seed):
    words, guesses = game_of(seed)
    fitting = sorted(word for word in words if all(marks(guess, word) == given for guess, given in guesses))
    wordle = advice_for(words, guesses)
    assert wordle.answers == [(word, pytest.approx(1 / len(fitting))) for word in fitting]
    assert wordle.next
    for guess, left, _ in wordle.next:
        sizes = Counter(marks(guess, word) for word in fitting if word != guess).values()
        assert left == pytest.approx(sum(size**2 for size in sizes) / len(fitting))


@pytest.mark.parametrize("seed", range(20))
def test_a_guess_splits_the_answers_as_its_marks_do(seed):
    words, _ = game_of(seed)
    field = AnswerField(dict.fromkeys(words, 1 / len(words)), set(words))
    for guess in words[:10]:
        by_marks = defaultdict(int)
        for word in words:
            by_marks[marks(guess, word)] += 24
        assert sorted(group.bit_count() for group in field.groups(guess)) == sorted(by_marks.values())


@pytest.mark.parametrize("seed", range(20))
def test_hard_mode_keeps_the_greens_and_uses_the_yellows(seed):
    words, guesses = game_of(seed)
    for word, *_ in advice_for(words, guesses, hard=True).next:
        for guess, given in guesses:
            assert all(word[at] == guess[at] for at, mark in enumerate(given) if mark == "g")
            assert not Counter(letter for letter, mark in zip(guess, given, strict=True) if mark != "x") - Counter(word)


def test_a_trap_is_met_with_a_word_that_cannot_win_unless_that_is_forbidden_or_too_late(lexicon):
    trap = ["catch:xgggg"]
    assert solve_wordle(lexicon, trap).next[0].chance == 0
    assert solve_wordle(lexicon, trap, hard=True).next[0].word.endswith("atch")
    assert solve_wordle(lexicon, trap * 5).next[0].word == solve_wordle(lexicon, trap).answers[0].word


def test_an_everyday_word_is_likelier_than_a_rare_one_a_plural_or_a_past(lexicon):
    chances = dict(solve_wordle(lexicon, limit=None).answers)
    assert sum(chances.values()) == pytest.approx(1)
    for likely, unlikely in [("table", "tazze"), ("chess", "books"), ("speed", "baked"), ("focus", "tries")]:
        assert chances[likely] > 5 * chances[unlikely]


def test_following_the_advice_wins(lexicon):
    for answer in ("joker", "mummy", "vivid", "hatch", "planet"):
        guesses = []
        while (word := solve_wordle(lexicon, guesses, length=len(answer)).next[0].word) != answer:
            guesses.append((word, marks(word, answer)))
            assert len(guesses) < 6


@pytest.mark.parametrize("written", ["⬛🟨⬛⬛🟩", "⬜️🟦⬜️⬜️🟧", "BYBBG", "-y--g", ".Y..G", "–y—g"])
def test_marks_are_read_as_people_write_them(lexicon, written):
    assert find(lexicon, guesses=[f"crane:{written}"]) == find(lexicon, guesses=["crane:xyxxg"])


@pytest.mark.parametrize(
    ("guesses", "at_fault"),
    [
        ("moldy:xxxxx crane:xxxgx slant:xxxyx", [1, 2]),
        ("crane:xxxxx planet:xxxxxx", [0, 1]),
        ("moldy:xxxxx speed:xxxyx", [1]),
        ("fjord:xxxxx audio:xxxxx wryly:xxxxx theme:xxxxx", [1, 2, 3]),
        ("slate:xxxxx jjjjj:gggxx", [1]),
    ],
)
def test_marks_that_no_word_fits_say_which_guesses_disagree(lexicon, guesses, at_fault):
    wordle = solve_wordle(lexicon, guesses)
    assert (wordle.total, wordle.next, wordle.conflict.guesses) == (0, [], at_fault)
    assert all(guesses.split()[place].partition(":")[0].upper() in wordle.conflict.message for place in at_fault)


def test_an_offensive_word_is_never_advised_and_can_be_hidden(lexicon):
    guess = [("b" + SLUR[1:], "x" + "g" * 5)]
    shown, hidden = (solve_wordle(lexicon, guess, offensive=wish, limit=None) for wish in (True, False))
    assert SLUR in dict(shown.answers)
    assert SLUR not in [word for word, *_ in shown.next + hidden.answers]
    assert hidden.hidden == shown.total - hidden.total > 0


def test_a_length_that_the_guesses_do_not_have_is_refused(lexicon):
    with pytest.raises(InputError, match="has 5 letters"):
        solve_wordle(lexicon, "crane:xxxxx", length=6)
    assert solve_wordle(lexicon, length=40) == (0, [], [])


def test_the_command(unjumble, ask):
    reply = json.loads(unjumble("wordle", "crane:xyxxy", "store:xyxyy", "--hard", "--json").stdout)
    assert reply == ask("wordle", guesses=["crane:xyxxy", "store:xyxyy"], hard=True)
    assert f"  {reply['next'][0]['word']}  " in unjumble("wordle", "crane:xyxxy,store:xyxyy", "--hard").stdout
    assert "CRANE" in unjumble("wordle", "crane:xxxgx", "slant:xxxyx").stdout
