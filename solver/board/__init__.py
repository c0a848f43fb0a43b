"""The whole board: its grid, every move on it, what the tiles kept are worth, and records of games."""
