"""These test how a Spelling Bee counts down, and how the game's published hints are read."""

import random
import re
from collections import Counter
from itertools import combinations

import pytest

from solver import InputError, solve_bee
from solver.bee.filling import Item, fill
from tests.puzzles.bee_hints import grid_part, hints_page, list_part, totals_part

HIVE = "lcdeikp"
GAME = ["cell", "clip", "click", "peel", "pile", "pill", "piled", "pickle", "pickled", "lipid", "like", "liked"]
PAGE = hints_page(GAME)


def likely(bee):
    return {word.word for word in bee.words if word.likely}


def test_found_words_come_off_the_counts(lexicon):
    bee = solve_bee(lexicon, HIVE, found="Pickle\r\nPill\nPill\nClip", published=PAGE)
    assert (bee.left.total, bee.left.pangrams, bee.score, bee.genius) == (9, 1, 8, 32)
    assert (bee.left.lengths["p"], bee.left.starts["pi"], bee.left.starts["cl"]) == ({4: 2, 5: 1, 7: 1}, 3, 1)
    assert (len(bee.missing), len(likely(bee)), "pickled" in bee.missing) == (9, 12, True)


def test_without_hints_the_counts_are_of_the_everyday_words(lexicon):
    before, after = (solve_bee(lexicon, HIVE, found=found) for found in ([], ["pickle", "cleek"]))
    assert before.left.total == solve_bee(lexicon, HIVE, everyday=True).total
    assert (after.left.total, "cleek" in likely(after)) == (before.left.total - 1, True)


def test_a_found_word_counts_if_the_hive_allows_it_listed_or_not(lexicon):
    bee = solve_bee(lexicon, HIVE, found="You have found 3 words: Lilick, pick, lid")
    assert (bee.score, bee.ignored) == (6, ["pick", "lid"])


def test_the_next_likeliest_takes_a_refused_words_place(lexicon):
    before = solve_bee(lexicon, HIVE, published=PAGE)
    dropped = next(word for word in before.missing if word.startswith("li") and len(word) == 4)
    after = solve_bee(lexicon, HIVE, published=PAGE, refused=[dropped])
    [new] = likely(after) - likely(before)
    assert (new[:2], len(new), after.left) == ("li", 4, before.left)


@pytest.mark.parametrize("options", [{}, {"published": "WORDS: 20"}, {"offensive": False}])
def test_a_pangram_is_always_likely_however_rare(lexicon, options):
    bee = solve_bee(lexicon, "bhanero", **options)
    assert (bee.left.pangrams, "habanero" in likely(bee)) == (1, True)


AS_PASTED = {
    "spaces": PAGE.replace("\t", " "),
    "no-break spaces": PAGE.replace("\t", "\xa0 "),
    "small letters": PAGE.lower().replace("σ", "Σ"),
    "all in small letters": PAGE.lower(),
    "a cell a line": PAGE.replace("\t", "\n"),
    "one line": " ".join(PAGE.split()),
    "Windows": PAGE.replace("\n", "\r\n\r\n"),
    "long dashes": PAGE.replace("-", "–").replace("Σ", "∑"),
    "spaced pairs": re.sub(r"(\w\w)-", r"\1 - ", PAGE),
    "no colons in the grid": re.sub(r"(?m)^(.):", r"\1", PAGE),
    "the whole page": "Today’s Spelling Bee, Dec. 31\nCenter letter is in bold.\nL C D E I K P\n"
    + PAGE.replace("PANGRAMS: 1", "PANGRAMS: 1 (1 Perfect), BINGO")
    + "\nA Glossary of Spelling Bee Terms",
    "reordered": "\n".join([list_part(GAME), grid_part(GAME), totals_part(GAME)]),
}


@pytest.mark.parametrize("form", AS_PASTED)
def test_hints_are_read_however_they_are_pasted(lexicon, form):
    assert solve_bee(lexicon, HIVE, published=AS_PASTED[form]) == solve_bee(lexicon, HIVE, published=PAGE)


@pytest.mark.parametrize("parts", [*combinations([totals_part, grid_part, list_part], 2), *zip([grid_part, list_part])])
def test_any_part_may_be_missing(lexicon, parts):
    bee = solve_bee(lexicon, HIVE, published="L C D E I K P\n" + "\n".join(part(GAME) for part in parts))
    assert (bee.left.total, len(likely(bee)), sum(bee.left.starts.values())) == (12, 12, 12)
    if list_part in parts:
        assert Counter(word[:2] for word in likely(bee)) == Counter(word[:2] for word in GAME)


@pytest.mark.parametrize(
    ("published", "message"),
    [
        ("Good morning", "No hints were found"),
        (PAGE.replace("CE-", "CA-"), "have A, which is not in the hive"),
        (PAGE[: PAGE.index(" PI-")], "The grid has 12, and the list has 7"),
        (PAGE.replace("C:\t2\t1", "C:"), "row for C does not fit"),
        (grid_part(GAME).partition("\n")[2], "lost its top row"),
        ("x" * 10_001, "10,000 characters"),
    ],
)
def test_hints_that_cannot_be_right_are_refused(lexicon, published, message):
    with pytest.raises(InputError, match=message):
        solve_bee(lexicon, HIVE, published=published)


def test_too_many_found_words_are_refused(ask):
    for found in (["cell"] * 2001, "cell " * 2001):
        assert ask("bee", letters=HIVE, found=found)["error"]["code"] == "over_limit"


@pytest.mark.parametrize("seed", range(60))
def test_the_counts_are_filled_as_fully_and_as_cheaply_as_can_be(seed):
    chance = random.Random(seed)
    items = [Item(str(number), chance.randrange(3), chance.choice("ab"), chance.randrange(9)) for number in range(9)]
    counts = {key: chance.randrange(3) for key in (0, 1, 2, "a", "b")}

    def fits(some):
        return not Counter(key for item in some for key in (item.row, item.column)) - Counter(counts)

    def rank(some):
        return -len(some), sum(item.cost for item in some)

    best = min(rank(some) for size in range(5) for some in combinations(items, size) if fits(some))
    chosen = [item for item in items if item.word in fill(items, counts)]
    assert (fits(chosen), rank(chosen)) == (True, best)


def test_the_command(unjumble):
    shown = unjumble("bee", HIVE, "--found", "pickle,pill", "--published", PAGE).stdout
    assert shown.startswith("7 points, 25 more to Genius.\nLeft: 10 words, 1 pangram.")
