"""This is the finder's last step, which turns the mask of each shelf's matches into a column of results.

It leaves out offensive words if asked to, puts the rest in order, and works out what each row shows.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.index.page import Page, read_page, read_page_led_by
from solver.index.shelf import Shelf
from solver.words.english_only import EnglishOptions
from solver.words.found import Column, Found
from solver.words.hand import Hand
from solver.words.hooks import hook_table
from solver.words.odds import page_by_odds

ORDERS = ("score", "alpha", "common", "odds")


@dataclass
class ColumnBuilder:
    """Builds the result of one search. `offset`, `limit`, `hooks` and `offensive` are the options of `find`."""

    lexicon: Lexicon
    english: English
    hand: Hand
    options: EnglishOptions
    offset: int
    limit: int | None
    _: KW_ONLY
    hooks: bool
    offensive: bool
    is_preferred: Callable[[str], bool] | None
    """Tells which words may take the first row from others of the same score."""

    def _page(self, shelf: Shelf, mask: int) -> Page:
        """Return the words of a mask that are to be shown, in the order that was asked for."""
        rows = shelf.size if self.limit is None else self.limit
        if not rows:
            return Page([], [], 0)
        if self.options.sort == "odds":
            return page_by_odds(shelf, self.hand.tile_set, mask, self.offset, rows)
        if self.options.sort == "score":
            planes = self.hand.scores(shelf)
            if self.is_preferred:
                return read_page_led_by(self.is_preferred, shelf, planes, mask, self.offset, rows)
        elif self.options.sort == "common":
            planes = self.english.commonness.ratings(shelf)
        else:
            # With no numbers every word ties, and ties run from A to Z.
            planes = []
        return read_page(shelf, planes, mask, self.offset, rows)

    def _details(self, length: int, page: Page) -> dict[str, Sequence[str | int | None]]:
        """Return, by name, the further values that the options ask for, each as a list with one for each row."""
        details: dict[str, Sequence[str | int | None]] = {}
        lexicon = self.lexicon
        tiling = lexicon.tiling
        if self.options.names or lexicon.texts:
            needs_names = self.options.names and page.words
            # A word's text is how it is written, where that differs from its tiles: "New York" for newyork.
            name_texts = self.english.names.added_to(lexicon.shelf(length)).texts if needs_names else {}
            details["text"] = [lexicon.texts.get(word) or name_texts.get(word) for word in page.words]
        if self.options.sort == "odds":
            # A page's numbers are what it was sorted by, which here is the ways to draw the word from the bag.
            details["ways"] = page.numbers
        if self.hooks:
            hidden = frozenset() if self.offensive else self.english.offensive_in(lexicon).words
            front, back = hook_table(lexicon, length, hidden) if page.words else ({}, {})
            details["front_hooks"] = [tiling.typed(front.get(word, "")) for word in page.words]
            details["back_hooks"] = [tiling.typed(back.get(word, "")) for word in page.words]
        return details

    def _column(self, shelf: Shelf, mask: int) -> Column:
        """Return the column for a shelf's matches."""
        page = self._page(shelf, mask)
        blanks, on_board = self.hand.blank_and_board_positions(shelf, page)
        scores = page.numbers
        if self.options.sort != "score":
            points = self.hand.tile_set.points
            scores = [sum(points(word, marked)) for word, marked in zip(page.words, blanks, strict=True)]
        tiling = self.lexicon.tiling
        words = tiling.plain_each(page.words)
        tiles: Sequence[list[str] | None] = ()
        if tiling.pairs:
            # A word with a two-letter tile lists its tiles too, such as ["ch", "e"] beside "che".
            pairs = zip(page.words, words, strict=True)
            tiles = [tiling.tiles(coded) if len(word) > len(coded) else None for coded, word in pairs]
        total = mask.bit_count()
        bonus = self.hand.bonus(shelf)
        details = self._details(shelf.length, page)
        return Column(shelf.length, total, bonus, words, scores, blanks, on_board, details=details, tiles=tiles)

    def found(self, fits: Mapping[Shelf, int]) -> Found:
        """Return the search's result, from the mask of the matches on each shelf. No column is empty."""
        columns = []
        hidden = 0
        for shelf, mask in fits.items():
            if not self.offensive and (offensive := mask & self.english.offensive_in(self.lexicon).on(shelf)):
                hidden += offensive.bit_count()
                mask ^= offensive
            if mask:
                columns.append(self._column(shelf, mask))
        total = sum(column.total for column in columns)
        rack = self.lexicon.tiling.typed(self.hand.rack.text)
        # An empty page gives the details' names, which are wanted even if there is no column.
        details = tuple(self._details(0, Page([], [], 0)))
        return Found(total, columns, rack, hidden=hidden, off=dict(self.options.off), details=details)
