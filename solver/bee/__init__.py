"""This solves the Spelling Bee puzzle, which asks for the words that seven letters make. See hive.py."""
