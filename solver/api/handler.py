"""One JSON request in, one JSON reply out, for the page's worker and for `unjumble json`."""

import json
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from solver.api.request import Request
from solver.api.rows import as_json
from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError, quoted
from solver.index.lexicon import Lexicon
from solver.jumble.clues import Clue
from solver.jumble.puzzle import DEFAULT_NEAR, Jumble, solve_jumble
from solver.phrases.anagrams import DEFAULT_ANSWERS, find_phrases
from solver.phrases.search import DEFAULT_BUDGET, MAX_BUDGET, LatestSearch
from solver.tiles.letters import BLANK
from solver.tiles.sets import TILE_SETS
from solver.words.card import look_up
from solver.words.export import as_csv, as_text
from solver.words.finder import DEFAULT_ROWS, Found, Guard, find

Reply = dict[str, Any]
_EXPORTS = {"text": as_text, "csv": as_csv}


def _jumble_errors(puzzle: Jumble) -> Reply:
    numbers = {clue.error: number for number, clue in enumerate(puzzle.clues) if clue.error}
    errors = [error.as_dict() | ({"clue": numbers[error]} if error in numbers else {}) for error in puzzle.errors]
    return {"error": errors[0], "errors": errors}


class Solver:
    """Answers requests about one word list. docs/json.md describes them."""

    def __init__(self, lexicon: Lexicon, english: English = ENGLISH, regex_guard: Guard = nullcontext) -> None:
        self._lexicon, self._english, self._regex_guard = lexicon, english, regex_guard
        self._searches = LatestSearch()
        self._operations: dict[str, Callable[[Request], Reply | str]] = {
            "find": self._find,
            "export": self._export,
            "phrase": self._phrase,
            "jumble": self._jumble,
            "word": self._word,
            "info": self._info,
        }

    def handle(self, line: str) -> str:
        """The reply to a request, both as JSON. Bad input is a reply too."""
        try:
            request = Request.parse(line)
            if (name := request.text("op", None)) not in self._operations:
                raise InputError("op", f"There is no op {quoted(name)}. Use {', '.join(self._operations)}.")
            reply = self._operations[name](request)
        except InputError as error:
            reply = {"error": error.as_dict()}
        return reply if isinstance(reply, str) else json.dumps(reply, separators=(",", ":"))

    def _found(self, request: Request, limit: int | None) -> Found:
        if not any(map(request.has, ("letters", "regex", "board"))):
            raise InputError("letters", "The request has no letters, regex or board.")
        return find(
            self._lexicon,
            request.text("letters"),
            regex=request.text("regex"),
            board=request.text("board"),
            exact=request.flag("exact"),
            tiles=request.text("tiles", "scrabble"),
            sort=request.text("sort", "score"),
            everyday=request.flag("everyday"),
            length=request.optional_count("length"),
            offset=request.count("offset", 0),
            limit=limit,
            english=self._english,
            regex_guard=self._regex_guard,
        )

    def _find(self, request: Request) -> str:
        commonness = self._english.commonness if request.flag("mark_obscure") else None
        # In a list of another language every word would be obscure, which says nothing.
        is_obscure = commonness.is_obscure if commonness and commonness.describes(self._lexicon) else None
        return as_json(self._found(request, request.limit(DEFAULT_ROWS)), bool(request.text("board")), is_obscure)

    def _export(self, request: Request) -> Reply:
        if (kind := request.text("format", "text")) not in _EXPORTS:
            raise InputError("format", f"There is no format {quoted(kind)}. Use {' or '.join(_EXPORTS)}.")
        found = self._found(request, None)
        return {"total": found.total, "text": _EXPORTS[kind](found)}

    def _phrase_options(self, request: Request) -> dict[str, Any]:
        return {
            "lengths": request.texts("lengths", numbers=True),
            "include": request.texts("include"),
            "exclude": request.texts("exclude"),
            "offensive": request.flag("offensive"),
            "limit": request.limit(DEFAULT_ANSWERS),
            "budget": request.count("budget", DEFAULT_BUDGET),
            "english": self._english,
            "searches": self._searches,
        }

    def _phrase(self, request: Request) -> Reply:
        phrases = find_phrases(
            self._lexicon,
            request.text("letters", None),
            max_words=request.optional_count("max_words"),
            min_length=request.count("min_length", 1),
            **self._phrase_options(request),
        )
        return phrases._asdict() | {"answers": [{"words": a.words, "text": a.text} for a in phrases.answers]}

    def _jumble(self, request: Request) -> Reply:
        clues = [Request(item, "clues") for item in request.items("clues", required=True)]
        puzzle = solve_jumble(
            self._lexicon,
            [Clue(clue.text("letters", None), clue.numbers("circles"), clue.text("word")) for clue in clues],
            known=request.texts("known"),
            near=request.count("near", DEFAULT_NEAR),
            **self._phrase_options(request),
        )
        shape = puzzle.shape.filled([BLANK * len(slot) for slot in puzzle.shape.slots]) if puzzle.shape else ()
        reply: Reply = {
            "clues": [{"words": clue.words, "letters": clue.letters} for clue in puzzle.clues],
            "shape": [len(part) if BLANK in part else part for part in shape],
        }
        if puzzle.errors:
            return _jumble_errors(puzzle) | reply
        return reply | {
            "answers": [answer._asdict() for answer in puzzle.answers],
            "near": [answer._asdict() for answer in puzzle.near],
            "complete": puzzle.complete,
            "more": puzzle.more,
            "found": puzzle.found,
        }

    def _word(self, request: Request) -> Reply:
        card = look_up(
            self._lexicon,
            request.text("word", None),
            letters=request.text("letters"),
            board=request.text("board"),
            tiles=request.text("tiles", "scrabble"),
            define=request.flag("define", True),
            english=self._english,
        )
        return card._asdict() | {
            "meanings": [meaning._asdict() for meaning in card.meanings],
            "definitions": [
                f"{part}: {text}" if base == card.word else f"{part}, from {base}: {text}"
                for base, part, text in card.meanings
            ],
        }

    def _info(self, _request: Request) -> Reply:
        valued = set().union(*(tile_set.values for tile_set in TILE_SETS.values()))
        return {
            "words": len(self._lexicon),
            "keep_accents": self._lexicon.keep_accents,
            "unvalued": "".join(sorted(self._lexicon.alphabet - valued)),
            "budget": DEFAULT_BUDGET,
            "max_budget": MAX_BUDGET,
            "tiles": {name: tile_set._asdict() for name, tile_set in TILE_SETS.items()},
        }
