"""This finds the answers that fit a crossword's pattern, in the order that its clue suggests.

Start at answers.py. meaning.py and wording.py draw *signals* from a clue, each of which points to some senses or words,
and ranking.py adds them up. thesaurus.py defines *sense*, *term* and *row*. A word's *place* is its index on its shelf.
"""
