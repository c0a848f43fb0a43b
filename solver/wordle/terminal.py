"""The command `unjumble wordle`, which prints what to guess next and the likeliest answers."""

from collections.abc import Iterator

from solver.interface import Reply
from solver.interface.terminal import Command, hidden_note

_HALF_A_PERCENT = 0.005


def _percent(chance: float) -> str:
    """Return a probability as a whole percentage, without rounding a doubt to a certainty."""
    if chance < _HALF_A_PERCENT:
        return "<1%"
    if 1 - _HALF_A_PERCENT <= chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def show_wordle(reply: Reply) -> Iterator[str]:
    """Yield the counts, the best guesses and the likeliest answers, or else how the marks contradict each other."""
    if conflict := reply.get("conflict"):
        yield conflict["message"]
        return
    yield f"Words that fit: {reply['total']:,}. Likely answers: {reply['likely']:,}."
    yield from hidden_note(reply)
    if reply["next"]:
        yield "\nGuess next, and the likely answers to expect after it:"
        yield from (f"  {guess['word']}  {guess['left']:,.1f}" for guess in reply["next"])
        yield "\nThe likeliest answers:"
        yield from (f"  {answer['word']}  {_percent(answer['chance']):>4}" for answer in reply["answers"])


COMMAND = Command(
    summary="list Wordle's likely answers, and what to guess next",
    subject="guesses",
    show=show_wordle,
    flags={3: "hard length offensive no-offensive limit"},
)
