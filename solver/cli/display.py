"""Keeps the name by which a test imports the display of a word's card."""

from solver.words.word_terminal import show_word

__all__ = ["show_word"]
