"""Rules that the page's source keeps to, which need no browser."""

import json
import re
from graphlib import TopologicalSorter

from solver.words.filters import FILTERS
from tools import preloads
from tools.packages import ROOT
from tools.site.assets import SITE

SCRIPTS = SITE / "js"


def top_folder(path):
    return path.relative_to(SCRIPTS).parts[0]


def test_the_pages_folders_import_in_the_order_that_the_docs_give():
    folders = re.findall(r"^\| `site/js/(\w+)/`", (ROOT / "docs/contributing.md").read_text("utf-8"), re.MULTILINE)
    assert set(folders) == {path.name for path in SCRIPTS.iterdir() if path.is_dir()}
    loose = [path for path in SCRIPTS.glob("*.js") if path.name != "main.js"]
    for path in [*loose, *SCRIPTS.glob("*/**/*.js")]:
        allowed = [] if path in loose else folders[: folders.index(top_folder(path)) + 1]
        # Types in comments count too, and so does a module that is loaded late.
        for name in re.findall(r'(?:from |import\()"(\.[^"]+)"', path.read_text("utf-8")):
            imported = (path.parent / name).resolve()
            assert imported in loose or top_folder(imported) in allowed, f"{path.name} imports {name}"


def test_no_module_imports_itself_by_way_of_others():
    def imports(path):
        # Late imports count, and types in comments do not.
        names = re.findall(r'(?:^import\b[^;]*?|import\()"(\.[^"]+)"', path.read_text("utf-8"), re.MULTILINE)
        return {(path.parent / name).resolve() for name in names}

    TopologicalSorter({path.resolve(): imports(path) for path in SCRIPTS.glob("**/*.js")}).prepare()


def test_only_the_store_touches_the_browsers_small_storage():
    users = [path.name for path in SCRIPTS.glob("**/*.js") if "web-storage.js" in path.read_text("utf-8")]
    # The second reads what a release from before the store left in a tab.
    assert sorted(users) == ["store.js", "work.js"]


def test_the_preloads_are_current_and_leave_out_what_loads_on_first_use():
    page = preloads.PAGE.read_text("utf-8")
    assert page == preloads.with_preloads(page), "Run python -m tools.preloads"
    named = re.findall(r'(?:modulepreload" href|script[^>]* src)="(.*)"', page)
    features = {name.split("/")[2] for name in named if name.startswith("js/features/")}
    assert features == {"rack", "table.js"}


def test_each_feature_has_a_line_in_the_table_and_its_own_three_files():
    table = (SCRIPTS / "features/table.js").read_text("utf-8")
    [dialogs] = re.findall(r"DIALOGS = (.*);", table)
    names = [*re.findall(r"^  (\w+): \{", table, re.MULTILINE), *json.loads(dialogs)]
    names.remove("words")
    assert sorted([*names, "rack"]) == sorted(path.parent.name for path in SCRIPTS.glob("features/*/view.js"))
    for name in names:
        assert {path.suffix for path in SCRIPTS.glob(f"features/{name}/view.*")} == {".css", ".html", ".js"}


def test_the_styles_keep_to_what_the_oldest_safari_reads():
    styles = "".join(path.read_text("utf-8") for path in SITE.glob("**/*.css"))
    assert re.findall(r"text-decoration: (?!underline;|none;)[^;]*", styles) == []
    assert styles.count(" user-select: none") == styles.count("-webkit-user-select: none") > 0


def test_only_one_function_relies_on_focus_not_scrolling():
    assert [path.name for path in SCRIPTS.glob("**/*.js") if "preventScroll" in path.read_text("utf-8")] == ["focus.js"]


def test_the_page_has_a_field_for_each_of_the_solvers_filters():
    [table] = re.findall(
        r"export const FILTERS = \{(.*?)\};", (SCRIPTS / "features/rack/state.js").read_text("utf-8"), re.DOTALL
    )
    # Guesses have rows of their own.
    assert {*re.findall(r'(\w+): "', table), "guesses"} == set(FILTERS)
