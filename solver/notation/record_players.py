"""Decide who took each turn of a record, and what each player is called.

Events name a player by a short *nickname*. A `#player` line may give the full name that goes with it.
"""

from collections import Counter
from dataclasses import dataclass, replace

from solver.errors import quoted
from solver.notation.gcg import USUAL_PLAYERS, EventLine, Gcg

_TURN_KINDS = ("play", "exchange", "pass")


@dataclass(frozen=True)
class Seating:
    """A record's lines, each under the nickname of the player for whom it counts."""

    lines: list[EventLine]
    names: dict[str, str]
    """Each player's name, by nickname. No two are the same."""
    warnings: list[tuple[int, str]]
    """Each with the number of its line."""


def _distinct_names(nicks: list[str], full_names: dict[str, str]) -> dict[str, str]:
    """Return each nickname's full name. Where two have the same one, the nickname follows it in brackets."""
    names = {nick: full_names.get(nick, nick) for nick in nicks}
    holders = Counter(names.values())
    return {nick: name if holders[name] == 1 else f"{name} ({nick})" for nick, name in names.items()}


def _between_two(gcg: Gcg) -> Seating:
    """Return the seating of a record that names two players, taking any other nickname for a slip.

    Such a turn goes to the player whose turn it is, and a withdrawal or an adjustment to the one who moved last.
    """
    names = _distinct_names(list(gcg.names), gcg.names)
    first, second = names
    opponent = {first: second, second: first}
    last_mover = second
    lines = []
    warnings = []
    for line in gcg.lines:
        nick = line.nick
        if nick not in names:
            nick = opponent[last_mover] if line.kind in _TURN_KINDS else last_mover
            cause = f"{quoted(line.nick)} is neither of the two players, so this is counted for {quoted(names[nick])}"
            warnings.append((line.number, f"{cause}. Mend the name, or add a #player3 line"))
        if line.kind in _TURN_KINDS:
            last_mover = nick
        lines.append(replace(line, nick=nick))
    return Seating(lines, names, warnings)


def seating_of(gcg: Gcg) -> Seating:
    """Return who took each turn. A third player whom no `#player` line names gets a warning."""
    nicks = list(dict.fromkeys(line.nick for line in gcg.lines))
    if len(gcg.names) == USUAL_PLAYERS and gcg.names.keys() <= set(nicks):
        return _between_two(gcg)
    warnings = []
    for nick in nicks[USUAL_PLAYERS:]:
        if nick not in gcg.names:
            number = next(line.number for line in gcg.lines if line.nick == nick)
            warnings.append((number, f"{quoted(nick)} is counted as one more player. If that is a slip, mend the name"))
    return Seating(gcg.lines, _distinct_names(nicks, gcg.names), warnings)
