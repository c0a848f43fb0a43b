"""The plain filters, which say in letters what would otherwise take a regex."""

from typing import Annotated

from solver.errors import InputError, quoted
from solver.options import Text
from solver.tiles.letters import BLANK, MAX_WORD, count_letters
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters
from solver.words.demand import Demand

MAX_MEANING = 200

Starts = Annotated[str, Text("only words that start with this; `?` is any letter", placeholder="RUN")]
Ends = Annotated[str, Text("only words that end with this", placeholder="RUN")]
Contains = Annotated[str, Text("only words that contain this, unbroken", placeholder="RUN")]
Has = Annotated[str, Text("only words with these letters anywhere; one given twice means two", placeholder="LETTERS")]
Lacks = Annotated[str, Text("only words with none of these letters", placeholder="LETTERS")]
MeaningWords = Annotated[str, Text("only words with a definition that has all these words", placeholder="WORDS")]


def _run_demand(field: str, name: str, run: str, start: int | None) -> Demand:
    """For a run of letters and `?`s that begins at `start`, or with None anywhere."""
    least = count_letters(run.replace(BLANK, ""))
    if start is None:
        return Demand(field, name, shortest=len(run), least=least, run=run)
    placed = [(place, letter) for place, letter in enumerate(run, start) if letter != BLANK]
    return Demand(field, name, shortest=len(run), least=least, placed=placed)


def read_filters(
    tiling: Tiling, *, starts: str, ends: str, contains: str, length: int | None, has: str, lacks: str
) -> list[Demand]:
    """One demand for each that is in use."""

    def read_run(text: str, field: str) -> str:
        return text and read_letters(text, field, MAX_WORD, tiling, symbols=BLANK)

    def read_loose(text: str, field: str) -> str:
        return text and read_letters(text, field, MAX_WORD, tiling, loose=True)

    def named(field: str, letters: str) -> str:
        return quoted(f"{field} {tiling.typed(letters)}")

    demands = []
    if length is not None:
        demands.append(Demand("length", f"“length {length}”", shortest=length, longest=length))
    if run := read_run(starts, "starts"):
        demands.append(_run_demand("starts", named("starts", run), run, 0))
    if run := read_run(ends, "ends"):
        demands.append(_run_demand("ends", named("ends", run), run, -len(run)))
    if run := read_run(contains, "contains"):
        demands.append(_run_demand("contains", named("contains", run), run, None))
    if letters := read_loose(has, "has"):
        demands.append(Demand("has", named("has", letters), shortest=len(letters), least=count_letters(letters)))
    if letters := read_loose(lacks, "lacks"):
        demands.append(Demand("lacks", named("lacks", letters), most=dict.fromkeys(letters, 0)))
    return demands


def check_meaning(meaning: str) -> None:
    if len(meaning) > MAX_MEANING:
        message = f"The meaning is {len(meaning):,} characters long. The limit is {MAX_MEANING}, so shorten it."
        raise InputError("meaning", message, "over_limit")
