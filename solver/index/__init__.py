"""The word list, indexed so that a search works on all its words at once."""
