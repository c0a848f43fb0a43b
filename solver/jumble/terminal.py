"""The command `unjumble jumble`, which prints a puzzle's solved clues and its final answers."""

from collections.abc import Iterator

from solver.interface import Reply
from solver.interface.terminal import Command, hidden_note
from solver.phrases.terminal import answer_text, show_phrase, split_known


def show_clues(reply: Reply) -> Iterator[str]:
    """Yield each scramble that has an anagram, beside its words."""
    solved = [clue for clue in reply["clues"] if clue["words"]]
    width = max((len(clue["letters"]) for clue in solved), default=0)
    for clue in solved:
        yield f"{clue['letters']:<{width}}  {', '.join(clue['words'])}"
    yield from hidden_note(reply, "use --offensive")


def show_jumble(reply: Reply) -> Iterator[str]:
    """Yield the clues, the final answers, and any near answers."""
    yield from show_clues(reply)
    # With no circles, only the clues were asked for.
    if any(clue["circles"] for clue in reply["clues"]):
        yield ""
        yield from show_phrase(reply)
    if reply["near"]:
        yield "\nNear answers, with any letters left over in brackets:"
        for answer in reply["near"]:
            is_close = answer["like"] and "meant" not in answer
            yield f"     {answer_text(answer)}" + (f"  (close to {answer['like']})" if is_close else "")


COMMAND = Command(
    summary="solve a whole newspaper Jumble",
    subject="clues",
    show=show_jumble,
    flags={1: "lengths include exclude offensive limit budget known near"},
    prepare=split_known,
    show_partial=show_clues,
)
