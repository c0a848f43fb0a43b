"""The JSON operation `wordle`, which gives the likely answers and what to guess next."""

from dataclasses import asdict
from typing import Any

from solver.interface import Context, Operation, Reply, without_empty
from solver.options import options_of
from solver.wordle.advice import solve_wordle


def _rounded(chance: float) -> float:
    """Return a probability to four significant figures."""
    return float(f"{chance:.4g}")


def answer(context: Context, **game: Any) -> Reply:
    """Return the likely answers and the best guesses, with `conflict` if the marks contradict each other."""
    wordle = solve_wordle(context.lexicon, english=context.english, **game)
    reply: Reply = {
        "total": wordle.total,
        "likely": wordle.likely,
        "answers": [{"word": word, "chance": _rounded(chance)} for word, chance in wordle.answers],
        "next": [
            {"word": guess.word, "left": round(guess.left, 2), "chance": _rounded(guess.chance), "skill": guess.skill}
            for guess in wordle.next
        ],
        "hidden": wordle.hidden,
    }
    if wordle.conflict:
        reply["conflict"] = wordle.conflict._asdict()
    if game.get("review"):
        reply["review"] = list(map(asdict, wordle.review))
    if_any = {"over": wordle.over, "not_in_list": wordle.not_in_list, "rare": wordle.rare}
    return reply | without_empty(if_any | {"hidden_chance": _rounded(wordle.hidden_chance)})


OPERATION = Operation(answer, options_of(solve_wordle))
