"""The command `unjumble wordle`, which prints what to guess next and the likeliest answers."""

from collections.abc import Iterator

from solver.interface import Reply
from solver.interface.terminal import Command, hidden_note, table
from solver.words.guesses import GREEN

_HALF_A_PERCENT = 0.005


def _percent(chance: float) -> str:
    """Return a probability as a whole percentage, without rounding a doubt to a certainty."""
    if chance < _HALF_A_PERCENT:
        return "<1%"
    if 1 - _HALF_A_PERCENT <= chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def _show_review(review: list[Reply]) -> Iterator[str]:
    """Yield a table with a row for each guess."""
    columns = ("guess", "marks", "before", "after", "best", "skill", "luck")
    yield from table([columns, *([row[column] for column in columns] for row in review)], right_aligned=(2, 3, 5, 6))


def show_wordle(reply: Reply) -> Iterator[str]:
    """Yield any review, the counts, the best guesses and the likeliest answers, or else how the marks conflict."""

    def marked(word: str) -> str:
        return word + ("*" if word in reply.get("rare", ()) else " ")

    yield from (f"{word.upper()} is not in this list. Check its spelling." for word in reply.get("not_in_list", ()))
    if conflict := reply.get("conflict"):
        yield conflict["message"]
        return
    if review := reply.get("review"):
        yield from _show_review(review)
        if set(review[-1]["marks"]) == {GREEN}:
            return
        yield ""
    yield f"Words that fit: {reply['total']:,}. Likely answers: {reply['likely']:,}."
    yield from hidden_note(reply)
    if reply.get("over"):
        yield "The game is over."
    elif reply["next"]:
        yield "\nGuess next, with its skill and the likely answers to expect after it:"
        yield from (f"  {marked(guess['word'])} {guess['skill']:>3}  {guess['left']:,.1f}" for guess in reply["next"])
    if reply["answers"]:
        yield "\nThe likeliest answers:"
        yield from (f"  {marked(answer['word'])} {_percent(answer['chance']):>4}" for answer in reply["answers"])
    if reply.get("rare"):
        yield "\n* A rarer word."


COMMAND = Command(
    summary="list Wordle's likely answers, and what to guess next",
    subject="guesses",
    show=show_wordle,
    flags={3: "hard length offensive no-offensive limit", 4: "review"},
)
