"""The review of a recorded game: each turn beside the best, and how each player did."""
