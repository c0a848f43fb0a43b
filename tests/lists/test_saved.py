"""These test that a list which is saved to a file opens as the same list."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from solver import InputError, read_word_list
from solver.browser.lists import as_text, read_list
from solver.lists.asset import encode_words
from solver.tiles.languages import LANGUAGES

PHRASES = (Path(__file__).parent.parent / "word-lists" / "phrases.txt").read_bytes()
# Each could be taken for a heading, a sum or a sign of a language, or has letters that fold.
WORDS = (
    "word Word total definition mot wort avec nous cette año caña churro ışık İZ Straße œuf żółw λόγος кот काम a zzz"
)
GAPS = [" ", "-", ", ", "'", ". ", " - ", "! "]
PIECES = ['"', '""', "\t", "#", "//", ",", ";", "|", " ", " ", "\n", "=", "50", "é", "a pet", "\\", "Definition"]


def random_list(seed):
    """With the options that it was read with."""
    random = Random(seed)
    options = {
        "language": random.choice([None, None, *LANGUAGES]),
        "keep_accents": random.random() < 0.3,
        "keep_phrases": random.random() < 0.5,
    }
    phrases, defined = random.choice([0, 0.3, 1]), random.choice([0, 0, 0.2, 1])
    rows = ["Term\tDefinition", "zebra\t"]
    for entry in random.choices(WORDS.split(), k=random.choice([1, 2, 5, 40])):
        rest = random.choice(GAPS) + random.choice(WORDS.split()) if random.random() < phrases else ""
        text = "".join(random.choices(PIECES, k=random.choice([1, 5, 700]))) if random.random() < defined else ""
        # A quoted cell has tabs or line breaks, and not both.
        text = text.replace(random.choice("\t\n"), " ").replace('"', '""')
        rows.append(f'{entry}{rest}\t"{text}"')
    return read_word_list("\n".join(rows).encode(), **options), options


def saved(content, **options):
    return as_text(encode_words(read_word_list(content, **options)))


def test_any_list_comes_back_with_no_option_and_whatever_the_encoding_is_set_to():
    for seed in range(600):
        asset = encode_words(random_list(seed)[0])
        content = as_text(asset).encode(["utf-8-sig", "utf-8"][seed % 2])
        listed = read_word_list(content, encoding=["utf-8", "cp1252", "utf-16"][seed % 3])
        assert (encode_words(listed), listed.warnings, listed.likely_language) == (asset, [], None), seed


def test_a_file_with_no_first_line_comes_back_with_the_options_that_it_was_first_read_with():
    for seed in range(600):
        listed, options = random_list(seed)
        asset = encode_words(listed)
        content = as_text(asset).partition("\n")[2].encode("utf-8-sig")
        assert encode_words(read_word_list(content, encoding="cp1252", **options)) == asset, seed


def test_phrases_come_back_as_written():
    text = saved(PHRASES, keep_phrases=True)
    for listed in (
        read_word_list(text.encode()),
        read_word_list(text.partition("\n")[2].encode("utf-8-sig"), keep_phrases=True),
    ):
        assert listed.words == ["cat", "hotdog", "icecream", "rockandroll", "timeflies", "yessir", "zebra"]
        assert listed.texts["yessir"] == "yes, sir"


@pytest.mark.parametrize("text", ["CAT a pet\nDOG a friend\n", "cat - a pet\ndog - a friend\n"])
def test_another_file_with_a_byte_order_mark_is_not_taken_for_a_saved_one(text):
    assert read_word_list(text.encode("utf-8-sig"), keep_phrases=True).words == ["cat", "dog"]


FORMAT_1 = (
    "# Unjumble word list · format 1 · language es · accents folded · phrases kept\n"
    'Word\tDefinition\naño\t"doce ""meses"""\nsí, señor\t""\n'
)


def test_format_1_is_written_and_described_as_it_was_really_read():
    report = read_list(FORMAT_1.encode("utf-8-sig"), "es.txt", '{"encoding": "cp1252"}', lambda _share: None)
    assert report["reading"] == {"encoding": "utf-8", "language": "es", "keepAccents": False, "keepPhrases": True}
    assert report["summary"] == "2 words read, 0 repeats merged, 0 lines skipped."
    assert as_text(report["asset"]) == FORMAT_1


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (FORMAT_1.replace("\n", "\r\n"), "cp1252"),
        (FORMAT_1, "utf-16"),
        ("\n# mine\n" + FORMAT_1, "utf-8"),
        (FORMAT_1.replace("Word\tDefinition", "My list\nWORD\tDEFINITION\tNotes"), "utf-8"),
        (re.sub("(.*)\t(.*)", r"\2\t\1", FORMAT_1), "utf-8"),
        (FORMAT_1.replace("\t", ";").replace("kept", "kept;"), "utf-8"),
    ],
)
def test_it_may_be_saved_again_by_an_editor_or_a_spreadsheet(text, encoding):
    assert saved(text.encode(encoding), encoding=encoding) == FORMAT_1


@pytest.mark.parametrize(("language", "said"), [("fr", "in French"), ("none", "with no language")])
def test_a_language_that_is_asked_for_holds_and_is_said(language, said):
    listed = read_word_list(FORMAT_1.encode(), language=language)
    assert listed.words == ["ano", "sisenor"]
    assert listed.warnings == [f"This list was saved in Spanish, and is read {said} as you asked."]


@pytest.mark.parametrize(
    ("old", "new", "code", "cause"),
    [
        ("format 1 · language es", "format 12 · tiles es", "unknown_format", "in format 12"),
        ("language es", "language fi", "unknown_format", "“fi”"),
        ("accents folded", "accents", "damaged", "first line"),
    ],
)
def test_a_first_line_that_this_release_cannot_obey_is_refused(old, new, code, cause):
    with pytest.raises(InputError, match=cause) as raised:
        read_word_list(FORMAT_1.replace(old, new).encode())
    assert raised.value.code == code


def test_the_terminal_needs_no_flag(unjumble, tmp_path):
    (tmp_path / "es.txt").write_text(FORMAT_1, "utf-8-sig")
    done = unjumble("word", "año", "--json", "--dictionary", "es.txt")
    assert (json.loads(done.stdout)["score"], done.stderr) == (10, "")
