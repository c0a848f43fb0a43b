"""Crosswords: the answers that fit a pattern, in the order that a clue suggests."""
