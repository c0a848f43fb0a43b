"""These test reading a word list from the many kinds of file that people have, and the errors for other files."""

import json
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import InputError, Lexicon, find, load_word_list, read_word_list
from solver.lists.reader import MAX_BYTES, MAX_WORDS
from solver.tiles.letters import fold, is_word

SAMPLES = Path(__file__).parent.parent / "word-lists"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
FIVE = ["act", "cafe", "cat", "dog", "face"]
# expected.json gives the sense of each message; these are words that ours must have.
GIST = {
    "cut-short.in": "promises 900 words, and 5 follow",
    "titled.txt": "1 line skipped",
    "crossword.txt": "“de facto;55”",
    "hunspell.dic": "inflected forms are missing",
    "system-words.txt": "3 lines skipped",
    "windows-1252.txt": "not UTF-8 text. Name its encoding with --encoding",
    "empty.txt": "holds no words",
}


def refusal(content, **options):
    with pytest.raises(InputError) as raised:
        read_word_list(content, **options)
    return raised.value.message


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("name", EXPECTED)
def test_sample_files(name, line_end):
    content = (SAMPLES / name).read_bytes().replace(b"\r\n", b"\n").replace(b"\n", line_end)
    expected = EXPECTED[name]
    if "error" in expected:
        assert GIST[name] in refusal(content)
    else:
        listed = read_word_list(content)
        assert listed.words == expected["words"]
        assert [GIST.get(name, "") in warning for warning in listed.warnings] == [True] * ("warning" in expected)
    for option, words in expected.get("with_options", {}).items():
        options = {"keep_accents": True} if option == "--keep-accents" else {"encoding": option.split()[1]}
        assert read_word_list(content, **options).words == words


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("word,score\nact,5\ncafe,9\ncat,5\ndog,5\nface,9", 1),
        ('Club list,,\n,,\nRank,Word,Note\n1,act,"do, perform"\n2,cafe,x\n3,cat,x\n4,dog,x\n5,face,x', 2),
        ("sep=;\nWort;Punkte\nact;5,0\ncafe;9,0\ncat;5,0\ndog;5,0\nface;9,0", 2),
        ("act\tn/a\ncafe\t\ncat\t5\ndog\t5\nface\t9\nTotal\t19", 1),
        ("ACT\xa0to do\nCAFE an eatery\nCAT a pet\nDOG to follow\nFACE\xa0a\xa0front", 0),
        ("act;5\ncafe;5\ncat;5\ndog;5\nface;5\n" + "in a while;50\n" * 20, 20),
        ("noun\tact\nnoun\tcafe\nnoun\tcat\nnoun\tdog\nverb\tface", 0),
        ("\tact\t5\n\tcafe\t9\n\tcat\t5\n\tdog\t5\n\tface\t9", 0),
        ("5,,\nact,,\ncafe,,\ncat,,\n,,\ndog,,\nface,,", 0),
        ("Word\nact\ncafe\ncat\ndog\nface", 1),
        ("Wordlist 2026\n=========\nact\ncafe\ncat\ndog\nface", 2),
        ("My favourite words\nACT to do\nCAFE an eatery\nCAT a pet\nDE FACTO in fact\nDOG to follow\nFACE a front", 2),
        ("Words of the club\nact to do\ncafe an eatery\ncat a pet\ndog to follow\nface a front", 1),
        (
            "ACT to do, or play [v]\nCAFE a small, hot bar\nCAT a pet, furry\nDOG to follow\nFACE a front, or side",
            0,
        ),
        (
            "Some words. 5 with definitions.\n\nACT\tto do\nCAFE\tan eatery\nCAT\ta pet\nDOG\tto follow\nFACE\ta front",
            1,
        ),
        ("act - to do\ncafe: an eatery\ncat (n.)\ndog = a pet\nice cream - a dessert\nface [n]", 1),
        ("act 5\ncafe 9\ncat 5\nde facto 13\ndog 5\nface 9", 1),
        ("1. act\n2. cafe\n3) cat\n- dog\n• face", 0),
        ("// ours\n; really\nact # a verb\ncafe\ncat // a pet\ndog\nface", 0),
        ("“act”\n'cafe'\n\"cat\",\ndog,\nFACE#\n\x1a", 0),
        ("dog, act, face, cafe, cat", 0),
        ("dog act face cafe cat", 0),
        ("act cafe cat\ndog face", 0),
        ('["dog", "act", "face", "cafe", "cat"]', 0),
        ('[\n  "act",\n  "cafe",\n  "cat",\n  "dog",\n  "face"\n]', 0),
        ('{\n  "act": 1,\n  "cafe": 1,\n  "cat": 1,\n  "dog": 1,\n  "face": 1\n}', 0),
        ("| Word | Score |\n| --- | --- |\n| act | 5 |\n| cafe | 9 |\n| cat | 5 |\n| dog | 5 |\n| face | 9 |", 2),
        ("act\ncafe\ncat\ndog\nface\nice cream\nand/or\n'tis\n" + "z" * 65, 4),
        ("<s>\nact\ncafe\ncat\ndog\nface", 1),
        ("act\t<p>to do</p>\ncafe\t<p>a bar</p>\ncat\t<p>a pet</p>\ndog\t<p>a pet</p>\nface\t<p>a side</p>", 0),
        ("NWL word list\nACT\nCAFE\nCAT\nDE FACTO\nDOG\nFACE\nEND of list", 3),
        ("NWL word list\nDOG\nCAFE\nACT\nVITAMIN C\nFACE\nCAT", 2),
        ("act\ncafe\ncat\ndog\nemu,yak\nface\nyes, sir", 2),
        ('act\t"to do\ncafe\ta bar\ncat\ta pet\ndog\ttall, at 30"\nface\ta front', 0),
        ("act\u2028cafe\x85cat\xa0\n\ufeffdog\nface", 0),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_other_files_of_those_kinds(text, skipped):
    listed = read_word_list(text.encode())
    assert (listed.words, listed.skipped) == (FIVE, skipped)


@pytest.mark.parametrize(
    "text", ["word\nwork\nworm", "word,8\nwork,11\nworm,9", "WORD\ta unit\nWORK\ta job\nWORM\tbait"]
)
def test_word_is_a_word_when_it_is_no_heading(text):
    assert read_word_list(text.encode()).words == ["word", "work", "worm"]


@pytest.mark.parametrize("text", ["dog act face\ncat zoo bee\nyak emu owl", "dog,act,face\ncat,zoo,bee\nyak,emu,owl"])
def test_words_passed_over_on_a_line_are_not_dropped_silently(text):
    listed = read_word_list(text.encode())
    assert listed.words == ["cat", "dog", "yak"]
    assert "was read" in listed.warnings[0]


@pytest.mark.parametrize("keep_phrases", [False, True])
def test_a_few_definitions_among_bare_words(keep_phrases):
    listed = load_word_list(SAMPLES / "few-definitions.txt", keep_phrases=keep_phrases)
    assert (len(listed.words), listed.warnings) == (10, [])
    assert listed.definitions == {"qi": "vital force [n -S]", "xu": "a Vietnamese coin [n]", "za": "a pizza [n -S]"}


@pytest.mark.parametrize("defined", [[0], [4], [1, 3], [0, 2, 4], [0, 1, 2, 3]], ids=str)
@pytest.mark.parametrize(
    ("heading", "bare", "line"),
    [
        ("", "{0}", "{0} a thing"),
        ("", "{1}", "{1}: a thing"),
        ("", "{1}", "{1} - a thing"),
        ("", "{1}", "{1}\ta thing"),
        ("", "{1}\t", "{1}\ta thing"),
        ("", "{1}", "{1};a thing"),
        ("", "{1}", '{1},"a thing"'),
        ("Word,Definition\n", "{1}", "{1},a thing"),
    ],
)
def test_any_share_of_the_words_may_be_defined(heading, bare, line, defined):
    lines = [(line if place in defined else bare).format(word.upper(), word) for place, word in enumerate(FIVE)]
    listed = read_word_list((heading + "\n".join(lines)).encode())
    assert (listed.words, listed.skipped) == (FIVE, bool(heading))
    assert listed.definitions == {FIVE[place]: "a thing" for place in defined}


def test_a_definition_is_read_though_the_sample_has_none():
    lines = ["".join(letters) for letters in product("ABCDEFGHIJ", repeat=3)]
    lines[501] += " a thing"
    assert read_word_list("\n".join(lines).encode()).definitions == {"fab": "a thing"}


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("delimiter", [b",", b";", b"\t"])
def test_a_quoted_cell_may_hold_several_lines(delimiter, line_end):
    content = (SAMPLES / "two-line-cells.csv").read_bytes() + b'za,"a ""pie""\n\n# slang"\n'
    assert read_word_list(content.replace(b",", delimiter).replace(b"\n", line_end)).definitions == {
        "aa": "rough lava from Hawaii",
        "ab": "a muscle",
        "ad": "an advert",
        "ae": "one thing",
        "ag": "farming agriculture short",
        "za": 'a "pie" # slang',
    }


def test_such_a_cell_may_hold_a_tab_where_tabs_do_not_part_the_cells():
    assert read_word_list(b'word,definition\ncat,"a\tpet\nfurry"').definitions == {"cat": "a pet furry"}


def test_the_report():
    listed = load_word_list(SAMPLES / "system-words.txt")
    assert listed.summary == "5 words read, 1 repeat merged, 3 lines skipped."
    assert "“act's”, “dog-eared”, “R2D2”" in listed.warnings[0]


@pytest.mark.parametrize(
    ("typed", "rack"), [("ΟΔΟΣ", "ςοδο"), ("किताब", "बकिता"), ("שלום", "םולש"), ("日本語", "語本日")]
)
def test_any_alphabet(typed, rack):
    assert find(Lexicon(read_word_list(typed.encode()).words), rack, exact=True).total == 1


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (b"%PDF-1.7\nobj\nstream\n", {}, "a PDF"),
        (b"PK\x03\x04act\ncat", {"encoding": "cp1252"}, "workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", {}, "workbook"),
        (b"\x7fELF\x02\x01\x00\x00cat\n", {}, "binary"),
        (bytes(range(256)), {"encoding": "latin-1"}, "binary"),
        ("cat\n".encode("utf-16"), {}, "--encoding to utf-16"),
        ("cat\n".encode("utf-16-le"), {}, "--encoding to utf-16"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1", {}, "is an image, not a text file. Choose a text or CSV file"),
        (b"RIFF\n\0\0\0WEBPVP8 ", {}, "is an image"),
        (b"GIF89a\x01\0", {}, "is an image"),
        (b"\0\0\0\x14ftypqt  \xff", {}, "is a binary file, not text. Choose a text or CSV file"),
        (b"", {}, "holds no words. Choose a text or CSV file"),
        (b"cat", {"encoding": "klingon"}, "no text encoding"),
        (b"cat", {"encoding": "rot13"}, "no text encoding"),
        (b"<!DOCTYPE html>\n<html>\n<body>\nWords\n</body>", {}, "is a web page"),
        (b"\xef\xbb\xbf\n<!-- saved from url=(0014)about:internet -->\n<HTML>\ncat", {}, "is a web page"),
        (b"<html lang=fr><p>caf\xe9\nchat", {}, "is a web page"),
        ("<table>\n<tr><td>\ncat".encode("utf-16"), {"encoding": "utf-16"}, "is a web page"),
        (b"From: <Saved by Blink>\r\nContent-Type: multipart/related;\r\n\r\ncat", {}, "is a web page"),
        (b'<?xml version="1.0"?>\n<words>\ncat\n</words>', {}, "is an XML document"),
        (b"\xef\xbb\xbfcat\ncaf\xe9", {"encoding": "cp1252"}, "Save it again as UTF-8"),
        (b"12\n34\n", {}, "holds no words"),
        (b"\t" * 3000 + b"?", {}, "holds no words"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_refusals_name_the_cause(content, options, cause):
    assert cause in refusal(content, **options)


def test_utf_16_when_it_is_named():
    assert read_word_list("act\tto do\r\ncafé\tan eatery".encode("utf-16"), encoding="utf-16").words == ["act", "cafe"]


def test_limits_are_checked_before_the_work():
    def progress(_share):
        pytest.fail("The work began")

    assert "64 MB" in refusal(bytes(MAX_BYTES + 1), progress=progress)
    assert "4 million" in refusal(b"ab\n" * (MAX_WORDS + 1), progress=progress)
    assert "4 million" in refusal(b"ab," * (MAX_WORDS + 1), progress=progress)


lines = st.text("act ,;\t\"'/#|-1é\u0301\r\n\n\n[]", max_size=60)


@given(
    st.binary(max_size=60) | st.text(max_size=60).map(str.encode) | lines.map(str.encode),
    st.sampled_from(["utf-8", "utf-8", "cp1252", "utf-16"]),
    st.booleans(),
)
@settings(max_examples=1500)
def test_any_bytes_give_words_or_a_named_error(content, encoding, keep_accents):
    try:
        words = read_word_list(content, encoding=encoding, keep_accents=keep_accents).words
    except InputError as error:
        outcome = error.field in ("dictionary", "encoding") and len(error.message.splitlines()) == 1
    else:
        outcome = words == sorted(set(words)) and all(is_word(w) and fold(w, keep_accents) == w for w in words)
    assert outcome


@pytest.mark.parametrize(
    ("content", "raised"),
    [
        ("cat\ndog", (False, False)),
        ("cat\nhot dog\nox", (True, False)),
        ("ice cream;50\ncat;40", (True, False)),
        ("ice cream\nhot dog", (True, False)),
        ("café\ncat", (False, True)),
    ],
)
def test_a_list_says_which_options_would_make_a_difference(content, raised):
    word_list = read_word_list(content.encode())
    assert (word_list.has_phrases, word_list.has_folded_accents) == raised
