"""What the scripts that fit weights share."""

import re
from collections.abc import Mapping
from pathlib import Path


def lines_of(path: str, held_out: bool) -> list[str]:
    """Counted from 1, the odd lines are held out for measuring. The even ones are for fitting and for study."""
    return Path(path).read_text("utf-8").splitlines()[0 if held_out else 1 :: 2]


def rewrite_weights(source: Path, weights: Mapping[str, float]) -> None:
    """They are the defaults of a class's fields."""
    text = source.read_text("utf-8")
    for name, weight in weights.items():
        text = re.sub(rf"(?<= {name}: float = )\S+", str(round(weight, 2)), text)
    source.write_bytes(text.encode())
