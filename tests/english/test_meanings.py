"""These test the definitions that words' cards give, from the data that is committed."""

import pytest

from solver import find, look_up
from solver.english.definitions import SHARDS, Definitions
from solver.english.knowledge import DATA
from tools.derive.labels import read_words
from tools.derive.rarer_words import read_played_glosses

DEFINITIONS = Definitions(lambda name: (DATA / name).read_bytes(), kept=SHARDS)


def bases(word):
    return {meaning.base for meaning in DEFINITIONS.meanings(word)}


@pytest.mark.parametrize(
    ("form", "base", "wrong"),
    [
        ("spined", "spine", "spin"),
        ("caped", "cape", "cap"),
        ("tared", "tare", "tar"),
        ("swinging", "swing", "swinge"),
        ("hoping", "hope", "hop"),
        ("hopping", "hop", "hope"),
        ("singed", "singe", "sing"),
        ("putted", "putt", "put"),
        ("aches", "ache", "ach"),
    ],
)
def test_a_form_leads_only_to_a_base_that_gives_it(form, base, wrong):
    assert (base in bases(form), wrong in bases(form)) == (True, False)


@pytest.mark.parametrize("word", ["icer", "lier", "offer", "broker", "corner", "number", "news"])
def test_a_word_that_only_looks_inflected_has_its_own_meaning_or_none(word):
    assert [meaning.base for meaning in DEFINITIONS.meanings(word)[:1] if not meaning.built] in ([word], [])
    assert bases(word).isdisjoint({"ic", "li", "off", "broke", "corn", "new"})


@pytest.mark.parametrize(
    ("word", "part"),
    [("at", "prep"), ("he", "pron"), ("may", "verb"), ("the", "article"), ("it", "pron"), ("who", "pron")],
)
def test_a_function_word_leads_with_its_everyday_sense(word, part):
    first = DEFINITIONS.meanings(word)[0]
    assert (first.part, first.is_model_written) == (part, True)


@pytest.mark.parametrize("word", ["dog", "cow", "pig", "fruit", "fairy", "tart", "broad", "frog", "bag", "queen"])
def test_an_ordinary_word_has_no_insulting_sense(word):
    said = " ".join(meaning.text for meaning in DEFINITIONS.meanings(word))
    assert said
    assert not [
        insult for insult in ("unattractive", "offensive", "derogatory", "ugly", "prostitute") if insult in said
    ]


@pytest.mark.parametrize(
    ("length", "letters", "share"), [(2, "", 1), (3, "", 0.8), (3, "jqxz", 0.9), (4, "jqxz", 0.9), (5, "jqxz", 0.6)]
)
def test_short_words_are_defined(lexicon, length, letters, share):
    words = [word for word in lexicon.shelf(length).all_words() if not letters or set(letters) & set(word)]
    assert sum(bool(DEFINITIONS.meanings(word)) for word in words) >= share * len(words)


def test_a_gloss_says_that_a_model_wrote_it(ask):
    assert ask("word", word="za")["definitions"] == ["noun: pizza (slang) (model-written)"]
    assert ask("word", word="zas")["meanings"][0]["model_written"] is True
    assert "model_written" not in ask("word", word="pizza")["meanings"][0]


def test_the_list_has_the_newer_words(lexicon):
    assert [word for word in read_words("additions.txt")["words"] if word not in lexicon] == []
    for word in ("ok", "ew", "ze", "zen", "emoji", "emojis", "selfie", "vape", "vaping"):
        card = look_up(lexicon, word)
        assert (card.valid, bool(card.meanings)) == (True, True), word


@pytest.mark.parametrize("word", ["loch", "speeded", "colour", "color", "ok"])
def test_variant_spellings_are_everyday_words(lexicon, word):
    assert find(lexicon, word, exact=True, everyday=True, regex=f"^{word}$").total == 1


@pytest.mark.parametrize(
    ("word", "base", "text"),
    [
        ("cans", "can", "metal container"),
        ("canned", "can", "preserve in a can"),
        ("willed", "will", "decree"),
        ("musts", "must", "necessary or essential"),
        ("goes", "go", "to move or travel"),
        ("lied", "lie", "untruth"),
        ("hanged", "hang", "kill"),
        ("skied", "ski", "skis"),
        ("routing", "route", "route"),
        ("visited", "visit", "go to"),
        ("conned", "con", "deceit"),
        ("dinged", "ding", "bell"),
        ("syringes", "syringe", "inject"),
        ("oops", "oops", "mistake"),
        ("ostriches", "ostrich", "bird"),
        ("angler", "angler", "fisherman"),
        ("headache", "headache", "pain in the head"),
        ("plunger", "plunger", "device"),
    ],
)
def test_a_card_leads_with_the_meaning_that_people_use(word, base, text):
    first = DEFINITIONS.meanings(word)[0]
    assert (first.base, text in first.text) == (base, True), first


@pytest.mark.parametrize(
    ("modal", "forms"), [("can", "cans canned canning"), ("will", "wills willed willing"), ("must", "musts")]
)
def test_a_modal_verb_keeps_its_gloss_to_itself(modal, forms):
    gloss = DEFINITIONS.meanings(modal)[0]
    assert gloss.is_model_written
    assert [form for form in forms.split() if gloss in DEFINITIONS.meanings(form)] == []


@pytest.mark.parametrize(
    ("word", "both"), [("oops", {"oops", "oop"}), ("skied", {"ski", "sky"}), ("lied", {"lie", "lied"})]
)
def test_the_rarer_reading_is_still_given(word, both):
    assert bases(word) == both


@pytest.mark.parametrize(
    ("word", "insult"),
    [("cracker", "White"), ("crackers", "White"), ("tinker", "Gypsy"), ("ape", "resembles"), ("backward", "retarded")],
)
def test_an_insult_that_wordnet_does_not_mark_is_left_out(word, insult):
    said = " ".join(meaning.text for meaning in DEFINITIONS.meanings(word))
    assert said
    assert insult not in said


@pytest.mark.parametrize(
    ("word", "part", "text"),
    [
        ("fley", "verb", "frighten"),
        ("fleyed", "verb", "frighten"),
        ("futtock", "noun", "timber"),
        ("hanse", "noun", "guild"),
        ("obelize", "verb", "mark"),
        ("ruanas", "noun", "poncho"),
        ("shiso", "noun", "herb"),
        ("gyred", "verb", "circle"),
        ("vedalia", "noun", "beetle"),
        ("blowzier", "adj", "untidy"),
        ("paris", "noun", "France"),
    ],
)
def test_the_odd_words_that_are_played_have_their_meanings(lexicon, word, part, text):
    meanings = look_up(lexicon, word).meanings
    assert (meanings[0].part, any(text in meaning.text for meaning in meanings)) == (part, True)
    assert "slut" not in str(meanings)


@pytest.mark.parametrize(
    ("word", "part", "root", "built"),
    [
        ("reglazed", "verb", "glaze", "re- (again) + glaze"),
        ("unbaked", "adj", "baked", "un- (not, or the reverse) + baked"),
        ("outjumps", "verb", "jump", "out- (beyond, or better) + jump"),
        ("yelpers", "noun", "yelp", "yelp + -er (one that does so)"),
        ("leafiness", "noun", "leafy", "leafy + -ness (the state)"),
    ],
)
def test_a_built_word_says_so_and_shows_its_roots_meaning(ask, word, part, root, built):
    first = ask("word", word=word)["meanings"][0]
    assert (first["part"], first.get("built")) == (part, built)
    assert first["text"] in [meaning.text for meaning in DEFINITIONS.meanings(root)]


@pytest.mark.parametrize("word", ["reed", "hoped", "rebec", "tater"])
def test_a_rare_words_gloss_or_affix_does_not_reach_a_word_that_has_its_own_meaning(word):
    assert not [meaning for meaning in DEFINITIONS.meanings(word) if meaning.built or meaning.base in ("ree", "hop")]


def test_every_gloss_is_well_formed_and_reaches_its_card(lexicon):
    parts = {"noun", "verb", "adj", "adv", "interj", "prep", "conj", "pron"}
    glosses = read_played_glosses()
    assert len(glosses) > 10_000
    for word, groups in glosses.items():
        assert {group["part"] for group in groups} <= parts, word
        assert DEFINITIONS.meanings(word) or all("base" in group for group in groups), word


def test_the_meaning_filter_searches_the_glosses(ask):
    assert "ruana" in ask("export", meaning="poncho")["text"].split()
