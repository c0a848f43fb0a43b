"""Wordle: the likely answers, and what to guess next."""
