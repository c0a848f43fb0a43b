"""The whole board: the tiles on it, every move that a rack has there, and what each move is worth.

square      a number from 0, row by row
line        a row or a column; a *place* is a square's index in its line, or a letter's in its word
cross-word  a word that a new tile makes at right angles to the main word of its move
span        a run of squares in one line that the main word of a move could fill
mask        a set of the words of one shelf, as an integer with a bit for each word

`position.py` is the way in. It finds moves with `spans.py`, ranks them with `best.py`, and values the tiles that they
keep with `leaves.py`.
"""
