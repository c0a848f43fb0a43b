"""This package indexes a word list, so that a search works on all its words at once.

A `Lexicon` holds a `Shelf` for each word length. A search of a shelf gives a *mask*, which is an integer with a bit for
each word (see masks.py). Only the words that will be shown are then read out as strings (see page.py).
"""
