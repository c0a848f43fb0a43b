"""These test what fits a crossword's pattern, and how a clue orders it. The clues were written for these tests."""

import gzip
import json

import pytest

from solver import InputError, Lexicon, find, look_up, solve_crossword
from solver.crossword.thesaurus import FILE
from solver.crossword.weights import ClueWeights
from solver.english.knowledge import DATA, English
from tests.english.test_offensive import SLUR
from tools.derive.crossword_entries import read_entries

# For each kind of evidence, a clue whose answer is lower without it.
TELLING = {
    "same": ("7", "Affluent", "wealthy"),
    "akin": ("9", "Stubborn", "pigheaded"),
    "synonym": ("7", "Affluent", "wealthy"),
    "neighbour": ("8", "Rain storm", "downpour"),
    "defined": ("7", "Italian rice dish", "risotto"),
    "defined_nearby": ("7", "Affluent", "wealthy"),
    "near": ("7", "Italian rice dish", "risotto"),
    "very_near": ("6", "Place to keep bees", "apiary"),
    "described": ("4", "Ocean movement", "tide"),
    "described_alike": ("6", "Walking", "onfoot"),
    "described_across": ("4", "Took off quickly", "fled"),
    "saying": ("4", "Suit to ___", "atee"),
    "shares_description": ("5", "Irk", "annoy"),
    "word_shares_description": ("5", "Really irk", "pique"),
    "description": ("7", "Italian rice dish", "risotto"),
    "any_part": ("4", "Lyft competitor", "uber"),
    "rank": ("2", "What time is ___ now", "it"),
    "inflected": ("7", "Author Dickens", "charles"),
    "agrees": ("5", "Cooked in an oven", "baked"),
    "disagrees": ("5", "Cooked in an oven", "baked"),
    "same_part": ("7", "Scold", "upbraid"),
    "describes_clue": ("3", "Galoot", "oaf"),
    "near_word": ("4", "Small dogs", "pups"),
    "repeats": ("5", "Card game", "poker"),
    "contains": ("8", "Rain storm", "downpour"),
    "completes": ("4", "Thank you very ___", "much"),
    "partner": ("7", "Author Dickens", "charles"),
    "follows": ("4", "Thank you very ___", "much"),
    "short": ("3", "Hospital area: Abbr.", "icu"),
    "spacing": ("", "Surrender (4,2)", "turnin"),
    "tier": ("", "Surrender (4,2)", "turnin"),
    "rating": ("8", "Place for fish", "aquarium"),
    "well_known": ("6", "Sort of hound", "beagle"),
}


def words_for(lexicon, pattern, clue="", **options):
    return [answer.word for answer in solve_crossword(lexicon, pattern, clue, **options).answers]


@pytest.mark.parametrize("evidence", TELLING)
def test_each_kind_of_evidence_counts(lexicon, evidence):
    pattern, clue, answer = TELLING[evidence]
    place = words_for(lexicon, pattern, clue).index(answer)
    without = ClueWeights()._replace(**{evidence: 0})
    assert answer not in words_for(lexicon, pattern, clue, weights=without)[: place + 1]


def test_every_weight_has_such_a_clue():
    assert {*TELLING, "own_definition", "two_words"} == set(ClueWeights._fields)


@pytest.mark.parametrize(
    ("pattern", "clue", "text", "why"),
    [
        ("e??e", "Sea eagle", "erne", "Defined with “sea” and “eagle”"),
        ("3", "___ and abet", "aid", "Abet"),
        ("4", "Thank you very ___", "much", "very much"),
        ("(3,4)", "12 Across: Needless bureaucratic procedure (3,4)", "red tape", "word lengths"),
        ("", "Capital of Egypt (5)", "Cairo", "egypt"),
        ("3", "___ Lanka", "sri", "Lanka"),
    ],
)
def test_an_answer_is_written_as_it_is_printed_and_has_its_reason(lexicon, pattern, clue, text, why):
    first = solve_crossword(lexicon, pattern, clue).answers[0]
    assert (first.text, why in first.why) == (text, True)


@pytest.mark.parametrize("pattern", ["e??e", "???", "r?dt?p?", "q*z", "zzzzq"])
def test_a_clue_orders_all_that_fits_and_removes_none(lexicon, pattern):
    fitting = sorted(
        word for column in find(lexicon, board=pattern, names=True, limit=None).columns for word in column.words
    )
    for clue in ("", "Sea eagle", "___ of the", "the", "?!", "Xqzzy 漢字"):
        crossword = solve_crossword(lexicon, pattern, clue, limit=None)
        assert (crossword.total, sorted(answer.word for answer in crossword.answers)) == (len(fitting), fitting)
        assert all(answer.why for answer in crossword.answers)


@pytest.mark.parametrize("clue", ["Large wild cats", "Took off quickly", "Rock and ___", "Capital on the Seine", "of"])
def test_the_shortlist_loses_none_of_the_best(lexicon, clue):
    assert words_for(lexicon, "5", clue, limit=20) == words_for(lexicon, "5", clue, limit=None)[:20]


def test_with_no_clue_the_commonest_is_first_and_the_meanings_are_not_read(lexicon):
    english = English(lambda name: b"" if name == FILE else (DATA / name).read_bytes())
    assert words_for(lexicon, "3", english=english)[0] == "the"


@pytest.mark.parametrize("pattern", ["E _ _ E", "e..e", "e--e", "e—e"])
def test_a_pattern_is_read_as_people_type_it(lexicon, pattern):
    assert words_for(lexicon, pattern) == words_for(lexicon, "e??e")


def test_letters_are_anagrammed_into_the_pattern(lexicon):
    assert words_for(lexicon, "o????????", anagram="Cart-horse!") == ["orchestra"]
    assert "redtape" in words_for(lexicon, "", anagram="tapered")
    assert all(set("zq") <= set(word) for word in words_for(lexicon, "4", anagram="zq") or ["none"])


@pytest.mark.parametrize(
    ("fields", "field", "code"),
    [
        ({"clue": "Sea eagle"}, "pattern", "missing"),
        ({"pattern": "0"}, "pattern", "out_of_range"),
        ({"pattern": "e?4"}, "pattern", "not_a_letter"),
        ({"pattern": "4", "clue": "a" * 201}, "clue", "over_limit"),
        ({"pattern": "4", "anagram": "abcde"}, "anagram", "mismatch"),
    ],
)
def test_refusals(lexicon, fields, field, code):
    with pytest.raises(InputError) as refusal:
        solve_crossword(lexicon, **fields)
    assert (refusal.value.field, refusal.value.code) == (field, code)


def test_offensive_words_can_be_hidden(lexicon):
    hidden = solve_crossword(lexicon, SLUR[:-1] + "?", offensive=False)
    assert (hidden.hidden, SLUR in [answer.word for answer in hidden.answers]) == (1, False)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_lists_own_definitions_count_in_any_language(language):
    own = Lexicon(
        ["able", "zorb", "zulk"], language=language, definitions={"zulk": "Une épée courte", "zorb": "Une balle"}
    )
    first = solve_crossword(own, "4", "Petite épée").answers[0]
    assert (first.word, first.why) == ("zulk", "This list defines it with “epee”")


def test_the_data_is_within_its_limit():
    assert len(gzip.compress((DATA / FILE).read_bytes(), 1)) < 10_000_000


def test_the_command(unjumble, ask):
    expected = ask("crossword", pattern="e??e", clue="Sea eagle")
    for clue in (["Sea eagle"], ["Sea", "eagle"], ["--clue", "Sea eagle"]):
        assert json.loads(unjumble("crossword", "e??e", *clue, "--json").stdout) == expected
    assert "orchestra" in unjumble("crossword", "--anagram", "carthorse").stdout


@pytest.mark.parametrize(
    ("pattern", "clue", "text"),
    [
        ("4", "Lyft competitor", "uber"),
        ("4", "Cookie that is twisted apart", "Oreo"),
        ("5", "President before Trump", "Obama"),
        ("4", "“Now I understand”", "I see"),
        ("i?? c????", "", "ice cream"),
        ("", "Frankfurter (3,3)", "hot dog"),
        ("", "Sea eagle (4).", "erne"),
        ("", "Sea eagle [4]", "erne"),
        ("", "Frankfurter (3–3)", "hot dog"),
        ("3", "… and abet", "aid"),
        ("3", "... and abet", "aid"),
    ],
)
def test_todays_answers(lexicon, pattern, clue, text):
    assert solve_crossword(lexicon, pattern, clue).answers[0].text.lower() == text.lower()


def test_a_name_or_a_phrase_of_two_words_is_an_answer_and_no_game_word(lexicon):
    for letters, text in (("obama", "Obama"), ("knee surgery", "knee surgery")):
        [answer] = solve_crossword(lexicon, letters).answers
        card = look_up(lexicon, letters, names=True)
        assert (answer.text, card.valid, card.name) == (text, False, text)
        assert find(lexicon, board=letters.replace(" ", "")[:-1] + "?").total == 0


def test_a_phrase_of_two_common_words_is_ranked_by_what_it_says(lexicon):
    assert "kneesurgery" in words_for(lexicon, "k??????????", "Operation on a leg joint")
    against = ClueWeights()._replace(two_words=-20)
    assert "kneesurgery" not in words_for(lexicon, "k??????????", "Operation on a leg joint", weights=against)


def test_it_says_how_many_answers_match_the_clue(lexicon, unjumble):
    assert solve_crossword(lexicon, "4", "Lyft competitor").matching >= 1
    assert solve_crossword(lexicon, "4", "Zorblax of Qwertia").matching == 0
    assert solve_crossword(lexicon, "4").matching is None
    assert unjumble("crossword", "4", "Zorblax of Qwertia").stdout.startswith("Nothing matches the clue well.")


def test_a_clues_lengths_that_are_at_odds_with_the_pattern_are_named(lexicon):
    with pytest.raises(InputError, match=r"The clue says \(3,4\), and the pattern has 5 squares"):
        solve_crossword(lexicon, "?r?d?", "Needless procedure (3,4)")
    assert {len(word) for word in words_for(lexicon, "r*", "Needless procedure (3,4)")} == {7}


def test_the_command_takes_a_clue_that_ends_in_its_lengths(unjumble):
    for words in (["Frankfurter (3,3)"], ["Frankfurter", "(3,3)"], ["h?????", "Frankfurter (3,3)"]):
        assert unjumble("crossword", *words).stdout.split()[:3] == ["1.", "hot", "dog"]


def test_there_are_entries_for_thousands_of_answers():
    assert len({entry.letters for entry in read_entries(())}) > 5_000


@pytest.mark.parametrize("pattern", ["h?t d?g", "h-t d-g", "h?t-d?g", "h?t,d?g", "hot,dog", "h?t–d?g"])
def test_a_pattern_gives_its_words_lengths_however_they_are_parted(lexicon, pattern):
    assert solve_crossword(lexicon, pattern).answers[0].text == "hot dog"
