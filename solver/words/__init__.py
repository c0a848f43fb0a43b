"""This package deals with single words. Start at `find` in finder.py, or at `look_up` in card.py."""
