"""Test reading a game's record in GCG, and playing it out."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Lexicon, Solver

GAME = Path(__file__).parent / "game.gcg"
RECORD = GAME.read_text("utf-8")
FEW = Solver(Lexicon(["hello", "sailed", "at"]))
PLAYS = [
    ("8H", "HELLO", 18, 18),
    ("K5", "SAILED", 14, 14),
    ("9J", "QEZ", 43, 100),
    ("M2", "RETaINS", 73, 73),
    ("9G", "TA", 8, 8),
]


def plays(reply):
    """Return each play of a reply: its square, its word, its true score and its recorded score."""
    return [(turn["at"], turn["word"], turn["score"], turn["recorded"]) for turn in reply["turns"]]


def test_a_record(ask):
    turns = ask("game", gcg=RECORD)["turns"]
    assert plays({"turns": turns}) == PLAYS
    assert [turn["player"] for turn in turns[:2]] == ["Player <b>A</b>", "b"]
    assert (turns[0]["notes"], turns[1]["rack"], turns[1]["leave"]) == (
        ["An <i>opening</i>", "that runs on."],
        "?adeins",
        "?n",
    )
    assert ([turn["withdrawn"] for turn in turns].index(True), turns[3]["grid"]) == (2, turns[2]["grid"])


def test_each_play_is_beside_the_best_and_what_it_gave_up(ask):
    for turn in ask("game", gcg=RECORD)["turns"]:
        best = ask("moves", letters=turn["rack"], grid=turn["grid"], sort="equity", limit=1)["moves"][0]
        worth = 0 if turn["withdrawn"] else turn["equity"]
        expected = (None, 0) if turn["rack"] == "at" else (best, round(max(0, best["equity"] - worth), 1))
        assert (turn["best"], turn["gave_up"]) == expected
    assert ask("game", gcg=RECORD)["turns"][1]["gave_up"] > 30


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("#character", "\ufeff#character"),
        ("SAI.ED", "SAILED"),
        ("SAI.ED", "SAI(L)ED"),
        ("8H", "8h"),
        (" ", "\t "),
        ("AT 9G", "9G"),
    ],
)
def test_records_as_programs_write_them(ask, old, new):
    assert plays(ask("game", gcg=RECORD.replace(old, new), review=False)) == PLAYS


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("K5", "K99", "Line 7: there is no square"),
        ("K5", "K12", "Line 7: “SAI.ED” runs off"),
        ("SAI.ED", "SAIDED", "Line 7: “SAIDED” does not match"),
        ("HELLO", "HE.LO", "Line 4: “HE.LO” does not match"),
        ("HELLO", "HEL7O", "Line 4: “7” is no tile"),
        ("EHLLOQT", "EHLOQT", "Line 4: the rack"),
        ("8H HELLO +18 18", "HELLO", "Line 4: a play is written like"),
        ("#player2 b", ">b: A -- -5 0", "Line 3: there is no play to withdraw"),
        ("#player2 b", "hello", "Line 3: a line of a record"),
        (RECORD, "#player1 a", "no plays"),
        (RECORD, "#" * (2**20 + 1), "1 MB"),
        (RECORD, ">a: AT 8H AT +4 4\n>a: AT -- -4 0\n" * 300, "200 plays"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_with_its_line(ask, old, new, said):
    assert said in ask("game", gcg=RECORD.replace(old, new), review=False)["error"]["message"]


@given(
    st.integers(0, len(RECORD)),
    st.integers(0, 5),
    st.text(max_size=5) | st.text("AHO19.-+()[]>#:? \n", max_size=5),
    st.text(),
)
@settings(max_examples=400)
def test_any_text_is_a_record_or_is_refused(place, cut, inserted, anything):
    for text in (RECORD[:place] + inserted + RECORD[place + cut :], anything):
        reply = json.loads(FEW.handle(json.dumps({"op": "game", "gcg": text, "parts": True})))
        assert reply["error"]["message"].startswith(("Line ", "That ")) if "error" in reply else reply["turns"]


def test_the_commands(unjumble, ask, tmp_path):
    grid = ask("game", gcg=RECORD)["turns"][1]["grid"]
    (tmp_path / "grid.txt").write_text("\n".join(grid))
    done = unjumble("moves", "?adeins", "--grid", "grid.txt", "--sort", "equity", "--limit", "3", "--json")
    assert json.loads(done.stdout) == ask("moves", letters="?adeins", grid=grid, sort="equity", limit=3)
    assert unjumble("moves", "dinnvwy").stdout.splitlines()[1].split()[:4] == ["8D", "WINDY", "32", "nv"]
    (tmp_path / "game.gcg").write_bytes(RECORD.replace("Player <b>A", "\x1b[31mRen\xe9").encode("latin-1"))
    shown = unjumble("review", "game.gcg").stdout
    assert ("8H HELLO" in shown, "withdrawn, recorded as 100" in shown, "\x1b" in shown) == (True, True, False)
    missing = unjumble("review", "none.gcg")
    assert (missing.returncode, len(missing.stderr.splitlines())) == (2, 1)


CASES = Path(__file__).parent / "cases"
OPENING = ">a: DINNVWY 8D WINDY +32 32\n"


def case(name):
    """Return the text of a record in cases/."""
    return (CASES / f"{name}.gcg").read_text("utf-8")


def ask_in(language, gcg, **fields):
    """Return the reply about a record, unreviewed, from a solver whose list is in this language."""
    request = {"op": "game", "gcg": gcg, "review": False, **fields}
    return json.loads(Solver(Lexicon(["at"], language=language)).handle(json.dumps(request)))


def test_what_follows_the_score_is_not_needed(ask):
    assert [play[2:] for play in plays(ask("game", gcg=case("words-after-total")))] == [(32, 32), (16, 16), (34, 34)]


def test_a_note_belongs_to_the_last_event(ask):
    reply = ask(
        "game", gcg=case("notes") + ">b: IIIUUVV - +0 0\n#note Stuck\n>a: (IV) +10 76\n#note Over", review=False
    )
    first, second = reply["turns"]
    assert first["notes"] == ["Two lines, and then", "> a quoted remark", "#1 choice", "of the note"]
    exchange = {"kind": "exchange", "player": "Two", "rack": "iiiuuvv", "tiles": "iiuuvv", "recorded": 0}
    assert (second["notes"], second["before"]) == ([], [exchange | {"notes": ["About the exchange"]}])
    assert [(one["kind"], one["notes"]) for one in second["after"]] == [("pass", ["Stuck"]), ("adjustment", ["Over"])]
    assert "warnings" not in reply


@pytest.mark.parametrize("event", ["DINNVWY -- -32 0", "(challenge) +5 37"])
def test_a_note_on_a_challenge_is_about_the_play(ask, event):
    assert ask("game", gcg=f"{OPENING}>a: {event}\n#note Why?")["turns"][0]["notes"] == ["Why?"]


@pytest.mark.parametrize(
    ("line", "kinds"),
    [
        (">b: ADEEGIL -3 +0 0", ["exchange"]),
        (">b: -7 +0", ["exchange"]),
        (">b: _______ -___ +0 0", ["exchange"]),
        (">b: - +0", ["pass"]),
        (">b: ADE (time) -10 -10", ["adjustment"]),
        (">b: ADE (ADE) +-4 -4", ["adjustment"]),
        (">b:  (?Q) +20 20", ["adjustment"]),
        (">b:c_é.(1): ADE - +0 0", ["pass"]),
        (">Mr B:ADE - +0 0", ["pass"]),
        ("#rack1 ABC\r#incomplete\r#id io.woogles x1\r#description Two\rlines\r#unknown", []),
    ],
)
def test_lines_that_leave_the_board_alone(ask, line, kinds):
    (turn,) = ask("game", gcg=OPENING + line, review=False)["turns"]
    assert ([event["kind"] for event in turn.get("after", [])], turn["notes"]) == (kinds, [])


@pytest.mark.parametrize(
    ("gcg", "read"),
    [
        (case("lower"), ("WINDY", 32, "dinnvwy")),
        (case("lower-norack"), ("WINDY", 32, "windy")),
        (">a: DINNVWY 8D windy +32", ("WINDY", 32, "dinnvwy")),
        (">a: dinnv?y 8d windy +16", ("wINDY", 16, "dinnv?y")),
        (">a: A?? 8H at +0", ("at", 0, "a??")),
        (">a: ??????? 8D WINDY +32", ("WINDY", 32, "windy")),
        (">a: _______ 8D WINDy +24", ("WINDy", 24, "wind?")),
        (">a: VW_____ 8D WINDY +32", ("WINDY", 32, "windyv")),
        (">a: DINNVW_ 8D WINDy +24", ("WINDy", 24, "dinnvw?")),
    ],
)
def test_small_letters_and_unknown_tiles(ask, gcg, read):
    (turn,) = ask("game", gcg=gcg, review=False)["turns"]
    assert (turn["word"], turn["score"], turn["rack"]) == read


@pytest.mark.parametrize(
    ("gcg", "said"),
    [
        (case("lost-gt"), ["Line 3: this is read as part of a note"]),
        (case("disconnected"), ["Line 1: the first play does not cover", "Line 2: the play touches no other"]),
        (OPENING + ">b: -- -32 0", ["Line 2: “b” withdraws a play"]),
        ("#game-type wordsmog\n" + OPENING, ["The rules of “wordsmog”"]),
        ("#board-layout Round\n" + OPENING, ["The board “Round”"]),
        (">a: DINNVWY 8D WINDY +28 28", ["The recorded scores fit Crossplay, and not Scrabble"]),
    ],
)
def test_what_looks_wrong_gets_a_warning(ask, gcg, said):
    warnings = ask("game", gcg=gcg, review=False)["warnings"]
    assert [warning[: len(start)] for warning, start in zip(warnings, said, strict=True)] == said


@pytest.mark.parametrize(
    ("gcg", "said"),
    [
        (case("wrong-player-withdraws"), "Line 3: “b” withdraws a play"),
        (OPENING + "b: ADEEGIL 7C GALE +16 16", "Line 2: a turn begins with >"),
        (OPENING + "#note Good\n>a: ADEEGIL GALE", "Line 3: a play is written like"),
        ("#lexicon RD28\n" + OPENING, "Choose a word list in German"),
        ("#lexicon FISE2\n" + OPENING, "Choose a word list in Spanish"),
        ("#tile-distribution polish\n" + OPENING, "Choose a word list in Polish"),
        ("#lexicon DISC2\n" + OPENING, "There are no Catalan tiles"),
        (">a: BÄR 8H BÄR +20 20", "Line 1: “Ä” is no tile in English. Choose a word list in German or Swedish"),
        (">a: ATŁ 8H AT +4 4", "Choose a word list in Polish"),
        (">a: AT 11K AT +4 4\n>b: ELLIPSE M11 ELLIPSE +1 1\n>a: S 17M .S +2 6", "Choose Super Scrabble"),
        ("#note " + "é" * 2**19 + "\n" + OPENING, "1 MB"),
        (OPENING + ">b: - +0 0\n" * 5_000, "2,000 turns"),
    ],
    ids=lambda value: value[:30],
)
def test_a_record_that_cannot_be_used_is_refused_with_the_cause(ask, gcg, said):
    error = ask("game", gcg=gcg, review=False)["error"]
    assert (error["field"], said in error["message"]) == ("gcg", True), error


def test_a_record_chooses_its_game_and_words_unless_they_are_given(ask):
    gcg = "#lexicon NWL2023\n#board-layout SuperCrosswordGame\n#tile-distribution english\n>a: OZ 11K OZ +22 22"
    # A play that is withdrawn is judged though its rack is so short.
    gcg += "\n>a: OZ -- -22 0"
    chosen = ask("game", gcg=gcg)
    given = ask("game", gcg=gcg, tiles="super", usage="international")
    assert (chosen["tiles"], chosen["usage"], chosen["turns"][0]["best"]) == ("super", "american", None)
    assert (given.keys() & {"tiles", "usage", "warnings"}, given["turns"][0]["best"]["word"]) == (set(), "ZO")
    assert "Choose Super Scrabble" in ask("game", gcg=gcg, tiles="wwf")["error"]["message"]
    other = ask("game", gcg="#board-layout CrosswordGame\n" + OPENING, tiles="crossplay", review=False)
    assert (plays(other)[0][2], "Choose Scrabble" in other["warnings"][0]) == (28, True)


def test_a_usage_is_said_to_be_passed_over_only_if_it_was_asked_for():
    gcg = "#lexicon TWL06\n" + OPENING
    assert ("off" in ask_in("en", gcg), list(ask_in("en", gcg, usage="american")["off"])) == (False, ["usage"])


def test_a_record_in_the_lists_own_language():
    assert plays(ask_in("de", "#lexicon RD28\n>a: BÄR 8H BÄR +20 20")) == [("8H", "BÄR", 20, 20)]
    assert plays(ask_in("fr", ">a: ÉTÉ 8H ÉTÉ +6 6")) == [("8H", "ETE", 6, 6)]
    assert plays(ask_in("tr", ">a: İL 8H İL +4 4")) == [("8H", "İL", 4, 4)]
    norwegian = ask_in("no", "#lexicon NSF23\n#board-layout CrosswordGame\n>a: ØL 8H ØL +14 14")
    assert "no Scrabble tiles in Norwegian" in norwegian["warnings"][0]


@pytest.mark.parametrize(
    ("content", "status", "said"),
    [
        ((CASES / "latin1-es.gcg").read_bytes(), 0, "8G AÑO"),
        ("#character-encoding windows-1252\r>Šá: 8G AÑO +20".encode("cp1252"), 0, "Šá"),
        (">é: 8G AÑO +20".encode(), 0, "é "),
        ("#character-encoding ISO 8859-1\n>a: 8G AÑO +20".encode("utf-8-sig"), 0, "8G AÑO"),
        ("#player1 a René\n>a: 8G AS +4".encode("latin-1"), 0, "Line 1: a name or a note is not written in UTF-8"),
        ("\n>a: 8G AÑO +20".encode("latin-1"), 2, "Line 2: a tile is not written in UTF-8. Save"),
        ("#character-encoding idna\n>a: 8G AÑO +20".encode(), 2, "cannot be read as “idna”"),
        (OPENING.encode("utf-16"), 2, "UTF-16"),
        (OPENING.encode("utf-16-be"), 2, "UTF-16"),
    ],
)
def test_encodings(unjumble, tmp_path, content, status, said):
    (tmp_path / "words.txt").write_text("año\nas\n", "utf-8")
    (tmp_path / "game.gcg").write_bytes(content)
    done = unjumble("review", "game.gcg", "--dictionary", "words.txt", "--language", "es")
    assert (done.returncode, said in done.stdout + done.stderr) == (status, True), done


@pytest.mark.parametrize("filler", ["x\n", " ", "> ", ":", "#note x\n"])
def test_a_huge_note_is_cut_short(ask, filler):
    gcg = f"{OPENING}#note a{filler * (900_000 // len(filler))}b"
    assert 0 < sum(map(len, ask("game", gcg=gcg, review=False)["turns"][0]["notes"])) <= 2_000


def test_lines_of_arbitrary_words_are_read_or_refused():
    chance = random.Random(1)
    outcomes = set()
    words = [*RECORD.split(), "-3", "_", "[CH]", "()", "²", "٣", "\ud800", "İ", "#lexicon", "\n", "\n>a:", "\n#note"]
    for _ in range(1_000):
        gcg = OPENING + ">b: " + " ".join(chance.choices(words, k=chance.randint(1, 6))) + " +1"
        reply = json.loads(FEW.handle(json.dumps({"op": "game", "gcg": gcg, "review": False})))
        outcomes.add(reply["error"]["field"] if "error" in reply else reply["turns"][0]["word"])
    assert outcomes == {"gcg", "WINDY"}


def scores(reply):
    """Return each player's name and final score."""
    return [(player["name"], player["score"]) for player in reply["players"]]


def test_two_players_of_one_name_are_told_apart(ask):
    reply = ask("game", gcg=case("same-name"))
    assert scores(reply) == [("Sam (ann)", 32), ("Sam (bob)", 16)]
    assert [turn["player"] for turn in reply["turns"]] == ["Sam (ann)", "Sam (bob)"]


def test_a_third_name_in_a_game_of_two_counts_for_the_player_to_move(ask):
    reply = ask("game", gcg=case("third-player"))
    [warning] = reply["warnings"]
    assert (scores(reply), warning.startswith("Line 5: “anm” is neither")) == ([("Ann", 66), ("Bob", 16)], True)


def test_a_third_player_has_a_warning_unless_the_record_names_them(ask):
    named = ask("game", gcg="#player3 anm Amy\n" + case("third-player"))
    assert (scores(named), "warnings" in named) == ([("Ann", 32), ("Bob", 16), ("Amy", 34)], False)
    unnamed = ask("game", gcg=case("third-player").replace("#player", "#comment "))
    assert (len(unnamed["players"]), unnamed["warnings"][0].startswith("Line 5: “anm” is counted")) == (3, True)


def test_a_note_goes_on_after_a_hash_and_a_dash(ask):
    reply = ask("game", gcg=OPENING + "#note One\n#- two\n#-\n#- >b: ADEEGIL 7C GALE +16\n#-3 is no sign")
    assert [turn["notes"] for turn in reply["turns"]] == [["One", "two", ">b: ADEEGIL 7C GALE +16", "#-3 is no sign"]]


def test_a_play_with_no_score_is_scored_by_the_game(ask):
    gcg = ">a: DINNVWY 8D WINDY\n#note Good\n>b: 7C GALE"
    reply = ask("game", gcg=gcg)
    assert plays(reply) == [("8D", "WINDY", 32, 32), ("7C", "GALE", 16, 16)]
    assert (scores(reply), "warnings" in reply) == ([("a", 32), ("b", 16)], False)
    assert ask("paste", text=gcg, tiles="wwf")["tiles"] == "wwf"
    assert ask("paste", text=gcg.replace("WINDY", "WINDY +28"))["tiles"] == "crossplay"


def test_a_move_that_a_note_suggests_is_no_turn(ask):
    reply = ask("game", gcg=OPENING + ">b: 7C GALE +16\n#note Hm\nBetter: 9C AGILE\n>Coach: 9C AGILE")
    assert (reply["turns"][-1]["notes"], "warnings" in reply) == (["Hm", "Better: 9C AGILE", ">Coach: 9C AGILE"], False)
