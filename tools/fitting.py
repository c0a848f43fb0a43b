"""The scripts that fit weights share these: reading half of a file's lines, and writing weights into source code."""

import re
from collections.abc import Mapping
from pathlib import Path


def lines_of(path: str, held_out: bool) -> list[str]:
    """Return a file's odd lines, counted from 1, if `held_out`, and otherwise its even ones.

    The odd lines are only for measuring. The even ones are for fitting and for study.
    """
    return Path(path).read_text("utf-8").splitlines()[0 if held_out else 1 :: 2]


def rewrite_weights(source: Path, weights: Mapping[str, float]) -> None:
    """Write each weight, to two decimal places, over the default of the `name: float = …` field in a source file."""
    text = source.read_text("utf-8")
    for name, weight in weights.items():
        text = re.sub(rf"(?<= {name}: float = )\S+", str(round(weight, 2)), text)
    source.write_bytes(text.encode())
