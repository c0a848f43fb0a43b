"""Puns: words that sound like others, and coined spellings."""
