"""For English Scrabble. `python -m tools.fit_leaves` writes this file, and leaves.py says what each entry is of."""

VALUES = {
    "?": 20.6, "a": -1.0, "b": -4.1, "c": -1.5, "d": -0.5, "e": 1.4, "f": -4.5, "g": -5.3, "h": -1.0, "i": -3.2,
    "j": -5.2, "k": -1.9, "l": -1.9, "m": -0.3, "n": -1.8, "o": -4.7, "p": -1.4, "q": -13.6, "r": 1.3, "s": 9.0,
    "t": -0.6, "u": -9.3, "v": -9.1, "w": -5.5, "x": -0.3, "y": -3.4, "z": 6.4, "aa": 4.7, "bb": 0.3, "cc": -1.9,
    "ch": 3.6, "ck": 0.0, "dd": -0.4, "ee": 1.2, "er": 1.0, "ff": 0.7, "gg": 3.3, "gn": 5.8, "hh": -0.6, "ii": -3.6,
    "in": 3.3, "ll": 0.2, "mm": 1.5, "nn": -2.3, "oo": 3.6, "pp": 3.6, "qu": 9.8, "rr": -5.6, "ss": -4.7, "tt": 1.2,
    "uu": -6.3, "vv": -2.6, "ww": 0.7, "yy": -0.8, "repeat": -7.8, "0 vowels of 1": -0.1, "0 vowels of 2": -0.3,
    "0 vowels of 3": -2.7, "0 vowels of 4": -4.6, "0 vowels of 5": -10.6, "0 vowels of 6": -8.9, "1 vowels of 1": 0.2,
    "1 vowels of 2": 2.5, "1 vowels of 3": 3.3, "1 vowels of 4": 2.4, "1 vowels of 5": 1.3, "1 vowels of 6": -2.0,
    "2 vowels of 2": -0.5, "2 vowels of 3": 2.7, "2 vowels of 4": 6.0, "2 vowels of 5": 6.1, "2 vowels of 6": 5.0,
    "3 vowels of 3": -2.8, "3 vowels of 4": 0.6, "3 vowels of 5": 6.9, "3 vowels of 6": -0.1, "4 vowels of 4": -7.4,
    "4 vowels of 5": -0.2, "4 vowels of 6": 5.6, "5 vowels of 5": -8.2, "5 vowels of 6": -1.4, "6 vowels of 6": -3.4,
}  # fmt: skip
