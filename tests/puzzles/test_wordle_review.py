"""These test a Wordle's review, hard mode's traps, and what the advice says of odd games."""

import random
from statistics import mean

import pytest

from solver import InputError, Lexicon, solve_wordle
from solver.words.guesses import marks_for
from tests import brute_force
from tests.english.test_offensive import hidden


@pytest.fixture(scope="module")
def small(lexicon):
    """A list of 400 likely answers, on which many games are quick to review."""
    return Lexicon([answer.word for answer in solve_wordle(lexicon, limit=400).answers], language="en")


def coloured(words, answer):
    return [f"{word}:{brute_force.marks(word, answer)}" for word in words]


def test_marks_are_the_games():
    chance = random.Random(0)
    for _ in range(2000):
        guess, answer = ("".join(chance.choices("abc", k=5)) for _ in range(2))
        assert marks_for(guess, answer) == brute_force.marks(guess, answer)


def test_a_row_has_the_counts_and_the_advice_of_its_turn(lexicon):
    guesses = coloured(["adieu", "story", "shire"], "shire")
    review = solve_wordle(lexicon, guesses, review=True).review
    for turn, row in enumerate(review):
        before, after = (solve_wordle(lexicon, guesses[:count]) for count in (turn, turn + 1))
        assert (row.before, row.after, row.best) == (before.likely, after.likely, before.next[0].word)
    assert review[0].skill < review[2].skill == 100


@pytest.mark.parametrize("words", ["adieu story shire", "ADIEU,story:gxxgx,shire:ggggg"])
def test_a_finished_game_needs_only_its_words(lexicon, words):
    expected = solve_wordle(lexicon, coloured(["adieu", "story", "shire"], "shire"), review=True)
    assert (solve_wordle(lexicon, words, review=True), expected.over) == (expected, True)


@pytest.mark.parametrize(
    ("guesses", "message"), [("adieu stor", "has 5 letters"), ("adieu story:gxxgx", "needs 5 marks")]
)
def test_words_alone_must_end_in_the_answer(lexicon, guesses, message):
    with pytest.raises(InputError, match=message):
        solve_wordle(lexicon, guesses, review=True)


@pytest.mark.parametrize("hard", [False, True])
def test_skill_never_depends_on_the_answer_and_is_100_for_the_advice(small, hard):
    chance = random.Random(1)
    for _ in range(8):
        answer, *words = chance.sample(list(small), 3)
        before = coloured(words[: chance.randint(0, 1)], answer)
        advice = solve_wordle(small, before, hard=hard, limit=None)
        for guess in (words[1], advice.next[0].word):
            games = [before + coloured([guess], other.word) for other in advice.answers[:5]]
            [skill] = {solve_wordle(small, game, hard=hard, review=True).review[-1].skill for game in games}
            assert 0 <= skill <= 100
        assert skill == 100


def test_luck_averages_about_50(small):
    chance = random.Random(2)
    answers, chances = zip(*solve_wordle(small, limit=None).answers, strict=True)
    rows = [
        row
        for answer in chance.choices(answers, chances, k=120)
        for row in solve_wordle(small, coloured(chance.sample(answers, 2), answer), review=True).review
    ]
    assert 45 < mean(row.luck for row in rows) < 55
    assert {row.luck for row in rows} <= set(range(101))
    assert solve_wordle(small, [answers[0]], review=True).review[0].luck == 100


@pytest.mark.parametrize("guesses", [["crane:xyxxy"], ["slate:xxxyx"], coloured(["crane", "moist", "bulky"], "fight")])
@pytest.mark.parametrize("hard", [False, True])
def test_the_skill_beside_the_advice_explains_its_order(lexicon, guesses, hard):
    skills = [guess.skill for guess in solve_wordle(lexicon, guesses, hard=hard).next]
    assert (skills[0], skills) == (100, sorted(skills, reverse=True))


@pytest.mark.parametrize("answer", ["fight", "might", "night", "right", "wight", "bound", "hound", "pound", "wound"])
def test_hard_mode_keeps_out_of_the_traps(lexicon, answer):
    guesses = ["slate"]
    while guesses[-1] != answer:
        guesses.append(solve_wordle(lexicon, coloured(guesses, answer), hard=True, limit=1).next[0].word)
    assert len(guesses) <= 6


def test_a_hidden_word_keeps_its_chance():
    rude = hidden("ovgpu")
    wordle = solve_wordle(Lexicon([rude, "pitch"], language="en"), ["witch:xgggg"], offensive=False)
    [(word, chance)] = wordle.answers
    assert (word, wordle.likely, wordle.hidden, chance + wordle.hidden_chance) == ("pitch", 2, 1, pytest.approx(1))
    assert rude not in str(wordle)


def test_the_reply_says_what_is_odd_about_a_game(ask):
    six = coloured(["crane", "moist", "bulky", "fight", "xxxxx", "night"], "right")
    assert (ask("wordle", guesses=six)["over"], "over" in ask("wordle", guesses=six[:5])) == (True, False)
    assert ask("wordle", guesses=six)["not_in_list"] == ["xxxxx"]
    assert "zoeae" in ask("wordle", guesses=["zoeas:ggggx"])["rare"]


def test_squares_from_slack_are_marks(ask):
    named = "crane:" + ":black_large_square::large_yellow_square::white_large_square: :black_large_square:"
    assert ask("wordle", guesses=[named + ":large_green_square:"]) == ask("wordle", guesses=["crane:xyxxg"])


def test_the_command(unjumble):
    heading, first, *_ = unjumble("wordle", "adieu", "story", "shire", "--review").stdout.splitlines()
    assert (heading.split()[-2:], first.split()[:2]) == (["skill", "luck"], ["adieu", "xxgyx"])
