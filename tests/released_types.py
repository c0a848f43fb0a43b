"""Records every type that the public functions' results contain, as each release had it.

`python -m tests.released_types` unpacks each of `RELEASES` with `git archive`, calls its functions, and writes
released_types.json. For each release, that has

    places  the type at each path into a result, such as `review_game[].played`, where `[]` is any item
    types   each type's tuple fields, and its other public attributes

A type is found by its place and not by its name, so one that is not exported may be renamed. Where releases
disagree about a tuple, the oldest decides how it unpacks, and the others' fields must remain as attributes.
"""

import io
import json
import subprocess
import sys
import tarfile
import tempfile
from collections import deque
from collections.abc import Mapping
from pathlib import Path

RELEASES = ("0025d69", "cb727de", "b21fb39")
ROOT = Path(__file__).resolve().parents[1]
TABLE = Path(__file__).with_suffix(".json")
INPUTS = Path(__file__).with_name("released_inputs.json")
# A collection's items are mostly alike, and some have hundreds of thousands.
SAMPLE_SIZE = 50


def screenshot():
    """Return the pixels and the width of a drawn screenshot, for every release to read."""
    from tests.screenshot.drawing import App, played

    image = App(0, width=840).screenshot(played(0, "scrabble")).convert("RGB")
    return image.tobytes(), image.width


def results_of(solver, pixels, width):
    """Return a list of results for each public function of the package `solver`, which may be an old release."""
    inputs = json.loads(INPUTS.read_text("utf-8"))
    words = solver.default_lexicon()
    clue = solver.Clue
    calls = {
        "default_lexicon": lambda: [words],
        "default_path": lambda: [solver.default_path()],
        "find": lambda: [solver.find(words, "cat?")],
        "find_moves": lambda: [
            solver.find_moves(words, "retain?", inputs["odd_grid"]),
            solver.find_moves(words, "uuvvwii"),
        ],
        "find_phrases": lambda: [solver.find_phrases(words, "dormitory", lengths="5 THE 4")],
        "hints_for": lambda: [solver.hints_for(words, "pickle")],
        "trace_words": lambda: [solver.trace_words(words, ["tape", "inrs"])],
        "load_word_list": lambda: [solver.load_word_list(solver.default_path())],
        "look_up": lambda: [solver.look_up(words, "cat")],
        "permutations_in": lambda: [solver.permutations_in(words, "cat")],
        "quiz": lambda: [solver.quiz(words, "cat")],
        "study_sheet": lambda: [solver.study_sheet(words, "cat?")],
        "read_screenshot": lambda: [solver.read_screenshot(words, pixels, width)],
        "read_word_list": lambda: [solver.read_word_list(b"at")],
        "review_game": lambda: [solver.review_game(words, record) for record in inputs["records"]],
        "simulate": lambda: [solver.simulate(words, "retains", budget=0)],
        "solve_bee": lambda: [solver.solve_bee(words, "lcdeikp")],
        "solve_boxed": lambda: [solver.solve_boxed(words, ["wml", "roa", "kcn", "iey"])],
        "solve_crossword": lambda: [solver.solve_crossword(words, "b??d", "eagle")],
        "solve_endgame": lambda: [solver.solve_endgame(words, inputs["last_rack"], inputs["last_grid"], budget=500)],
        "solve_jumble": lambda: [
            solver.solve_jumble(words, [clue("thalc", [1, 2, 3, 4, 5]), clue("moor", [1])], "4 THE 2"),
            solver.solve_jumble(words, [clue("thalc", [2, 3, 4])], "3"),
            solver.solve_jumble(words, [clue("zzq", [1])], "1"),
        ],
        "solve_wordle": lambda: [
            solver.solve_wordle(words, ["crane:xyxxy"]),
            solver.solve_wordle(words, ["crane:gxxxx", "crane:xxxxx"]),
        ],
    }
    return {name: calls[name]() for name in solver.__all__ if name.islower()}


def is_ours(value):
    return type(value).__module__.startswith("solver.")


def attributes_of(value):
    """Return the public names that a value has, less those of a built-in type that it extends."""
    inherited = {name for base in type(value).__mro__ if base.__module__ == "builtins" for name in dir(base)}
    fields = getattr(value, "_fields", ())
    return [name for name in dir(value) if not name.startswith("_") and name not in inherited and name not in fields]


def items_of(value):
    """Return some items of a collection, or none for any other value. A named tuple's are reached by name."""
    if isinstance(value, Mapping):
        return list(value.values())[:SAMPLE_SIZE]
    if isinstance(value, list | tuple | set | frozenset) and not hasattr(value, "_fields"):
        return list(value)[:SAMPLE_SIZE]
    return []


def values_at(results, place):
    """Return the solver's own objects that a path leads to. There are none if an attribute is missing."""
    function, *steps = place.replace("[]", ".[]").split(".")
    values = results[function]
    for step in steps:
        if step == "[]":
            values = [item for value in values for item in items_of(value)]
        else:
            values = [getattr(value, step) for value in values if hasattr(value, step)]
    return [value for value in values if is_ours(value)]


def survey(results):
    """Return the places and the types in the results. Each type is entered only at the shortest path to it."""
    places = {}
    types = {}
    waiting = deque(results.items())
    while waiting:
        place, values = waiting.popleft()
        if ours := [value for value in values if is_ours(value)]:
            first = ours[0]
            name = type(first).__name__
            places[place] = name
            if name in types:
                continue
            fields = getattr(first, "_fields", ())
            types[name] = {"fields": " ".join(fields), "attributes": " ".join(attributes_of(first))}
            for attribute in (*fields, *attributes_of(first)):
                inner = [getattr(value, attribute) for value in ours if type(value) is type(first)]
                waiting.append((f"{place}.{attribute}", inner))
        if items := [item for value in values for item in items_of(value)]:
            waiting.append((f"{place}[]", items))
    return {"places": places, "types": types}


def breaks_in(results, surveys, release):
    """Return a line for each way in which today's results differ from a release's. `surveys` has the oldest first."""
    breaks = []
    for place, name in surveys[release]["places"].items():
        values = values_at(results, place)
        if not values:
            breaks.append(f"{place} is gone")
            continue
        value = values[0]
        oldest = next(surveyed["types"][name] for surveyed in surveys.values() if name in surveyed["types"])
        fields = " ".join(getattr(value, "_fields", ()))
        if oldest["fields"] and fields != oldest["fields"]:
            breaks.append(f"{place} unpacks as ({fields}), and did as ({oldest['fields']})")
        released = surveys[release]["types"][name]
        for attribute in f"{released['fields']} {released['attributes']}".split():
            if not hasattr(value, attribute):
                breaks.append(f"{place} has no {attribute}")
    return breaks


def survey_release(commit, pixels, width):
    """Return the survey of a commit, which runs in a process of its own."""
    archive = subprocess.check_output(["git", "archive", commit, "solver", "dictionary.in"], cwd=ROOT)
    code = (
        f"import json, runpy, sys, solver; tool = runpy.run_path({__file__!r});"
        f"print(json.dumps(tool['survey'](tool['results_of'](solver, sys.stdin.buffer.read(), {width}))))"
    )
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        return json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=folder, input=pixels))


if __name__ == "__main__":
    picture = screenshot()
    surveys = {commit: survey_release(commit, *picture) for commit in RELEASES}
    TABLE.write_text(json.dumps(surveys, indent=1) + "\n", "utf-8")
