"""Keeps the abbreviations of released flags working.

A flag may be cut short wherever that is unambiguous, so a new flag could make an old abbreviation ambiguous. Each
command therefore says which release added each of its flags, and an abbreviation means the oldest flag that it fits.
"""

from collections.abc import Collection, Sequence

from solver.interface.terminal import FlagsByRelease

SHARED_FLAGS: FlagsByRelease = {1: "help dictionary encoding keep-accents", 2: "language keep-phrases"}
"""The flags that every command has."""


def flag_history(own_flags: FlagsByRelease) -> FlagsByRelease:
    """Return all the flags of a feature's command: its own, `--json`, and the shared ones.

    No flag is older than the command itself.
    """
    first_release = min(own_flags)
    history = dict(own_flags)
    for release, flags in [(first_release, "json"), *SHARED_FLAGS.items()]:
        since = max(release, first_release)
        history[since] = f"{history.get(since, '')} {flags}"
    return history


def _as_released(argument: str, history: FlagsByRelease, all_flags: Collection[str]) -> str:
    """Return an argument with its flag in full if only a later flag makes it ambiguous, and otherwise as it is."""
    start, equals, value = argument.partition("=")
    if not start.startswith("--") or start in all_flags:
        return argument
    fitting = [flag for flag in all_flags if flag.startswith(start)]
    if len(fitting) < 2:
        return argument
    for release in sorted(history):
        oldest = [flag for flag in fitting if flag.removeprefix("--") in history[release].split()]
        if oldest:
            return oldest[0] + equals + value if len(oldest) == 1 else argument
    return argument


def spelled_out(arguments: Sequence[str], history: FlagsByRelease, all_flags: Collection[str]) -> list[str]:
    """Return the arguments, with each abbreviation that a later flag has made ambiguous given in full.

    One of `all_flags` that the history leaves out counts as the newest, so it can take no abbreviation either.
    """
    end = arguments.index("--") if "--" in arguments else len(arguments)
    return [*(_as_released(argument, history, all_flags) for argument in arguments[:end]), *arguments[end:]]
