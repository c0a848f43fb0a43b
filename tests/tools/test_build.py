"""What build_dict.py writes: the asset, the solver's archives and the manifest."""

import gzip
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

import build_dict
from solver import InputError, WordList, default_path, find, look_up, read_word_list
from solver.lists import asset
from solver.lists.asset import decode_words, encode_words
from tools.packages import ROOT
from tools.site.assets import SITE, SOLVER_ARCHIVES, describe, site_data
from tools.site.choice import last_choice
from tools.site.pyodide import pinned


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def build(out, *arguments, cwd=ROOT):
    # -S leaves out every installed package.
    command = [sys.executable, "-S", ROOT / "build_dict.py", *arguments, "--out", out]
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("data")
    assert "275,298 words read" in build(out).stdout
    return contents(out)


def test_dictionary_in_is_a_count_and_sorted_words():
    count, *words = default_path().read_text().splitlines()
    assert int(count) == len(words) == 275_298
    assert words == sorted(set(words))


def test_a_build_gives_the_same_bytes_every_time(built, tmp_path):
    build(tmp_path)
    assert contents(tmp_path) == built


def test_the_asset_holds_the_list(built, lexicon):
    assert json.loads(built["words.json"])["format"] == 1
    assert list(decode_words(built["words.json"])) == list(lexicon)


def test_download_sizes(built):
    gzipped = {name: len(gzip.compress(content)) for name, content in built.items()}
    assert gzipped["words.json"] <= 0.6 * len(gzip.compress(default_path().read_bytes()))
    assert sum(gzipped[name] for name in ("commonness.json", "pairs.bin", "trigrams.bin", "sounds.bin")) <= 4_500_000
    assert max(size for name, size in gzipped.items() if re.fullmatch(r"definitions/\d+\.json", name)) < 130_000


def test_the_manifest_describes_every_file(built):
    files = json.loads(built["manifest.json"])["files"]
    assert {name for name in files if name.startswith("data/")} == {f"data/{n}" for n in built if n != "manifest.json"}
    assert files["data/words.json"] == describe(built["words.json"])
    assert files["js/main.js"] == describe((SITE / "js/main.js").read_bytes())


def test_the_pages_solver_runs_without_the_terminals_modules(built, tmp_path):
    (tmp_path / "solver.zip").write_bytes(built["solver.zip"])
    assert not [name for name in zipfile.ZipFile(tmp_path / "solver.zip").namelist() if "cli/" in name]
    code = "import sys; sys.path.append('solver.zip'); import solver.browser.bridge; print('argparse' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-S", "-c", code], cwd=tmp_path) == b"False\n"


def test_no_archive_has_a_features_display(built):
    names = [name for archive in SOLVER_ARCHIVES for name in zipfile.ZipFile(io.BytesIO(built[archive])).namelist()]
    assert "solver/bee/operation.py" in names
    assert [name for name in names if "terminal" in name] == []


def test_the_main_archive_answers_find_and_each_other_feature_asks_for_its_own(built, tmp_path):
    for name in ("solver.zip", "offensive.txt", "commonness.json"):
        (tmp_path / name).write_bytes(built[name])
    (tmp_path / "late").mkdir()
    for name in SOLVER_ARCHIVES:
        (tmp_path / "late" / name).write_bytes(built[name])
    code = """
import json, os, sys
sys.path.append("solver.zip")
import solver.browser.bridge, solver.words.find_operation, solver.api.info_operation
from solver.features import OPERATIONS
bridge = solver.browser.bridge.Bridge(".", lambda running: None)
assert "words" in json.loads(bridge.open('{"format": 1, "count": 1, "keep_accents": false, "words": "0at"}'))
assert json.loads(bridge.ask('{"op": "find", "letters": "ta", "advice": true}'))["total"] == 1
for op in OPERATIONS:
    while (need := json.loads(bridge.ask(json.dumps({"op": op}))).get("need", "")).endswith(".zip"):
        os.rename(f"late/{need}", need)
print(*os.listdir("late"))
"""
    assert subprocess.check_output([sys.executable, "-S", "-c", code], cwd=tmp_path, text=True) == "solver.zip\n"
    assert {"solver-phrases.zip", "solver-puns.zip", "solver-jumble.zip"} <= set(SOLVER_ARCHIVES)


def test_the_manifest_lists_each_kind_of_a_views_files(tmp_path):
    shutil.copy(SITE / "runtime.json", tmp_path)
    (tmp_path / "js/features/bee").mkdir(parents=True)
    names = [f"js/features/bee/bee.{kind}" for kind in ("js", "css", "html")]
    for name in names:
        (tmp_path / name).touch()
    manifest = site_data("", None, tmp_path, True, {})["manifest.json"]
    assert set(names) <= json.loads(manifest)["files"].keys()


def test_the_pyodide_version_is_the_same_everywhere():
    runtime = pinned()
    assert f" {runtime['cdn']};" in (SITE / "index.html").read_text()
    assert json.loads((ROOT / "tests/package.json").read_bytes())["devDependencies"]["pyodide"] == runtime["version"]


@pytest.mark.parametrize("content", [None, b"", b"caf\xe9\n"])
def test_a_bad_list_leaves_the_last_build_whole(tmp_path, content):
    (tmp_path / "dictionary.in").write_text("7\ncat\n")
    assert "promises 7 words" in build(tmp_path / "out", cwd=tmp_path).stderr
    before = contents(tmp_path / "out")
    if content is not None:
        (tmp_path / "bad.txt").write_bytes(content)
    done = build(tmp_path / "out", tmp_path / "bad.txt")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert contents(tmp_path / "out") == before


def test_a_failed_write_leaves_the_last_build_whole(tmp_path, capsys):
    (tmp_path / "words.json").write_text("the last build")
    (tmp_path / "manifest.json").mkdir()
    assert build_dict.main(["--out", str(tmp_path)]) == 2
    assert "Cannot build" in capsys.readouterr().err
    assert contents(tmp_path) == {"words.json": b"the last build"}


@pytest.mark.parametrize("field", ["name", "file", "reading", "use_cdn", "words"])
def test_a_choice_with_a_value_of_the_wrong_type_is_damaged(tmp_path, field):
    choice = {"format": 1, "name": "club.txt", "file": "club.txt", "reading": {}, "use_cdn": True, "words": "{}"}
    for value in [5, [], {"encoding": 5}, *[None] * (field not in ("file", "words"))]:
        (tmp_path / "choice.json").write_text(json.dumps(choice | {field: value}))
        with pytest.raises(InputError, match="is damaged"):
            last_choice(tmp_path)


def test_the_site_has_the_licences_of_all_that_it_ships(built):
    licences = built["licences.txt"].decode()
    for opening in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "WordNet"):
        assert opening in licences


def test_a_choice_in_format_1_is_built_again_and_a_later_one_is_left_alone(tmp_path):
    words = '{"format":1,"count":1,"keep_accents":false,"words":"0cab"}'
    choice = {"format": 1, "name": "club.txt", "file": None, "reading": {}, "use_cdn": True, "words": words}
    (tmp_path / "choice.json").write_text(json.dumps(choice))
    build(tmp_path, "--again")
    assert (tmp_path / "words.json").read_text() == words
    (tmp_path / "choice.json").write_text(json.dumps(choice | {"format": 2}))
    before = contents(tmp_path)
    assert "from a later release" in build(tmp_path, "--again").stderr
    assert contents(tmp_path) == before


@given(st.sets(st.text("abя𐐨", min_size=1, max_size=30)), st.booleans(), st.integers(1, 50))
def test_the_assets_round_trip(words, keep_accents, stretch):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(asset, "_STRETCH", stretch)
        lexicon = decode_words(encode_words(WordList(sorted(words), keep_accents, 0, 0, [])))
    assert (list(lexicon), lexicon.keep_accents) == (sorted(words), keep_accents)


def test_format_1_still_opens():
    stored = '{"format": 1, "count": 3, "keep_accents": false, "words": "0cab1t0s"}'
    assert list(decode_words(stored)) == ["cab", "cat", "cats"]


def test_a_ligature_stored_in_format_1_is_still_a_letter():
    lexicon = decode_words('{"format": 1, "count": 2, "keep_accents": false, "words": "0oeuf4œuf"}')
    assert [find(lexicon, rack).columns[0].words for rack in ("œuf", "oeuf")] == [["œuf"], ["oeuf"]]


def test_format_2_keeps_the_language_the_definitions_and_the_phrases():
    content = "CHURRO\tun dulce frito\nAÑO\tdoce meses\nEL DORADO\tun país de oro\nANO\t"
    stored = encode_words(read_word_list(content.encode(), language="es", keep_phrases=True))
    lexicon = decode_words(stored)
    assert (json.loads(stored)["format"], lexicon.language, list(lexicon)) == (
        2,
        "es",
        ["ano", "año", "churro", "eldorado"],
    )
    cards = [look_up(lexicon, word) for word in lexicon]
    assert [card.text for card in cards] == [None, None, None, "EL DORADO"]
    assert [meaning.text for card in cards for meaning in card.meanings] == [
        "doce meses",
        "un dulce frito",
        "un país de oro",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "count": 3, "keep_accents": false, "words": "0cab"}', "damaged"),
        ('{"format": 1', "damaged"),
        ("[]", "damaged"),
        ('{"format": 2}', "damaged"),
        ('{"format": 2, "language": "xx"}', "language “xx”"),
        ('{"format": 3}', "format 3"),
    ],
)
def test_an_asset_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        decode_words(text)


@pytest.mark.parametrize(
    ("has_pyodide", "reason"), [(True, "Node.js was not found"), (False, "no whole copy of Pyodide")]
)
def test_a_build_that_cannot_compile_says_why_and_is_whole_without(built, tmp_path, monkeypatch, has_pyodide, reason):
    site = shutil.copytree(SITE, tmp_path / "site", ignore=shutil.ignore_patterns("data", "pyodide"))
    if has_pyodide:
        shutil.copytree(ROOT / "tests/node_modules/pyodide", site / "pyodide")
    monkeypatch.setenv("PATH", "")
    done = build(site / "data", "--compile")
    assert done.returncode == 0
    assert reason in done.stderr
    assert contents(site / "data") == built
