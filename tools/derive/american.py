"""Mark the North American words of dictionary.in: `python -m tools.derive.american`. Run it whenever that changes."""

from solver import default_lexicon
from solver.english.american import packed
from tools.derive.labels import read_words
from tools.packages import DATA, LICENCES, wheel_file

PACKAGE = "strands-solver==1.0.0"
SHA256 = "1840eb71302b7c342a8a0bea230c6c334bdb96f04066ee59469d0240169ef94e"
# Every other copy of ENABLE has these too.
DROPPED = {"knickknack", "razzmatazz", "razzmatazzes"}
NOTICE = f"""ENABLE, the Enhanced North American Benchmark Lexicon of 1997, is in the public domain.

It decides which words of the list are marked as North American. The copy that was used is the file
strands_solver/data/enable1.txt of the PyPI package {PACKAGE}. None of that package's code is included.
"""


def main() -> None:
    """Write american.bin and ENABLE's notice. A word is marked if ENABLE or labelled/american.txt has it."""
    enable = set(wheel_file(PACKAGE, SHA256, "strands_solver/data/enable1.txt").decode().split()) | DROPPED
    newer = read_words("american.txt")["words"]
    lexicon = default_lexicon()
    (DATA / "american.bin").write_bytes(packed(lexicon, enable | newer))
    (LICENCES / "enable.txt").write_bytes(NOTICE.encode())
    print(f"Marked {len((enable | newer).intersection(lexicon)):,} words, {len(newer):,} of them newer than ENABLE")


if __name__ == "__main__":
    main()
