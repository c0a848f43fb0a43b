"""The newspaper puzzle: its clues, its final answer and near answers."""
