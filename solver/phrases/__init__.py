"""Phrases that use up a pool of letters: their shapes, the search and its ranking."""
