"""These test that a list's own definitions serve in a browser that cannot fetch the built-in ones."""

import gc
import json
import shutil

import pytest

from solver import Solver, read_word_list
from solver.browser.bridge import Bridge
from solver.english.knowledge import DATA
from solver.lists.asset import encode_words

LIST = b"CAT a small tiger\nDOG a friend\nEMU"


def asker(folder, **options):
    bridge = Bridge(str(folder), lambda _running: None)
    # A bridge freezes the heap, which suits only a worker.
    gc.unfreeze()
    bridge.open(encode_words(read_word_list(LIST, **options)))
    return lambda **request: json.loads(bridge.ask(json.dumps(request)))


@pytest.mark.parametrize("language", ["en", None])
def test_they_will_do_if_a_file_cannot_be_had(tmp_path, language):
    ask = asker(tmp_path, language=language)
    assert ask(op="word", word="cat")["otherwise"]["definitions"] == ["a small tiger"]
    assert ask(op="export", meaning="tiger")["otherwise"]["text"].split() == ["cat"]
    [column] = ask(op="find", meaning="Tiger")["otherwise"]["columns"]
    assert [row["word"] for row in column["words"]] == ["cat"]


@pytest.mark.parametrize(
    "question",
    [{"op": "word", "word": "emu"}, {"op": "find", "meaning": "bird"}, {"op": "find", "letters": "cat", "names": True}],
)
def test_they_never_stand_in_for_what_they_do_not_know(tmp_path, question):
    assert list(asker(tmp_path, language="en")(**question)) == ["need"]


def test_once_the_file_is_there_the_reply_is_whole(tmp_path):
    ask = asker(tmp_path, language="en")
    (tmp_path / "definitions").mkdir()
    while name := (reply := ask(op="word", word="cat")).get("need"):
        shutil.copy(DATA / name, tmp_path / name)
    assert reply == json.loads(Solver(read_word_list(LIST).lexicon()).handle('{"op": "word", "word": "cat"}'))
    assert len(reply["definitions"]) > 1
