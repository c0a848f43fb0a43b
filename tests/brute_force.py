"""The rules of every puzzle again, as slowly and plainly as they can be written, for tests to compare with.

It shares no code with the solver. `tiles` names a game. A `board` is either a pattern, as `find` takes one, or a dict
with a tile for each taken (row, column): a capital, or a small letter for a blank.
"""

import re
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
SCRABBLE_VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]
WWF_VALUES = [1, 4, 4, 2, 1, 4, 3, 3, 1, 10, 5, 2, 4, 2, 1, 4, 10, 1, 1, 1, 2, 5, 4, 8, 3, 10]
WORDFEUD_VALUES = [1, 4, 4, 2, 1, 4, 3, 4, 1, 10, 5, 1, 3, 1, 1, 4, 10, 1, 1, 1, 2, 4, 4, 8, 4, 10]
CROSSPLAY_VALUES = [1, 4, 3, 2, 1, 4, 4, 3, 1, 10, 6, 2, 3, 1, 1, 3, 10, 1, 1, 1, 2, 6, 5, 8, 4, 10]


class PlainRules(NamedTuple):
    """A second copy of what the tests need to know of a game. `values` are those of A to Z."""

    values: list[int]
    bonus: int
    passes_to_end: int
    rack_size: int = 7
    has_last_turns: bool = False
    """Whether each player has one more turn once the bag is empty, and leftover tiles cost nothing."""


RULES = {
    "scrabble": PlainRules(SCRABBLE_VALUES, bonus=50, passes_to_end=2),
    "wwf": PlainRules(WWF_VALUES, bonus=35, passes_to_end=3),
    "wordfeud": PlainRules(WORDFEUD_VALUES, bonus=40, passes_to_end=3),
    "crossplay": PlainRules(CROSSPLAY_VALUES, bonus=40, passes_to_end=2, has_last_turns=True),
    "wwf-small": PlainRules(WWF_VALUES, bonus=35, passes_to_end=3),
    "super": PlainRules(SCRABBLE_VALUES, bonus=50, passes_to_end=2),
}
VALUES = {tiles: rules.values for tiles, rules in RULES.items()}
ACROSS, DOWN = (0, 1), (1, 0)


class FinderRow(NamedTuple):
    """A word as the finder lists it. `blanks` and `board` are the places of its blanks and the board's letters."""

    word: str
    score: int
    blanks: tuple[int, ...]
    bonus: int
    board: tuple[int, ...]


def _bonus(played, tiles):
    return RULES[tiles].bonus if played == RULES[tiles].rack_size else 0


def board_places(word, pattern):
    """Return the earliest places in a word for a pattern's letters, or None if the word does not fit it."""
    letters = [char for char in pattern if char not in "?*"]
    shape = "".join({"?": "-", "*": "-*"}.get(char, "#") for char in pattern)
    for places in combinations(range(len(word)), len(letters)):
        drawn = "".join("#" if at in places else "-" for at in range(len(word)))
        if [word[at] for at in places] == letters and re.fullmatch(shape, drawn):
            return places
    return None


def play(word, rack, board, exact, tiles):
    """Return a word's row, or None if the rack and the pattern cannot make it."""
    places = board_places(word, board) if board else ()
    if places is None:
        return None
    left = list(rack)
    blanks = []
    for at, letter in enumerate(word):
        if not rack or at in places:
            continue
        if letter in left:
            left.remove(letter)
        elif "?" in left:
            left.remove("?")
            blanks.append(at)
        else:
            return None
    played = len(rack) - len(left)
    if rack and (not played or (exact and left)):
        return None
    values = dict(zip(ALPHABET, VALUES[tiles], strict=True))
    score = sum(values.get(letter, 0) for at, letter in enumerate(word) if at not in blanks)
    return FinderRow(word, score, tuple(blanks), _bonus(played, tiles), places)


def find(words, rack, regex="", board="", exact=False, tiles="scrabble", sort="score"):
    """Return every column of the finder, the longest first, as (length, rows)."""
    if not (rack or regex or board):
        return []
    rows = [row for word in set(words) if re.search(regex, word) and (row := play(word, rack, board, exact, tiles))]
    rows.sort(key=lambda row: (-row.score if sort == "score" else 0, row.word))
    lengths = sorted({len(row.word) for row in rows}, reverse=True)
    return [(length, [row for row in rows if len(row.word) == length]) for length in lengths]


def marks(guess, answer):
    """Return Wordle's colours for a guess."""
    colours = ["g" if guessed == right else "x" for guessed, right in zip(guess, answer, strict=True)]
    spare = [right for right, colour in zip(answer, colours, strict=True) if colour != "g"]
    for at, guessed in enumerate(guess):
        if colours[at] != "g" and guessed in spare:
            spare.remove(guessed)
            colours[at] = "y"
    return "".join(colours)


def passes(word, starts="", ends="", contains="", length=None, has="", lacks="", guesses=()):
    """Return whether a word passes the finder's filters."""
    runs = f"^{starts}", f"{ends}$", contains
    return (
        all(re.search(run.replace("?", "."), word) for run in runs)
        and length in (None, len(word))
        and all(word.count(letter) >= has.count(letter) for letter in has)
        and not any(letter in word for letter in lacks)
        and all(len(guess) == len(word) and marks(guess, word) == given for guess, given in guesses)
    )


def every_spelling(letters, longest):
    """Return every string of these letters, from one letter up to the longest."""
    return ["".join(chosen) for length in range(1, longest + 1) for chosen in product(letters, repeat=length)]


def repeats_from(word, rack, board, exact):
    """Return whether a rack makes a word if each of its letters may be used again and again."""
    places = board_places(word, board) if board else ()
    if places is None:
        return False
    played = {letter for at, letter in enumerate(word) if at not in places}
    return played == set(rack) if exact else bool(played) and played <= set(rack)


def ways(word, bag):
    """Return how many handfuls from a bag spell a word. `?` is a blank. It draws each, so the bag must be tiny."""
    handfuls = combinations(bag, len(word))
    return sum(play(word, "".join(handful), "", True, "scrabble") is not None for handful in handfuls)


def hooks(words, word):
    """Return the letters that make another word before this one, and those that do after it."""
    letters = sorted({letter for other in words for letter in other})
    front = "".join(letter for letter in letters if letter + word in words)
    return front, "".join(letter for letter in letters if word + letter in words)


def phrases_of_lengths(words, letters, lengths):
    """Return every sequence of words of these lengths that uses exactly the letters."""
    choices = [[word for word in set(words) if len(word) == length] for length in lengths]
    return {phrase for phrase in product(*choices) if sorted("".join(phrase)) == sorted(letters)}


def sets_of_words(words, letters, most):
    """Return every sorted choice of up to `most` words that uses exactly the letters."""
    return {
        chosen
        for count in range(1, most + 1)
        for chosen in combinations_with_replacement(sorted(set(words)), count)
        if sorted("".join(chosen)) == sorted(letters)
    }


SPANISH = {"a": 1, "c": 3, "ch": 5, "h": 4, "k": 0, "l": 1, "ll": 8, "n": 1, "ñ": 8}
"""Some of its tiles, in its order, and a letter that has none."""


def find_in_spanish(words, rack, board, sort):
    """Return the finder's rows in Spanish, by putting each tile as one English letter and using the rules above.

    `rack` and `board` are lists of tiles.
    """
    letter_of = dict(zip(SPANISH, ALPHABET, strict=False))
    rows = []
    for word in set(words):
        tiles = re.findall("ch|ll|.", word)
        lettered = ("".join(letter_of.get(tile, tile) for tile in some) for some in (tiles, rack, board))
        if (rack or board) and (row := play(*lettered, False, "scrabble")):
            in_english, _, blanks, bonus, places = row
            score = sum(SPANISH[tile] for at, tile in enumerate(tiles) if at not in blanks)
            order = -len(tiles), -score if sort == "score" else 0, in_english
            rows.append((order, (word, score, blanks, bonus, places)))
    return [row for _, row in sorted(rows)]


def _run_through(board, square, step):
    """Return the squares of the unbroken run of tiles through a square, in the direction of `step`."""
    row, column = square
    down, across = step
    while (row - down, column - across) in board:
        row, column = row - down, column - across
    run = []
    while (row, column) in board:
        run.append((row, column))
        row, column = row + down, column + across
    return run


def _score_move(words, board, laid, premiums, tiles):
    """Return the score for laying some tiles, or None if they make a word that the list lacks."""
    after = board | laid
    values = dict(zip(ALPHABET.upper(), VALUES[tiles], strict=True))
    runs = {tuple(_run_through(after, square, step)) for square in laid for step in (ACROSS, DOWN)}
    total = _bonus(len(laid), tiles)
    for run in (run for run in runs if len(run) > 1):
        if "".join(after[square] for square in run).lower() not in words:
            return None
        marks = [premiums[row][column] if (row, column) in laid else "." for row, column in run]
        times = [{"d": 2, "t": 3, "q": 4}.get(mark, 1) for mark in marks]
        score = sum(values.get(after[at], 0) * by for at, by in zip(run, times, strict=True))
        total += score * 2 ** marks.count("D") * 3 ** marks.count("T") * 4 ** marks.count("Q")
    return total


def moves(words, board, rack, premiums, tiles):
    """Return the best score of each move, by its squares and letters. It tries every word, place and blank."""
    found = {}
    size = len(premiums)
    is_lopsided = any(premiums[row][column] != premiums[column][row] for row, column in product(range(size), repeat=2))
    steps = (ACROSS, DOWN) if board or is_lopsided else (ACROSS,)
    for word, row, column, (down, across) in product(words, range(size), range(size), steps):
        squares = [(row + down * at, column + across * at) for at in range(len(word))]
        lettered = dict(zip(squares, word, strict=True))
        new = {square: letter for square, letter in lettered.items() if square not in board}
        joins = any((r + dr, c + dc) in board for r, c in new for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        if len(word) < 2 or max(squares[-1]) >= size or not (joins if board else (size // 2, size // 2) in new):
            continue
        if any(board.get(square, letter).lower() != letter for square, letter in lettered.items()):
            continue
        if not (row_played := play("".join(new.values()), rack, "", False, tiles)):
            continue
        for blanks in combinations(new, len(row_played.blanks)):
            real = "".join(letter for square, letter in new.items() if square not in blanks)
            laid = {square: letter if square in blanks else letter.upper() for square, letter in new.items()}
            if all(real.count(letter) <= rack.count(letter) for letter in real):
                score = _score_move(words, board, laid, premiums, tiles)
                if score is not None:
                    found[frozenset(new.items())] = max(score, found.get(frozenset(new.items()), 0))
    return found


def bee(words, hive, centre):
    """Return Spelling Bee's words, with their points."""
    good = [word for word in words if len(word) >= 4 and centre in word and set(word) <= set(hive)]
    return {word: (len(word) if len(word) > 4 else 1) + (7 if set(word) == set(hive) else 0) for word in good}


def _every_play(words, board, rack, premiums, tiles):
    """Yield each move as its tiles, its score and the rack that it leaves, once for each way to use the blanks."""
    for squares in moves(words, board, rack, premiums, tiles):
        for are_blanks in product((False, True), repeat=len(squares)):
            chosen = list(zip(squares, are_blanks, strict=True))
            used = Counter("?" if is_blank else letter for (_, letter), is_blank in chosen)
            if not used - Counter(rack):
                laid = {square: letter if is_blank else letter.upper() for (square, letter), is_blank in chosen}
                yield (
                    laid,
                    _score_move(words, board, laid, premiums, tiles),
                    "".join(sorted((Counter(rack) - used).elements())),
                )


def endgame(words, board, rack, other, premiums, tiles, passes=0):
    """Return the spread with best play, by plain minimax. `passes` came just before; any last turn counts as one."""

    def points(held):
        return sum(VALUES[tiles][ALPHABET.index(tile)] for tile in held if tile != "?")

    @cache
    def spread(squares, rack, other, passes):
        if passes == RULES[tiles].passes_to_end:
            return 0 if RULES[tiles].has_last_turns else points(other) - points(rack)
        spreads = [-spread(squares, other, rack, passes + 1)]
        for laid, score, left in _every_play(words, dict(squares), rack, premiums, tiles):
            after = squares | set(laid.items())
            if RULES[tiles].has_last_turns:
                spreads.append(score - spread(after, other, left, passes + 1))
            else:
                spreads.append(score - spread(after, other, left, 0) if left else score + 2 * points(other))
        return max(spreads)

    return spread(frozenset(board.items()), rack, other, passes)
