"""Flags: their released abbreviations, one given twice, and the same values as Python's keywords."""

import re

import pytest

import build_dict
from solver import InputError, find, find_phrases, solve_jumble
from solver.cli.abbreviations import SHARED_FLAGS, flag_history
from solver.cli.options import Parser, build_parser, command_named
from solver.features import COMMANDS

LIST = "help dictionary encoding keep-accents"
LIST_2 = f"{LIST} language keep-phrases"
PHRASES = "json lengths include exclude offensive limit budget"
# Every flag of each release, as its own --help gave them. Add to these; never change one.
RELEASES = {
    "0025d69": {
        "": LIST,
        "find": f"{LIST} json regex exact board tiles sort everyday limit csv",
        "phrase": f"{LIST} {PHRASES} max-words min-length",
        "jumble": f"{LIST} {PHRASES} known near",
        "word": f"{LIST} json rack board tiles",
        "list": LIST,
        "json": LIST,
        "build": "help out no-cdn encoding keep-accents",
    },
    "cb727de": {
        "": LIST_2,
        "find": f"{LIST_2} regex board starts ends contains length has lacks guess meaning exact repeat names everyday"
        " offensive no-offensive tiles sort hooks limit json csv",
        "phrase": f"{LIST_2} {PHRASES} known max-words min-length",
        "jumble": f"{LIST_2} {PHRASES} known near",
        "word": f"{LIST_2} rack board tiles names offensive no-offensive json",
        "moves": f"{LIST_2} grid tiles sort through offensive no-offensive offset limit json",
        "review": f"{LIST_2} tiles offensive no-offensive json",
        "list": LIST_2,
        "json": LIST_2,
        "build": "help out no-cdn again compile encoding keep-accents language keep-phrases",
    },
}
VALUES = {"tiles": "wwf", "sort": "score", "language": "fr"}
PARSER = build_parser()


def parsed(command, *arguments):
    subject = [] if command in ("", "list", "json") else ["cat"]
    try:
        if command == "build":
            return build_dict._parse(arguments)
        return PARSER.parse_args([*filter(None, [command]), *subject, *arguments])
    except InputError:
        return None
    except SystemExit:
        return "help"


@pytest.mark.parametrize("release", RELEASES)
def test_every_abbreviation_that_a_release_took_means_the_same(release):
    for command, names in RELEASES[release].items():
        for name in names.split():
            value = [] if parsed(command, f"--{name}") else [VALUES.get(name, "5")]
            meant = parsed(command, f"--{name}", *value)
            assert meant, (command, name)
            for short in (name[:length] for length in range(1, len(name))):
                if sum(other.startswith(short) for other in names.split()) == 1:
                    assert parsed(command, f"--{short}", *value) == meant, (command, short)
                    assert parsed(command, "=".join([f"--{short}", *value])) == meant, (command, short)


def test_every_flag_of_today_has_its_release(unjumble, capsys):
    def flags_in(usage):
        return set(re.findall(r"\[(?:-h\b|--([\w-]+))", usage.replace("| --", "[--"))) - {""} | {"help"}

    commands = re.findall(r"^    (\w+)", unjumble("--help").stdout, re.MULTILINE)
    helps = {command: unjumble(command, "--help").stdout for command in commands}
    parsed("build", "--help")
    helps |= {"unjumble": unjumble("--help").stdout, "build_dict.py": capsys.readouterr().out}
    histories = {name: flag_history(command_named(name).flags) for name in COMMANDS}
    histories["build_dict.py"] = build_dict.FLAGS
    for command, text in helps.items():
        added = {flag for flags in histories.get(command, SHARED_FLAGS).values() for flag in flags.split()}
        assert flags_in(text.partition("\n\n")[0]) == added, command


def test_a_flag_that_no_release_lists_takes_no_abbreviation():
    parser = Parser(flags={1: "limit"})
    for flag in ("--limit", "--line", "--lim"):
        parser.add_argument(flag)
    parsed_flags = [vars(parser.parse_args([flag, "5"])) for flag in ("--li", "--lin", "--lim")]
    assert parsed_flags == [{"limit": "5"}, {"line": "5"}, {"lim": "5"}]


@pytest.mark.parametrize(
    ("twice", "once"),
    [
        ("find --length 3 --starts ca --lacks t --lacks b", "find --length 3 --starts ca --lacks tb"),
        ("find --length 4 --has z --has z", "find --length 4 --has zz"),
        ("find cat --starts c --starts c", "find cat --starts c"),
        ("find cat --limit 5 --limit 1", "find cat --limit 1"),
        ("phrase dormitory --lengths 5,4 --known d --known m", "phrase dormitory --lengths 5,4 --known d,m"),
    ],
)
def test_a_condition_given_twice_applies_twice(unjumble, twice, once):
    assert unjumble(*twice.split()).stdout == unjumble(*once.split()).stdout != ""


@pytest.mark.parametrize("flag", ["--starts", "--ends", "--contains", "--length", "--regex", "--board"])
def test_one_that_cannot_apply_twice_is_refused(unjumble, flag):
    done = unjumble("find", flag, "3", flag, "4")
    assert (done.returncode, done.stdout) == (2, "")
    assert f"{flag} is given twice" in done.stderr


def test_python_takes_values_as_the_help_writes_them(lexicon):
    wordle = find(lexicon, guesses=[("crane", "xyxxy"), ("store", "xyxyy")], limit=None)
    for guesses in (["crane:xyxxy", "store:xyxyy"], "crane:xyxxy,store:xyxyy"):
        assert find(lexicon, guesses=guesses, limit="all") == wordle
    assert find_phrases(lexicon, "dormitory", known="d????,m???").answers[0].text == "dirty moor"
    puzzle = solve_jumble(lexicon, ["thalc:1,2,3,4,5", "tae:1,2"], "3,4", known="c?t,h")
    assert puzzle.answers[0].words == ("cat", "heal")


def test_no_control_character_reaches_the_terminal(unjumble, tmp_path):
    steering = "\x1b]0;title\x07\x9b2J\u202e"
    (tmp_path / "mine.txt").write_text(f"CAT a pet {steering}\nDOG a hound\nACT a deed", "utf-8")
    runs = [
        unjumble("word", "cat", "--dictionary", "mine.txt"),
        unjumble("find", "cat", f"--{steering}"),
        unjumble("find", "--regex", f"(?P={steering})"),
        unjumble(typed=f"y\n{steering}\n"),
    ]
    for done in runs:
        assert "title" in done.stdout + done.stderr
        assert all(line.isprintable() for line in (done.stdout + done.stderr).split("\n"))
