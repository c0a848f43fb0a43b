"""This package reads what is known of English beyond a word list, such as commonness, sounds and definitions.

Most modules each read one file of solver/data/. Start at `English` in knowledge.py, which loads them as needed.
"""
