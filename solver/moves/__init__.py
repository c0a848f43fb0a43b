"""Answers a request for the legal moves in one position. `solver/board/` does the finding and the scoring."""
