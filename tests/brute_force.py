"""The word rules again, as slowly and plainly as they can be written. Shares no code with the solver."""

import re
from itertools import combinations, combinations_with_replacement, product

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
VALUES = {
    "scrabble": [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10],
    "wwf": [1, 4, 4, 2, 1, 4, 3, 3, 1, 10, 5, 2, 4, 2, 1, 4, 10, 1, 1, 1, 2, 5, 4, 8, 3, 10],
}
BONUS = {"scrabble": 50, "wwf": 35}


def board_places(word, pattern):
    """The earliest places for the pattern's letters, trying every choice of places."""
    letters = [char for char in pattern if char not in "?*"]
    shape = "".join({"?": "-", "*": "-*"}.get(char, "#") for char in pattern)
    for places in combinations(range(len(word)), len(letters)):
        drawn = "".join("#" if at in places else "-" for at in range(len(word)))
        if [word[at] for at in places] == letters and re.fullmatch(shape, drawn):
            return places
    return None


def play(word, rack, board, exact, tiles):
    places = board_places(word, board) if board else ()
    if places is None:
        return None
    left, blanks = list(rack), []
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
    return word, score, tuple(blanks), BONUS[tiles] if played == 7 else 0, places


def find(words, rack, regex="", board="", exact=False, tiles="scrabble", sort="score"):
    """Every column, longest first, as (length, rows)."""
    if not (rack or regex or board):
        return []
    rows = [row for word in set(words) if re.search(regex, word) and (row := play(word, rack, board, exact, tiles))]
    rows.sort(key=lambda row: (-row[1] if sort == "score" else 0, row[0]))
    lengths = sorted({len(row[0]) for row in rows}, reverse=True)
    return [(length, [row for row in rows if len(row[0]) == length]) for length in lengths]


def phrases_of_lengths(words, letters, lengths):
    choices = [[word for word in set(words) if len(word) == length] for length in lengths]
    return {phrase for phrase in product(*choices) if sorted("".join(phrase)) == sorted(letters)}


def sets_of_words(words, letters, most):
    return {
        chosen
        for count in range(1, most + 1)
        for chosen in combinations_with_replacement(sorted(set(words)), count)
        if sorted("".join(chosen)) == sorted(letters)
    }
