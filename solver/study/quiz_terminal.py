"""The command `unjumble quiz`, which asks the questions one by one and gives a score. It stores nothing."""

from collections.abc import Generator, Iterator

from solver.errors import counted, quoted
from solver.interface import Reply, Request
from solver.interface.terminal import Command, Invocation, passed_over_notes
from solver.study.search import FLAGS
from solver.words.finder import SUBJECTS

_TAKE_BACK = "-"
_VERDICTS = {"y": True, "yes": True, "n": False, "no": False}
_WORD_OPTIONS = ("usage", "refused", "accepted", "offensive")

Asking = Generator[str, None, bool | None]
"""Yields the lines of one question, and returns whether it was known, or None if the input ended before any answer."""


def _look_up(word: str, invocation: Invocation, **more: object) -> Reply:
    """Return the solver's reply about one word, which is valid only if the quiz allows it."""
    allowed: Request = {name: value for name, value in invocation.arguments.items() if name in _WORD_OPTIONS}
    return invocation.ask({"op": "word", "word": word, **allowed, **more})


def _lesson(word: str, invocation: Invocation) -> str:
    """Return a line that has a word between its hooks, and its first meaning."""
    found = _look_up(word, invocation)
    hooked = "·".join(filter(None, [found["front_hooks"], word, found["back_hooks"]]))
    return "  ".join(["", hooked, *found["definitions"][:1]])


def _ask_if_valid(question: Reply, invocation: Invocation) -> Asking:
    """Ask whether some letters are a word, until the answer is yes or no."""
    while (line := invocation.read_line()) is not None:
        verdict = _VERDICTS.get(line.strip().lower())
        if verdict is None:
            yield "Type y or n."
            continue
        is_known: bool = verdict == question["valid"]
        yield f"{'Right' if is_known else 'Wrong'}: it is {'in' if question['valid'] else 'not in'} this list."
        if not is_known:
            yield from (_lesson(word, invocation) for word in question["answers"])
        return is_known
    return None


def _note_entry(entry: str, question: Reply, left: list[str], wrong: list[str], invocation: Invocation) -> str:
    """Take one typed word off those that are `left`, or put it among the `wrong`. Return what to say of it, or ""."""
    if entry == _TAKE_BACK:
        return f"{wrong.pop()} is taken back." if wrong else "There is no wrong word to take back."
    found = _look_up(entry, invocation, letters=question["letters"], define=False)
    if "error" in found:
        return f"{quoted(entry)} is not counted. {found['error']['message']}"
    word = found["word"]
    if word in left:
        left.remove(word)
    # An offensive word may be valid and yet no answer, and a word may be typed twice.
    is_anagram = found["valid"] and found["leave"] == ""
    if is_anagram or word in wrong:
        return ""
    wrong.append(word)
    return f"{word} is wrong. If that was a slip, type {_TAKE_BACK} to take it back."


def _ask_for_words(question: Reply, invocation: Invocation) -> Asking:
    """Ask for the words of some tiles, until all are found with no wrong one standing, or a line is empty."""
    left = list(question["answers"])
    wrong: list[str] = []
    has_begun = False
    while (left or wrong) and (line := invocation.read_line()) is not None:
        has_begun = True
        if not (entries := line.replace(",", " ").split()):
            break
        yield from filter(None, [_note_entry(entry, question, left, wrong, invocation) for entry in entries])
        if left or wrong:
            yield f"{len(left)} to find." if left else "That is all of them. An empty line goes on."
    if not has_begun:
        return None
    if left:
        yield "Missed:"
        yield from (_lesson(word, invocation) for word in left)
    else:
        yield f"All found, but with {counted(len(wrong), 'wrong word')}." if wrong else "Right."
    return not (left or wrong)


def hold_quiz(reply: Reply, invocation: Invocation) -> Iterator[str]:
    """Yield each question and what came of it, as the answers are typed, and then the score."""
    questions = reply.get("questions")
    if not questions:
        return
    outcomes = []
    for number, question in enumerate(questions, 1):
        is_judged = "valid" in question
        asked = "Is it a word? (y/n)" if is_judged else counted(len(question["answers"]), "word")
        yield ""
        yield f"{number}. {question['letters']}  {asked}"
        is_known = yield from (_ask_if_valid if is_judged else _ask_for_words)(question, invocation)
        if is_known is None:
            break
        outcomes.append(is_known)
    yield ""
    yield f"Score: {sum(outcomes)} of {len(outcomes)}."


def show_quiz(reply: Reply) -> Iterator[str]:
    """Yield what comes before the first question, or the lines of the file that `--csv` asked for."""
    if "text" in reply:
        yield from reply["text"].splitlines()
        return
    yield from passed_over_notes(reply)
    questions = reply["questions"]
    of_all = f" of {reply['total']:,}" if len(questions) < reply["total"] else ""
    yield f"{counted(len(questions), 'question')}{of_all}."
    if any("valid" not in question for question in questions):
        yield "Type the words that use all the tiles, on one line or several. An empty line gives up."


COMMAND = Command(
    summary="be quizzed on a search's words or a ready deck, and get a score",
    subject="letters",
    show=show_quiz,
    flags={4: f"{FLAGS} sort hooks deck cards phonies offset csv"},
    conditions=SUBJECTS,
    converse=hold_quiz,
)
