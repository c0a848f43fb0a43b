"""What the commands print, and the classic dialogue."""

import json

import pytest

AGAIN = "Would you like to enter a jumbled word?"
WHICH = "What word would you like scored?"
THANKS = "Thanks for using the Jumble Solver!"
PUZZLE = ["thalc:2,4,5", "segus:1,3,4", "retoat:1,2,4", "meiner:2,3,5"]


def permutation(typed, word):
    return f"A permutation of {typed} that is a valid word is {word}."


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (
            "Yes\ntca\nY\nzyfrpq\nno\n",
            [
                *(AGAIN, WHICH, permutation("tca", "act"), permutation("tca", "cat")),
                *(AGAIN, WHICH, "Sorry, no permutations of zyfrpq form a word.", AGAIN, THANKS),
            ],
        ),
        ("", [AGAIN, THANKS]),
        ("y\n", [AGAIN, WHICH, THANKS]),
        ("maybe\n\nN\n", [AGAIN, AGAIN, AGAIN, THANKS]),
        ("\ufeffYES \r\nOo Z\r\n", [AGAIN, WHICH, permutation("Oo Z", "zoo"), AGAIN, THANKS]),
        ("y\nc4t\nn\n", [AGAIN, WHICH, "Sorry, no permutations of c4t form a word.", AGAIN, THANKS]),
    ],
)
def test_the_dialogue(unjumble, typed, said):
    done = unjumble(typed=typed)
    assert (done.returncode, done.stdout.splitlines()) == (0, said)


def test_find_prints_aligned_columns(unjumble):
    assert unjumble("find", "cv?").stdout.splitlines() == [
        "3 letters (1)   2 letters (1)",
        "-------------   -------------",
        "v[a]c       7   c[h]        3",
        "",
        "2 words. Blanks are in [brackets].",
    ]
    assert max(map(len, unjumble("find", "aeinrst????????").stdout.splitlines())) <= 80


@pytest.mark.parametrize(
    ("arguments", "request_"),
    [
        (
            "find retains --board *g* --regex s$ --exact --tiles wwf --sort alpha --limit 2",
            {
                "letters": "retains",
                "board": "*g*",
                "regex": "s$",
                "exact": True,
                "tiles": "wwf",
                "sort": "alpha",
                "limit": 2,
            },
        ),
        ("find --regex ^q[^u] --everyday", {"regex": "^q[^u]", "everyday": True}),
        (
            "find --guess crane:xyxxy --guess store:xyxyy --lacks u --hooks --no-offensive",
            {
                "guesses": [{"word": "crane", "marks": "xyxxy"}, {"word": "store", "marks": "xyxyy"}],
                "lacks": "u",
                "hooks": True,
                "offensive": False,
            },
        ),
        ("find garden --starts ?a --length 4", {"letters": "garden", "starts": "?a", "length": 4}),
        (
            "phrase dormitory --lengths 5,4 --include dirty --exclude moor",
            {"letters": "dormitory", "lengths": [5, 4], "include": ["dirty"], "exclude": ["moor"]},
        ),
        (
            "jumble tca:1,3 --lengths 2 --known a",
            {"clues": [{"letters": "tca", "circles": [1, 3]}], "lengths": [2], "known": ["a"]},
        ),
        ("word rate --rack tears", {"word": "rate", "letters": "tears"}),
    ],
)
def test_commands_give_the_json_functions_reply(unjumble, ask, arguments, request_):
    expected = ask(arguments.split()[0], **request_)
    assert "error" not in expected
    assert json.loads(unjumble(*arguments.split(), "--json").stdout) == expected


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["phrase", "dormitory"], "  1. dirty room"),
        (
            ["phrase", "william", "shakespeare", "--budget", "500"],
            "The search stopped short. A larger --budget goes further.",
        ),
        (["jumble", *PUZZLE, "--lengths", "5,7"], "  1. roman charges, for roaming charges"),
        (["jumble", "thalc:245", "segus134", "retoat:1.2.4", "meiner 2 3 5", "--lengths", "5,7"], "  2. armor changes"),
        (["phrase", "purrsiancat", "--lengths", '"4-4" 3'], "  1. “purr-sian” cat, for Persian cat"),
        (["phrase", "dormitory", "--known", "d????,m???"], "  1. dirty moor"),
        (["jumble", "lacidem:1,2,3", "--lengths", "3", "--include", "lac"], "  1. lac  (with claimed)"),
        (["word", "quiz"], "Score:       q 10 + u 1 + i 1 + z 10 = 22"),
        (["word", "zzzq"], "No definition is available."),
        (["find", "cv?", "--csv"], "vac,3,7,0,a"),
        (["list"], "275,298 words read, 0 repeats merged, 0 lines skipped."),
    ],
)
def test_commands_in_words(unjumble, arguments, shown):
    assert shown in unjumble(*arguments).stdout.splitlines()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("find cinerama --exact --names", "American"),
        ("find --has q --lacks q", "These conflict"),
        ("find retains --board g", "*g*"),
        ("find ginger --no-offensive", "1 offensive word"),
        ("word ok", "in this list"),
    ],
)
def test_the_finder_says_what_the_page_says(unjumble, arguments, said):
    done = unjumble(*arguments.split())
    assert (done.returncode, said in done.stdout + done.stderr) == (0, True)


def test_json_serves_the_next_request_after_a_bad_one(unjumble):
    done = unjumble("json", typed='{"op": "find", "regex": "["}\n\udcff\n{"op": "find", "letters": "cv?"}\n')
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert (first["error"]["field"], second["error"]["field"], third["total"]) == ("regex", "request", 2)


@pytest.mark.parametrize(
    "arguments",
    [
        "find", "find c4t", "find cat --limit -1", "find cat --tiles chess", "solve", "jumble tca:x", "jumble zzq:1",
        "find cat --dictionary nowhere.txt", "find cat --dictionary .", "find cat --encoding utf-99", "word c\udcfft",
    ],
    ids=ascii,
)  # fmt: skip
def test_bad_input_is_one_line_and_status_2(unjumble, arguments):
    done = unjumble(*arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


def test_which_word_list_is_used(unjumble, tmp_path):
    (tmp_path / "dictionary.in").write_text("9\ntac\n")
    (tmp_path / "mine.txt").write_bytes("año\nAÑO\n".encode("cp1252"))
    local = unjumble("find", "cat", "--csv")
    assert local.stdout.split()[1:] == ["tac,3,5,0,"]
    assert "promises 9 words" in local.stderr
    named = ["--dictionary", "mine.txt", "--encoding", "cp1252", "--keep-accents"]
    mine = unjumble("find", "oña", "--csv", *named)
    assert mine.stdout.split()[1:] == ["año,3,2,0,"]
    assert "1 repeat merged" in mine.stderr
    assert permutation("oña", "año") in unjumble(*named, typed="y\noña\n").stdout


def test_a_regex_that_trips_the_engine_is_an_error_and_the_next_request_is_served(unjumble):
    request = json.dumps({"op": "find", "letters": "abb", "regex": "(?:(a)|b)*+"})
    first, second = map(json.loads, unjumble("json", typed=f'{request}\n{{"op": "info"}}\n').stdout.splitlines())
    # Newer versions of Python run it.
    assert first.get("total") == 3 or first["error"]["code"] == "regex_failed"
    assert second["words"] > 0


def test_a_bad_clue_leaves_the_solved_ones(unjumble):
    done = unjumble("jumble", "thalc:2", "zzq:1", "tca:9")
    assert (done.returncode, done.stdout.splitlines()) == (2, ["thalc  latch", "tca    act, cat"])
    assert done.stderr == "unjumble: No word is an anagram of “zzq”. Check the scramble.\n"
    reply = json.loads(unjumble("jumble", "thalc:2", "zzq:1", "--json").stdout)
    assert (reply["clues"][0]["words"], reply["error"]["clue"]) == (["latch"], 1)


def test_a_puzzle_with_no_answer_says_so_and_one_with_no_circles_does_not(unjumble):
    assert unjumble("jumble", "tca:3").stdout.splitlines() == ["tca  act, cat", "", "No phrase found."]
    assert unjumble("jumble", "tca").stdout.splitlines() == ["tca  act, cat"]


def test_moves_says_so_when_its_only_moves_are_hidden(unjumble, tmp_path):
    (tmp_path / "few.txt").write_text("shit\ncat\n")
    done = unjumble("moves", "shit", "--no-offensive", "--dictionary", "few.txt")
    assert done.stdout.startswith("0 moves.\n")
    assert "offensive moves hidden; drop --no-offensive to see them." in done.stdout
    assert "hidden" not in unjumble("moves", "zz", "--no-offensive", "--dictionary", "few.txt").stdout
