"""Parse a record in GCG, the format that Quackle, Macondo and Woogles share. No board is involved yet.

An *event* is a line that begins with `>`, such as `>ann: AEJNOSV E3 JAVE..N +34 66`. That has the player's nickname,
the rack, the square, the word, its score and the player's total. A *pragma* is a line that begins with `#`, such as
`#player1 ann Ann Lee`. The text of a `#note` may run on over the lines after it.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Literal

from solver.errors import Code, InputError
from solver.notation.declared import SUBJECTS
from solver.notation.decoding import ENCODING_ADVICE, UNREADABLE, check_text
from solver.tiles.games import GAMES

EventKind = Literal["play", "withdrawal", "exchange", "pass", "challenge", "adjustment"]

MAX_PLAYS = 200
_MAX_EVENTS = 10 * MAX_PLAYS
# In characters. Whatever goes beyond these is cut off, so that a damaged file cannot make a huge reply.
_LONGEST_EVENT = 300
_LONGEST_NAME = 100
_LONGEST_NOTE = 2_000
_OTHER_PRAGMAS = "title|description|id|incomplete|character-encoding|tile-declaration|comment"
PRAGMA = re.compile(rf"#(note|(?:player\d|rack\d|{'|'.join(SUBJECTS)}|{_OTHER_PRAGMAS})(?!\S))\s*(.*)", re.DOTALL)
# A nickname may have a colon in it, or else spaces.
_EVENT = re.compile(r">\s*+(?:(\S+):\s|([^:]++):)(.*)", re.DOTALL)
_SCORE = re.compile(r"[-+]{0,2}\d{1,4}")
_LARGEST_RACK = max(rules.rack_size for rules in GAMES.values())
_COUNTED_EXCHANGES = {f"-{count}" for count in range(1, _LARGEST_RACK + 1)}
# At most a rack, a square and a word come before the score.
_MOST_WORDS_BEFORE_SCORE = 3
USUAL_PLAYERS = 2
_SQUARE = re.compile(r"\d\d?[A-Za-z]|[A-Za-z]\d\d?")
_NOTE_GOES_ON = re.compile(r"#-(?:\s++|$)")
_HOW_TO_WRITE = "a play is written like >name: AEJNOSV E3 JAVE..N +34 66"


@dataclass
class EventLine:
    """An event as it is written, on the line of the file that has this `number`."""

    number: int
    nick: str
    kind: EventKind
    rack: str
    at: str
    tiles: str
    """The word that is played, or the tiles that are exchanged, or what is in an adjustment's brackets."""
    score: int
    is_scored: bool = True
    """False for a play that is written with no score. Its `score` is then 0."""
    notes: list[str] = field(default_factory=list)


@dataclass
class Gcg:
    """A parsed record: its events in order, and what its pragmas say."""

    lines: list[EventLine] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    """Each player's full name, by nickname."""
    declarations: dict[str, str] = field(default_factory=dict)
    """What was played, as `read_declared` takes it."""
    warnings: list[tuple[int, str]] = field(default_factory=list)
    """Each with the number of its line."""


def fault(number: int, what: str, code: Code = "bad_syntax") -> InputError:
    """Return the error to raise about the line that has this number."""
    advice = ". Mend it, or choose a GCG file" if code == "bad_syntax" else ""
    return InputError("gcg", f"Line {number}: {what}{advice}.", code)


def _nick_and_words(text: str) -> tuple[str, list[str]]:
    """Return an event's nickname and the words after its colon. Both are empty if the text is no event."""
    event = _EVENT.match(text[:_LONGEST_EVENT])
    if not event:
        return "", []
    nick_without_spaces, nick_without_colons, rest = event.groups()
    nick = (nick_without_spaces or nick_without_colons).strip()
    return nick, unicodedata.normalize("NFC", rest).split()


def _place_of_score(words: list[str]) -> int | None:
    """Return which of an event's words is its score, or None if it has none."""
    # In `RACK -3 +0`, the -3 is how many tiles were exchanged.
    is_counted_exchange = len(words) > 1 and words[1] in _COUNTED_EXCHANGES and not words[0].startswith(("-", "("))
    first = 2 if is_counted_exchange else 1
    places = range(first, min(_MOST_WORDS_BEFORE_SCORE + 1, len(words)))
    return next((place for place in places if _SCORE.fullmatch(words[place])), None)


def _unscored_play(number: int, nick: str, words: list[str]) -> EventLine | None:
    """Return the play whose words are a square and a word, perhaps after a rack; or None if they are not."""
    if len(words) not in (2, 3) or not _SQUARE.fullmatch(words[-2]):
        return None
    *rack, at, word = words
    return EventLine(number, nick, "play", "".join(rack), at, word, 0, is_scored=False)


def read_event(number: int, text: str) -> EventLine | None:
    """Return the event on a line, or None if it is not written as one. Whatever follows its score is passed over."""
    nick, words = _nick_and_words(text)
    score_place = _place_of_score(words)
    if score_place is None:
        return _unscored_play(number, nick, words)
    *before, action = words[:score_place]
    score = int(words[score_place].replace("+", "").replace("--", "-"))
    has_square = bool(before) and any(map(str.isdigit, before[-1]))
    kind: EventKind
    if action == "--":
        kind = "withdrawal"
    elif len(before) < 2 and action.startswith("-"):
        kind = "pass" if action in ("-", "-0") else "exchange"
    elif len(before) < 2 and not has_square and action.startswith("(") and action.endswith(")"):
        kind = "challenge" if action.lower() == "(challenge)" else "adjustment"
    elif before:
        *rack, at = before
        return EventLine(number, nick, "play", "".join(rack), at, action, score)
    else:
        return None
    return EventLine(number, nick, kind, "".join(before), "", "" if kind == "pass" else action.strip("-()"), score)


def _looks_played(number: int, text: str) -> bool:
    """Return whether a line is surely an event. Prose such as `Best: a bingo 50 points` can be read as one too."""
    event = read_event(number, text)
    if not event:
        return False
    if not event.is_scored:
        return not event.tiles.islower() and event.rack == event.rack.upper()
    return event.kind != "play" or bool(_SQUARE.fullmatch(event.at))


class _GcgReader:
    """Builds a `Gcg` from a record's lines, which it is given one at a time."""

    def __init__(self) -> None:
        self.gcg = Gcg()
        self._nicks: set[str] = set()
        self._notes: list[str] | None = None
        """The notes that a line of plain text would be added to, or None if no note is open."""
        self._room_for_notes = _LONGEST_NOTE
        self._plays = 0

    def read(self, number: int, text: str) -> None:
        """Add a line to the record, as an event, a `#` line or more of a note."""
        if text.startswith(">") and not self._is_quoted(number, text):
            self._read_event(number, text)
        elif goes_on := _NOTE_GOES_ON.match(text):
            self._note(text[goes_on.end() :])
        elif pragma := PRAGMA.match(text):
            self._read_pragma(pragma[1], pragma[2])
        elif self._notes is not None:
            if self._has_lost_its_mark(number, text):
                self.gcg.warnings.append((number, "this is read as part of a note. If it is a turn, begin it with >"))
            self._note(text)
        elif text and not text.startswith("#"):
            is_turn = _looks_played(number, f">{text}")
            raise fault(number, "a turn begins with >" if is_turn else "a line of a record begins with > or #")

    def _is_quoted(self, number: int, text: str) -> bool:
        """Return whether a line that begins with > is part of a note. One with a player's name never is."""
        nick, words = _nick_and_words(text)
        if self._notes is None or nick in self._nicks:
            return False
        may_be_new_player = len(self._nicks) < USUAL_PLAYERS
        event = read_event(number, text)
        if event and _looks_played(number, text):
            return not (event.is_scored or may_be_new_player)
        has_score = any(word[0] == "+" and _SCORE.fullmatch(word) for word in words)
        return not (has_score and may_be_new_player)

    def _has_lost_its_mark(self, number: int, text: str) -> bool:
        """Return whether a line of a note looks like a turn without its >. `Better: 8D WINDY` is only a remark."""
        event = read_event(number, f">{text}") if ":" in text and not text.startswith("#") else None
        return bool(event and _looks_played(number, f">{text}") and (event.is_scored or event.nick in self._nicks))

    def _note(self, text: str) -> None:
        """Add text to the open note, as far as there is room."""
        if self._notes is not None and text and self._room_for_notes > 0:
            self._notes.append(text[: self._room_for_notes])
            self._room_for_notes -= len(text)

    def _read_pragma(self, name: str, value: str) -> None:
        """Keep what a `#` line says. It ends any note that is open, and may open another."""
        self._notes = None
        if name == "note" and self.gcg.lines:
            self._notes = self.gcg.lines[-1].notes
            self._note(value)
        elif name in ("note", "title", "description", "comment"):
            # These may run on too, but are about no turn.
            self._notes = []
        elif name in SUBJECTS:
            self.gcg.declarations[name] = value[:_LONGEST_NAME]
        elif name.startswith("player") and value:
            nick, *full_name = value[: 2 * _LONGEST_NAME].split(maxsplit=1)
            self.gcg.names[nick] = "".join(full_name)[:_LONGEST_NAME] or nick
            self._nicks.add(nick)

    def _read_event(self, number: int, text: str) -> None:
        """Add a `>` line to the record. Raise an InputError if it cannot be read, or is one too many."""
        if not (line := read_event(number, text)):
            raise fault(number, _HOW_TO_WRITE)
        if UNREADABLE in line.rack + line.at + line.tiles:
            raise fault(number, f"a tile is not written in UTF-8. {ENCODING_ADVICE}", "wrong_encoding")
        self.gcg.lines.append(line)
        self._nicks.add(line.nick)
        self._notes = None
        self._room_for_notes = _LONGEST_NOTE
        self._plays += line.kind == "play"
        if self._plays > MAX_PLAYS or len(self.gcg.lines) > _MAX_EVENTS:
            limit = f"{MAX_PLAYS} plays" if self._plays > MAX_PLAYS else f"{_MAX_EVENTS:,} turns"
            raise fault(number, f"the limit is {limit}, so choose one game", "over_limit")


def lines_of(text: str) -> list[str]:
    """Return a text's lines, stripped, and counted as an editor counts them."""
    # Not `splitlines`, which also breaks at characters that an editor does not count.
    return [line.strip() for line in re.split(r"\r\n?|\n", text.replace("\ufeff", ""))]


def has_turns(text: str) -> bool:
    """Return whether any line of a text is surely an event of a record."""
    return any(line.startswith(">") and _looks_played(0, line) for line in lines_of(text))


def read_gcg(text: str) -> Gcg:
    """Return a parsed record. Raise an InputError if a line is unreadable, or it has no plays or too many."""
    check_text(text, "gcg")
    reader = _GcgReader()
    lines = lines_of(text)
    for number, line in enumerate(lines, 1):
        reader.read(number, line)
    if not any(line.kind == "play" for line in reader.gcg.lines):
        raise InputError("gcg", "That record has no plays. Choose a GCG file of a game.", "missing")
    if unreadable := next((number for number, line in enumerate(lines, 1) if UNREADABLE in line), 0):
        reader.gcg.warnings.append((unreadable, f"a name or a note is not written in UTF-8. {ENCODING_ADVICE}"))
    return reader.gcg
