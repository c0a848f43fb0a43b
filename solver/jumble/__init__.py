"""This solves the newspaper Jumble: its scrambled clues, and the final answer from their circled letters.

Start at puzzle.py. The search for the final answer is in solver/phrases.
"""
