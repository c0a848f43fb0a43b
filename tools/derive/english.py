"""Write solver/data/ from Debian's SCOWL and WordNet: `python -m tools.derive.english`."""

import json
import tempfile
import textwrap
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from solver.english.definitions import shard_name
from tools.derive.pair_counts import pairs_file
from tools.derive.vocabulary import Vocabulary
from tools.derive.wordnet import PARTS, Reading, WordNet
from tools.packages import DATA, LICENCES, ROOT, unpack_debian

PACKAGES = {"scowl": "2020.12.07-2", "wordnet-base": "1:3.0-37"}
_SENSES_PER_PART = 3
_LONGEST_DEFINITION = 180


def _entry(wordnet: WordNet, word: str, readings: list[Reading]) -> dict[str, list[tuple[str, str]]]:
    parts = sorted(PARTS, key=lambda part: -wordnet.uses[word, part])
    senses = [
        (part, textwrap.shorten(sense.definition.replace("`", "'"), _LONGEST_DEFINITION, placeholder="…"))
        for part in parts
        for sense in wordnet.lower_case_senses(word, part)[:_SENSES_PER_PART]
    ]
    bases = [(base, part) for base, part, inflection in readings if inflection and base.isalpha()]
    return {name: items for name, items in (("senses", senses), ("bases", bases)) if items}


def definition_shards(wordnet: WordNet, readings: Mapping[str, list[Reading]]) -> dict[str, dict[str, object]]:
    shards: defaultdict[str, dict[str, object]] = defaultdict(dict)
    # All of WordNet's words and not only the default list's, for the lists that players bring.
    for word in sorted({*readings, *(base for base, _ in wordnet.senses if base.isalpha())}):
        if entry := _entry(wordnet, word, readings.get(word, [])):
            shards[shard_name(word)][word] = entry
    return shards


def _write_json(name: str, content: object) -> None:
    (DATA / name).parent.mkdir(exist_ok=True)
    (DATA / name).write_bytes(json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        share = Path(folder) / "usr" / "share"
        for name, version in PACKAGES.items():
            unpack_debian(f"{name}={version}", Path(folder))
            (LICENCES / f"{name}.txt").write_bytes((share / "doc" / name / "copyright").read_bytes())
        wordnet = WordNet(share / "wordnet")
        dictionary = set((ROOT / "dictionary.in").read_text("utf-8").split()[1:])
        vocabulary = Vocabulary(wordnet, share / "dict" / "scowl", dictionary)
    _write_json("commonness.json", vocabulary.commonness())
    (DATA / "pairs.bin").write_bytes(pairs_file(wordnet, vocabulary))
    for name, shard in definition_shards(wordnet, vocabulary.readings).items():
        _write_json(name, shard)
    print(f"Wrote solver/data/: ratings for {len(vocabulary.ordered):,} words, their pairs, and definitions")


if __name__ == "__main__":
    main()
