"""Reviews a recorded game: it sets each turn beside the best one, and sums up how each player did."""
