"""Work out where on each line of a file its word is. The file's own lines are the evidence."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from solver.lists.cells import DELIMITERS, cells_of
from solver.tiles.letters import fold, is_word

WIDEST = 2_500
"""Only this much of a line is read, unless its words are side by side. The longest line of a saved list fits."""
_HEADINGS = {
    *("word", "words", "entry", "entries", "term", "terms", "headword", "answer", "lemma", "wordlist"),
    *("mot", "mots", "wort", "wörter", "palabra", "palabras", "woord", "woorden", "słowo", "wyraz", "kelime", "sözcük"),
}
# How the headings of definitions begin, and of other columns, once folded.
_DEFINITION_HEADINGS = (
    "defini",
    "meaning",
    "gloss",
    "clue",
    "signific",
    "sens",
    "bedeutung",
    "betekenis",
    "znaczenie",
    "anlam",
    "tanım",
)
_OTHER_HEADINGS = ("score", "point", "punt", "punkt", "puan", "count", "freq", "length", "rank", "note")
_PHRASE_GAPS = re.compile(r"[\s\-‐‑'’.,!?]+")
# What parts a word from its definition: "cat - a pet", "cat: a pet", "cat = a pet". A comment or a number is none.
_DEFINITION = re.compile(r"""["'#$+*^]*+\s*+(?:[-–—=:]\s*)?+(?![-\d\s]*$|#|//)(.+)""")
# A rank, count or bullet before the word: "9100 CAT", "3. cat", "- cat".
# The repeats are bounded, as a line of nothing but numbers would otherwise take quadratic time.
_LEAD = re.compile(r"(?:\d[\d,.]{0,30}[.):]?\s+|\d{1,30}[.)]|[-*•–]\s+){1,4}")
# Where remarks start after a word: "cat 91", "cat - a pet", "cat: a pet", "cat (n.)", "cat;50".
_REMARK = re.compile(r"\s+[-–—=#(\[{<\d]|\s+//|\s\s|\t|\s*[:=]|[;,|]\s*[-\d]")
# A word and then a cell of prose: "cat;a pet". A comma with a space after it is a phrase's own: "yes, sir".
_SECOND_CELL = re.compile(r"""[^\W\d][^\s;,|]*+([\t;|]|,(?! [^"]))(?= *+(?:"|[^\W\d][^\s;,|]*+ \S))""")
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
    definition: Callable[[str], str] | None = None
    """What a line says of its word."""
    is_count_rough: bool = False


def run_together(phrase: str) -> str:
    return _PHRASE_GAPS.sub("", phrase)


def is_phrase(entry: str) -> bool:
    """Or a single word. It begins with a letter, so no spreadsheet takes it for a formula."""
    return entry[:1].isalpha() and is_word(run_together(entry))


def _after(word: str, line: str) -> str:
    found = _DEFINITION.fullmatch(line.partition(word)[2]) if word else None
    return found[1].strip() if found and any(map(str.isalpha, found[1])) else ""


def _is_header(cells: Sequence[str]) -> bool:
    """Whether a line by itself can only be a table's headings."""
    headings = [fold(cell) for cell in cells if cell]
    others = [heading for heading in headings if heading not in map(fold, _HEADINGS)]
    return 0 < len(others) < len(headings) and all(
        cell.startswith(_DEFINITION_HEADINGS + _OTHER_HEADINGS) for cell in others
    )


def _bare(cell: str) -> str:
    cell = cell.strip().rstrip(",;").rstrip()
    # In pairs only, as 'tis and dogs' are not quoted.
    while 1 < len(cell) < WIDEST and cell[0] in _QUOTES and cell[-1] in _QUOTES:
        cell = cell[1:-1].strip()
    return cell.rstrip(_FLAGS)


def _without_lead(line: str) -> str:
    lead = _LEAD.match(line)
    return line[lead.end() :] if lead else line


def _before_remark(line: str) -> str:
    return _bare(_REMARK.split(_without_lead(_bare(line)), maxsplit=1)[0])


def _first_token(line: str) -> str:
    return _bare(_before_remark(line).partition(" ")[0])


def is_shouted(line: str) -> bool:
    """Whether a word in capitals begins a line that goes on in small letters: CAT a pet."""
    return _first_token(line).isupper() and not line.isupper()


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
    if rows[1:] and _is_header(rows[0]):
        return None
    if one_line or (len(rows) > 1 and len(set(words)) > 0.9 * len(words) and (_in_order(words) or _in_order(down))):
        return Layout(entries, titles, is_side_by_side=True)
    return None


def _definition_column(columns: Sequence[Sequence[str]], words: int, titles: int) -> int:
    """The one headed so, else the first after the words that is mostly prose, else -1."""
    for number, cells in enumerate(columns):
        if titles and fold(cells[titles - 1]).startswith(_DEFINITION_HEADINGS):
            return number
    # Empty cells say nothing, as only a few of the words may be defined.
    prose = (
        n
        for n in range(words + 1, len(columns))
        if _share([" " in cell and not _NUMBER.match(cell) for cell in columns[n][titles:] if cell]) >= 0.4
    )
    return next(prose, -1)


def _table(sample: Sequence[str], delimiter: str, is_entry: Callable[[str], bool]) -> Layout | None:
    """A spreadsheet export or the like: the word is in one column."""
    # Under headings, a row may leave out its empty cells.
    is_headed = bool(sample) and _is_header([_bare(cell) for cell in sample[0].split(delimiter)])
    if not is_headed and _share([delimiter in line for line in sample]) <= 0.5:
        return None
    rows = [[_bare(cell) for cell in cells_of(line, delimiter)[:50]] for line in sample]
    columns = [[row[n] if n < len(row) else "" for row in rows] for n in range(max(map(len, rows)))]
    wordy = [_share([is_entry(cell) for cell in column]) for column in columns]
    variety = [len(set(column)) / len(column) for column in columns]

    def layout(column: int, titles: int, warning: str = "") -> Layout:
        def entries(line: str) -> list[str]:
            cells = cells_of(line, delimiter)
            return [_bare(cells[column]) if column < len(cells) else ""]

        defining = _definition_column(columns, column, titles)
        width = min(map(len, rows[titles:] or rows))

        def definition(line: str) -> str:
            cells = cells_of(line, delimiter)
            # Unquoted, a definition in the last column may hold the delimiter.
            rest = cells[defining : None if defining >= width - 1 else defining + 1]
            return delimiter.join(rest).strip()

        # A spreadsheet's last row may add up the others.
        last = entries(sample[-1])[0]
        is_sum = last.lower() == "total" and len(rows) > 2 and _case(last) != _case(columns[column][-2])
        return Layout(
            entries,
            titles,
            warning,
            has_remarks=True,
            footers=int(is_sum),
            definition=definition if defining >= 0 else None,
        )

    for number, row in enumerate(rows[:10]):
        for column, cell in enumerate(row):
            below = rows[number + 1 :]
            is_heading = cell.lower() in _HEADINGS and not any(_NUMBER.match(other) for other in row)
            # Further down, "word" with its definition is an entry like any other.
            is_top = all(len([c for c in above if c]) < 2 or not is_word(above[0]) for above in rows[:number])
            is_first = _leads_the_list(cell, columns[column][number + 1 :])
            if is_heading and is_top and not is_first and below and (number == 0 or len([c for c in row if c]) > 1):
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
    # One that has no number, and no single word, is a title.
    has_heading = heading >= 0 and (numeric[heading][:1].isalpha() or not is_word(words[heading]))
    titles = heading + 1 if has_heading and not _leads_the_list(words[heading], words[heading + 1 :]) else 0
    # So is a capitalised row above words that are not.
    if (
        not titles
        and len(rows) > 2
        and all(cell.istitle() for cell in rows[0] if cell)
        and all(map(str.islower, filter(None, words[1:])))
    ):
        titles = int(sum(map(bool, rows[0])) > 1)
    rivals = [n for n in usable if n != column and wordy[n] > 0.8 and variety[n] > 0.9]
    warning = f"Only column {column + 1} was read, though others hold words too." if rivals else ""
    return layout(column, titles, warning)


def _titles(sample: Sequence[str], word_of: Callable[[str], str], is_entry: Callable[[str], bool] = is_word) -> int:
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
            is_defined = _after(word, line) and _leads_the_list(word, words[number + 1 :])
            is_title = odd_case or (not remarks_are_usual and not is_defined and bool(re.search(r"[\d:]", line)))
        else:
            after = words[number + 1 :]
            out_of_order = bool(after) and _in_order(after) and word.lower() > after[0].lower()
            is_title = word.lower() in _HEADINGS and (odd_case or out_of_order)
        if is_entry(word) and not is_title:
            return number
    return 0


def _headword(line: str) -> str:
    """Where headwords are in capitals, two together are a phrase: DE FACTO in fact."""
    tokens = _before_remark(line).split()
    if len(tokens) > 1 and len(tokens[1]) > 1 and tokens[1].isupper():
        return " ".join(takewhile(str.isupper, tokens))
    return _first_token(line)


def _mostly_bare(sample: Sequence[str], is_entry: Callable[[str], bool]) -> Layout:
    """An entry a line. Any of them may have a remark or a definition, though the sample has none."""
    in_capitals = _share([_first_token(line).isupper() for line in sample]) > 0.7

    def word_of(line: str) -> str:
        if cell := _SECOND_CELL.match(line):
            return _bare(line[: cell.start(1)])
        entry = _before_remark(line)
        return _headword(line) if in_capitals and is_shouted(entry) and len(_first_token(line)) > 1 else entry

    def definition(line: str) -> str:
        if cell := _SECOND_CELL.match(line):
            return cell[1].join(cells_of(line, cell[1])[1:])
        return _after(word_of(line), line)

    # "NWL word list" and "END of list" look like definitions. Their place in the order tells them apart.
    words = [word_of(line) for line in sample]
    spaced = [word != _before_remark(line) for word, line in zip(words, sample, strict=True)]
    titles, footers = _titles(sample, word_of, is_entry), 0
    if len(sample) > titles + 2:
        if _in_order(words[titles + 1 : -1]):
            footers = int(spaced[-1] and words[-1] < words[-2] and not any(spaced[titles + 1 : -1]))
            titles += spaced[titles] and words[titles] > words[titles + 1]
        else:
            titles += spaced[titles] and not any(spaced[titles + 1 :])
    return Layout(lambda line: [word_of(line)], titles, footers=footers, definition=definition)


def detect_layout(sample: Sequence[str], counted: bool, keep_phrases: bool) -> Layout:
    """`sample` is the first lines, some from throughout and the last, with no blanks, comments or count."""
    if _share([_AFFIX_FLAGS.search(line.partition(" ")[0].partition("\t")[0]) for line in sample]) > (
        0.1 if counted else 0.5
    ):
        warning = (
            "This is a spell-checker's list. Its affix flags are not expanded, so inflected forms are missing, "
            "and some of its stems are not words."
        )
        return Layout(lambda line: [_before_remark(_AFFIX_FLAGS.sub("", line))], 0, warning, is_count_rough=True)
    if len(sample) == 1 and _is_header([_bare(cell) for cell in re.split(f"[{DELIMITERS}]", sample[0])]):
        return Layout(lambda _line: [], titles=1)
    is_entry = is_phrase if keep_phrases else is_word
    has_delimiters = any(delimiter in line for line in sample for delimiter in DELIMITERS)
    if (has_delimiters or not keep_phrases) and (layout := _several_a_line(sample)):
        return layout
    for delimiter in DELIMITERS:
        if layout := _table(sample, delimiter, is_entry):
            return layout

    shouts = _share(list(map(is_shouted, sample))) > 0.7
    if shouts and _share([" " in _before_remark(line) for line in sample]) > 0.5:
        word_of, warning = _headword, ""
    elif keep_phrases or _share([" " in _before_remark(line) and not is_shouted(line) for line in sample]) <= 0.5:
        return _mostly_bare(sample, is_entry)
    else:
        word_of, warning = _first_token, "Lines hold several words each, and only the first of each was read."
    titles = _titles(sample, _first_token)
    return Layout(lambda line: [word_of(line)], titles, warning, definition=lambda line: _after(word_of(line), line))
