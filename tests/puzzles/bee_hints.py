"""Writes a Spelling Bee's hints as the game publishes them, for the tests and the benchmark."""

from collections import Counter


def totals_part(words):
    pangrams = sum(len(set(word)) == 7 for word in words)
    points = sum(1 if len(word) == 4 else len(word) for word in words) + 7 * pangrams
    return f"WORDS: {len(words)}, POINTS: {points}, PANGRAMS: {pangrams}"


def grid_part(words):
    lengths = sorted(set(map(len, words)))
    firsts = sorted({word[0] for word in words})

    def row(name, some):
        counts = Counter(map(len, some))
        return "\t".join([f"{name}:", *(str(counts[length] or "-") for length in lengths), str(len(some))])

    rows = [row(first.upper(), [word for word in words if word[0] == first]) for first in firsts]
    return "\n".join(["\t".join(["", *map(str, lengths), "Σ"]), *rows, row("Σ", words)])


def list_part(words):
    starts = Counter(word[:2].upper() for word in sorted(words))
    return "Two letter list:\n" + " ".join(f"{start}-{count}" for start, count in starts.items())


def hints_page(words):
    return "\n".join(part(words) for part in (totals_part, grid_part, list_part))
