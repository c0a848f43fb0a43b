"""Each kind of evidence must earn its place. The phrases are our own, and from no published puzzle."""

import pytest

from solver import Clue, find, find_phrases, solve_jumble
from solver.english.arrays import pack
from solver.english.knowledge import DATA, ENGLISH, English
from solver.phrases import search, shortlist
from solver.phrases.weights import PhraseWeights


def ranked(lexicon, phrase, shape):
    letters = "".join(sorted(phrase.replace(" ", "")))
    return [" ".join(answer.words) for answer in find_phrases(lexicon, letters, lengths=shape, limit=40).answers]


def without(monkeypatch, evidence):
    monkeypatch.setattr(search, "WEIGHTS", PhraseWeights()._replace(**{evidence: 0}))


@pytest.mark.parametrize(
    ("evidence", "phrase", "shape", "rival"),
    [
        ("word", "let me in", "3 2 2", "elt en mi"),
        ("pair", "red tape", "3 4", "per date"),
        ("triple", "so be it", "2 2 2", "is to be"),
        ("odd_start", "rose hip", "4 3", "hope sir"),
        ("end", "sand bar", "4 3", "bras and"),
        ("phrase", "dog tired", "3 5", "dog tried"),
        ("one_apart", "take it on", "4 2 2", "take on it"),
        ("particle", "pin it on", "3 2 2", "pin on it"),
        ("plural", "sand bar", "4 3", "bras and"),
        ("free_word", "tea time", "", "me eat it"),
        ("sound", "mane event", '"4" 5', "mean event"),
        ("no_pun", "steak out", '"5" 3', "stake out"),
    ],
)
def test_without_a_kind_of_evidence_a_rival_gets_ahead(lexicon, monkeypatch, evidence, phrase, shape, rival):
    def is_ahead():
        order = [*ranked(lexicon, phrase, shape), rival, phrase]
        return order.index(phrase) < order.index(rival)

    assert is_ahead()
    without(monkeypatch, evidence)
    assert not is_ahead()


@pytest.mark.parametrize("evidence", ["start", "ending", "name", "pun_word", "part_pun", "coined"])
def test_the_lesser_evidence_changes_the_order(lexicon, monkeypatch, evidence):
    def orders():
        return [ranked(lexicon, "lean on me", "4 2 2"), ranked(lexicon, "hare net", '"4-3"')]

    before = orders()
    without(monkeypatch, evidence)
    assert orders() != before


def test_an_obscure_anagram_of_a_clue_counts_against_an_answer(lexicon, monkeypatch):
    def relied():
        return [answer.clues[0] for answer in solve_jumble(lexicon, [Clue("lacidem", [1, 2, 3])], "3").answers]

    before = relied()
    assert before[0] == "medical"
    without(monkeypatch, "clue")
    assert relied() != before


def test_a_pun_is_not_heard_where_the_plain_words_do(lexicon, monkeypatch):
    def meant():
        answers = solve_jumble(
            lexicon, [Clue("sole", [1, 2, 3, 4]), Clue("tame", [1, 2, 3, 4])], "4 4", limit=40
        ).answers
        return {answer.text: answer.meant for answer in answers if answer.meant}

    before = meant()
    assert before["sole mate"] == "soul mate"
    without(monkeypatch, "unmarked")
    assert meant().keys() > before.keys()


def test_a_fluent_phrase_of_middling_words_is_weighed(lexicon, monkeypatch):
    assert ranked(lexicon, "east of eden", "4 2 4")[0] == "east of eden"
    monkeypatch.setattr(shortlist, "_WITH_SHAPE", 10)
    assert ranked(lexicon, "east of eden", "4 2 4")[0] != "east of eden"


def test_the_model_chooses_the_shortlist(lexicon, monkeypatch):
    """By its words alone this is twentieth."""
    monkeypatch.setattr(shortlist, "_WITH_SHAPE", 3)
    assert ranked(lexicon, "a sight to see", "1 5 2 3")[0] == "a sight to see"


@pytest.mark.parametrize("phrase", ["rest in peace", "a tall order", "rain or shine", "mop it up", "snail mail"])
def test_words_come_in_a_natural_order(lexicon, phrase):
    assert phrase in ranked(lexicon, phrase, "")[:10]


@pytest.mark.parametrize(
    ("typed", "lengths", "echoes"),
    [
        ("election results", "", ["election results", "elections result", "result selection"]),
        ("election results", "6 9", ["elections result", "result selection"]),
        ("listen", "6", ["listen"]),
    ],
)
def test_mere_echoes_come_last(lexicon, typed, lengths, echoes):
    answers = find_phrases(lexicon, typed, lengths=lengths, max_words=2, limit=None).answers
    assert {" ".join(sorted(answer.words)) for answer in answers[-len(echoes) :]} == set(echoes)


def test_commonest_first_goes_by_what_people_say(lexicon):
    fives = find(lexicon, length=5, sort="common", limit=30).columns[0].words
    assert ({"about", "there", "think"} <= set(fives[:5]), "genus" in fives) == (True, False)


def test_an_answer_with_close_rivals_is_only_a_guess(lexicon):
    sure, unsure = (find_phrases(lexicon, *case).answers[0].is_guess for case in (["dormitory"], ["aelst"]))
    assert (sure, unsure) == (False, True)


@pytest.mark.parametrize("name", ["trigrams", "pairs", "sounds"])
def test_data_of_another_format_is_refused(name):
    english = English(lambda file: pack([[99, 1]]) if file == f"{name}.bin" else (DATA / file).read_bytes())
    with pytest.raises(ValueError, match=f"{name}.bin is in format"):
        getattr(english, name)


def test_the_pruned_model_still_knows_what_the_whole_one_does():
    number = ENGLISH.commonness.numbers.get
    assert ENGLISH.trigrams.pair(number("ice"), number("cream")) > 6
    assert ENGLISH.trigrams.pair(number("the"), number("of")) < -2
    assert ENGLISH.trigrams.triple(number("once"), number("upon"), number("a")) > 1
