"""Every legal move in one position, the best first."""
