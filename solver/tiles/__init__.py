"""This package says what a tile is: how text becomes tiles in each language, and what each game's tiles are worth."""
