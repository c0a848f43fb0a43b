"""From the masks of a search's words to its columns: what is hidden, the order, and what each row says."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

from solver.english.knowledge import English
from solver.index.lexicon import Lexicon
from solver.index.page import Page, read_page
from solver.index.shelf import Shelf
from solver.words.english_only import EnglishOptions
from solver.words.found import Column, Found
from solver.words.hand import Hand
from solver.words.hooks import hook_table
from solver.words.odds import page_by_odds

ORDERS = ("score", "alpha", "common", "odds")


@dataclass
class Layout:
    """The options are those of `find`."""

    lexicon: Lexicon
    english: English
    hand: Hand
    usable: EnglishOptions
    offset: int
    limit: int | None
    _: KW_ONLY
    hooks: bool
    offensive: bool

    def _page(self, shelf: Shelf, mask: int) -> Page:
        rows = shelf.size if self.limit is None else self.limit
        if not rows:
            return Page([], [], 0)
        if self.usable.sort == "odds":
            return page_by_odds(shelf, self.hand.tile_set, mask, self.offset, rows)
        if self.usable.sort == "score":
            planes = self.hand.scores(shelf)
        else:
            planes = self.english.commonness.ratings(shelf) if self.usable.sort == "common" else []
        return read_page(shelf, planes, mask, self.offset, rows)

    def _details(self, length: int, page: Page) -> dict[str, Sequence[str | int | None]]:
        details: dict[str, Sequence[str | int | None]] = {}
        lexicon, tiling = self.lexicon, self.lexicon.tiling
        if self.usable.names or lexicon.texts:
            names = self.english.names.added_to(lexicon.shelf(length)).texts if self.usable.names and page.words else {}
            details["text"] = [lexicon.texts.get(word) or names.get(word) for word in page.words]
        if self.usable.sort == "odds":
            details["ways"] = page.numbers
        if self.hooks:
            hidden = frozenset() if self.offensive else self.english.offensive_in(lexicon).words
            front, back = hook_table(lexicon, length, hidden) if page.words else ({}, {})
            details["front_hooks"] = [tiling.typed(front.get(word, "")) for word in page.words]
            details["back_hooks"] = [tiling.typed(back.get(word, "")) for word in page.words]
        return details

    def _column(self, shelf: Shelf, mask: int) -> Column:
        page = self._page(shelf, mask)
        blanks, boards = self.hand.marks(shelf, page)
        scores = page.numbers
        if self.usable.sort != "score":
            points = self.hand.tile_set.points
            scores = [sum(points(word, marked)) for word, marked in zip(page.words, blanks, strict=True)]
        tiling = self.lexicon.tiling
        words = tiling.plain_each(page.words)
        tiles: Sequence[list[str] | None] = ()
        if tiling.pairs:
            pairs = zip(page.words, words, strict=True)
            tiles = [tiling.tiles(coded) if len(word) > len(coded) else None for coded, word in pairs]
        total, bonus, details = mask.bit_count(), self.hand.bonus(shelf), self._details(shelf.length, page)
        return Column(shelf.length, total, bonus, words, scores, blanks, boards, details=details, tiles=tiles)

    def found(self, fits: Mapping[Shelf, int]) -> Found:
        columns = []
        hidden = 0
        for shelf, mask in fits.items():
            if not self.offensive and (offensive := mask & self.english.offensive_in(self.lexicon).on(shelf)):
                hidden += offensive.bit_count()
                mask ^= offensive
            if mask:
                columns.append(self._column(shelf, mask))
        total, rack = sum(column.total for column in columns), self.lexicon.tiling.typed(self.hand.rack.text)
        details = tuple(self._details(0, Page([], [], 0)))
        return Found(total, columns, rack, hidden=hidden, off=dict(self.usable.off), details=details)
