"""A Spanish list of 600,000 words beside the English one: `python -m tests.bench.spanish DICTIONARY`.

DICTIONARY is Debian's `wspanish`, which has 86,000 base forms. Verb endings and plurals make up the number.
"""

import argparse
import random
from pathlib import Path
from statistics import geometric_mean

from solver import read_word_list
from solver.lists.asset import encode_words
from tests.bench.finder import RACKS
from tests.bench.stage import print_table, ready_page

ENDINGS = """o as a amos ais an aba abas abamos abais aban e aste asteis aron are aras ara aremos areis aran aria arias
ariamos ariais arian es emos eis en aramos arais ase ases asemos aseis asen ares aren ando ado ada ados adas ad"""
SPANISH_RACKS = [
    *("entrasa", "entras?", "entra??", "e[rr]ta???", "aeinrs[ll][ch]cd??"),
    *("abcdeeilmñorstu", "abceeilmnorst??", "aeinrst????????"),
]
RACE = """async ([english, spanish]) => {
    const job = (solver, letters) => () => probe.timed(() => solver({ op: "find", letters }));
    return probe.medians({ english: job(ask, english), spanish: job(askSpanish, spanish) }, 31);
}"""


def inflected(bases):
    words = set(bases)
    for base in bases:
        is_verb = base.endswith(("ar", "er", "ir"))
        words.update([base[:-2] + ending for ending in ENDINGS.split()] if is_verb else [base + "s", base + "es"])
    return random.Random(1).sample(sorted(words), 600_000)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dictionary", type=Path)
    bases = read_word_list(parser.parse_args().dictionary.read_bytes(), language="es").words
    asset = encode_words(read_word_list("\n".join(inflected(bases)).encode(), language="es"))
    with ready_page() as page:
        page.evaluate("async (asset) => { window.askSpanish = await probe.startSolver(asset); }", asset)
        races = [page.evaluate(RACE, racks) for racks in zip(RACKS, SPANISH_RACKS, strict=True)]
    ratios = [race["spanish"] / race["english"] for race in races]
    print_table(
        ["rack", "English, ms", "Spanish, ms"],
        [
            [rack, float(race["english"]), float(race["spanish"])]
            for rack, race in zip(SPANISH_RACKS, races, strict=True)
        ],
    )
    print(f"Spanish / English: geometric mean {geometric_mean(ratios):.2f}, worst {max(ratios):.2f}")


if __name__ == "__main__":
    main()
