"""A flag may be cut short wherever that is unambiguous, and what one release took that way the next must take too."""

from collections.abc import Sequence

_LIST = "help dictionary encoding keep-accents"
_MORE_OF_LIST = "language keep-phrases"
_SEARCH = "json lengths include exclude offensive limit budget"
_GAME = f"{_LIST} {_MORE_OF_LIST} json tiles offensive no-offensive"
ADDED = [
    {
        "unjumble": _LIST,
        "find": f"{_LIST} json csv regex exact board tiles sort everyday limit",
        "phrase": f"{_LIST} {_SEARCH} max-words min-length",
        "jumble": f"{_LIST} {_SEARCH} known near",
        "word": f"{_LIST} json rack board tiles",
        "list": _LIST,
        "json": _LIST,
        "build_dict.py": "help out no-cdn encoding keep-accents",
    },
    {
        "unjumble": _MORE_OF_LIST,
        "find": f"{_MORE_OF_LIST} starts ends contains length has lacks guess meaning repeat names hooks"
        " offensive no-offensive",
        "phrase": f"{_MORE_OF_LIST} known",
        "jumble": _MORE_OF_LIST,
        "word": f"{_MORE_OF_LIST} names offensive no-offensive",
        "moves": f"{_GAME} grid sort through offset limit",
        "review": _GAME,
        "list": _MORE_OF_LIST,
        "json": _MORE_OF_LIST,
        "build_dict.py": f"{_MORE_OF_LIST} again compile",
    },
    {
        "find": "usage refused min-length",
        "wordle": f"{_LIST} {_MORE_OF_LIST} json hard length offensive no-offensive limit",
        "crossword": f"{_LIST} {_MORE_OF_LIST} json clue anagram offensive no-offensive limit",
        "bee": f"{_LIST} {_MORE_OF_LIST} json centre everyday offensive no-offensive",
        "word": "usage refused",
        "moves": "premiums usage refused screenshot",
        "read": f"{_LIST} {_MORE_OF_LIST} json",
        "review": "usage refused budget",
        "endgame": f"{_LIST} {_MORE_OF_LIST} json grid tiles premiums usage refused last-turn budget screenshot",
    },
    {"endgame": "passes"},
]
"""The flags that each release added to each command, the oldest first. The next release's go in a row of their own."""


def _as_released(command: str, argument: str) -> str:
    start, equals, value = argument.partition("=")
    by_release = [[f"--{flag}" for flag in added.get(command, "").split()] for added in ADDED]
    meant = [[flag for flag in flags if flag.startswith(start)] for flags in by_release]
    if not start.startswith("--") or sum(map(len, meant)) < 2 or any(start in flags for flags in meant):
        return argument
    oldest = next(filter(None, meant))
    return oldest[0] + equals + value if len(oldest) == 1 else argument


def spelled_out(command: str, arguments: Sequence[str]) -> list[str]:
    """With each abbreviation that a later flag has made ambiguous given in full."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    return [*(_as_released(command, argument) for argument in arguments[:end]), *arguments[end:]]
