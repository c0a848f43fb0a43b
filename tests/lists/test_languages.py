"""These test word lists in other languages: their tiles, how their text folds, and how they are read."""

import csv
import io
import json
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import InputError, Lexicon, Solver, find, permutations_in, read_word_list
from solver.lists import layouts
from solver.lists.asset import decode_words
from tests import brute_force

LISTS = {
    "fr": "WHISKY pain été œuf garçon retard",
    "de": "Straße Bär Bar schön Café",
    "es": "año ano churro charro cerro cero chorro llave calle cama kilo pingüino canción hora oro",
    "nl": "ĳs reëel quiz",
    "pl": "żółw łza zła",
    "tr": "KIZ kiz İZ ışık kâğıt",
}


def asker(content, **options):
    solver = Solver(read_word_list(content.encode(), **options).lexicon())
    return lambda op, **fields: json.loads(solver.handle(json.dumps({"op": op, **fields})))


def in_language(code):
    return asker("\n".join(LISTS[code].split()), language=code)


def rows(reply):
    return [row for column in reply["columns"] for row in column["words"]]


def words(reply):
    return [row["word"] for row in rows(reply)]


@pytest.mark.parametrize(
    ("code", "rack", "word", "score"),
    [
        ("fr", "whisky", "whisky", 36),
        ("fr", "ÉTÉ", "ete", 3),
        ("fr", "fuœ", "oeuf", 7),
        ("de", "STRAẞE", "strasse", 7),
        ("de", "ra\u0308b", "bär", 10),
        ("es", "año", "año", 10),
        ("es", "[CH]u[rr]o", "churro", 15),
        ("es", "pingüinó", "pinguino", 11),
        ("es", "kilo", "kilo", 3),
        ("nl", "ijs", "ijs", 7),
        ("pl", "WŁÓŻ", "żółw", 14),
        ("tr", "KIZ", "kız", 7),
        ("tr", "Zİ", "iz", 5),
        ("tr", "kağıt", "kağıt", 13),
    ],
)
def test_a_language_decides_the_tiles_and_how_text_folds(code, rack, word, score):
    [row] = rows(in_language(code)("find", letters=rack, exact=True))
    assert (row["word"], row["score"]) == (word, score)


def test_a_two_letter_tile_is_one_tile():
    ask = in_language("es")
    reply = ask("find", letters="?u[rr]o", exact=True)
    assert (reply["rack"], reply["columns"][0]["length"]) == ("?u[rr]o", 4)
    assert rows(reply) == [{"word": "churro", "score": 10, "blanks": [0], "bonus": 0, "tiles": ["ch", "u", "rr", "o"]}]
    assert list(csv.reader(io.StringIO(ask("export", letters="?u[rr]o", format="csv")["text"])))[1][4] == "ch"
    assert words(ask("find", board="[ch]?[rr]o", sort="alpha")) == words(ask("find", board="ch?rro", sort="alpha"))
    assert words(ask("find", regex="^c", length=4, sort="alpha")) == [
        "calle",
        "cama",
        "cero",
        "cerro",
        "charro",
        "chorro",
        "churro",
    ]
    assert words(ask("find", has="r", length=4, sort="alpha")) == ["cero", "hora"]
    assert words(ask("find", guesses=["churro:ggxggg"], sort="alpha")) == ["charro", "chorro"]
    card = ask("word", word="CHORRO", letters="[ch]oo?[ll]")
    assert (card["tiles"], card["points"], card["leave"]) == (["ch", "o", "rr", "o"], [5, 1, 0, 1], "[ll]")


def test_loose_letters_never_make_a_two_letter_tile_and_the_advice_says_so():
    reply = in_language("es")("find", letters="churro", exact=True, advice=True)
    assert (reply["total"], reply["advice"][0]["change"]) == (0, {"letters": "[ch]u[rr]o"})
    assert "[ch], [ll], [rr]" in in_language("es")("find", letters="[cx]")["error"]["message"]


def test_puzzles_count_tiles():
    ask = in_language("es")
    clues = [{"letters": "o[rr]u[ch]:1,3,4"}, {"letters": "oña", "circles": [1]}]
    reply = ask("jumble", clues=clues, lengths=[4], known=["[ch]"], parts=True)
    assert (reply["clues"][0]["words"], reply["clues"][0]["spelled"]) == (["churro"], ["[ch]u[rr]o"])
    assert [(answer["text"], answer["clues"]) for answer in reply["answers"]] == [("charro", ["churro", "año"])]
    reply = ask("phrase", letters="Año churro", include="churro", lengths="4 3")
    assert (reply["answers"][0]["words"], reply["rest"]) == (["churro", "año"], "año")


def test_messages_name_tiles_as_they_are_written():
    assert "needs CH" in in_language("es")("find", starts="ch", lacks="[ch]")["conflict"]["message"]
    assert "needs İ" in in_language("tr")("find", has="i", lacks="i")["conflict"]["message"]
    assert in_language("fr")("find", letters="a", tiles="wwf")["error"]["field"] == "tiles"


@pytest.mark.parametrize(
    ("code", "regex", "found"),
    [
        ("es", "^AÑO", ["año"]),
        ("es", "ción$", ["cancion"]),
        ("es", "^c…a$", []),
        ("es", "^c…e$", ["calle"]),
        ("es", r"^\w\W?r{2}|^(?P<Él>O)r(?P=Él)", ["oro"]),
        ("de", "ß", ["strasse"]),
        ("tr", "^KIZ$", ["kız"]),
        ("tr", "^[J-L]iz$", ["kiz"]),
    ],
)
def test_a_regex_is_folded_as_the_list_is(code, regex, found):
    assert words(in_language(code)("find", regex=regex)) == found


spanish_tiles = st.sampled_from(list(brute_force.SPANISH))


@given(
    st.lists(st.text("achlnñk", min_size=1, max_size=6), max_size=60),
    st.lists(spanish_tiles | st.just("?"), max_size=8),
    st.just([]) | st.lists(spanish_tiles | st.sampled_from("?**"), max_size=3),
    st.sampled_from(["score", "alpha"]),
)
@settings(max_examples=500)
def test_two_letter_tiles_agree_with_brute_force(listed, rack, board, sort):
    typed_rack, typed_board = ("".join(f"[{t}]" if t.isalpha() else t for t in some) for some in (rack, board))
    lexicon = Lexicon(listed, language="es")
    found = find(lexicon, typed_rack, board=typed_board, sort=sort, limit=None)
    assert [play for column in found.columns for play in column.plays] == brute_force.find_in_spanish(
        listed, rack, board, sort
    )
    exact = find(lexicon, typed_rack, exact=True, sort="alpha", limit=None).columns
    assert permutations_in(lexicon, typed_rack) == [word for column in exact for word in column.words]


@pytest.mark.parametrize("language", ["fr", None])
def test_english_data_is_for_english_lists_only(language):
    strangers = ["".join(letters) for letters in product("bdfg", "aeiou", ["ssez", "rions"])]
    ask = asker("\n".join(["pain", *strangers]), language=language)
    assert ask("word", word="pain")["definitions"] == []
    reply = ask("find", letters="pain", everyday=True, names=True, meaning="hurt", sort="common", mark_obscure=True)
    assert (rows(reply), list(reply["off"])) == (
        rows(ask("find", letters="pain")),
        ["everyday", "sort", "names", "meaning"],
    )
    assert ask("info", thorough=True)["off"] == reply["off"]
    assert [answer["text"] for answer in ask("phrase", letters="pain")["answers"]] == ["pain"]


def test_a_short_english_list_is_still_english_and_a_french_word_is_no_english_slur():
    assert asker("pain\nqi\nzax")("word", word="pain")["definitions"]
    assert words(in_language("fr")("find", letters="retard", exact=True, offensive=False)) == ["retard"]


@pytest.mark.parametrize(
    ("content", "options", "note", "likely"),
    [
        ("año ano caña cana", {}, "Accents were folded in 2 words: año is read as ano.", "es"),
        ("año ano caña", {"keep_accents": True}, "score 0, as in “año”: ñ", "es"),
        ("kilo año", {"language": "es"}, "score 0, as in “kilo”: k", None),
        ("żółw łza", {}, "żółw is read as zolw", "pl"),
        ("schön Straße Fuß", {}, "3 words", "de"),
        ("λόγος ναι", {}, "folded in 1 word: λόγος is read as λογος.", None),
        ("за́мок", {}, "за́мок is read as замок", None),
        ("AVEC NOUS CETTE WHISKY", {}, "", "fr"),
        ("the and that café", {}, "café is read as cafe", None),
        ("кот ток", {}, "as in “кот”: к о т", None),
    ],
)
def test_what_became_of_the_letters_is_said_and_a_language_offered(content, options, note, likely):
    listed = read_word_list("\n".join(content.split()).encode(), **options)
    assert (note in " ".join(listed.notes), listed.likely_language) == (True, likely)


@pytest.mark.parametrize(
    ("content", "likely"),
    [
        ("båt öl räv och att är", "sv"),
        ("öl räv och att är", None),
        ("öl räv är för", None),
        ("één ideeën café huis fiets", None),
        ("città perché caffè più casa", None),
        ("porque donde desde ação não", None),
        ("café résumé naïve piñata cat", None),
        ("ąžuolas ėjo kąsnis ęs", None),
        ("çiçək dağ qız ağac", None),
        ("avec nous cette nicht auch sich", None),
        ("rendezvous chez assent dissent kibitzt", None),
        ("vrolijk vrijheid nieuws ideeën huis", "nl"),
        ("parlaient aimerez finiront mangerais été", "fr"),
        ("dağ kız ışık ev", "tr"),
    ],
)
def test_a_language_is_offered_only_on_strong_evidence(content, likely):
    assert read_word_list("\n".join(content.split()).encode()).likely_language == likely


@pytest.mark.parametrize(
    ("written", "typed", "word"),
    [
        ("λόγος", "ΛΟΓΟΣ", "λογος"),
        ("ΛΟΓΟΣ", "λόγος", "λογος"),
        ("ᾠδή", "ΩΔΗ", "ωδη"),
        ("προϊόν", "ΠΡΟΙΟΝ", "προιον"),
        ("мо́й", "МОЙ", "мой"),
        ("שָׁלוֹם", "שלום", "שלום"),
        ("كَتَبَ", "كتب", "كتب"),
    ],
)
def test_marks_that_make_no_other_letter_fold_in_any_alphabet_unless_they_are_kept(written, typed, word):
    assert words(asker(written)("find", letters=typed, exact=True)) == [word]
    assert words(asker(written, keep_accents=True)("find", letters=typed, exact=True)) == []


def test_a_list_that_was_stored_with_greek_accents_is_folded_as_it_opens():
    asset = {"format": 1, "count": 2, "keep_accents": False, "words": "0νομόσ4όμοσ"}
    assert list(decode_words(json.dumps(asset))) == ["νομοσ"]
    assert list(decode_words(json.dumps(asset | {"keep_accents": True}))) == ["νομόσ", "νόμοσ"]
    defined = asset | {"format": 2, "language": None, "definitions": "county\nlaw", "texts": {}}
    card = json.loads(Solver(decode_words(json.dumps(defined))).handle('{"op": "word", "word": "νόμος"}'))
    assert (card["valid"], card["definitions"]) == (True, ["county; law"])
    with pytest.raises(InputError, match="damaged"):
        decode_words(json.dumps(asset | {"count": 3}))


def test_the_command_takes_a_language_and_suggests_one(unjumble, tmp_path):
    (tmp_path / "es.txt").write_text("año\nano\ncaña\n", "utf-8")
    assert "--language es" in unjumble("find", "año", "--dictionary", "es.txt").stderr
    done = unjumble("find", "año", "--csv", "--dictionary", "es.txt", "--language", "es")
    assert (done.stdout.split()[1:], done.stderr) == (["año,3,10,0,"], "")
    with pytest.raises(InputError, match="no such language"):
        read_word_list(b"cat", language="xx")


@pytest.mark.parametrize(
    "content",
    [
        "ZA a pizza [n -S]\nQI life force [n -S]\nXU a coin",
        "za - a pizza [n -S]\nqi - life force\nxu",
        "za: a pizza [n -S]\nqi: life force\nxu: a coin",
        "za\ta pizza [n -S]\t5\nqi\tlife force\t7\nxu\t\t1",
        'Palabra;Puntos;Definición\nza;11;"a pizza [n -S]"\nqi;11;fuerza\nxu;9;moneda',
    ],
)
def test_a_lists_own_definitions_are_on_the_card_and_serve_the_meaning_filter(content):
    ask = asker(content)
    assert ask("info")["words"] == 3
    assert ask("word", word="za")["definitions"][0] == "a pizza [n -S]"
    assert words(ask("find", meaning="Pizzas n")) == ["za"]


@pytest.mark.parametrize(
    "content", ["cat;50\ndog;40", "cat 91\ndog 7", "cat # a pet\ndog // a pet", "2\ncat/SM\ndog/S"]
)
def test_scores_comments_and_flags_are_no_definitions(content):
    assert read_word_list(content.encode()).definitions == {}


def test_definitions_in_another_language_are_searched_with_its_folding():
    ask = asker("ÉTÉ la saison après le printemps\nPAIN un aliment, cuit au four", language="fr")
    assert (words(ask("find", meaning="APRES saison")), words(ask("find", meaning="hurt"))) == (["ete"], [])


@pytest.mark.parametrize("content", ["{};50", "{}", '"{}",50'])
def test_phrases_are_kept_on_request_and_shown_as_written(content):
    ask = asker(
        "\n".join(map(content.format, ["a bright future", "abat-jour", "cat", "c at", "=cmd x"])), keep_phrases=True
    )
    found = {row["word"]: row.get("text") for row in rows(ask("find", contains="a"))}
    assert found == {"abrightfuture": "a bright future", "abatjour": "abat-jour", "cat": None}


@pytest.mark.parametrize("header", ["Palabra;Definición", "Mot;Définition", "Parola;Significato", "word;score"])
def test_a_header_is_no_word(header):
    assert read_word_list(f"{header}\ngato;un animal\nmesa;un mueble\nsol;una estrella".encode()).words == [
        "gato",
        "mesa",
        "sol",
    ]


@pytest.mark.parametrize("header", ["Palabra;Definición", "word,score\n"])
def test_a_header_alone_holds_no_words(header):
    with pytest.raises(InputError, match="holds no words"):
        read_word_list(header.encode())


def test_a_spell_checkers_list_warns_of_its_stems_and_not_of_its_rough_count():
    [warning] = read_word_list(b"900\ncat/SM\ndog/S").warnings
    assert "stems are not words" in warning


def test_other_alphabets_are_written_as_they_are():
    assert words(asker("λόγος\nσοφός", keep_accents=True)("find", regex="ς$", sort="alpha")) == ["λόγος", "σοφός"]
    ask = asker("काम\nका")
    assert words(ask("find", board="?ाम")) == words(ask("find", letters="ामक", exact=True)) == ["काम"]
    assert ask("phrase", letters="काम", lengths="का 3")["answers"][0]["text"] == "का काम"


def test_ligatures_are_spelled_out(ask):
    assert words(asker("œuf")("find", letters="oeuf")) == ["oeuf"]
    assert (
        ask("phrase", letters="Strauß", limit=1)["answers"]
        == ask("phrase", letters="Strauss", limit=1)["answers"]
        != []
    )


@pytest.mark.parametrize("unit", ["1 ", "1.", '"', "a/", " ", "(", "a - "])
def test_a_very_long_line_is_skipped_without_being_examined(unit, monkeypatch):
    """By what the patterns are given, as time is for benchmarks."""
    longest = []
    monkeypatch.setattr(layouts, "_without_lead", lambda line: longest.append(len(line)) or line)
    listed = read_word_list(f"act\ncat\ndog\n9{unit * 300_000}9\nemu".encode())
    assert (listed.words, listed.skipped, max(longest) <= layouts.WIDEST) == (["act", "cat", "dog", "emu"], 1, True)


def test_blanks_in_a_large_alphabet_try_only_the_letters_that_follow():
    listed = [chr(0x4E00 + first) + chr(0x4E00 + second) for first in range(5000) for second in (first, 7)]
    assert permutations_in(Lexicon(listed), "??") == sorted(set(listed))


def test_a_title_above_scored_phrases_is_no_phrase():
    assert read_word_list(b"My list\nred tape;50\ncat;40\nemu;9", keep_phrases=True).words == ["cat", "emu", "redtape"]
