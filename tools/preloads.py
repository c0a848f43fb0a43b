"""Rewrite the preloads in site/index.html: `python -m tools.preloads`.

With no bundler, a browser would learn of each module only from the one that imports it, a round trip at a time.
"""

import re
from pathlib import Path

from tools.site.assets import SITE

PAGE = SITE / "index.html"
# At the start of a line, which leaves out `import()` and the types in comments.
_IMPORT = re.compile(r'^import\b[^;]*?"(\.[^"]+)";', re.MULTILINE)
_BLOCK = re.compile(r"(?<=<!-- preloads -->\n).*?(?=  <!-- end of preloads -->)", re.DOTALL)


def loaded_with(module: Path) -> set[Path]:
    """A module, and all that a browser must load before it runs."""
    found, waiting = {module}, [module]
    while waiting:
        importer = waiting.pop()
        imported = {(importer.parent / name).resolve() for name in _IMPORT.findall(importer.read_text("utf-8"))}
        waiting += imported - found
        found |= imported
    return found


def with_preloads(page: str) -> str:
    script = SITE / "js/main.js"
    names = sorted(module.relative_to(SITE).as_posix() for module in loaded_with(script) - {script})
    return _BLOCK.sub("".join(f'  <link rel="modulepreload" href="{name}">\n' for name in names), page)


if __name__ == "__main__":
    PAGE.write_text(with_preloads(PAGE.read_text("utf-8")), "utf-8", newline="\n")
