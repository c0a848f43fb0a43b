"""What programs written against a release rely on. Add to these; never change or remove one.

tests/browser/test_links.py holds the released links, and the tests of each stored format hold that format.
"""

import inspect
import json

import pytest

import solver
from solver import Clue, InputError, Lexicon, Solver
from tests import released_types

REQUIRED = inspect.Parameter.empty
ANY_DEFAULT = object()
SEARCHING = {"include": (), "exclude": (), "offensive": False, "limit": 10, "budget": 30_000}
READING = {"encoding": "utf-8", "keep_accents": False}
# name: (positional arguments, keyword arguments), each with its default
CALLS = {
    "InputError": ({"field": REQUIRED, "message": REQUIRED}, {}),
    "Lexicon": ({"words": REQUIRED, "keep_accents": False}, {}),
    "Solver": ({"lexicon": REQUIRED, "english": ANY_DEFAULT, "regex_guard": ANY_DEFAULT}, {}),
    "default_lexicon": ({}, {}),
    "default_path": ({}, {}),
    "find": (
        {"lexicon": REQUIRED, "letters": ""},
        {"regex": "", "board": "", "exact": False, "tiles": "scrabble", "sort": "score", "everyday": False}
        | {"length": None, "offset": 0, "limit": 50, "english": ANY_DEFAULT, "regex_guard": ANY_DEFAULT},
    ),
    "find_phrases": (
        {"lexicon": REQUIRED, "letters": REQUIRED},
        SEARCHING
        | {"lengths": (), "max_words": None, "min_length": 1, "english": ANY_DEFAULT, "searches": ANY_DEFAULT},
    ),
    "load_word_list": ({"path": REQUIRED}, READING),
    "look_up": (
        {"lexicon": REQUIRED, "word": REQUIRED},
        {"letters": "", "board": "", "tiles": "scrabble", "define": True, "english": ANY_DEFAULT},
    ),
    "permutations_in": ({"lexicon": REQUIRED, "letters": REQUIRED}, {}),
    "read_word_list": (
        {"content": REQUIRED, "name": "The word list"},
        READING | {"encoding_option": "--encoding", "progress": ANY_DEFAULT},
    ),
    "solve_jumble": (
        {"lexicon": REQUIRED, "clues": REQUIRED, "lengths": ()},
        SEARCHING | {"known": (), "near": 5, "english": ANY_DEFAULT, "searches": ANY_DEFAULT},
    ),
}
# Programs may unpack these, so not even a field at the end can be added.
TUPLES = {
    "Answer": "words text clues",
    "Card": "word valid points score blanks board bonus leave front_hooks back_hooks anagrams meanings",
    "Clue": "letters circles word",
    "Column": "length total bonus words scores blanks boards",
    "Found": "total columns rack",
    "Jumble": "clues shape errors answers near complete more found",
    "Phrases": "answers complete more found rest",
    "Play": "word score blanks bonus board",
    "WordList": "words keep_accents repeats skipped warnings",
}
# So few words that each search has one answer, whatever the ranking.
WORDS = ["at", "cat", "cats", "dirty", "latch", "room", "scat"]
REPLIES = [
    (
        {"op": "find", "letters": "ca?", "regex": "t$", "board": "c*", "tiles": "wwf", "sort": "alpha"}
        | {"exact": False, "everyday": False, "length": 3, "offset": 0, "limit": "all", "mark_obscure": False},
        {
            "total": 1,
            "rack": "ca?",
            "columns": [
                {
                    "length": 3,
                    "total": 1,
                    "words": [{"word": "cat", "score": 5, "blanks": [2], "bonus": 0, "board": [0]}],
                }
            ],
        },
    ),
    (
        {"op": "export", "letters": "tac", "limit": "ignored", "unknown": 1, "regex": None},
        {"total": 2, "text": "cat\nat\n"},
    ),
    (
        {"op": "export", "letters": "t?", "format": "csv"},
        {"total": 1, "text": "word,length,score,bonus,blanks\r\nat,2,1,0,a\r\n"},
    ),
    (
        {"op": "phrase", "letters": "dormitory", "lengths": "5 THE 4", "include": "room", "exclude": ["moor"]}
        | {"max_words": 2, "min_length": 2, "offensive": False, "limit": 1, "budget": 500},
        {"answers": [{"words": ["dirty", "room"], "text": "dirty the room"}], "complete": True, "more": False}
        | {"found": 1, "rest": "dirty"},
    ),
    (
        {"op": "jumble", "clues": [{"letters": "THALC", "circles": [2, 3, 4], "word": "latch"}]}
        | {"lengths": ["DON’T", 3], "known": ["c"], "near": 0},
        {"clues": [{"words": ["latch"], "letters": "thalc"}], "shape": ["dont", 3], "near": [], "found": 1}
        | {"answers": [{"words": ["cat"], "clues": ["latch"]}], "complete": True, "more": False},
    ),
    (
        {"op": "jumble", "clues": [{"letters": "thalc", "circles": [2]}, {"letters": "zz"}], "lengths": [1]},
        {"error": {"field": "clues", "clue": 1}, "errors": [{"field": "clues", "clue": 1}], "shape": [1]}
        | {"clues": [{"words": ["latch"], "letters": "thalc"}, {"words": [], "letters": "zz"}]},
    ),
    (
        {"op": "word", "word": "Cat", "letters": "a?x", "board": "c*", "tiles": "scrabble", "define": False},
        {"word": "cat", "valid": True, "points": [3, 1, 0], "score": 4, "bonus": 0, "blanks": [2], "board": [0]}
        | {"leave": "x", "front_hooks": "s", "back_hooks": "s", "anagrams": [], "definitions": [], "meanings": []},
    ),
    (
        {"op": "info"},
        {"words": 7, "keep_accents": False, "unvalued": "", "budget": 30_000, "max_budget": 240_000}
        | {"tiles": {"scrabble": {"values": {"q": 10}, "bonus": 50}, "wwf": {"values": {"j": 10}, "bonus": 35}}},
    ),
    ({"op": "find", "regex": "["}, {"error": {"field": "regex"}}),
]
COMMANDS = [
    ("find c a ? --regex t$ --exact --board ??? --tiles wwf --sort common --limit 1 --everyday", "ca[t]"),
    ("find tac --limit all --json", '"total": 2'),
    ("find tac --csv", "cat,3,5,0,"),
    ("phrase dormi tory --lengths 5,4 --include room --include dirty --exclude moor --offensive", "dirty room"),
    ("phrase dormitory --max-words 2 --min-length 4 --limit all --budget 900 --json", '"found": 1'),
    ("jumble thalc:2,3,4 --lengths 3 --known c --near 0 --include cat --exclude act --offensive", "1. cat"),
    ("jumble thalc:2,3,4 --limit 1 --budget 900 --json", '"clues": ["latch"]'),
    ("word cat --rack a?x --board c* --tiles wwf --json", '"leave": "x"'),
    ("list --encoding cp1252 --keep-accents", "7 words read"),
]


def released_part(reply, released):
    """The reply, less the fields that have been added since."""
    if isinstance(released, dict) and isinstance(reply, dict):
        return {key: released_part(reply[key], released[key]) for key in released if key in reply}
    if isinstance(released, list) and isinstance(reply, list) and len(reply) == len(released):
        return list(map(released_part, reply, released))
    return reply


def test_every_name_is_exported():
    assert {*CALLS, *TUPLES} <= set(solver.__all__) <= set(dir(solver))
    assert all(getattr(solver, name) for name in solver.__all__)


@pytest.mark.parametrize("name", CALLS)
def test_arguments_keep_their_names_places_and_defaults(name):
    positional, keywords = CALLS[name]
    signature = inspect.signature(getattr(solver, name))
    assert list(signature.bind(*positional, **keywords).arguments)[: len(positional)] == list(positional)
    # With only what was required, so that a new argument must have a default.
    signature.bind(*[argument for argument, default in positional.items() if default is REQUIRED])
    for argument, default in (positional | keywords).items():
        assert default is ANY_DEFAULT or signature.parameters[argument].default == default, argument


@pytest.mark.parametrize("name", TUPLES)
def test_tuples_keep_their_fields(name):
    assert getattr(solver, name)._fields == tuple(TUPLES[name].split())


def test_classes_keep_their_members():
    lexicon = Lexicon(WORDS)
    assert (len(lexicon), list(lexicon), "cat" in lexicon, lexicon.keep_accents) == (7, WORDS, True, False)
    assert (lexicon.anagrams("tsac"), lexicon.alphabet) == (["cats", "scat"], set("".join(WORDS)))
    assert lexicon.shelf(4) is lexicon.shelves[4]
    assert solver.find(lexicon, "at").columns[0].plays == [("at", 2, (), 0, ())]
    assert solver.read_word_list(b"at").summary == "1 word read, 0 repeats merged, 0 lines skipped."
    error = InputError("letters", "Wrong.")
    assert (isinstance(error, ValueError), str(error), error.field, error.message) == (
        True,
        "Wrong.",
        "letters",
        "Wrong.",
    )
    assert error.as_dict().items() >= {"field": "letters", "message": "Wrong."}.items()


def test_a_lexicon_of_words_with_greek_accents_still_finds_them():
    assert solver.find(Lexicon(["λόγοσ"]), "λόγος").total == 1


def test_a_puzzles_parts_keep_their_fields():
    puzzle = solver.solve_jumble(Lexicon(WORDS), [Clue("thalc", [1, 2, 3, 4, 5]), Clue("moor", [1])], "4 THE 2")
    assert puzzle.clues[0] == ("thalc", (1, 2, 3, 4, 5), ["latch"], "", None)
    assert (puzzle.shape.slots, puzzle.shape.printed, puzzle.shape.size) == (("????", "??"), ((1, "the"),), 6)
    assert puzzle.near[0]._asdict() == {
        "words": ("chlr", "at"),
        "text": "[chlr] the at",
        "clues": ("latch", "room"),
        "open": 0,
        "like": "",
    }


@pytest.mark.parametrize(("request_", "released"), REPLIES)
def test_replies_keep_their_fields(request_, released):
    reply = json.loads(Solver(Lexicon(WORDS)).handle(json.dumps(request_)))
    assert released_part(reply, released) == released


@pytest.mark.parametrize(("arguments", "shown"), COMMANDS)
def test_flags_keep_working(unjumble, tmp_path, arguments, shown):
    (tmp_path / "few.txt").write_text("\n".join(WORDS))
    done = unjumble(*arguments.split(), "--dictionary", "few.txt")
    assert (done.returncode, done.stderr) == (0, "")
    assert shown in done.stdout


RELEASED_TYPES = json.loads(released_types.TABLE.read_text("utf-8"))


@pytest.fixture(scope="module")
def results():
    return released_types.results_of(solver, *released_types.screenshot())


@pytest.mark.parametrize("release", RELEASED_TYPES)
def test_every_type_in_a_result_keeps_its_fields_and_attributes(results, release):
    breaks = released_types.breaks_in(results, RELEASED_TYPES, release)
    assert not breaks, "\n".join(breaks)
