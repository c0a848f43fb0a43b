"""The end of a game, when the bag is empty and both racks are known."""
