"""Single words: the finder, its filters and exports, and a word's card."""
