"""Solves an *endgame*: a position in which the bag is empty, so that both racks are known.

`solving.py` is the way in. `search.py` is the search, which gets its moves from `move_generator.py` and makes them
on the boards of `board.py`. `searches.py` keeps searches from one request to the next.
"""
