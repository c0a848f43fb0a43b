"""A public function gives an answer or an InputError for a positional option of any type."""

import inspect
from contextlib import suppress

import pytest

import solver
from solver import Clue, InputError, Lexicon
from solver.options import REQUIRED, options_of

WORDS = Lexicon(["at", "cat", "bird", "latch", "pickled"])
ODD_VALUES = [4, 10**5000, 1.5, True, None, b"cat", object(), {"a": 1}, {"cat"}, list("cat"), [4], [None], [[4]]]
ODD_VALUES += ["cat", [("cat", 4)], [("cat", "gyx", "", "")], [Clue(4)], [Clue("tac", 4)], [Clue("tac", [1], 4)]]
GOOD_VALUES = {"letters": "cat", "word": "cat", "clues": ["tac:1,2"], "gcg": ">Ann: CAT 8G CAT +10"}
GOOD_VALUES |= {"sides": ["cat", "bir", "dlp", "hke"], "grid": ["ca", "th"]}
FUNCTIONS = [name for name in solver.__all__ if inspect.isfunction(getattr(solver, name))]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_positional_option_of_any_type(name):
    function = getattr(solver, name)
    parameters = inspect.signature(function).parameters
    options = options_of(function).items()
    defaults = {
        option: GOOD_VALUES[option] if default is REQUIRED else default
        for option, (_, default) in options
        if parameters[option].kind is not inspect.Parameter.KEYWORD_ONLY
    }
    for option in defaults:
        for value in ODD_VALUES:
            arguments = defaults | {option: value}
            with suppress(InputError):
                function(WORDS, *arguments.values())
            with suppress(InputError):
                function(WORDS, **arguments)


def test_a_number_stands_for_its_text():
    assert solver.solve_crossword(WORDS, 4, "eagle") == solver.solve_crossword(WORDS, "4", "eagle")


def test_a_list_is_not_text():
    with pytest.raises(InputError, match="Expected text for letters") as raised:
        solver.solve_bee(WORDS, list("lcdeikp"))
    assert (raised.value.field, raised.value.code) == ("letters", "wrong_type")
