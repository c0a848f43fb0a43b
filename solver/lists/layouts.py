"""Work out where on each line of a file its word is. The file's own lines are the evidence."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from solver.tiles.letters import is_word

_DELIMITERS = "\t;,|"
_HEADINGS = {"word", "words", "entry", "entries", "term", "terms", "headword", "answer", "lemma", "wordlist"}
# A rank, count or bullet before the word: "9100 CAT", "3. cat", "- cat".
# The repeats are bounded, as a line of nothing but numbers would otherwise take quadratic time.
_LEAD = re.compile(r"(?:\d[\d,.]{0,30}[.):]?\s+|\d{1,30}[.)]|[-*•–]\s+){1,4}")
# Where remarks start after a word: "cat 91", "cat - a pet", "cat: a pet", "cat (n.)", "cat;50".
_REMARK = re.compile(r"\s+[-–—=#(\[{<\d]|\s+//|\s\s|\t|\s*[:=]|[;,|]\s*[-\d]")
_NUMBER = re.compile(r"[-+]?\d")
_QUOTES = "\"'“”‘’"
# Tournament lists flag a word's source with one of these.
_FLAGS = "#$+*^"
_AFFIX_FLAGS = re.compile(r"/[^\s/]+(?:\s.*)?$")


class Layout(NamedTuple):
    entries: Callable[[str], Sequence[str]]
    """The would-be words of a line."""
    titles: int = 0
    """How many lines at the top are a title or a heading."""
    warning: str = ""
    has_remarks: bool = False
    """Whether the lines hold more than their words, so that a line of one word may not be plain."""
    is_side_by_side: bool = False
    footers: int = 0


def _bare(cell: str) -> str:
    cell = cell.strip().rstrip(",;").rstrip()
    # In pairs only, as 'tis and dogs' are not quoted.
    while len(cell) > 1 and cell[0] in _QUOTES and cell[-1] in _QUOTES:
        cell = cell[1:-1].strip()
    return cell.rstrip(_FLAGS)


def _without_lead(line: str) -> str:
    lead = _LEAD.match(line)
    return line[lead.end() :] if lead else line


def _before_remark(line: str) -> str:
    return _bare(_REMARK.split(_without_lead(_bare(line)), maxsplit=1)[0])


def _first_token(line: str) -> str:
    return _bare(_before_remark(line).partition(" ")[0])


def _cells(line: str, delimiter: str) -> list[str]:
    if '"' not in line:
        return line.split(delimiter)
    # Cut, because the csv module refuses a huge field, and no word list has its word that far along.
    return next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True))


def _share(flags: Sequence[object]) -> float:
    return sum(map(bool, flags)) / len(flags) if flags else 0.0


def _case(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word.islower() else "mixed"


def _in_order(words: Sequence[str]) -> bool:
    pairs = list(pairwise(word.lower() for word in words))
    return _share([one <= two for one, two in pairs]) >= 0.9


def _leads_the_list(word: str, after: Sequence[str]) -> bool:
    """Whether a "word" on the first line is just the first of a sorted list, written like the rest."""
    return bool(after) and _case(word) == _case(after[0]) and word <= after[0] and _in_order(after)


def _several_a_line(sample: Sequence[str]) -> Layout | None:
    """Words side by side. Only one long line, or sorted order, tells that from words with remarks."""

    def entries(line: str) -> list[str]:
        cells = re.split(r"[\t;,|]" if re.search(r"[\t;,|]", line) else r"\s", line.strip("[] "))
        return [word for cell in cells if (word := _bare(cell))]

    rows = [entries(line) for line in sample]
    titles = int(len(rows) > 1 and not all(map(is_word, rows[0])))
    rows = rows[titles:]
    words = [word for row in rows for word in row]
    if _share([len(row) > 1 for row in rows]) < 0.5 or _share(list(map(is_word, words))) < 0.8:
        return None
    down = [row[column] for column in range(max(map(len, rows[:1]))) for row in rows if column < len(row)]
    one_line = len(rows) == 1 and (len(set(map(_case, words))) == 1 or re.search("[\t;,|]", sample[-1]))
    if one_line or (len(rows) > 1 and len(set(words)) > 0.9 * len(words) and (_in_order(words) or _in_order(down))):
        return Layout(entries, titles, is_side_by_side=True)
    return None


def _table(sample: Sequence[str], delimiter: str) -> Layout | None:
    """A spreadsheet export or the like: the word is in one column."""
    if _share([delimiter in line for line in sample]) <= 0.5:
        return None
    rows = [[_bare(cell) for cell in _cells(line, delimiter)[:50]] for line in sample]
    columns = [[row[n] if n < len(row) else "" for row in rows] for n in range(max(map(len, rows)))]
    wordy = [_share([is_word(cell) for cell in column]) for column in columns]
    variety = [len(set(column)) / len(column) for column in columns]

    def layout(column: int, titles: int, warning: str = "") -> Layout:
        def entries(line: str) -> list[str]:
            cells = _cells(line, delimiter)
            return [_bare(cells[column]) if column < len(cells) else ""]

        # A spreadsheet's last row may add up the others.
        last = entries(sample[-1])[0]
        is_sum = last.lower() == "total" and len(rows) > 2 and _case(last) != _case(columns[column][-2])
        return Layout(entries, titles, warning, has_remarks=True, footers=int(is_sum))

    for number, row in enumerate(rows[:10]):
        for column, cell in enumerate(row):
            below = rows[number + 1 :]
            is_heading = cell.lower() in _HEADINGS and not any(_NUMBER.match(other) for other in row)
            # Further down, "word" with its definition is an entry like any other.
            is_top = all(len([c for c in above if c]) < 2 or not is_word(above[0]) for above in rows[:number])
            is_entry = _leads_the_list(cell, columns[column][number + 1 :])
            if is_heading and is_top and not is_entry and below and (number == 0 or len([c for c in row if c]) > 1):
                return layout(column, number + 1)

    numeric = next((cells for cells in columns if _share([_NUMBER.match(cell) for cell in cells]) >= 0.5), [])
    # A setter's scored list may be mostly phrases. Without scores, few words suggest prose with commas.
    usable = [n for n in range(len(columns)) if wordy[n] > (0.05 if numeric and len(columns) == 2 else 0.3)]
    if not usable:
        return None
    # The first column of words, unless it repeats a few labels, as parts of speech do.
    column = next((n for n in usable if variety[n] > 0.6), usable[0])
    if any(_share([" " in cell for cell in columns[n]]) > 0.7 for n in range(column)):
        return None
    # Above a column of numbers, a row with a word there is a heading, whatever its language.
    words = columns[column]
    heading = next((number for number, cell in enumerate(numeric[:5]) if _NUMBER.match(cell)), 0) - 1
    has_heading = heading >= 0 and numeric[heading][:1].isalpha()
    titles = heading + 1 if has_heading and not _leads_the_list(words[heading], words[heading + 1 :]) else 0
    rivals = [n for n in usable if n != column and wordy[n] > 0.8 and variety[n] > 0.9]
    warning = f"Only column {column + 1} was read, though others hold words too." if rivals else ""
    return layout(column, titles, warning)


def _titles(sample: Sequence[str], word_of: Callable[[str], str]) -> int:
    """Lines at the top that begin with a word, yet are not like the entries below."""
    words = [word_of(line) for line in sample]
    if len(words) < 3:
        return 0
    usual_case, count = Counter(map(_case, words[1:])).most_common(1)[0]
    has_usual_case = count >= 0.7 * (len(words) - 1)
    remarks_are_usual = _share([word != _bare(line) for word, line in zip(words, sample, strict=True)]) > 0.5
    for number, (word, line) in enumerate(zip(words[:10], sample, strict=False)):
        odd_case = has_usual_case and _case(word) != usual_case
        if word != _bare(line):
            is_title = odd_case or (not remarks_are_usual and bool(re.search(r"[\d:]", line)))
        else:
            after = words[number + 1 :]
            out_of_order = bool(after) and _in_order(after) and word.lower() > after[0].lower()
            is_title = word.lower() in _HEADINGS and (odd_case or out_of_order)
        if is_word(word) and not is_title:
            return number
    return 0


def detect_layout(sample: Sequence[str], counted: bool) -> Layout:
    """`sample` is the first lines, some from throughout and the last, with no blanks, comments or count."""
    if _share([_AFFIX_FLAGS.search(line.partition(" ")[0].partition("\t")[0]) for line in sample]) > (
        0.1 if counted else 0.5
    ):
        warning = "This is a spell-checker's list. Its affix flags are not expanded, so inflected forms are missing."
        return Layout(lambda line: [_before_remark(_AFFIX_FLAGS.sub("", line))], 0, warning)
    if layout := _several_a_line(sample):
        return layout
    for delimiter in _DELIMITERS:
        if layout := _table(sample, delimiter):
            return layout
    if _share([" " in _before_remark(line) for line in sample]) <= 0.5:
        return Layout(lambda line: [_before_remark(line)], _titles(sample, _before_remark))

    shouts = _share([_first_token(line).isupper() and not line.isupper() for line in sample]) > 0.7

    def headword(line: str) -> list[str]:
        # Where headwords are in capitals, two together are a phrase: DE FACTO in fact.
        second = _before_remark(line).split()[1:2]
        return [line if shouts and second and len(second[0]) > 1 and second[0].isupper() else _first_token(line)]

    warning = "" if shouts else "Lines hold several words each, and only the first of each was read."
    return Layout(headword, _titles(sample, _first_token), warning)
