"""A result is a whole record, and still the tuple that it was released as."""

import copy
import inspect
import pickle
import pydoc

import pytest

import solver
from solver import Clue
from solver.record import Record


@pytest.fixture(scope="module")
def results(lexicon):
    """One of each type, with a later field that is not at its default."""
    found = solver.find(lexicon, "ginger", offensive=False, hooks=True, limit=1)
    card = solver.look_up(lexicon, "ginger", offensive=False)
    pun = solver.solve_jumble(lexicon, [Clue("paws1234"), Clue("tie123"), Clue("vim12")], "4-5")
    return {
        "Found": (found, "hidden"),
        "Column": (found.columns[0], "details"),
        "Card": (card, "hidden"),
        "Meaning": (solver.look_up(lexicon, "za").meanings[0], "is_model_written"),
        "Phrases": (solver.find_phrases(lexicon, "ginger"), "hidden"),
        "Answer": (solver.find_phrases(lexicon, "purrsiancat", lengths='"4-4" 3').answers[0], "meant"),
        "NearAnswer": (pun.near[0], "meant"),
        "Jumble": (solver.solve_jumble(lexicon, [Clue("ggnire")]), "hidden"),
        "WordList": (solver.read_word_list(b"oui", language="fr"), "language"),
    }


def test_no_field_is_dropped(results):
    for name, (result, later) in results.items():
        value, first = getattr(result, later), result._fields[0]
        assert (type(result).__name__, bool(value)) == (name, True)
        assert getattr(result._replace(**{first: None}), later) == result._asdict()[later] == value
        assert result == type(result)(**result._asdict()) == copy.copy(result) == pickle.loads(pickle.dumps(result))
        assert result != type(result)(*result)
        assert f"{later}=" in repr(result)


def test_each_is_still_its_tuple(results):
    for result, _ in results.values():
        assert result == tuple(getattr(result, field) for field in result._fields) == type(result)._make(result)[:]
    match results["Found"][0]:
        case solver.Found(total, _, rack):
            assert (total, rack) == (42, "ginger")
    assert {results["Answer"][0]: 1}[tuple(results["Answer"][0])] == 1


@pytest.mark.parametrize(("values", "named"), [((1, []), {}), ((1, [], "", 0), {}), ((1, [], ""), {"hiden": 1})])
def test_a_missing_or_unknown_field_is_refused(values, named):
    with pytest.raises(TypeError):
        solver.Found(*values, **named)


def test_help_and_the_signature_show_every_field():
    for name in solver.__all__:
        getattr(solver, name)
    assert len(Record.__subclasses__()) > 10
    for record in Record.__subclasses__():
        signature = inspect.signature(record)
        assert list(signature.parameters) == [*record._fields, *record._later]
        assert all(signature.parameters[name].kind is inspect.Parameter.KEYWORD_ONLY for name in record._later)
    assert "Card(word: str, valid: bool, " in pydoc.plain(pydoc.render_doc(solver.Card))


def test_a_record_needs_no_later_fields():
    class Pair(Record):
        left: int
        right: int = 2

    assert (Pair(1), Pair(1)._asdict()) == ((1, 2), {"left": 1, "right": 2})
