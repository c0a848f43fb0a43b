"""These test the steps by which a word is hinted at."""

import random

import pytest

from solver import Lexicon, hints_for
from solver.english.knowledge import ENGLISH
from solver.hints.steps import _gives_away


def test_the_steps_are_the_first_letters_the_meaning_and_each_other_letter(lexicon):
    steps = hints_for(lexicon, "Pickle")
    assert [step.letters for step in steps] == ["pi????", "pi????", "pic???", "pick??", "pickl?", "pickle"]
    assert (steps[0].meaning, "brine" in steps[1].meaning, steps[-1].meaning) == ("", True, steps[1].meaning)


def test_no_meaning_has_its_word_or_that_words_stem(lexicon):
    everyday = [word for word in ENGLISH.commonness.numbers if len(word) >= 4 and word in lexicon][:8000]
    meanings = {word: hints_for(lexicon, word)[-1].meaning.lower() for word in random.Random(0).sample(everyday, 300)}
    told = {word: text.removeprefix("from a word that means: ") for word, text in meanings.items()}
    assert [word for word, text in told.items() if word in text or f" {word[:4]}" in f" {text}"] == []
    assert sum(map(bool, meanings.values())) > 280
    assert "…" in hints_for(lexicon, "baker")[-1].meaning


@pytest.mark.parametrize(
    "pair", ["dying dye", "using use", "icy ice", "oxen ox", "going go", "tried try", "baking bake"]
)
def test_a_short_words_forms_give_it_away(pair):
    assert _gives_away(*pair.split())


def test_a_word_that_only_looks_alike_does_not():
    assert not _gives_away("carry", "care")


def test_a_word_with_no_meaning_has_only_its_letters():
    assert [step.letters for step in hints_for(Lexicon(["ocho"], language="es"), "ocho")] == ["oc??", "och?", "ocho"]


def test_the_command(unjumble):
    assert unjumble("hint", "pickle").stdout.splitlines()[::2] == ["1. pi????", "3. pic???", "5. pickl?"]
