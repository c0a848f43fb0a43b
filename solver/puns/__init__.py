"""This finds puns in English: real words that sound like others, and coined spellings.

A *sound* is a pronunciation, with one character for each phoneme. Its *skeleton* is a coarser form of it, which similar
sounds share. english/sounds.py defines both.
"""
