import re
from typing import get_args

from solver import Lexicon
from solver.errors import Code
from solver.index import masks
from tools import reference
from tools.packages import ROOT

PAGES = [ROOT / "README.md", ROOT / "NOTICE.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_tables_of_options_are_current():
    page = reference.PAGE.read_text("utf-8")
    assert page == reference.with_tables(page), "Run python -m tools.reference"
    assert "| `exact` | `false` | Use every tile |" in page


def test_every_error_code_is_described():
    assert [code for code in get_args(Code) if f"`{code}`" not in reference.PAGE.read_text("utf-8")] == []


def test_the_paths_and_links_in_the_docs_exist():
    for page in PAGES:
        text = page.read_text("utf-8")
        paths = [ROOT / path for path in re.findall(r"`((?:solver|tools|tests|site/js)/[\w./-]*)`", text)]
        paths += [page.parent / link for link in re.findall(r"\]\((?!http)([^)#]+)", text)]
        assert [path for path in paths if not path.exists()] == [], page.name


def test_the_headings_that_the_docs_link_to_exist():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]

    links = [
        (page.parent / (name or page.name), anchor)
        for page in PAGES
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", page.read_text("utf-8"))
    ]
    assert links
    assert [f"{page.name}#{anchor}" for page, anchor in links if page.exists() and anchor not in anchors(page)] == []


def test_the_contributors_worked_example():
    shelf = Lexicon(["act", "bat", "cab", "tat", "zap"]).shelf(3)
    used = shelf.tiles_used([("a", 1), ("c", 1), ("t", 1)])
    planes = masks.total((1, mask) for mask in used)
    assert (used, planes) == ([0b11111, 0b10100, 0b11010], [0b10001, 0b11110])
    assert [masks.at_least(planes, least, shelf.everything) for least in (3, 2)] == [0b10000, 0b11110]


def test_the_solvers_folders_import_in_the_order_that_the_docs_give():
    first_cells = re.findall(r"^\| (`solver/[^|]*)", (ROOT / "docs/contributing.md").read_text("utf-8"), re.MULTILINE)
    folders = re.findall(r"solver/(\w+)/", " ".join(first_cells))
    assert set(folders) == {path.parent.name for path in ROOT.glob("solver/*/__init__.py")}
    for place, folder in enumerate(folders):
        for path in (ROOT / "solver" / folder).glob("*.py"):
            imported = set(re.findall(r"^from solver\.(\w+)", path.read_text("utf-8"), re.MULTILINE))
            assert imported <= {*folders[: place + 1], "errors", "options", "memo", "limits", "record"}, path
