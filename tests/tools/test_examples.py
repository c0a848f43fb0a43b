"""Runs the examples in the README and docs/, and checks the output that they show. `…` stands for what is left out.

sh        each line that runs `unjumble` must succeed
console   `$ unjumble …` must print the lines under it, and `$ cat FILE` makes a file of them
python    a page's blocks run in order, and a comment after an expression is its value
json      a line with an `op` must get the reply on the next line
"""

import ast
import json
import re
import shlex
import shutil

import pytest

import solver
from tests.screenshot.drawing import App, encoded
from tests.screenshot.test_reader import CLEAN, WINDY
from tools.packages import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    return [text for language, text in found if language in languages]


def commands(page):
    """Each as its words and the output that is shown, if any is."""
    lines = [(line, None) for block in blocks(page, "sh") for line in block.splitlines()]
    for block in blocks(page, "console"):
        lines += re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
    return [(shlex.split(line, comments=True), shown) for line, shown in lines if re.match(r"unjumble\b|cat ", line)]


def requests(page):
    return [pair for block in blocks(page, "json") for pair in re.findall(r'^(\{"op".*)\n(.*)', block, re.MULTILINE)]


def programs(page):
    return blocks(page, "python")


def each_page_with(examples):
    pages = [page for page in PAGES if examples(page)]
    assert pages, f"The docs have no {examples.__name__}."
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def assert_shows(shown, actual, example):
    shown, actual = (re.sub(r" +$", "", text, flags=re.MULTILINE).strip("\n") for text in (shown, actual))
    pattern = ".*".join(map(re.escape, shown.split("…")))
    assert re.fullmatch(pattern, actual, re.DOTALL), f"{example}\nis shown with\n{shown}\nbut gives\n{actual}"


@pytest.fixture(scope="module")
def screenshot():
    return encoded(App(1, **CLEAN).screenshot(WINDY))


@pytest.fixture(autouse=True)
def readers_files(tmp_path, monkeypatch, screenshot):
    """The files that the examples take a reader to have."""
    shutil.copy(ROOT / "tests/board/game.gcg", tmp_path)
    (tmp_path / "club.txt").write_text("cat\nact\nCat\ndog\nice cream\n")
    (tmp_path / "game.png").write_bytes(screenshot)
    monkeypatch.chdir(tmp_path)


@each_page_with(commands)
def test_the_commands(page, unjumble, tmp_path):
    for (program, *arguments), shown in commands(page):
        if program == "cat":
            (tmp_path / arguments[0]).write_text(shown, "utf-8")
            continue
        result, example = unjumble(*arguments), shlex.join([program, *arguments])
        is_refusal = re.match("unjumble: (?!warning: )", shown or "")
        assert result.returncode == (2 if is_refusal else 0), f"{example}\n{result.stderr}"
        if shown is not None:
            assert_shows(shown, result.stderr + result.stdout, example)


@each_page_with(programs)
def test_the_programs(page, lexicon, monkeypatch):
    monkeypatch.setattr(solver, "default_lexicon", lambda: lexicon)
    names = {}
    for block in programs(page):
        for statement in ast.parse(block).body:
            code = ast.unparse(statement)
            after = block.splitlines()[statement.end_lineno - 1].encode()[statement.end_col_offset :].decode()
            if isinstance(statement, ast.Expr) and after:
                assert_shows(after.removeprefix("  # "), repr(eval(code, names)), code)
            else:
                exec(code, names)


@each_page_with(requests)
def test_the_requests(page, ask):
    for request, reply in requests(page):
        assert_shows(reply, json.dumps(ask(**json.loads(request)), ensure_ascii=False), request)


def test_no_example_is_written_in_a_way_that_would_not_be_run():
    for page in PAGES:
        text = page.read_text("utf-8")
        written = re.findall(r'^\s*(?:\$ )?unjumble(?: |$)|^\s*\{\s*"op"|^\s*>>> ', text, re.MULTILINE)
        run = [words for words, _ in commands(page) if words[0] == "unjumble"] + requests(page)
        assert len(written) == len(run), page.name
