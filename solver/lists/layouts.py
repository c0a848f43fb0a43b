"""`detect_layout` works out where on each line of a file its word is, from a sample of the file's own lines.

It tries these in turn: a spell-checker's list, several words to a line, a table, and one entry to a line. An *entry* is
a word or phrase as the file writes it. A *remark* is anything after it on its line, such as a score or a definition. A
*title* is a line at the top that is no entry.

Real lists are untidy, so each test asks only that some share of the lines agree. The shares are rules of thumb.
"""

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
# A spell-checker's list says after a slash which endings a stem takes: "cat/SM".
_AFFIX_FLAGS = re.compile(r"/[^\s/]+(?:\s.*)?$")

# Titles and headings are looked for only this near the top, and words only this near the left.
_TOP_LINES = 10
_TOP_LINES_ABOVE_NUMBERS = 5
_MAX_COLUMNS = 50
# The share of the lines, or of a column's cells, that shows a habit of the file and not chance.
_USUAL_SHARE = 0.7
# Of neighbouring words, the share that are in order in a sorted list. Some programs sort a little differently.
_SORTED_SHARE = 0.9
# Of some cells, the share that are words if they are nothing else, and the share that differ if none is meant to recur.
_ALL_WORDS_SHARE = 0.8
_ALL_DISTINCT_SHARE = 0.9
# A column whose cells differ less often than this holds labels, such as parts of speech.
_VARIED_SHARE = 0.6
# The share of a column's cells that must be entries. A setter's scored list may be mostly phrases, while without
# scores, few words suggest prose with commas.
_WORD_COLUMN_SHARE = 0.3
_SCORED_WORD_COLUMN_SHARE = 0.05
# The share of a column's cells that have a space, if it holds definitions. Many are a single word.
_PROSE_SHARE = 0.4
# The share of lines with affix flags that shows a spell-checker's list. Those begin with a count, which is a sign too.
_AFFIX_SHARE = 0.5
_COUNTED_AFFIX_SHARE = 0.1


class FileLayout(NamedTuple):
    """How to get the entries, and any definitions, from the lines of one file."""

    entries: Callable[[str], Sequence[str]]
    """Returns the would-be words of a line."""
    titles: int = 0
    """How many lines at the top are a title or a heading."""
    warning: str = ""
    has_remarks: bool = False
    """Whether the lines hold more than their words, so that a line of one word may not be plain."""
    is_side_by_side: bool = False
    """Whether a line may hold many words."""
    footers: int = 0
    """How many lines at the bottom are no entry, such as a total."""
    definition: Callable[[str], str] | None = None
    """Returns what a line says of its word."""
    is_count_rough: bool = False
    """Whether a count on the first line need not be exact."""


def run_together(phrase: str) -> str:
    """Return a phrase without its spaces and punctuation."""
    return _PHRASE_GAPS.sub("", phrase)


def is_phrase(entry: str) -> bool:
    """Return whether an entry is a phrase or a single word.

    It must begin with a letter, so that no spreadsheet takes it for a formula.
    """
    return entry[:1].isalpha() and is_word(run_together(entry))


def _definition_after(word: str, line: str) -> str:
    """Return the definition that follows a word on its line, or "" if there is none."""
    found = _DEFINITION.fullmatch(line.partition(word)[2]) if word else None
    return found[1].strip() if found and any(map(str.isalpha, found[1])) else ""


def _is_header(cells: Sequence[str]) -> bool:
    """Return whether these cells can only be a table's headings: one for the words, and others that are known."""
    headings = [fold(cell) for cell in cells if cell]
    others = [heading for heading in headings if heading not in map(fold, _HEADINGS)]
    return 0 < len(others) < len(headings) and all(
        cell.startswith(_DEFINITION_HEADINGS + _OTHER_HEADINGS) for cell in others
    )


def _bare(cell: str) -> str:
    """Return a cell without the spaces, quotation marks, separators and flags around its word."""
    cell = cell.strip().rstrip(",;").rstrip()
    # In pairs only, as 'tis and dogs' are not quoted.
    while 1 < len(cell) < WIDEST and cell[0] in _QUOTES and cell[-1] in _QUOTES:
        cell = cell[1:-1].strip()
    return cell.rstrip(_FLAGS)


def _without_lead(line: str) -> str:
    """Return a line without any rank, count or bullet at its start."""
    lead = _LEAD.match(line)
    return line[lead.end() :] if lead else line


def _before_remark(line: str) -> str:
    """Return the part of a line that would be its entry: after any rank or bullet, and before any remark."""
    return _bare(_REMARK.split(_without_lead(_bare(line)), maxsplit=1)[0])


def _first_token(line: str) -> str:
    """Return the first word of a line's entry."""
    return _bare(_before_remark(line).partition(" ")[0])


def is_shouted(line: str) -> bool:
    """Return whether a word in capitals begins a line that goes on in small letters: CAT a pet."""
    return _first_token(line).isupper() and not line.isupper()


def _share(flags: Sequence[object]) -> float:
    """Return the share of the values that are true, from 0 to 1. It is 0 if there are none."""
    return sum(map(bool, flags)) / len(flags) if flags else 0.0


def _letter_case(word: str) -> str:
    """Return "upper", "lower" or "mixed"."""
    if word.isupper():
        return "upper"
    return "lower" if word.islower() else "mixed"


def _in_order(words: Sequence[str]) -> bool:
    """Return whether the words are sorted, or nearly so, whatever their case."""
    pairs = pairwise(word.lower() for word in words)
    return _share([earlier <= later for earlier, later in pairs]) >= _SORTED_SHARE


def _leads_the_list(word: str, after: Sequence[str]) -> bool:
    """Return whether what may be a heading is just the first word of a sorted list, written like the rest."""
    return bool(after) and _letter_case(word) == _letter_case(after[0]) and word <= after[0] and _in_order(after)


def _words_across(line: str) -> list[str]:
    """Return the would-be words of a line, which are parted by delimiters if it has any, and otherwise by spaces."""
    cells = re.split(r"[\t;,|]" if re.search(r"[\t;,|]", line) else r"\s", line.strip("[] "))
    return [word for cell in cells if (word := _bare(cell))]


def _several_a_line(sample: Sequence[str]) -> FileLayout | None:
    """Return the layout of a file that has its words side by side, or None if this one does not.

    Only one long line, or sorted order, tells that from words with remarks.
    """
    rows = [_words_across(line) for line in sample]
    titles = int(len(rows) > 1 and not all(map(is_word, rows[0])))
    rows = rows[titles:]
    words = [word for row in rows for word in row]
    if _share([len(row) > 1 for row in rows]) < 0.5 or _share(list(map(is_word, words))) < _ALL_WORDS_SHARE:
        return None
    if len(rows) == 1:
        # Words in mixed case with only spaces between them are a sentence.
        is_list = len(set(map(_letter_case, words))) == 1 or bool(re.search("[\t;,|]", sample[-1]))
    elif _is_header(rows[0]):
        return None
    else:
        down = [row[column] for column in range(len(rows[0])) for row in rows if column < len(row)]
        is_list = len(set(words)) > _ALL_DISTINCT_SHARE * len(words) and (_in_order(words) or _in_order(down))
    return FileLayout(_words_across, titles, is_side_by_side=True) if is_list else None


def _filled(row: Sequence[str]) -> int:
    """Return how many of a row's cells are not empty."""
    return sum(map(bool, row))


class _SampledTable:
    """The sample of a file, split into cells at one delimiter."""

    def __init__(self, sample: Sequence[str], delimiter: str) -> None:
        self._last_line = sample[-1]
        self._delimiter = delimiter
        self.rows = [[_bare(cell) for cell in cells_of(line, delimiter)[:_MAX_COLUMNS]] for line in sample]
        width = max(map(len, self.rows))
        self.columns = [[row[column] if column < len(row) else "" for row in self.rows] for column in range(width)]

    def word_heading(self) -> tuple[int, int] | None:
        """Return the row and the column of a heading such as "Word", or None if there is none."""
        # The last row heads nothing.
        for number, row in enumerate(self.rows[:-1][:_TOP_LINES]):
            if any(map(_NUMBER.match, row)) or (number > 0 and _filled(row) < 2):
                continue
            # Further down, "word" with its definition is an entry like any other.
            if any(_filled(above) >= 2 and is_word(above[0]) for above in self.rows[:number]):
                continue
            for column, cell in enumerate(row):
                if cell.lower() in _HEADINGS and not _leads_the_list(cell, self.columns[column][number + 1 :]):
                    return number, column
        return None

    def count_titles(self, column: int, numeric: Sequence[str]) -> int:
        """Return how many rows at the top are no entries, when no heading is a known one.

        `column` is that of the words. `numeric` is the cells of a column of numbers, and is empty if there is none.
        """
        words = self.columns[column]
        top = numeric[:_TOP_LINES_ABOVE_NUMBERS]
        first_number = next((row for row, cell in enumerate(top) if _NUMBER.match(cell)), 0)
        if first_number:
            above = first_number - 1
            # Above a column of numbers, a row with a word there is a heading, whatever its language. A row that has no
            # number, and no single word, is a title.
            is_heading = numeric[above][:1].isalpha() or not is_word(words[above])
            if is_heading and not _leads_the_list(words[above], words[first_number:]):
                return first_number
        # A capitalised row above words that are not is a heading too.
        first_row = self.rows[0]
        is_capitalised = _filled(first_row) > 1 and all(cell.istitle() for cell in first_row if cell)
        return int(len(self.rows) > 2 and is_capitalised and all(map(str.islower, filter(None, words[1:]))))

    def _definition_column(self, word_column: int, titles: int) -> int | None:
        """Return the column headed as definitions, else the first after the words that is prose, else None."""
        for column, cells in enumerate(self.columns):
            if titles and fold(cells[titles - 1]).startswith(_DEFINITION_HEADINGS):
                return column
        for column in range(word_column + 1, len(self.columns)):
            # Empty cells say nothing, as only a few of the words may be defined.
            cells = [cell for cell in self.columns[column][titles:] if cell]
            if _share([" " in cell and not _NUMBER.match(cell) for cell in cells]) >= _PROSE_SHARE:
                return column
        return None

    def _definition_reader(self, word_column: int, titles: int) -> Callable[[str], str] | None:
        """Return a function that gives a line's definition, or None if the table has no column of those."""
        column = self._definition_column(word_column, titles)
        if column is None:
            return None
        delimiter = self._delimiter
        width = min(map(len, self.rows[titles:] or self.rows))
        # Unquoted, a definition in the last column may hold the delimiter.
        end = None if column >= width - 1 else column + 1
        return lambda line: delimiter.join(cells_of(line, delimiter)[column:end]).strip()

    def layout(self, column: int, titles: int, warning: str = "") -> FileLayout:
        """Return the layout that takes the words from this column."""
        delimiter = self._delimiter

        def entries(line: str) -> list[str]:
            cells = cells_of(line, delimiter)
            return [_bare(cells[column]) if column < len(cells) else ""]

        # A spreadsheet's last row may add up the others.
        [last] = entries(self._last_line)
        is_sum = (
            last.lower() == "total"
            and len(self.rows) > 2
            and _letter_case(last) != _letter_case(self.columns[column][-2])
        )
        definition = self._definition_reader(column, titles)
        return FileLayout(entries, titles, warning, has_remarks=True, footers=int(is_sum), definition=definition)


def _table(sample: Sequence[str], delimiter: str, is_entry: Callable[[str], bool]) -> FileLayout | None:
    """Return the layout of a table that has its words in one column, or None if this delimiter makes no such table."""
    # Under headings, a row may leave out its empty cells.
    is_headed = bool(sample) and _is_header([_bare(cell) for cell in sample[0].split(delimiter)])
    if not is_headed and _share([delimiter in line for line in sample]) <= 0.5:
        return None
    table = _SampledTable(sample, delimiter)
    if heading := table.word_heading():
        row, column = heading
        return table.layout(column, titles=row + 1)

    columns = table.columns
    word_shares = [_share([is_entry(cell) for cell in cells]) for cells in columns]
    variety = [len(set(cells)) / len(cells) for cells in columns]
    numeric = next((cells for cells in columns if _share([_NUMBER.match(cell) for cell in cells]) >= 0.5), [])
    min_share = _SCORED_WORD_COLUMN_SHARE if numeric and len(columns) == 2 else _WORD_COLUMN_SHARE
    candidates = [column for column, share in enumerate(word_shares) if share > min_share]
    if not candidates:
        return None
    # The first column of words, unless it repeats a few labels, as parts of speech do.
    chosen = next((column for column in candidates if variety[column] > _VARIED_SHARE), candidates[0])
    # Prose before it shows that the delimiter is only punctuation.
    if any(_share([" " in cell for cell in cells]) > _USUAL_SHARE for cells in columns[:chosen]):
        return None
    has_rival = any(
        column != chosen and word_shares[column] > _ALL_WORDS_SHARE and variety[column] > _ALL_DISTINCT_SHARE
        for column in candidates
    )
    warning = f"Only column {chosen + 1} was read, though others hold words too." if has_rival else ""
    return table.layout(chosen, table.count_titles(chosen, numeric), warning)


def _count_titles(
    sample: Sequence[str], word_of: Callable[[str], str], is_entry: Callable[[str], bool] = is_word
) -> int:
    """Return how many lines at the top are titles: they may begin with a word, yet are not like the entries below."""
    words = [word_of(line) for line in sample]
    if len(words) < 3:
        return 0
    usual_case, count = Counter(map(_letter_case, words[1:])).most_common(1)[0]
    has_usual_case = count >= _USUAL_SHARE * (len(words) - 1)
    remarks_are_usual = _share([word != _bare(line) for word, line in zip(words, sample, strict=True)]) > 0.5
    for number, (word, line) in enumerate(zip(words[:_TOP_LINES], sample, strict=False)):
        odd_case = has_usual_case and _letter_case(word) != usual_case
        if word != _bare(line):
            is_defined = _definition_after(word, line) and _leads_the_list(word, words[number + 1 :])
            is_title = odd_case or (not remarks_are_usual and not is_defined and bool(re.search(r"[\d:]", line)))
        else:
            after = words[number + 1 :]
            out_of_order = bool(after) and _in_order(after) and word.lower() > after[0].lower()
            is_title = word.lower() in _HEADINGS and (odd_case or out_of_order)
        if is_entry(word) and not is_title:
            return number
    return 0


def _headword(line: str) -> str:
    """Return the entry of a line whose headword is in capitals. Two such words are a phrase: DE FACTO in fact."""
    tokens = _before_remark(line).split()
    if len(tokens) > 1 and len(tokens[1]) > 1 and tokens[1].isupper():
        return " ".join(takewhile(str.isupper, tokens))
    return _first_token(line)


def _mostly_bare(sample: Sequence[str], is_entry: Callable[[str], bool]) -> FileLayout:
    """Return the layout of a file with an entry a line. Any may have a remark, though none in the sample has."""
    in_capitals = _share([_first_token(line).isupper() for line in sample]) > _USUAL_SHARE

    def word_of(line: str) -> str:
        if cell := _SECOND_CELL.match(line):
            return _bare(line[: cell.start(1)])
        entry = _before_remark(line)
        return _headword(line) if in_capitals and is_shouted(entry) and len(_first_token(line)) > 1 else entry

    def definition(line: str) -> str:
        if cell := _SECOND_CELL.match(line):
            return cell[1].join(cells_of(line, cell[1])[1:])
        return _definition_after(word_of(line), line)

    # "NWL word list" and "END of list" look like definitions. Their place in the order tells them apart.
    words = [word_of(line) for line in sample]
    has_more_words = [word != _before_remark(line) for word, line in zip(words, sample, strict=True)]
    titles = _count_titles(sample, word_of, is_entry)
    footers = 0
    if len(sample) > titles + 2:
        if _in_order(words[titles + 1 : -1]):
            footers = int(has_more_words[-1] and words[-1] < words[-2] and not any(has_more_words[titles + 1 : -1]))
            stands_out = words[titles] > words[titles + 1]
        else:
            stands_out = not any(has_more_words[titles + 1 :])
        if has_more_words[titles] and stands_out:
            titles += 1
    return FileLayout(lambda line: [word_of(line)], titles, footers=footers, definition=definition)


def _spell_checker(sample: Sequence[str], has_count: bool) -> FileLayout | None:
    """Return the layout of a spell-checker's list, whose words have affix flags, or None if this is not one."""
    flagged = _share([_AFFIX_FLAGS.search(line.partition(" ")[0].partition("\t")[0]) for line in sample])
    if flagged <= (_COUNTED_AFFIX_SHARE if has_count else _AFFIX_SHARE):
        return None
    warning = (
        "This is a spell-checker's list. Its affix flags are not expanded, so inflected forms are missing, "
        "and some of its stems are not words."
    )
    return FileLayout(lambda line: [_before_remark(_AFFIX_FLAGS.sub("", line))], warning=warning, is_count_rough=True)


def _word_then_prose(sample: Sequence[str], word_of: Callable[[str], str], warning: str = "") -> FileLayout:
    """Return the layout of a file in which only a space parts each word from its definition."""
    titles = _count_titles(sample, _first_token)
    return FileLayout(
        lambda line: [word_of(line)], titles, warning, definition=lambda line: _definition_after(word_of(line), line)
    )


def detect_layout(sample: Sequence[str], has_count: bool, keep_phrases: bool) -> FileLayout:
    """Return the layout that suits a file best. If nothing else does, it is an entry a line.

    `sample` is the first lines, some from throughout and the last, with no blank lines, comments or count.
    `has_count` says whether the file began with a count of its words.
    """
    if layout := _spell_checker(sample, has_count):
        return layout
    if len(sample) == 1 and _is_header([_bare(cell) for cell in re.split(f"[{DELIMITERS}]", sample[0])]):
        return FileLayout(lambda _line: [], titles=1)
    is_entry = is_phrase if keep_phrases else is_word
    has_delimiters = any(delimiter in line for line in sample for delimiter in DELIMITERS)
    if (has_delimiters or not keep_phrases) and (layout := _several_a_line(sample)):
        return layout
    for delimiter in DELIMITERS:
        if layout := _table(sample, delimiter, is_entry):
            return layout

    shouts = _share(list(map(is_shouted, sample))) > _USUAL_SHARE
    if shouts and _share([" " in _before_remark(line) for line in sample]) > 0.5:
        return _word_then_prose(sample, _headword)
    if keep_phrases or _share([" " in _before_remark(line) and not is_shouted(line) for line in sample]) <= 0.5:
        return _mostly_bare(sample, is_entry)
    return _word_then_prose(sample, _first_token, "Lines hold several words each, and only the first of each was read.")
