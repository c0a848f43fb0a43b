"""Write solver/data/ from Debian's SCOWL, WordNet and Sphinx: `python -m tools.derive.english`."""

import json
import tempfile
from pathlib import Path

from solver.english.definitions import SHARDS, Definitions
from solver.english.knowledge import English
from tools.derive.crossword_entries import named_entries, read_entries
from tools.derive.definitions import Cards
from tools.derive.inflection import Inflector
from tools.derive.meaning_index import index_file
from tools.derive.names import read_names
from tools.derive.offensive import offensive_words
from tools.derive.pair_counts import pairs_file
from tools.derive.scowl import read_levels
from tools.derive.sounds import sounds_file
from tools.derive.sphinx import Model, read_pronunciations
from tools.derive.trigrams import trigrams_file
from tools.derive.two_words import two_word_phrases
from tools.derive.usage import read_probabilities
from tools.derive.vocabulary import Vocabulary
from tools.derive.wordnet import WordNet
from tools.packages import DATA, LICENCES, ROOT, unpack_debian

PACKAGES = {"scowl": "2020.12.07-2", "wordnet-base": "1:3.0-37", "pocketsphinx-en-us": "0.8+5prealpha+1-15"}
_SPHINX = Path("pocketsphinx", "model", "en-us")
# Above this size SCOWL has many forms that were made by rule and that nobody uses.
_TRUSTED_LEVEL = 70


def _write(name: str, text: str) -> None:
    (DATA / name).parent.mkdir(exist_ok=True)
    (DATA / name).write_bytes(f"{text}\n".encode())


def _write_json(name: str, content: object) -> None:
    _write(name, json.dumps(content, ensure_ascii=False, separators=(",", ":")))


def derive(share: Path) -> None:
    """Write the offensive words, the definitions and their index, the ranking data, and then the names.

    `share` is the usr/share of the unpacked packages.
    """
    wordnet = WordNet(share / "wordnet")
    scowl = share / "dict" / "scowl"
    dictionary = set((ROOT / "dictionary.in").read_text("utf-8").split()[1:])
    trusted = {word for word, level in read_levels(scowl, "words").items() if level <= _TRUSTED_LEVEL}
    words = dictionary | trusted
    inflector = Inflector(wordnet, words)

    offensive = offensive_words(wordnet, inflector)
    model = Model(share / _SPHINX / "en-us.lm.bin")
    cards = Cards(wordnet, inflector, words, offensive, read_probabilities(model, scowl))
    offensive |= cards.rarer.offensive
    _write("offensive.txt", "\n".join(sorted(offensive)))
    names = read_names(wordnet, trusted, offensive)
    entries = named_entries(read_entries(offensive), dictionary)
    shards = cards.shards(names, entries)
    for name, shard in shards.items():
        _write_json(name, shard)
    defined = [word for shard in shards.values() for word in shard]
    definitions = Definitions(lambda name: (DATA / name).read_bytes(), kept=SHARDS)
    (DATA / "definitions" / "index.bin").write_bytes(index_file(definitions, defined, cards.readings))

    print(f"Wrote the definitions of {len(defined):,} words and names")
    derive_ranking(share, wordnet, inflector, model, dictionary)

    texts = two_word_phrases(English(), dictionary)
    texts |= {letters: name.text for letters, (name, *_) in names.items()}
    texts |= {letters: entry.text for letters, (entry, *_) in entries.items()}
    _write("names.txt", "\n".join(sorted(texts.values())))


def derive_ranking(share: Path, wordnet: WordNet, inflector: Inflector, model: Model, dictionary: set[str]) -> None:
    """Write how common words are, how they sound, and which of them go together."""
    vocabulary = Vocabulary(wordnet, inflector, share / "dict" / "scowl", model, dictionary)
    _write_json("commonness.json", vocabulary.commonness())
    pronunciations = read_pronunciations(share / _SPHINX / "cmudict-en-us.dict")
    (DATA / "sounds.bin").write_bytes(sounds_file(pronunciations, vocabulary.ordered))
    (DATA / "pairs.bin").write_bytes(pairs_file(wordnet, vocabulary))
    (DATA / "trigrams.bin").write_bytes(trigrams_file(model, vocabulary.ordered))
    print(f"Wrote the ranking data of {len(vocabulary.ordered):,} words")


def main() -> None:
    """Download the packages, copy their licences, and write the data."""
    with tempfile.TemporaryDirectory() as folder:
        share = Path(folder) / "usr" / "share"
        for name, version in PACKAGES.items():
            unpack_debian(f"{name}={version}", Path(folder))
            (LICENCES / f"{name}.txt").write_bytes((share / "doc" / name / "copyright").read_bytes())
        derive(share)


if __name__ == "__main__":
    main()
